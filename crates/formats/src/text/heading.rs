//! The words above or beside a puzzle: its title, author, date and source.

use samedoku_puzzle::{Detail, Details, Record};

use super::showings::Between;
use crate::details::{self, offer, one_line, replace};
use crate::variants;

const LONGEST_TITLE: usize = 100;
/// The last two are phpBB's, which goes on with “ » ” and the date.
const BYLINES: [&str; 4] = ["by ", "By ", "Postby ", "Post by "];
const MONTHS: &str = "january february march april may june july august september october \
    november december";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";

/// What has been said since the last puzzle.
#[derive(Default)]
pub struct Heading {
    labelled: Details,
    /// Taken from lines without a label, so any labelled detail wins.
    guessed: Details,
    paragraph_has_title: bool,
    has_words: bool,
    rules: Option<String>,
    warning: Option<String>,
}

impl Heading {
    pub fn note(&mut self, line: &str) {
        let line = line.trim();
        self.has_words |= !line.starts_with('#');
        self.warning = self.warning.take().or_else(|| variants::warning_from_text(line));
        let text = trimmed(line);
        let labelled = text.split_once([':', ',', '\t', ';']);
        if let Some((label, value)) = labelled.map(|(label, value)| (trimmed(label), value)) {
            if label.eq_ignore_ascii_case("rules") {
                return self.rules = one_line(value);
            }
            if details::note(&mut self.labelled, label, value.trim_start_matches(['*', '"'])) {
                return;
            }
        }
        if let Some((name, value)) = sadman_header(line) {
            details::note(&mut self.labelled, name, value);
        } else if is_date(text) {
            replace(&mut self.guessed, Detail::Date, text);
        } else if let Some(byline) = BYLINES.iter().find_map(|start| text.strip_prefix(start)) {
            let (author, date) = byline.split_once(" » ").unwrap_or((byline, ""));
            replace(&mut self.guessed, Detail::Date, date);
            replace(&mut self.guessed, Detail::Author, author);
        } else if !self.paragraph_has_title && !line.starts_with("```") && is_title(text) {
            self.paragraph_has_title = true;
            note_title(text.trim_end_matches(':'), &mut self.guessed);
        }
    }

    pub fn note_address(&mut self, address: &str) {
        replace(&mut self.guessed, Detail::Source, address.trim_end_matches(['.', ',', ')', '>']));
    }

    pub fn end_paragraph(&mut self) {
        self.paragraph_has_title = false;
    }

    pub fn describe(mut self, record: &mut Record) -> Between {
        self.labelled.complete_from(&self.guessed);
        record.details_mut().complete_from(&self.labelled);
        match self.rules {
            Some(rules) => variants::warn_of_rules(record, &rules),
            None => warn(record, self.warning),
        }
        match self.labelled.get(Detail::Title) {
            _ if !self.has_words => Between::Nothing,
            Some(_) => Between::Title,
            None => Between::Prose,
        }
    }
}

/// Takes a title and a date from the other fields of a puzzle's line.
pub fn note_beside(text: &str, record: &mut Record) {
    if text.len() < 3 || is_id_or_rating(text.as_bytes().trim_ascii()) {
        return;
    }
    let mut found = Details::default();
    for field in text.split([',', ';', '\t', '|']).take(16) {
        // Ids, ratings and source code are not titles.
        let is_word = |pair: &[u8]| {
            let is_letter = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
            pair.iter().all(is_letter) && !pair.iter().all(u8::is_ascii_hexdigit)
        };
        let has_word = field.as_bytes().windows(2).any(is_word);
        if is_date(field.trim_ascii()) {
            offer(&mut found, Detail::Date, field);
        } else if has_word && found.get(Detail::Title).is_none() && !field.contains(['=', '/', '{'])
        {
            note_title(trimmed(field).trim_matches([':', '[', ']', '(', ' ', '-']), &mut found);
            warn(record, variants::warning_from_text(text));
        }
    }
    record.details_mut().complete_from(&found);
}

/// Warns of a possible variant, unless it is known to be one.
fn warn(record: &mut Record, warning: Option<String>) {
    if let Some(warning) = warning.filter(|_| !record.puzzle().is_variant()) {
        record.warn(warning);
    }
}

/// What stands beside most puzzles of long lists. A date takes eight characters or more.
fn is_id_or_rating(text: &[u8]) -> bool {
    match text.len() {
        ..8 => text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.')),
        8 => false,
        _ => text.iter().fold(true, |all, byte| all & byte.is_ascii_hexdigit()),
    }
}

/// Whether `text` is a label such as "Source:".
pub fn names_source(text: &str) -> bool {
    let label = text.trim_end_matches([':', ' ']);
    ["source", "url", "from"].iter().any(|known| known.eq_ignore_ascii_case(label))
}

/// Whether `text` is a date and perhaps a time, and could not be a row of a grid.
pub fn is_date(text: &str) -> bool {
    if !(8..=40).contains(&text.len()) {
        return false;
    }
    let is_year = |part: &str| part.len() == 4 && matches!(part.parse(), Ok(1900..2100u16));
    let is_day = |part: &str| part.len() <= 2 && matches!(part.parse(), Ok(1..=31u8));
    let (day, time) = text.split_once([' ', 'T']).unwrap_or((text, ":"));
    let mut parts = day.split(['-', '.', '/']);
    match [parts.next(), parts.next(), parts.next(), parts.next()] {
        [Some(first), Some(month), Some(last), None] => {
            let (year, other) = if first.len() == 4 { (first, last) } else { (last, first) };
            let may_be_row = text.len() == 9 && !text.contains(['0', '/']);
            is_year(year) && is_day(month) && is_day(other) && time.contains(':') && !may_be_row
        }
        _ if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            text.len() == 8 && is_year(&text[..4]) && is_day(&text[4..6]) && is_day(&text[6..])
        }
        _ => {
            let words = || text.split([' ', ',', '.']).filter(|word| !word.is_empty());
            let is_in = |names: &str, word: &str| {
                let starts = |name: &str| {
                    name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
                };
                word.len() >= 3 && names.split(' ').any(starts)
            };
            let is_part = |word: &str| {
                let number = word.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']);
                is_year(word) || is_day(number) || is_in(MONTHS, word) || is_in(WEEKDAYS, word)
            };
            words().any(is_year) && words().any(|word| is_in(MONTHS, word)) && words().all(is_part)
        }
    }
}

/// `#A`, `#D` and the like. Without a space, a small letter would more likely go on with a word.
fn sadman_header(line: &str) -> Option<(&'static str, &str)> {
    let (letter, value) = line.strip_prefix('#')?.split_at_checked(1)?;
    let name = match letter {
        "A" => "author",
        "D" => "title",
        "B" => "date",
        "S" => "source",
        "U" => "url",
        "C" | "L" | "N" | "H" => "",
        _ => return None,
    };
    let is_word = value.starts_with(|next: char| next.is_ascii_lowercase());
    (!is_word || value.starts_with("http")).then_some((name, value))
}

fn trimmed(text: &str) -> &str {
    text.trim_matches([' ', '\t', '#', '*', '_', '=', '"', '\'', '`', ',', ';'])
}

/// Sentences, labelled figures, source code and the heads of columns are not titles.
fn is_title(text: &str) -> bool {
    let words = text.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty());
    let is_prose =
        text.ends_with(['.', '?']) || (text.ends_with([':', '!']) && words.clone().count() > 3);
    let is_labelled = text.trim_end_matches(':').contains(": ");
    let names_columns = words.clone().count() >= 9 && words.clone().all(|word| word.len() <= 5);
    let is_code = text.contains(['=', '{', '[', '|']);
    (1..=LONGEST_TITLE).contains(&text.len())
        && !(is_prose || is_labelled || names_columns || is_code)
}

fn note_title(text: &str, details: &mut Details) {
    let is_name =
        |(_, name): &(&str, &str)| !name.starts_with(|first: char| first.is_ascii_lowercase());
    let (title, author) = text.rsplit_once(" by ").filter(is_name).unwrap_or((text, ""));
    replace(details, Detail::Title, title.trim_end_matches(','));
    replace(details, Detail::Author, author);
}
