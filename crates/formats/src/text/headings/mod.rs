//! The words above or beside a puzzle, and which of them belong to it.

pub mod credits;

use std::mem;

use samedoku_puzzle::{Detail, Details, Record};

use self::credits::{
    is_bare_label, is_code, is_date, is_name, is_title, looks_like_prose, note_title,
};
use crate::details::{self, offer, replace};
use crate::limits::DETAIL_CHARACTERS;
use crate::text::output::repeats::Between;
use crate::variants;
use crate::word_list::is_among;

/// The last two are phpBB's, which goes on with “ » ” and the date.
const BYLINES: [&str; 4] = ["by ", "By ", "Postby ", "Post by "];
/// What mail programs and forums put before somebody else's words.
const QUOTATIONS: [&str; 6] = [
    " wrote:",
    " said:",
    "quote:",
    "originally posted by",
    "original message",
    "forwarded message",
];
/// Words with which a writer leads up to a position of the same puzzle.
const SOLVING_WORDS: &str = "after step singles basics position stuck far now reach reached reaches leads \
    gives leaves eliminations candidates progress partly partial partially";

/// What has been said since the last puzzle.
#[derive(Default)]
pub struct Heading {
    labelled: Details,
    /// Taken from lines without a label, so any labelled detail wins.
    guessed: Details,
    paragraph_has_title: bool,
    rules: Option<String>,
    /// Whether the next line goes on with the rules.
    is_in_rules: bool,
    warning: Option<String>,
    has_words: bool,
    has_sentence: bool,
    /// Whether the last line was a sentence that the next goes on with.
    is_mid_sentence: bool,
    /// Whether the last line was taken for the title, and whether that is a comment in source code.
    ends_with_title: bool,
    has_commented_title: bool,
    has_code: bool,
    has_data: bool,
    ends_with_label: bool,
    tells_of_solving: bool,
    /// Whether the words so far stand directly under the last puzzle.
    touches_last: bool,
    spacing: Spacing,
}

/// What lies between the last words and the next puzzle.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Spacing {
    #[default]
    Nothing,
    EmptyLine,
    /// The puzzle has begun, so further empty lines are within it or after it.
    Settled {
        by_empty_line: bool,
    },
}

impl Heading {
    pub fn new(touches_last: bool) -> Self {
        Self { touches_last, ..Self::default() }
    }

    pub fn note(&mut self, line: &str, is_comment: bool) {
        let line = line.trim();
        if line.starts_with("```") {
            return;
        }
        self.spacing = Spacing::Nothing;
        self.has_data |=
            line.split(' ').any(|word| word.len() > 60 && word.contains(char::is_numeric));
        self.has_words |= !line.starts_with('#');
        self.warning = self.warning.take().or_else(|| variants::warning_from_text(line));
        self.ends_with_label = line.ends_with(':') && !line.contains(char::is_numeric);
        let lower = line.to_ascii_lowercase();
        let mut words = lower.split(|found: char| !found.is_ascii_alphabetic());
        self.tells_of_solving |= words.any(|word| word.len() > 2 && is_among(SOLVING_WORDS, word));
        if QUOTATIONS.iter().any(|sign| lower.contains(sign)) {
            self.has_sentence = true;
            self.forget_credits();
        } else if !self.note_labelled(line) {
            self.note_code(line, is_comment);
            // Where `%` starts a comment, it tells of the file and not of a puzzle.
            let may_be_code = is_code(line) || (self.has_code && !looks_like_name(line));
            if (is_comment || !may_be_code) && !line.starts_with('%') {
                self.note_unlabelled(trimmed(line), is_comment);
            }
        }
    }

    /// Among source code, words that are no comment are a title only if they cannot be code.
    fn note_code(&mut self, line: &str, is_comment: bool) {
        if !is_comment && is_code(line) {
            self.has_code = true;
            self.has_sentence |= line.split(' ').count() > 3;
            let title = self.guessed.get(Detail::Title).filter(|_| !self.has_commented_title);
            if title.is_some_and(|title| !looks_like_name(title)) {
                self.guessed = Details::default();
            }
        }
    }

    /// Whether there is a word too long for any language, which may be a puzzle in an unknown form.
    pub fn has_data(&self) -> bool {
        self.has_data
    }

    pub fn offer_warning(&mut self, warning: Option<String>) {
        self.warning = self.warning.take().or(warning);
    }

    fn note_labelled(&mut self, line: &str) -> bool {
        let text = trimmed(line);
        let (label, value) = text.split_once([':', ',', '\t', ';']).unwrap_or((text, ""));
        let (label, value) = (trimmed(label), value.trim_start_matches(['*', '"', '\'', ' ']));
        let was_in_rules = mem::take(&mut self.is_in_rules);
        if label.len() < text.len() && details::note(&mut self.labelled, label, value) {
            return true;
        }
        if label.eq_ignore_ascii_case("rules") {
            (self.rules, self.is_in_rules) = (Some(value.into()), value.trim().is_empty());
        } else if let Some((name, value)) = sadman_header(line) {
            details::note(&mut self.labelled, name, value);
        } else if let Some(rules) =
            self.rules.as_mut().filter(|_| was_in_rules && !is_bare_label(label))
        {
            self.is_in_rules = rules.len() < DETAIL_CHARACTERS;
            rules.extend([" ", text]);
        } else {
            return false;
        }
        true
    }

    fn note_unlabelled(&mut self, text: &str, is_comment: bool) {
        let is_small = text.starts_with(char::is_lowercase);
        let goes_on = (mem::take(&mut self.is_mid_sentence)
            && (is_small || !text.contains(char::is_numeric)))
            || (is_small && !is_comment && text.split(' ').count() > 3);
        // A line that a sentence goes on from was its start.
        let ends_sentence = is_small && text.contains(' ') && text.ends_with(['.', ':', '?', '!']);
        if mem::take(&mut self.ends_with_title)
            && ends_sentence
            && self.guessed.get(Detail::Title).is_some_and(looks_like_prose)
        {
            self.guessed = Details::default();
        }
        if is_date(text) {
            replace(&mut self.guessed, Detail::Date, text);
        } else if let Some(byline) = BYLINES.iter().find_map(|start| text.strip_prefix(start)) {
            let (author, date) = byline.split_once(" » ").unwrap_or((byline, ""));
            let (author, after) = author.split_once(", ").unwrap_or((author, ""));
            if !date.is_empty() || (is_name(author) && (after.is_empty() || is_date(after))) {
                replace(
                    &mut self.guessed,
                    Detail::Date,
                    if date.is_empty() { after } else { date },
                );
                replace(&mut self.guessed, Detail::Author, author);
            }
        } else if !is_title(text) || goes_on {
            self.has_sentence |= text.split(' ').count() > 3;
            self.is_mid_sentence =
                text.split(' ').count() > 6 && text.ends_with(char::is_lowercase) && !is_comment;
        } else if !mem::replace(&mut self.paragraph_has_title, true) {
            self.has_sentence |= looks_like_prose(text);
            (self.ends_with_title, self.has_commented_title) = (true, is_comment);
            note_title(text.trim_end_matches(':'), &mut self.guessed);
        } else if let Some(name) = text.strip_prefix("Set by ").filter(|name| is_name(name)) {
            replace(&mut self.guessed, Detail::Author, name);
        }
    }

    /// Notes words that say nothing of the puzzle, such as those before a link.
    pub fn note_other_words(&mut self) {
        self.has_words = true;
    }

    pub fn note_address(&mut self, address: &str) {
        replace(
            &mut self.guessed,
            Detail::Source,
            address.trim_end_matches(['.', ',', ')', '>', '\'', '"', '`', ';']),
        );
    }

    /// Somebody else's words begin, so what was said above is about whoever quotes them.
    pub fn forget_credits(&mut self) {
        (self.labelled, self.guessed) = Default::default();
    }

    pub fn end_paragraph(&mut self) {
        if self.spacing == Spacing::Nothing {
            (self.paragraph_has_title, self.is_in_rules, self.spacing) =
                (false, false, Spacing::EmptyLine);
            (self.is_mid_sentence, self.ends_with_title) = (false, false);
            // Close to the last puzzle and apart from the next, they are a caption of the last.
            if mem::take(&mut self.touches_last) {
                self.forget_credits();
            }
        }
    }

    pub fn begin_grid(&mut self) {
        if !matches!(self.spacing, Spacing::Settled { .. }) {
            self.spacing = Spacing::Settled { by_empty_line: self.spacing == Spacing::EmptyLine };
        }
    }

    pub fn between(&self) -> Between {
        let has_title = self.labelled.get(Detail::Title).is_some()
            || self.guessed.get(Detail::Title).is_some_and(|title| !looks_like_prose(title));
        if self.tells_of_solving || (self.has_words && self.has_sentence && !has_title) {
            Between::Prose
        } else if self.has_words && self.ends_with_label {
            Between::Label
        } else if self.has_words {
            Between::Title
        } else {
            Between::Comment
        }
    }

    /// Where words may be captions under their puzzles, only those that cling to this one count.
    pub fn describe(mut self, record: &mut Record, may_be_caption: bool) {
        self.begin_grid();
        let clings =
            !self.touches_last && self.spacing == Spacing::Settled { by_empty_line: false };
        if clings || !may_be_caption {
            self.labelled.complete_from(&self.guessed);
        } else if self.touches_last {
            self.forget_credits();
        }
        record.details_mut().complete_from(&self.labelled);
        match self.rules {
            Some(rules) => variants::warn_of_rules(record, &rules),
            None => warn(record, self.warning),
        }
    }
}

/// The Markdown heading that names a variant, as its level and its warning, while its section lasts.
#[derive(Default)]
pub struct Section(Option<(usize, String)>);

impl Section {
    /// Takes a line. For a heading within such a section, gives the warning.
    pub fn enter(&mut self, line: &str) -> Option<String> {
        let level =
            line.find(' ').filter(|&end| end > 0 && line[..end].bytes().all(|it| it == b'#'))?;
        if self.0.as_ref().is_none_or(|(outer, _)| level <= *outer) {
            self.0 = variants::warning_from_text(line).map(|warning| (level, warning));
        }
        self.0.as_ref().map(|(_, warning)| warning.clone())
    }
}

/// Takes a title, a date and a source from the other fields of a puzzle's line.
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
        } else if trimmed(field).starts_with("http") && field.contains("://") {
            offer(&mut found, Detail::Source, trimmed(field));
        } else if has_word && found.get(Detail::Title).is_none() && !field.contains(['=', '/', '{'])
        {
            let title = trimmed(field).trim_matches([':', '[', ']', '(', ' ', '-']);
            // One word is a title as it stands, which spares long lists the test.
            if title.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                replace(&mut found, Detail::Title, title);
            } else if is_title(title) {
                note_title(title, &mut found);
            }
            warn(record, variants::warning_from_text(text));
        }
    }
    if record.details().is_empty() {
        *record.details_mut() = found;
    } else {
        record.details_mut().complete_from(&found);
    }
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

fn looks_like_name(text: &str) -> bool {
    !text.starts_with(char::is_lowercase) && !text.contains(['(', ';', '_'])
}

fn trimmed(text: &str) -> &str {
    text.trim_matches([' ', '\t', '#', '*', '_', '=', '"', '\'', '`', ',', ';'])
}
