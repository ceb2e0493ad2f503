//! Matches the grids of a page with their printed titles.

use hayro::kurbo::Rect;

use super::text::TextLine;

/// A title stands within this share of its grid's height.
const REACH: f64 = 0.25;
const LONGEST_TITLE: usize = 80;

#[derive(Clone, Copy)]
enum Side {
    Above,
    Below,
}

/// A title for each grid that has one.
///
/// The text between two grids could belong to either, so the page decides as a whole: titles stand
/// above, unless more grids have one below.
pub fn find<'a>(grids: &[Rect], phrases: &'a [TextLine]) -> Vec<Option<&'a str>> {
    let [above, below] = [Side::Above, Side::Below].map(|side| -> Vec<Option<&str>> {
        grids.iter().map(|grid| title(grid, side, grids, phrases)).collect()
    });
    if below.iter().flatten().count() > above.iter().flatten().count() { below } else { above }
}

fn title<'a>(grid: &Rect, side: Side, grids: &[Rect], phrases: &'a [TextLine]) -> Option<&'a str> {
    let stands_by = |grid: &Rect, phrase: &TextLine| {
        let margin = grid.width() / 9.0;
        (-2.0..grid.height() * REACH).contains(&distance(grid, side, phrase))
            && phrase.bounds.x1 > grid.x0 - margin
            && phrase.bounds.x0 < grid.x1 + margin
    };
    let near: Vec<&TextLine> = phrases
        .iter()
        .filter(|phrase| stands_by(grid, phrase) && !is_labels(&phrase.text))
        .collect();
    let nearest = near.iter().map(|phrase| distance(grid, side, phrase)).min_by(f64::total_cmp)?;
    let phrase = near
        .into_iter()
        .find(|phrase| distance(grid, side, phrase) < nearest + phrase.bounds.height() / 2.0)?;
    let overlaps = |other: &&Rect| phrase.bounds.x1 > other.x0 && phrase.bounds.x0 < other.x1;
    let is_page_heading =
        grids.iter().filter(|other| stands_by(other, phrase)).filter(overlaps).count() > 1
            || (!overlaps(&grid)
                && grids.iter().filter(|other| stands_by(other, phrase)).count() > 1);
    (!is_page_heading && is_title(&phrase.text)).then_some(&phrase.text)
}

fn distance(grid: &Rect, side: Side, phrase: &TextLine) -> f64 {
    match side {
        Side::Above => grid.y0 - phrase.bounds.y1,
        Side::Below => phrase.bounds.y0 - grid.y1,
    }
}

/// The names of the columns, as in "A B C".
fn is_labels(text: &str) -> bool {
    text.split(' ').all(|word| word.chars().count() == 1)
        && (text.contains(' ') || !text.starts_with(|first: char| first.is_ascii_digit()))
}

/// A title goes into evidence, so a sentence of instructions or a copyright line is none.
fn is_title(text: &str) -> bool {
    let words = text.split(' ').count();
    let is_prose =
        words > 4 && (text.ends_with(['.', ':', ',']) || text.starts_with(char::is_lowercase));
    text.chars().count() <= LONGEST_TITLE
        && !is_prose
        && !text.contains('©')
        && !text.contains("://")
}
