//! Gathers the JSON objects and XML documents that span lines, wherever in the text they start.

use samedoku_solver::sudoku::CELLS;

use crate::cause::{Cause, LARGE_JSON, LARGE_XML, ReadError};
use crate::codecs::json::Brackets;
use crate::documents;
use crate::found::{self, Item};
use crate::limits::{LINE_BYTES, XML_BYTES};
use crate::text::output::Output;
use crate::text::output::repeats::WrittenForm;
use crate::word_list::is_among;

/// A longer object is no single cell.
const LONGEST_PIECE: usize = 300;
const MOST_PIECES: usize = 4 * CELLS;
/// The roots of the XML formats, which may come without a declaration, and after other text.
const XML_ROOTS: [&str; 4] = ["opensudoku", "sudoku", "gnome-sudoku", "ksudoku"];
/// The tags with which a page or a post may start. These are read as text.
const HTML_TAGS: &str = "html head body meta title link style script div span p pre code tt a b i u em strong \
    br hr img font center table tbody thead tr td th h1 h2 h3 h4 h5 h6 ul ol li blockquote details section article figure \
    base main header footer nav aside form input label picture source iframe video sub sup small kbd summary dl";

#[derive(Default)]
pub struct Documents {
    open: Option<Document>,
    /// The place of a `{` that ended its line: the next line tells JSON from source code.
    brace: Option<(usize, usize)>,
    has_seen_text: bool,
    /// Small objects that hold no puzzle. Together they may be the cells of one.
    pieces: Vec<Document>,
}

struct Document {
    text: String,
    line: usize,
    column: usize,
    /// `None` for XML, which runs to the end of a known root, or else of the input.
    brackets: Option<Brackets>,
}

impl Documents {
    pub fn is_idle(&self) -> bool {
        !self.is_open() && self.pieces.is_empty()
    }

    /// Notes a line that it was not asked about.
    pub fn pass_text(&mut self) {
        self.has_seen_text = true;
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some() || self.brace.is_some()
    }

    /// Whether `line` belongs to a document, which then begins unless it has already.
    pub fn claims(&mut self, line: &str, number: usize) -> bool {
        let start = line.trim_start();
        if self.open.is_some() || start.is_empty() {
            return self.open.is_some();
        }
        let is_first = !std::mem::replace(&mut self.has_seen_text, true);
        if let Some((first, column)) = self.brace.take()
            && starts_with_key(start)
            // A sheet gives a grid's heading with its grid, and so after rows that lie below it.
            && let Some(line_breaks) = number.checked_sub(first)
        {
            let text = format!("{{{}", "\n".repeat(line_breaks));
            let mut brackets = Brackets::default();
            let _ = brackets.end_in("{");
            self.open = Some(Document { text, line: first, column, brackets: Some(brackets) });
            return true;
        }
        if starts_xml(start, is_first) {
            self.open =
                Some(Document { text: String::new(), line: number, column: 1, brackets: None });
            return true;
        }
        match object_start(line) {
            Some(brace) if line[brace + 1..].trim().is_empty() => {
                self.brace = Some((number, brace + 1));
                false
            }
            Some(brace) => starts_with_key(line[brace + 1..].trim_start()),
            None => false,
        }
    }

    /// Takes a line that [`Self::claims`] has claimed.
    pub fn add(&mut self, line: &str, number: usize, out: &mut Output) -> Result<(), ReadError> {
        if let Some(open) = self.open.as_mut().filter(|open| open.brackets.is_none()) {
            open.append(line, XML_BYTES, LARGE_XML)?;
            if closes_xml(line) {
                self.close(out);
            }
            return Ok(());
        }
        if self.open.as_ref().is_some_and(|open| open.is_cut_off_by(line)) {
            self.close(out);
        }
        let (mut rest, mut column) = (line, 1);
        loop {
            if self.open.is_none() {
                let Some(brace) = object_start(rest) else { return Ok(()) };
                (rest, column) = (&rest[brace..], column + brace);
            }
            let brackets = Some(Brackets::default());
            let open = self.open.get_or_insert(Document {
                text: String::new(),
                line: number,
                column,
                brackets,
            });
            let end = open.brackets.get_or_insert_default().end_in(rest);
            let end = end.map_err(|cause| cause.at(number, column))?;
            let (part, after) = rest.split_at(end.unwrap_or(rest.len()));
            open.append(part, LINE_BYTES, LARGE_JSON)?;
            if end.is_none() {
                return Ok(());
            }
            (rest, column) = (after, column + part.chars().count());
            self.close(out);
        }
    }

    /// Gives back, with its first line, what is better read as text: a web page in XHTML, or a post
    /// that only began with a tag.
    pub fn take_mistaken(&mut self) -> Option<(usize, String)> {
        let is_text = |open: &mut Document| {
            let text = open.text.trim();
            let is_page = text.contains("<html") && text.contains("<table");
            let mut is_post = !starts_xml(text, false) && !text.ends_with('>');
            if is_post && open.brackets.is_none() {
                documents::read_xml(text, &mut |_, item| is_post &= item.is_err());
            }
            open.brackets.is_none() && (is_page || is_post)
        };
        self.open.take_if(is_text).map(|open| (open.line, open.text.replacen("<?xml", "<!xml", 1)))
    }

    /// Reads all that is held.
    pub fn finish(&mut self, out: &mut Output) {
        self.close(out);
        self.join_pieces(out);
    }

    /// Reads the open document, whole or not.
    fn close(&mut self, out: &mut Output) {
        let Some(open) = self.open.take() else { return };
        if open.is_piece() {
            if self.pieces.len() == MOST_PIECES {
                self.join_pieces(out);
            }
            return self.pieces.push(open);
        }
        self.join_pieces(out);
        if !open.read(out) {
            open.skip(out);
        }
    }

    /// Reads the small objects as one array, now that no more follow.
    pub fn join_pieces(&mut self, out: &mut Output) {
        let pieces = std::mem::take(&mut self.pieces);
        let Some(&Document { line, column, .. }) = pieces.first() else { return };
        let texts: Vec<&str> = pieces.iter().map(|piece| piece.text.as_str()).collect();
        let text = format!("[{}]", texts.join(",").replace('\n', " "));
        if !(Document { text, line, column, brackets: Some(Brackets::default()) }).read(out) {
            pieces.iter().for_each(|piece| piece.skip(out));
        }
    }
}

impl Document {
    fn is_piece(&self) -> bool {
        let may_be_cell = self.brackets.is_some() && self.text.len() <= LONGEST_PIECE;
        // Most objects that hold a puzzle have its cells in one word.
        let mut is_piece =
            may_be_cell && self.text.split('"').all(|word| word.trim().len() < CELLS);
        if is_piece {
            documents::read_json(&self.text, &mut |_, _| is_piece = false);
        }
        is_piece
    }

    fn skip(&self, out: &mut Output) {
        let kind = if self.brackets.is_some() { "JSON object" } else { "XML document" };
        out.skip(Cause::ForeignDocument(kind).at(self.line, self.column));
    }

    /// Says whether it held anything.
    fn read(&self, out: &mut Output) -> bool {
        let (mut place, mut has_items) = (self.start(), false);
        let mut take = |offset: usize, item: Item| {
            has_items = true;
            place = self.place_of(offset, place);
            let item = item.map(|record| found::on_line(record, place.line));
            out.add(item.map_err(|cause| cause.at(place.line, place.column)), WrittenForm::Entry);
        };
        if self.brackets.is_some() {
            documents::read_json(&self.text, &mut take);
        } else {
            documents::read_xml(&self.text, &mut take);
            let tail = self.text.rsplit('>').next().unwrap_or_default().trim_start();
            if !tail.is_empty() && !tail.starts_with('<') {
                let cause =
                    "this text follows an XML document, and is not read; give it its own file";
                take(self.text.len() - tail.len(), Err(Cause::malformed(cause)));
            }
        }
        has_items
    }

    fn append(&mut self, line: &str, limit: usize, too_large: Cause) -> Result<(), ReadError> {
        if self.text.len() + line.len() > limit {
            return Err(too_large.at(self.line, self.column));
        }
        self.text.extend([line, "\n"]);
        Ok(())
    }

    /// Whether `line` begins an object where none can be, so that this one has lost its end.
    fn is_cut_off_by(&self, line: &str) -> bool {
        line.trim_start().strip_prefix('{').is_some_and(|rest| starts_with_key(rest.trim_start()))
            && !self.text.trim_end().ends_with(['[', ',', ':'])
    }

    fn start(&self) -> TextPlace {
        TextPlace { offset: 0, line: self.line, column: self.column }
    }

    /// Counts on from an earlier place, so that all places together take one pass.
    fn place_of(&self, offset: usize, earlier: TextPlace) -> TextPlace {
        let mut place = if earlier.offset <= offset { earlier } else { self.start() };
        let end = offset.min(self.text.trim_end().len());
        for &byte in self.text.as_bytes().get(place.offset..end).unwrap_or_default() {
            match byte {
                b'\n' => (place.line, place.column) = (place.line + 1, 1),
                0x80..0xC0 => {}
                _ => place.column += 1,
            }
        }
        TextPlace { offset: end, ..place }
    }
}

#[derive(Clone, Copy)]
struct TextPlace {
    offset: usize,
    line: usize,
    column: usize,
}

fn starts_xml(line: &str, is_first: bool) -> bool {
    let Some(tag) = line.strip_prefix('<') else { return false };
    let tag = tag.strip_prefix("!DOCTYPE ").unwrap_or(tag);
    let name = tag.split([' ', '>']).next().unwrap_or_default().to_ascii_lowercase();
    let is_name = name.len() > 1
        && name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-_".contains(&byte));
    name.starts_with("?xml")
        || XML_ROOTS.contains(&name.as_str())
        || (is_first && is_name && !is_among(HTML_TAGS, &name))
}

/// The offset of a `{` that has only the punctuation of a list, or ipuz's wrapper, before it.
fn object_start(line: &str) -> Option<usize> {
    let inner = line.trim_ascii_start();
    let inner = inner.strip_prefix("ipuz(").unwrap_or(inner);
    let inner = inner.trim_start_matches([' ', '\t', '[', ']', ',']);
    inner.starts_with('{').then_some(line.len() - inner.len())
}

fn starts_with_key(text: &str) -> bool {
    let after_key = text.strip_prefix('"').and_then(|key| key.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

fn closes_xml(line: &str) -> bool {
    ["</opensudoku>", "</gnome-sudoku>", "</ksudoku>"]
        .iter()
        .any(|end| line.trim_end().ends_with(end))
}
