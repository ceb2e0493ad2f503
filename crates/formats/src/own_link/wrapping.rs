//! Links that print or mail has broken into lines.

use samedoku_classic::Grid;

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
    (!rest.is_empty() && PAGES.iter().any(|page| link.contains(page))).then_some(link)
}

/// Words are prose, and a whole grid on a line is a puzzle of its own.
fn is_piece(line: &str) -> bool {
    !line.is_empty() && !line.contains(char::is_whitespace) && line.parse::<Grid>().is_err()
}
