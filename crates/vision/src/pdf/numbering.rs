//! The number that a book gives a page: in its table of labels, or printed in the margin.

use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{self, Array, Dict, Name};
use hayro::kurbo::Rect;
use samedoku_formats::pages::MOST_PAGES;

use super::text::{TextLine, decoded};

/// The share of a page's height, at its head and at its foot, in which its number stands.
const MARGIN: f64 = 0.12;
/// A taller number is a heading, or a part of a watermark.
const TALLEST: f64 = 0.025;
const LONGEST_LABEL: usize = 20;
/// What may stand before a page's number.
const PAGE_WORDS: [&str; 9] =
    ["page", "p", "pg", "seite", "página", "pagina", "sida", "strona", "стр"];
const ROMAN: [(usize, &str); 13] = [
    (1000, "m"),
    (900, "cm"),
    (500, "d"),
    (400, "cd"),
    (100, "c"),
    (90, "xc"),
    (50, "l"),
    (40, "xl"),
    (10, "x"),
    (9, "ix"),
    (5, "v"),
    (4, "iv"),
    (1, "i"),
];

/// The runs of pages that are labelled alike, each after the index of its first page.
pub struct Labels<'a>(Vec<(usize, Dict<'a>)>);

impl<'a> Labels<'a> {
    pub fn of(pdf: &'a Pdf) -> Self {
        let root = pdf.xref().get::<Dict<'a>>(pdf.xref().root_id());
        let mut nodes = Vec::from_iter(root.and_then(|root| root.get::<Dict<'a>>("PageLabels")));
        let mut runs = Vec::new();
        // A damaged tree may lead in circles.
        for _ in 0..MOST_PAGES {
            let Some(node) = nodes.pop() else { break };
            if let Some(kids) = node.get::<Array<'a>>("Kids").filter(|_| nodes.len() < MOST_PAGES) {
                nodes.extend(kids.iter::<Dict<'a>>());
            }
            if let Some(pairs) = node.get::<Array<'a>>("Nums") {
                let mut items = pairs.flex_iter();
                let pairs = std::iter::from_fn(|| Some((items.next()?, items.next()?)));
                runs.extend(pairs.take(MOST_PAGES - runs.len()));
            }
        }
        runs.sort_by_key(|&(first, _)| first);
        Self(runs)
    }

    /// The label of a page, which is counted from 1.
    pub fn get(&self, page: usize) -> Option<String> {
        let (first, run) = self.0[..self.0.partition_point(|&(first, _)| first < page)].last()?;
        let number = usize::from(run.get::<u16>("St").unwrap_or(1).max(1)) + (page - 1 - first);
        let letters =
            || char::from(b'a' + ((number - 1) % 26) as u8).to_string().repeat(number.div_ceil(26));
        let count = match run.get::<Name<'_>>("S").as_deref() {
            Some(b"D") => number.to_string(),
            Some(b"r") => roman(number),
            Some(b"R") => roman(number).to_uppercase(),
            Some(b"a") => letters(),
            Some(b"A") => letters().to_uppercase(),
            _ => String::new(),
        };
        let prefix = run.get::<object::String<'_>>("P").map(|prefix| decoded(&prefix));
        let label = prefix.unwrap_or_default().replace(char::is_control, "") + &count;
        (1..=LONGEST_LABEL).contains(&label.chars().count()).then_some(label)
    }
}

fn roman(mut number: usize) -> String {
    let mut numeral = String::new();
    for (value, letters) in ROMAN {
        numeral += &letters.repeat(number / value);
        number %= value;
    }
    numeral
}

/// The phrase in the margin that numbers the page, by its place among `phrases`, and that number.
pub fn folio(page: Rect, grids: &[Rect], phrases: &[TextLine]) -> Option<(usize, String)> {
    let from_edge = |line: Rect| (line.y1 - page.y0).min(page.y1 - line.y0);
    // A number that hugs a grid is the puzzle's.
    let hugs = |line: Rect, grid: &Rect| grid.inflate(0.0, grid.height() / 12.0).overlaps(line);
    let numbered = phrases.iter().enumerate().filter_map(|(place, TextLine { text, bounds })| {
        let is_in_margin = from_edge(*bounds) < page.height() * MARGIN
            && bounds.height() < page.height() * TALLEST
            && !grids.iter().any(|grid| hugs(*bounds, grid));
        Some((*bounds, place, is_in_margin.then(|| page_number(text))??))
    });
    // The foot first, where most books have it.
    let rank = |line: Rect| (line.center().y < page.center().y, from_edge(line) as u32);
    numbered.min_by_key(|(bounds, ..)| rank(*bounds)).map(|(_, place, number)| (place, number))
}

/// The number in "12", "– 12 –", "Page 12 of 80", "12 / 80", "xii" or "Sudoku | 12".
fn page_number(text: &str) -> Option<String> {
    let is_number = |word: &str| {
        let is_year = |number| (1900..2100).contains(&number);
        word.parse::<usize>().is_ok_and(|number| (1..10_000).contains(&number) && !is_year(number))
            || word.len() > 1 && (1..40).any(|number| roman(number) == word)
    };
    let is_page_word = |word: &str| PAGE_WORDS.contains(&word.to_lowercase().as_str());
    text.split(['|', '•', '·']).filter(|part| !part.contains(['#', '№', ':'])).find_map(|part| {
        let words = part.split(|letter: char| !letter.is_alphanumeric());
        let number = match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
            [number] => number,
            [number, all] if part == text && part.contains('/') && is_number(all) => number,
            [number, "of", _] => number,
            [.., word, number] | [.., word, number, _, _] if is_page_word(word) => number,
            [word, number, _] if is_page_word(word) => number,
            _ => return None,
        };
        is_number(number).then(|| number.trim_start_matches('0').to_owned())
    })
}
