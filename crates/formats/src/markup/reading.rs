//! Follows a document's elements, and keeps what they show.

use std::mem;

use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS};

use super::paint::{Paint, Shade};
use super::pictures::{Cut, Picture, PictureSource};
use super::role::{Role, has_no_end};
use super::styles::{Style, Styles};
use super::tables::{self, Field, OpenTable};
use super::tags::{Source, Tag, Token};
use super::{Block, Shown, Targets, anchors};
use crate::cause::Cause;
use crate::codecs::xml;
use crate::limits::NESTING;
use crate::sheets::MemoryBudget;
use crate::text::may_hold_puzzle;

/// Pages leave elements open, so they go deeper than data does.
const DEEPEST: usize = 16 * NESTING;

/// An element whose end has not been reached.
struct Open {
    role: Role,
    /// With all that it inherits.
    paint: Paint,
    /// Whether it is left out by its kind, as a deletion or a script is, and not by a style.
    is_unshown: bool,
    /// Its offset in the source.
    start: usize,
    /// How much text, and how many fields and pictures, came before it.
    text: usize,
    fields: usize,
    pictures: usize,
}

struct MarkupReader<'a, 'css> {
    source: Source<'a>,
    styles: &'a mut Styles<'css>,
    targets: &'a Targets,
    budget: &'a mut MemoryBudget,
    shown: Shown,
    /// The open elements, from the outermost on, and their tags.
    open: Vec<Open>,
    path: Vec<Tag>,
    tables: Vec<OpenTable>,
    /// The text of the open cell, or else of the open paragraph.
    text: String,
    digits: usize,
    fields: Vec<Field>,
    /// The style that is being defined.
    style: Style,
    /// The instruction of one of Word's fields, and how much text came before the field.
    instruction: (String, usize),
}

/// The styles that the source defines are added to `styles`.
pub fn read(
    source: Source,
    styles: &mut Styles,
    targets: &Targets,
    budget: &mut MemoryBudget,
) -> Result<Shown, Cause> {
    let mut reading = MarkupReader {
        source,
        styles,
        targets,
        budget,
        shown: Shown::default(),
        open: Vec::new(),
        path: Vec::new(),
        tables: Vec::new(),
        text: String::new(),
        digits: 0,
        fields: Vec::new(),
        style: Style::default(),
        instruction: Default::default(),
    };
    source.each_token(|token| match token {
        Token::Start(tag, offset) => reading.start(tag, offset),
        Token::End(name, offset) => reading.end(name, offset),
        Token::Text(text) => {
            reading.write(text);
            Ok(())
        }
    })?;
    if !reading.tables.is_empty() && matches!(source, Source::Xml(_)) {
        return Err(Cause::malformed(xml::CUT_SHORT));
    }
    let (Source::Xml(text) | Source::Html(text)) = source;
    reading.close_to(0, text.len())?;
    reading.end_paragraph()?;
    Ok(reading.shown)
}

impl MarkupReader<'_, '_> {
    fn paint(&self) -> Paint {
        self.open.last().map(|open| open.paint).unwrap_or_default()
    }

    fn is_within(&self, role: Role) -> bool {
        self.open.iter().any(|open| open.role == role)
    }

    fn write(&mut self, text: &str) {
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        if self.path.last().is_some_and(|tag| tag.name == "instrText") {
            self.instruction.0.push_str(text);
        } else if !self.paint().shows_text() {
            let is_unshown = self.open.last().is_some_and(|open| open.is_unshown);
            if digits > 0 && !is_unshown {
                self.shown.hides_something = true;
                self.tables.iter_mut().for_each(|open| open.table.has_unseen_cells = true);
            }
        } else if !self.is_within(Role::Svg) {
            self.digits += digits;
            self.append(text);
        }
    }

    fn append(&mut self, text: &str) {
        if !text.contains('\n') || self.is_within(Role::Preformatted) {
            self.text.push_str(text);
        } else if !text.trim_ascii().is_empty() {
            // A line break in the source is only its layout.
            for found in text.chars() {
                if !found.is_ascii_whitespace() {
                    self.text.push(found);
                } else if !self.text.ends_with(' ') {
                    self.text.push(' ');
                }
            }
        }
    }

    fn start(&mut self, tag: Tag, start: usize) -> Result<(), Cause> {
        let role = Role::named(&tag.name);
        self.close_unended(role, &tag.name, start)?;
        if self.open.len() == DEEPEST || self.tables.len() == NESTING {
            return Err(Cause::TooDeep);
        }
        self.take_property(&tag);
        let (outer, is_whole) = (self.paint(), has_no_end(&tag.name));
        let mut inherited = match (role, self.tables.last()) {
            (Role::Style, _) => Paint::default(),
            (Role::Frame, _) => outer.under(Paint::of(None, Some(Shade::Unknown))),
            (Role::Cell, Some(table)) if tag.get("style-name").is_none() => {
                outer.under(table.paint_of_column())
            }
            _ => outer,
        };
        self.path.push(tag);
        inherited = inherited.under(self.styles.paint_of(&self.path)?);
        let is_unshown =
            role == Role::Unshown || self.open.last().is_some_and(|open| open.is_unshown);
        let is_gone = is_unshown || !outer.takes_room();
        self.open.push(Open {
            role,
            paint: if is_gone { inherited.under(Paint::gone()) } else { inherited },
            is_unshown,
            start,
            text: self.text.len(),
            fields: self.fields.len(),
            pictures: self.shown.pictures.len(),
        });
        self.begin(role, start)?;
        if is_whole { self.close_to(self.open.len() - 1, start) } else { Ok(()) }
    }

    /// HTML may leave out the end of a paragraph, a cell or a row.
    fn close_unended(&mut self, role: Role, name: &str, offset: usize) -> Result<(), Cause> {
        let unended = match role {
            Role::Row | Role::Cell => {
                self.open.iter().rposition(|open| [role, Role::Table].contains(&open.role))
            }
            Role::Paragraph if matches!(name, "p" | "li") => {
                self.path.len().checked_sub(1).filter(|&last| self.path[last].name == name)
            }
            _ => None,
        };
        match unended.filter(|&depth| self.open[depth].role == role) {
            Some(depth) => self.close_to(depth, offset),
            None => Ok(()),
        }
    }

    /// Word and OpenDocument describe an element, or a style, in elements within it.
    fn take_property(&mut self, tag: &Tag) {
        let (name, depth) = (tag.name.as_str(), self.open.len());
        let parent = self.path.last().map_or("", |parent| parent.name.as_str());
        let (owner, paint) = match (name, tag.get("val")) {
            ("basedOn", base) => return self.style.based_on = base.map(String::from),
            ("gridSpan", _) if let Some(table) = self.tables.last_mut() => {
                return table.cell.span = tag.count("val");
            }
            ("graphic-properties", _) => {
                return self.style.clip = tag.get("clip").map(String::from);
            }
            ("rStyle" | "pStyle" | "tblStyle", Some(style)) => (2, self.styles.paint_named(style)),
            // Which cells a table's style shades is not followed.
            ("shd", _) if depth > 2 && self.path[depth - 2].name == "tblStylePr" => {
                let deep = Paint::of_word_property(tag).paper.filter(|shade| !shade.is_pale());
                (3, Paint::of(None, deep.map(|_| Shade::Unknown)))
            }
            ("background", _) => (1, Paint::of(None, Paint::of_attributes(tag).ink)),
            ("docPr" | "cNvPr", _) if tag.is_set("hidden") => {
                (if name == "docPr" { 1 } else { 2 }, Paint::gone())
            }
            _ if parent.ends_with("Pr") => (2, Paint::of_word_property(tag)),
            _ if name.ends_with("-properties") => (1, Paint::of_attributes(tag)),
            _ => return,
        };
        if let Some(owner) = depth.checked_sub(owner) {
            self.open[owner].paint = self.open[owner].paint.under(paint);
        }
    }

    /// Acts on the element that has just been opened.
    fn begin(&mut self, role: Role, start: usize) -> Result<(), Cause> {
        let paint = self.paint();
        if role == Role::Table || (role == Role::Row && !self.text.trim().is_empty()) {
            self.end_paragraph()?;
        }
        let Some(tag) = self.path.last() else { return Ok(()) };
        match (role, self.tables.last_mut()) {
            (Role::Table, _) => {
                let mut open = OpenTable::default();
                open.table.name = tag.get("name").unwrap_or_default().into();
                self.tables.push(open);
            }
            (Role::Column, Some(open)) => {
                let style = tag.get("default-cell-style-name").unwrap_or_default();
                open.add_columns(tag, paint, self.styles.paint_named(style));
            }
            (Role::Row, Some(open)) => open.start_row(tag),
            (Role::Cell, Some(open)) => {
                open.start_cell(tag);
                self.text.clear();
            }
            (Role::Symbol(symbol), _) if paint.shows_pictures() => {
                self.text.push_str(&symbol.repeat(tag.count("c").min(10)));
            }
            (Role::Input, open)
                if paint.takes_room()
                    && matches!(tag.get("type"), None | Some("text" | "number" | "tel")) =>
            {
                let value = tag.get("value").filter(|_| paint.shows_text()).unwrap_or_default();
                let is_editable = tag.get("readonly").or(tag.get("disabled")).is_none();
                self.budget.take(value.len())?;
                self.fields.push(Field { value: value.trim().into(), is_editable, start });
                if let Some(open) = open {
                    // A given may stand over an empty field.
                    open.cell.is_editable = is_editable && self.text.trim().is_empty();
                    self.text.push_str(value);
                }
            }
            (Role::Other, _) => self.take_picture()?,
            _ => {}
        }
        Ok(())
    }

    fn take_picture(&mut self) -> Result<(), Cause> {
        let (Some(tag), is_shown) = (self.path.last(), self.paint().shows_pictures()) else {
            return Ok(());
        };
        let holder = self.open.len().saturating_sub(2);
        let siblings = &mut self.shown.pictures[self.open[holder].pictures..];
        let (reference, cut, is_shown) = match tag.name.as_str() {
            "blip" => (tag.get("embed"), Cut::Nothing, is_shown),
            "imagedata" => (tag.get("id"), Cut::of_word(tag), is_shown),
            "img" => (tag.get("src"), Cut::Nothing, is_shown),
            "object" => (tag.get("data"), Cut::Nothing, is_shown),
            // The later images of a frame are for programs that cannot show the first.
            "image" if self.open[holder].role == Role::Frame => {
                let style = self.path[holder].get("style-name");
                let clip = style.and_then(|name| self.styles.named.get(name)?.clip.as_deref());
                let cut = clip.map(Cut::of_clip).unwrap_or_default();
                (tag.get("href"), cut, is_shown && siblings.is_empty())
            }
            "image" => (tag.get("href"), Cut::Nothing, is_shown),
            // So is the picture that it lies in.
            "svgBlip" => {
                self.shown.pictures.last_mut().into_iter().for_each(|last| last.is_shown = false);
                (tag.get("embed"), Cut::Nothing, is_shown)
            }
            "srcRect" => {
                siblings
                    .iter_mut()
                    .rev()
                    .take(2)
                    .for_each(|picture| picture.cut = Cut::of_word(tag));
                return Ok(());
            }
            _ => return Ok(()),
        };
        let source = reference.map(|reference| PictureSource::Reference(reference.into()));
        source.map_or(Ok(()), |source| self.add_picture(source, cut, is_shown))
    }

    fn add_picture(
        &mut self,
        source: PictureSource,
        cut: Cut,
        is_shown: bool,
    ) -> Result<(), Cause> {
        let (PictureSource::Reference(text) | PictureSource::Svg(text)) = &source;
        self.budget.take(text.len())?;
        let is_leading = self.digits < FEWEST_GIVENS;
        self.shown.pictures.push(Picture { source, cut, is_shown, is_leading });
        Ok(())
    }

    /// An end without a start is passed over, and none but a table's own closes that.
    fn end(&mut self, name: &str, offset: usize) -> Result<(), Cause> {
        let stops =
            |depth: &usize| self.path[*depth].name == name || self.open[*depth].role == Role::Table;
        match (0..self.open.len()).rfind(stops).filter(|&depth| self.path[depth].name == name) {
            Some(depth) => self.close_to(depth, offset),
            None => Ok(()),
        }
    }

    fn close_to(&mut self, depth: usize, offset: usize) -> Result<(), Cause> {
        while self.open.len() > depth
            && let Some((open, tag)) = self.open.pop().zip(self.path.pop())
        {
            self.close(&open, &tag, offset)?;
        }
        Ok(())
    }

    fn close(&mut self, open: &Open, tag: &Tag, end: usize) -> Result<(), Cause> {
        self.take_link(open, tag);
        if self.fields.len() == open.fields + CELLS {
            let fields = self.fields.split_off(open.fields);
            self.cut_text(open.text);
            self.shown.blocks.push(tables::of_fields(&fields, end, self.budget)?);
        }
        let takes_room = open.paint.takes_room();
        match (open.role, self.tables.last_mut()) {
            (Role::Table, _) => self.end_table(end, takes_room),
            (Role::Row, Some(table)) => table.end_row(open.start, takes_room),
            (Role::Cell, Some(table)) if takes_room => {
                self.fields.truncate(open.fields);
                let text = mem::take(&mut self.text);
                // A date is shown in the order of its author's country.
                let date = tag.get("date-value").and_then(|date| date.get(..10));
                let text = date.filter(|_| !text.trim().is_empty()).unwrap_or(text.trim());
                table.end_cell(text, self.budget)?;
            }
            (Role::Paragraph | Role::Preformatted, Some(_)) if takes_room => self.text.push('\n'),
            (Role::Paragraph | Role::Preformatted, None) if takes_room => self.end_paragraph()?,
            (Role::Style, _) => {
                self.cut_text(open.text);
                let mut style = Style { paint: open.paint, ..mem::take(&mut self.style) };
                style.based_on = style.based_on.or(tag.get("parent-style-name").map(String::from));
                if let Some(name) = tag.get("styleId").or(tag.get("name")) {
                    self.styles.named.insert(name.into(), style);
                }
            }
            (Role::Svg, _) => self.take_svg(open, end)?,
            _ => {}
        }
        Ok(())
    }

    fn end_table(&mut self, end: usize, takes_room: bool) {
        let Some(mut closed) = self.tables.pop() else { return };
        closed.table.is_hidden = !takes_room;
        closed.finish(end, &mut self.shown.blocks);
        if let Some(outer) = self.tables.last_mut() {
            outer.inner.push(((outer.row, outer.column), self.shown.blocks.len() - 1));
        }
    }

    fn take_svg(&mut self, open: &Open, end: usize) -> Result<(), Cause> {
        let (Source::Xml(source) | Source::Html(source)) = self.source;
        let svg = source.get(open.start..end).unwrap_or_default();
        // Books wrap a picture in SVG so that it fills the screen.
        let is_wrapper = self.shown.pictures.len() > open.pictures && !svg.contains("text");
        if is_wrapper || self.is_within(Role::Svg) || !open.paint.shows_pictures() {
            return Ok(());
        }
        let (start, rest) = svg.split_at(svg.find([' ', '\n', '\r', '\t', '>']).unwrap_or(0));
        let own = rest.split('>').next().unwrap_or_default();
        let spaces =
            [("xmlns", "2000/svg"), ("xmlns:svg", "2000/svg"), ("xmlns:xlink", "1999/xlink")];
        let missing: String =
            (spaces.iter().filter(|(name, _)| !own.contains(&format!("{name}="))))
                .map(|(name, path)| format!(" {name}='http://www.w3.org/{path}'"))
                .collect();
        self.add_picture(PictureSource::Svg([start, &missing, rest].concat()), Cut::Nothing, true)
    }

    /// Puts the address of a link to a puzzle after its words.
    fn take_link(&mut self, open: &Open, tag: &Tag) {
        let mut words = open.text;
        let address = match (tag.name.as_str(), tag.get("fldCharType")) {
            ("a", _) => tag.get("href").map(|target| anchors::address(target, None)),
            ("hyperlink" | "hlinkClick", _) => (tag.get("id").and_then(|id| self.targets.get(id)))
                .map(|target| anchors::address(target, tag.get("anchor"))),
            ("fldSimple", _) => tag.get("instr").and_then(anchors::address_in_field),
            ("fldChar", Some("begin")) => return self.instruction = (String::new(), open.text),
            ("fldChar", Some("end")) => {
                words = self.instruction.1;
                anchors::address_in_field(&mem::take(&mut self.instruction.0))
            }
            _ => None,
        };
        let Some(address) = address.filter(|address| may_hold_puzzle(address)) else { return };
        let shown = self.text.get(words..).unwrap_or_default();
        let is_hidden = !open.paint.shows_pictures()
            || (tag.name == "hyperlink"
                && shown.is_empty()
                && self.shown.pictures.len() == open.pictures);
        if is_hidden || shown.contains(&address) {
            return self.shown.hides_something |= is_hidden && !open.is_unshown;
        }
        if !anchors::names_puzzle(shown) {
            self.cut_text(words);
        }
        self.shown.has_links = true;
        match self.tables.last_mut() {
            Some(table) => table.cell.links.push(address),
            None => self.text.extend(["\t", &address, "\t"]),
        }
    }

    /// The text may have been ended and begun anew since it had this length.
    fn cut_text(&mut self, length: usize) {
        self.text.truncate(self.text.floor_char_boundary(length));
    }

    fn end_paragraph(&mut self) -> Result<(), Cause> {
        self.budget.take(self.text.len())?;
        self.shown.blocks.push(Block::Paragraph(mem::take(&mut self.text)));
        Ok(())
    }
}
