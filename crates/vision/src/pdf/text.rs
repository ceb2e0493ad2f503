//! Puts a page's letters together into lines.

use hayro::hayro_syntax::object;
use hayro::kurbo::Rect;

use super::content::Letter;

/// A gap wider than this share of the font's size is a space.
const SPACE: f64 = 0.16;
/// A gap wider than this parts two captions that stand on one line.
const GUTTER: f64 = 2.0;

/// Letters on one baseline.
pub struct TextLine {
    pub text: String,
    pub bounds: Rect,
}

impl TextLine {
    /// Its bounds, with room for the strokes that reach below the baseline.
    pub fn ink(&self) -> Rect {
        self.bounds.inflate(0.0, self.bounds.height() / 4.0)
    }
}

/// The upright lines, from the top, each across the whole page.
pub fn lines(letters: &[&Letter]) -> Vec<TextLine> {
    rows(letters).iter().map(|row| line(row)).collect()
}

/// As [`lines`], but cut at wide gaps.
pub fn phrases(letters: &[&Letter]) -> Vec<TextLine> {
    let is_near = |a: &&Letter, b: &&Letter| gap(a, b) < GUTTER;
    rows(letters).iter().flat_map(|row| row.chunk_by(is_near).map(line)).collect()
}

/// The letters of those [`phrases`] in which each stands by itself, as the digits of a grid do.
pub fn loners<'a>(letters: &[&'a Letter]) -> Vec<&'a Letter> {
    let rows = rows(letters);
    let phrases = rows.iter().flat_map(|row| row.chunk_by(|a, b| gap(a, b) < GUTTER));
    let is_spaced = |phrase: &&[&Letter]| phrase.is_sorted_by(|a, b| gap(a, b) >= SPACE);
    phrases.filter(is_spaced).flatten().copied().collect()
}

/// A string of the file's own structure, such as a field's value.
pub fn decoded(string: &object::String<'_>) -> String {
    decoded_bytes(string.as_bytes())
}

pub fn decoded_bytes(string: &[u8]) -> String {
    match string {
        [0xfe, 0xff, pairs @ ..] => {
            let units = pairs.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair));
            String::from_utf16_lossy(&units.collect::<Vec<_>>())
        }
        [0xef, 0xbb, 0xbf, utf8 @ ..] => String::from_utf8_lossy(utf8).into_owned(),
        latin => latin.iter().copied().map(char::from).collect(),
    }
}

fn rows<'a>(letters: &[&'a Letter]) -> Vec<Vec<&'a Letter>> {
    let mut upright: Vec<&Letter> =
        letters.iter().copied().filter(|letter| letter.turns == 0).collect();
    upright.sort_by(|a, b| a.bounds.y1.total_cmp(&b.bounds.y1));
    let rows = upright.chunk_by(|a, b| b.bounds.y1 - a.bounds.y1 < a.size.min(b.size) * 0.3);
    let in_order = |row: &[&'a Letter]| {
        let mut row = row.to_vec();
        row.sort_by(|a, b| a.bounds.x0.total_cmp(&b.bounds.x0));
        row.dedup_by(|a, b| {
            a.character == b.character
                && a.bounds != b.bounds
                && (a.bounds.x0 - b.bounds.x0).abs() < a.size * 0.1
        });
        row
    };
    rows.map(in_order).collect()
}

fn gap(left: &Letter, right: &Letter) -> f64 {
    (right.bounds.x0 - left.bounds.x1) / left.size.max(right.size)
}

fn line(letters: &[&Letter]) -> TextLine {
    let words = letters.chunk_by(|a, b| gap(a, b) < SPACE);
    let words: Vec<String> =
        words.map(|word| word.iter().map(|letter| letter.character).collect()).collect();
    let bounds = letters.iter().map(|letter| letter.bounds).reduce(|a, b| a.union(b));
    TextLine { text: words.join(" "), bounds: bounds.unwrap_or_default() }
}
