use crate::Size;

/// What a kind of clue has for text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Nothing that is drawn.
    None,
    /// Any text.
    Text,
    /// A number, though a file may have any text in its place.
    Number,
    /// A number that goes unwritten where it is this one.
    Unless(&'static str),
    /// Digits in no order. They are kept sorted, with spaces between them.
    Digits,
    /// A sum, of which 10 is written X and 5 is written V.
    Roman,
}

impl Value {
    /// The most characters in a clue's text.
    pub const LONGEST: usize = 200;

    /// The one way to write `text`, so that equal values compare equal.
    pub(crate) fn tidy(self, text: &str) -> String {
        let words = text.split(|found: char| found.is_whitespace() || found.is_control());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let text: String = words.join(" ").chars().take(Self::LONGEST).collect();
        match (self, text.trim_end()) {
            (Self::Unless(unwritten), text) if text == unwritten => String::new(),
            (Self::Roman, "10" | "x") => "X".into(),
            (Self::Roman, "5" | "v") => "V".into(),
            (Self::Digits, text) => digits_in(text).map_or_else(|| text.into(), write_digits),
            (_, text) => text.into(),
        }
    }

    /// Why a person may not give a clue this text, if they may not. It may always be left empty.
    pub fn objection(self, typed: &str) -> Option<&'static str> {
        let is_number = typed.trim().bytes().all(|sign| sign.is_ascii_digit());
        match self {
            Self::Number | Self::Unless(_) if !is_number => Some("This clue takes a whole number."),
            Self::Roman if !is_number && !matches!(typed.trim(), "X" | "x" | "V" | "v") => {
                Some("This clue takes X, V or a whole number.")
            }
            Self::Digits if digits_in(typed).is_none() => Some("This clue takes digits."),
            _ => None,
        }
    }

    /// As [`Value::tidy`], for what a person types: on a grid up to 9×9, "123" is three digits.
    pub(crate) fn tidy_typed(self, text: &str, size: Size) -> String {
        if self == Self::Digits && size.side() < 10 && digits_in(text).is_some() {
            return self.tidy(&text.chars().flat_map(|digit| [digit, ' ']).collect::<String>());
        }
        self.tidy(text)
    }
}

/// The numbers in a text that holds nothing else.
pub(crate) fn digits_in(text: &str) -> Option<Vec<usize>> {
    text.split([' ', ',']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

pub(crate) fn write_digits(mut digits: Vec<usize>) -> String {
    digits.sort_unstable();
    digits.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}
