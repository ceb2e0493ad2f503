//! Which words are a title, an author or a date.
//!
//! These go into evidence, so none is better than a wrong one: only clear signs count.

use samedoku_puzzle::{Detail, Details};

use crate::details::replace;
use crate::word_list::is_among;

const LONGEST_TITLE: usize = 100;
const MOST_TITLE_WORDS: usize = 10;
const MOST_NAME_WORDS: usize = 4;
/// Words that sentences have, and titles hardly do in small letters.
const SENTENCE_WORDS: &str =
    "is are was were be has have had can will would should this these that here we you it my our";
/// Words after which a sentence must go on.
const LEADING_WORDS: &str =
    "a an the and or but of to with from that which if as than because when";
/// Words with which lines of source code start.
const KEYWORDS: &str = "return import def fn func function var let const else elif end begin package \
    using use public private static class void int print break continue pass define include then done \
    puts echo printf ifdef ifndef endif pragma";
/// What has a maker who did not set the puzzle.
const TOOLS: &str =
    "template layout theme font style code script program solver generator design photo";
/// The small words of a name.
const PARTICLES: &str = "and & van von der den de del della di da du la le ten ter bin al";
/// The verbs after which “by” names the setter. Other verbs name a solver, a program or a method.
const SETTING_VERBS: &str =
    "created composed constructed designed devised crafted handcrafted authored";
/// Headings that say only what kind of thing follows.
const BARE_LABELS: &str =
    "givens puzzle sudoku grid board input output code solution answer example problem start";
const MONTHS: &str = "january february march april may june july august september october \
    november december";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";

pub fn is_bare_label(text: &str) -> bool {
    is_among(BARE_LABELS, &text.to_ascii_lowercase())
}

pub fn names_solution(title: &str) -> bool {
    let title = title.to_ascii_lowercase();
    ["solution", "solved", "answer"].iter().any(|word| title.starts_with(word))
}

pub fn is_code(line: &str) -> bool {
    let first = line.split([' ', '(', ':', ';']).next().unwrap_or_default();
    let is_call = line.split_once('(').is_some_and(|(name, _)| {
        let is_name = name.starts_with(char::is_lowercase) || name.contains('.');
        is_name && !name.contains(' ') && line.ends_with([')', ';', ':'])
    });
    let is_brace = line.ends_with(['{', '}']) && !line.starts_with('\\');
    let word = first.trim_start_matches('#');
    let is_keyword = word.starts_with(char::is_lowercase) && is_among(KEYWORDS, word);
    is_brace || is_call || is_keyword || first.starts_with("#!")
}

/// Sentences, figures, markup, source code and the heads of columns are not titles.
pub fn is_title(text: &str) -> bool {
    let words = || text.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty());
    let (count, name) = (words().count(), text.trim_end_matches(':'));
    let is_sentence = text.ends_with(['.', '?'])
        || count > MOST_TITLE_WORDS
        || (count > 3
            && (text.ends_with([':', '!']) || words().any(|word| is_among(SENTENCE_WORDS, word))));
    let is_cut_short = text.ends_with(char::is_lowercase)
        && text.rsplit_once(' ').is_some_and(|(_, last)| {
            last.starts_with(char::is_lowercase) && is_among(LEADING_WORDS, last)
        });
    let is_label = name.contains(": ") || (text.ends_with(':') && is_bare_label(name));
    let is_figure = !text.contains(|found: char| found.is_alphabetic() && found != 'x');
    let names_columns = (count >= 9 && words().all(|word| word.len() <= 5))
        || (count >= 3 && words().all(|word| word.len() <= 2));
    let is_markup = text.contains(['=', '{', '}', '[', '|', '\\', '<', '>']) || text.ends_with('(');
    text.len() <= LONGEST_TITLE
        && !(is_sentence || is_cut_short || is_label || is_figure || names_columns || is_markup)
}

/// Whether a title may as well be a remark: it is not numbered, and ends in a small word.
pub fn looks_like_prose(title: &str) -> bool {
    title.rsplit_once(' ').is_some_and(|(_, last)| last.starts_with(char::is_lowercase))
}

/// A few words with capitals, or one alone, as a name in a forum is.
pub fn is_name(text: &str) -> bool {
    let is_part = |word: &str| {
        word.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
            || is_among(PARTICLES, word)
    };
    let words = text.split(' ');
    text.contains(char::is_alphabetic)
        && !text.contains(['(', ':', '\\', '{', '<'])
        && words.clone().count() <= MOST_NAME_WORDS
        && (!text.contains(' ') || words.clone().all(is_part))
}

/// Takes a title, and the author too from "Salt by Ann Lee".
pub fn note_title(text: &str, details: &mut Details) {
    let Some((title, name)) = text.rsplit_once(" by ") else {
        return replace(details, Detail::Title, text);
    };
    let verb = title.rsplit(' ').next().unwrap_or(title).to_ascii_lowercase();
    let names_setter = is_among(SETTING_VERBS, &verb) || verb == "set" || verb == "made";
    if title.to_ascii_lowercase().rsplit(' ').take(2).any(|word| is_among(TOOLS, word))
        && is_name(name)
    {
        return;
    }
    if !is_name(name) || name.starts_with(char::is_lowercase) {
        replace(details, Detail::Title, text);
    } else if names_setter || !verb.ends_with("ed") {
        let title = if names_setter { &title[..title.len() - verb.len()] } else { title };
        if !is_bare_label(title.trim()) {
            replace(details, Detail::Title, title.trim_end_matches([',', ' ', '-']));
        }
        replace(details, Detail::Author, name);
    }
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
