//! Links that print or mail has broken into lines.

use std::borrow::Cow;

use samedoku_solver::sudoku::Grid;

use super::read_records;

/// The bytes of the longest text that is taken for one wrapped link, with the words round it.
pub const LONGEST_WRAPPED: usize = 64 * 1024;

const PAGES: [&str; 3] = ["#/compare?", "#/library?", "#/chessman?"];

/// The whole link, if `text` holds one of ours that is broken over lines, and no other.
///
/// ```
/// let text = "Open it at https://a.example/#/com\npare?p=1..\n  ..4\n\nPage 2";
/// let link = samedoku_formats::own_link::rejoined(text);
/// assert_eq!(link.as_deref(), Some("https://a.example/#/compare?p=1....4"));
/// ```
pub fn rejoined(text: &str) -> Option<String> {
    if text.matches("://").count() > 1 || text.matches('#').count() != 1 {
        return None;
    }
    let start = text.find("://").or(text.find('#'))?;
    let before = text[..start].trim_end_matches(|letter: char| !letter.is_whitespace());
    let mut lines = text[before.len()..].lines().map(str::trim);
    let first = lines.next().filter(|line| is_piece(line))?;
    let rest: String = lines.take_while(|line| is_piece(line)).collect();
    let link = [first, &rest].concat();
    // A grid below a link, or anywhere else in the text, is a puzzle of its own.
    let has_grid = text.lines().chain([&*rest]).any(|it| it.trim().parse::<Grid>().is_ok());
    (!rest.is_empty() && !has_grid && PAGES.iter().any(|page| link.contains(page))).then_some(link)
}

/// A whole input, or else the link to puzzles that it holds broken over lines.
pub fn unwrapped(input: &[u8]) -> Cow<'_, [u8]> {
    let has_puzzles = |link: &String| {
        let fragment = link.find('#').map_or("", |start| &link[start..]);
        read_records(fragment).is_ok_and(|records| !records.is_empty())
    };
    let text = (input.len() <= LONGEST_WRAPPED).then(|| str::from_utf8(input).ok()).flatten();
    let link = text.and_then(rejoined).filter(has_puzzles);
    link.map_or(input.into(), |link| link.into_bytes().into())
}

/// Words are prose.
fn is_piece(line: &str) -> bool {
    !line.is_empty() && !line.contains(char::is_whitespace)
}
