//! What a ZIP archive turns out to be: a workbook, a document, an EPUB book or plain files.

use samedoku_solver::sudoku::CELLS;

use super::archives::{Zip, is_hidden};
use super::excel;
use super::gallery::{Gallery, Planned};
use super::package::{self, Relationships, has_ending, resolve};
use super::part::{ContainerPart, ContainerParts, Content};
use crate::batch::FileStanding;
use crate::cause::Cause;
use crate::crop::Crop;
use crate::markup::{self, Block, Shown, Source, Styles, Targets};
use crate::sheets::{MemoryBudget, Table};

const HIDDEN_TEXT: &str = "left out text that is hidden, or of the colour of its background";
/// The parts of Word's that are printed round the text.
const MARGINS: [&str; 4] = ["header", "footer", "footnotes", "endnotes"];

pub fn parts(mut zip: Zip) -> Result<ContainerParts, Cause> {
    let media_type = package::text_if_any(&mut zip, "mimetype")?;
    let indexed = Relationships::of(&mut zip, "")?.parts("officeDocument").next();
    let usual = ["xl/workbook.xml", "word/document.xml"].map(String::from);
    let main = indexed.into_iter().chain(usual).find(|name| zip.find(name).is_some());
    let mut document = Document {
        gallery: Gallery::new(&zip),
        zip,
        budget: MemoryBudget::default(),
        parts: Vec::new(),
    };
    let root = main.as_ref().and_then(|main| package::root_name(&mut document.zip, main));
    match (main, root.as_deref()) {
        (Some(main), Some("workbook")) => excel::add_sheets(&mut document, &main)?,
        (Some(main), Some("document") | None) if has_ending(&main, &["xml"]) => {
            document.add_word(&main)?
        }
        _ if media_type.contains("opendocument") => {
            document.add_open_document(media_type.contains("spreadsheet"))?
        }
        _ if media_type.contains("epub")
            || document.zip.find("META-INF/container.xml").is_some() =>
        {
            document.add_chapters()?
        }
        _ => return Ok(plain_files(document.zip)),
    }
    document.parts.extend(document.gallery.rest());
    Ok(Box::new(document.parts.into_iter().map(|part| part())))
}

fn plain_files(mut zip: Zip) -> ContainerParts {
    let mut files = zip.files();
    files.retain(|(_, name)| !is_hidden(name));
    Box::new(files.into_iter().map(move |(index, name)| {
        let content = zip.open(index).map(Content::Bytes);
        ContainerPart::new(Some(name), FileStanding::AmongOthers, content)
    }))
}

/// A document, a workbook or a book, while its parts are listed.
pub struct Document {
    pub zip: Zip,
    pub gallery: Gallery,
    pub budget: MemoryBudget,
    pub parts: Vec<Planned>,
}

impl Document {
    pub fn read(
        &mut self,
        text: &str,
        styles: &mut Styles,
        targets: &Targets,
    ) -> Result<Shown, Cause> {
        markup::read(Source::Xml(text), styles, targets, &mut self.budget)
    }

    fn add_word(&mut self, main: &str) -> Result<(), Cause> {
        let (related, mut styles) = (Relationships::of(&mut self.zip, main)?, Styles::default());
        for name in related.parts("styles").take(1) {
            let text = package::text_if_any(&mut self.zip, &name)?;
            self.read(&text, &mut styles, &Targets::new())?;
        }
        let margins = MARGINS.iter().flat_map(|kind| related.parts(kind));
        for page in [main.to_owned()].into_iter().chain(margins) {
            let targets = Relationships::of(&mut self.zip, &page)?.targets();
            let text = package::text_if_any(&mut self.zip, &page)?;
            let mut shown = self.read(&text, &mut styles, &targets)?;
            // A page number or a running head would make the document one of several parts.
            let is_short =
                |block: &Block| matches!(block, Block::Paragraph(text) if text.len() < CELLS);
            if page != main && !shown.has_links && shown.blocks.iter().all(is_short) {
                shown.blocks.clear();
            }
            self.add_page((page != main).then(|| page.clone()), shown, &page, &targets);
        }
        Ok(())
    }

    fn add_open_document(&mut self, is_workbook: bool) -> Result<(), Cause> {
        let (mut styles, targets) = (Styles::default(), Targets::new());
        let text = package::text_if_any(&mut self.zip, "styles.xml")?;
        self.read(&text, &mut styles, &targets)?;
        let text = package::text(&mut self.zip, "content.xml")?;
        let mut shown = self.read(&text, &mut styles, &targets)?;
        for block in shown.blocks.extract_if(.., |_| is_workbook) {
            if let Block::Table(table, _) = block {
                self.parts.push(Box::new(|| sheet(table.name.clone(), Ok(table))));
            }
        }
        shown.hides_something &= !is_workbook;
        shown.pictures.iter_mut().for_each(|picture| picture.is_leading &= !is_workbook);
        self.add_page(None, shown, "", &targets);
        Ok(())
    }

    fn add_chapters(&mut self) -> Result<(), Cause> {
        for name in package::chapters(&mut self.zip)? {
            if has_ending(&name, &["svg", "png", "jpg", "jpeg"]) {
                self.parts.extend(self.gallery.file(name, Crop::default()));
                continue;
            }
            match self.chapter(&name) {
                Ok(shown) => self.add_page(Some(name.clone()), shown, &name, &Targets::new()),
                Err(cause) => self.parts.push(Box::new(|| {
                    ContainerPart::new(Some(name), FileStanding::Embedded, Err(cause))
                })),
            }
        }
        Ok(())
    }

    fn chapter(&mut self, name: &str) -> Result<Shown, Cause> {
        let text = package::text(&mut self.zip, name)?;
        let linked = |address: &str| package::text_if_any(&mut self.zip, &resolve(name, address));
        let css = markup::css_of(Source::Xml(&text), linked)?;
        self.read(&text, &mut Styles::of_css(&css), &Targets::new())
    }

    /// Adds the text and the pictures of the file `page`.
    pub fn add_page(
        &mut self,
        name: Option<String>,
        mut shown: Shown,
        page: &str,
        targets: &Targets,
    ) {
        let (lines, mut later) = (shown.take_lines(), Vec::new());
        for picture in shown.pictures {
            // A link says more exactly than its picture what the puzzle is, so it goes first.
            let parts =
                if picture.is_leading && !shown.has_links { &mut self.parts } else { &mut later };
            parts.extend(self.gallery.take(picture, page, targets));
        }
        if shown.hides_something || lines.iter().any(|(_, line)| !line.trim().is_empty()) {
            let content = Ok(Content::Lines { format: "Document", lines });
            let part = ContainerPart::new(name, FileStanding::Embedded, content);
            let note = shown.hides_something.then_some(HIDDEN_TEXT);
            self.parts.push(Box::new(move || ContainerPart { note, ..part }));
        }
        self.parts.append(&mut later);
    }
}

pub fn sheet(name: String, table: Result<Table, Cause>) -> ContainerPart {
    let note = match &table {
        Ok(table) if table.is_hidden => Some("left out, as the sheet is hidden"),
        Ok(table) if table.hides_cells() => Some("left out hidden cells"),
        _ => None,
    };
    let content = table.map(|table| Content::Lines {
        format: "Spreadsheet",
        lines: if table.is_hidden { Vec::new() } else { table.without_edges().into_lines() },
    });
    ContainerPart { note, ..ContainerPart::new(Some(name), FileStanding::Embedded, content) }
}
