//! Where a report goes: whole or not at all, and never over a file of puzzles.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use same_file::{Handle, is_same_file};
use tempfile::NamedTempFile;

pub const DEFAULT_APP_URL: &str = "http://127.0.0.1:8080/";

/// How every report begins.
const START: &[u8] = b"<!doctype html>";

/// A place that a report may be written to.
pub struct ReportFile {
    name: PathBuf,
    /// Where `name` leads, if it is a link.
    target: PathBuf,
}

impl ReportFile {
    /// Call it before the work, so that a slip costs neither time nor a file of puzzles.
    pub fn new(name: &Path, inputs: &[PathBuf]) -> anyhow::Result<Self> {
        let target = name.canonicalize().unwrap_or_else(|_| name.to_owned());
        let file = Self { name: name.to_owned(), target };
        file.check(inputs).with_context(|| file.cannot_write())?;
        Ok(file)
    }

    /// Puts the report in place of whatever was there.
    pub fn write(&self, html: &str) -> anyhow::Result<()> {
        self.replace(html).with_context(|| self.cannot_write())
    }

    fn check(&self, inputs: &[PathBuf]) -> anyhow::Result<()> {
        if self.target.is_dir() {
            bail!("it is a folder");
        }
        if self.is_stream() {
            return Ok(());
        }
        self.writer()?;
        let Ok(existing) = Handle::from_path(&self.target) else { return Ok(()) };
        let mut start = Vec::new();
        existing.as_file().take(START.len() as u64).read_to_end(&mut start)?;
        let is_report = start.is_empty() || start.eq_ignore_ascii_case(START);
        let is_named = |input: &PathBuf| is_same_file(input, &self.target).unwrap_or(false);
        let holds_it =
            |input: &PathBuf| input.canonicalize().is_ok_and(|it| self.target.starts_with(it));
        if inputs.iter().any(|input| is_named(input) || (holds_it(input) && !is_report))
            || Handle::stdin().is_ok_and(|input| input == existing)
        {
            bail!("it is also an input");
        }
        // `--report mine.txt theirs.txt` would take a puzzle's file for the report's name.
        let is_html = self.name.extension().is_some_and(|it| it == "html" || it == "htm");
        if !is_html && !is_report {
            bail!("it exists, and is not a report; choose another name");
        }
        Ok(())
    }

    fn replace(&self, html: &str) -> anyhow::Result<()> {
        if self.is_stream() {
            return Ok(std::fs::write(&self.target, html)?);
        }
        let mut writer = self.writer()?;
        writer.write_all(html.as_bytes())?;
        if let Ok(existing) = self.target.metadata() {
            writer.as_file().set_permissions(existing.permissions())?;
        }
        writer.as_file().sync_all()?;
        writer.persist(&self.target).map_err(|failure| failure.error)?;
        Ok(())
    }

    /// A file beside the report, which removes itself. It gets the permissions of any new file.
    fn writer(&self) -> std::io::Result<NamedTempFile> {
        let folder = self.target.parent().filter(|folder| !folder.as_os_str().is_empty());
        tempfile::Builder::new()
            .make_in(folder.unwrap_or(Path::new(".")), |it| File::create_new(it))
    }

    /// A pipe or a device is written to, since it cannot be replaced.
    fn is_stream(&self) -> bool {
        self.target.metadata().is_ok_and(|existing| !existing.is_file())
    }

    fn cannot_write(&self) -> String {
        format!("cannot write the report to {}", self.name.display())
    }
}

/// The value of `--app-url`: where a report's links lead.
pub fn web_address(text: &str) -> Result<String, &'static str> {
    let is_web = text.starts_with("http://") || text.starts_with("https://");
    let base = text.split('#').next().filter(|_| is_web);
    base.map(String::from).ok_or("it must begin with http:// or https://")
}
