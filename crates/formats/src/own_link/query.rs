use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::link::unescaped;

/// Link finders stop at brackets, quotes and the like, so all is escaped but a grid's blanks.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.');
/// Link finders also stop at a long run of full stops, linkify-it beyond 20.
const LONGEST_RUN: usize = 15;

/// The parameters after the `?` of a link, in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Reads a query, given without the `?`.
    pub fn parse(text: &str) -> Self {
        // Some chat programs escape the whole query.
        let text = if text.contains('=') { text.to_owned() } else { unescaped(text) };
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    /// Whether it has no parameters.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The last value of a parameter.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).last()
    }

    /// Every value of a parameter.
    pub fn all<'a>(&'a self, key: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    /// Adds a parameter at the end.
    pub fn push(&mut self, key: &str, value: impl ToString) {
        self.0.push((key.to_owned(), value.to_string()));
    }

    pub(super) fn values_mut<'a>(&'a mut self, key: &str) -> impl Iterator<Item = &'a mut String> {
        self.0.iter_mut().filter(move |(other, _)| other == key).map(|(_, value)| value)
    }

    pub(super) fn ends_with_key(&self, key: &str) -> bool {
        self.0.last().is_some_and(|(last, _)| last == key)
    }
}

/// It has no full stop at its end, nor a long run of them, where a mail or chat program would cut it.
impl fmt::Display for Query {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let escaped = |text| utf8_percent_encode(text, ESCAPED);
        let parameters = self.0.iter().map(|(key, value)| [escaped(key), escaped(value)]);
        let parameters: Vec<_> = parameters.map(|[key, value]| format!("{key}={value}")).collect();
        let run = ".".repeat(LONGEST_RUN);
        let text = parameters.join("&").replace(&format!("{run}."), &format!("{run}%2E"));
        match text.strip_suffix('.') {
            Some(start) => write!(out, "{start}%2E"),
            None => out.write_str(&text),
        }
    }
}
