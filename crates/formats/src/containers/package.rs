//! The indexes by which the files of a document or a book find one another.

use std::collections::HashMap;
use std::io::{self, Read};

use percent_encoding::percent_decode_str;

use super::archives::Zip;
use crate::cause::{Cause, LARGE_XML};
use crate::encoding;
use crate::limits::XML_BYTES;
use crate::markup::{Source, Tag, Targets};
use crate::tree::Node;

/// The first tag ends within so many bytes, with all of its namespaces.
const ROOT_BYTES: u64 = 1 << 16;

/// What a part of a file of Word's or Excel's refers to.
pub struct Relationships {
    part: String,
    all: Vec<Tag>,
}

impl Relationships {
    /// The package's own are those of the part with no name.
    pub fn of(zip: &mut Zip, part: &str) -> Result<Self, Cause> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let all = tags(zip, &format!("{folder}_rels/{name}.rels"), "Relationship")?;
        Ok(Self { part: part.into(), all })
    }

    /// The names of the parts of one kind.
    pub fn parts(&self, kind: &str) -> impl Iterator<Item = String> {
        let is_wanted =
            move |tag: &&Tag| tag.get("Type").and_then(|it| it.rsplit('/').next()) == Some(kind);
        self.all
            .iter()
            .filter(is_wanted)
            .filter_map(|tag| Some(resolve(&self.part, tag.get("Target")?)))
    }

    pub fn targets(&self) -> Targets {
        let target = |tag: &Tag| Some((tag.get("Id")?.into(), tag.get("Target")?.into()));
        self.all.iter().filter_map(target).collect()
    }
}

/// The names of an EPUB's pages: those of its spine in order, and then any others.
pub fn chapters(zip: &mut Zip) -> Result<Vec<String>, Cause> {
    let roots = tags(zip, "META-INF/container.xml", "rootfile")?;
    let index = roots.first().and_then(|root| root.get("full-path")).unwrap_or_default();
    let items = tags(zip, index, "item")?;
    let by_id: HashMap<_, _> = items.iter().map(|item| (item.get("id"), item)).collect();
    let spine = tags(zip, index, "itemref")?;
    let spine = spine.iter().filter_map(|entry| by_id.get(&entry.get("idref")).copied());
    let is_page = |item: &&Tag| item.get("media-type").is_some_and(|kind| kind.contains("html"));
    let listed = spine.chain(items.iter().filter(is_page));
    let mut names: Vec<String> =
        listed.filter_map(|item| Some(resolve(index, item.get("href")?))).collect();
    if names.is_empty() {
        names.extend(zip.files().into_iter().map(|(_, name)| name));
        names.retain(|name| has_ending(name, &["xhtml", "html", "htm"]));
    }
    let mut seen = std::collections::HashSet::new();
    names.retain(|name| seen.insert(name.clone()));
    Ok(names)
}

/// The name of the file that an address in the file `base` leads to.
pub fn resolve(base: &str, address: &str) -> String {
    let path =
        percent_decode_str(address.split('#').next().unwrap_or_default()).decode_utf8_lossy();
    let mut steps: Vec<&str> = base.split('/').filter(|_| !path.starts_with('/')).collect();
    steps.pop();
    for step in path.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

/// The name of a file's outermost element.
pub fn root_name(zip: &mut Zip, file: &str) -> Option<String> {
    let mut start = Vec::new();
    open(zip, file).ok()?.take(ROOT_BYTES).read_to_end(&mut start).ok()?;
    Some(Node::xml(&encoding::text(&start)).next()?.name)
}

/// The tags of this name in a file, which may be missing.
pub fn tags(zip: &mut Zip, file: &str, name: &str) -> Result<Vec<Tag>, Cause> {
    Source::Xml(&text_if_any(zip, file)?).tags_named(name)
}

pub fn text_if_any(zip: &mut Zip, name: &str) -> Result<String, Cause> {
    if zip.find(name).is_some() { text(zip, name) } else { Ok(String::new()) }
}

pub fn text(zip: &mut Zip, name: &str) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    open(zip, name)?.take(XML_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > XML_BYTES { Err(LARGE_XML) } else { Ok(encoding::text(&bytes)) }
}

pub fn open(zip: &mut Zip, name: &str) -> Result<Box<dyn Read + Send>, Cause> {
    let missing = || Cause::malformed("the document refers to this part, but does not hold it");
    zip.open(zip.find(name).ok_or_else(missing)?)
}

pub fn has_ending(name: &str, endings: &[&str]) -> bool {
    let own = name.rsplit('.').next().unwrap_or_default();
    endings.iter().any(|ending| own.eq_ignore_ascii_case(ending))
}

pub fn unreadable(error: io::Error) -> Cause {
    Cause::Malformed(error.to_string())
}
