//! Undoes what word processors, terminals, mail programs and forums do to a line.

use std::borrow::Cow;
use std::ops::Range;

use crate::word_list::is_among;

/// Longer markup is not looked for, which keeps the work linear.
const LONGEST_TAG: usize = 200;
const FORUM_TAGS: &str = "b i u code pre tt font size color colour quote center spoiler url";
const ESCAPES: [(&str, &str); 9] = [
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&hellip;", "..."),
    ("&middot;", "."),
    ("&quot;", "\""),
    ("\\n", " "),
    ("\\r", ""),
    ("\\\\", ""),
    ("\\hline", ""),
];

/// A line in plain characters, which remembers where each came from.
pub struct Line<'a> {
    pub raw: &'a str,
    pub number: usize,
    /// Without quoting marks and markup. Its spaces are kept, since they may be blanks.
    pub text: Cow<'a, str>,
    /// The bytes of the quoting marks, which are ASCII.
    quoting: usize,
    /// The column of each byte of `text`, or nothing if it is unchanged.
    columns: Vec<u32>,
}

impl<'a> Line<'a> {
    pub fn new(raw: &'a str, number: usize) -> Self {
        let quoting = quoting(raw);
        let rest = &raw[quoting..];
        let is_special = |byte: u8| {
            (byte.wrapping_sub(b' ') > 94) & (byte != b'\t')
                | (byte == b'<')
                | (byte == b'[')
                | (byte == b'&')
                | (byte == b'\\')
        };
        let mut line = Self { raw, number, text: rest.into(), quoting, columns: Vec::new() };
        if rest.bytes().fold(false, |any, byte| any | is_special(byte)) {
            line.rewrite(rest);
        }
        line
    }

    fn rewrite(&mut self, mut rest: &str) {
        let (mut text, mut column) = (String::new(), self.quoting + 1);
        while let Some(first) = rest.chars().next() {
            let length = if let Some((length, plain)) = markup(rest) {
                text.push_str(plain);
                length
            } else {
                push_plain(first, &rest[first.len_utf8()..], &mut text);
                first.len_utf8()
            };
            self.columns.resize(text.len(), column as u32);
            column += rest[..length].chars().count();
            rest = &rest[length..];
        }
        self.columns.push(column as u32);
        self.text = text.into();
    }

    pub fn content(&self) -> &str {
        self.text.trim_ascii()
    }

    /// The line in its writer's own characters, without the quoting marks.
    pub fn unquoted(&self) -> &'a str {
        &self.raw[self.quoting..]
    }

    /// Whether it is quoted from another message.
    pub fn is_quoted(&self) -> bool {
        self.raw[..self.quoting].contains(['>', '&'])
    }

    /// The column, in the line as given, of a byte of `text`.
    pub fn column(&self, offset: usize) -> usize {
        self.columns.get(offset).map_or(self.quoting + offset + 1, |&column| column as usize)
    }

    pub fn first_column(&self) -> usize {
        self.column(self.text.len() - self.text.trim_ascii_start().len())
    }

    /// The writer's own characters before and after a part of `text`.
    pub fn around(&self, part: Range<usize>) -> [&'a str; 2] {
        let [start, end] = [part.start, part.end].map(|offset| {
            let before = self.column(offset) - 1;
            if self.columns.is_empty() {
                return before;
            }
            self.raw.char_indices().nth(before).map_or(self.raw.len(), |(offset, _)| offset)
        });
        [&self.raw[self.quoting..start], &self.raw[end..]]
    }
}

/// The length of the `> ` of a reply or the `// ` of a source comment.
fn quoting(raw: &str) -> usize {
    let mut rest = raw;
    loop {
        let start = rest.trim_start_matches(' ');
        let marks = [">", "&gt;", "///", "//"];
        let Some(after) = marks.iter().find_map(|mark| start.strip_prefix(mark)) else {
            return raw.len() - rest.len();
        };
        rest = after.strip_prefix(' ').unwrap_or(after);
    }
}

/// The length of the tag, entity or colour code that starts `text`, and what it stands for.
fn markup(text: &str) -> Option<(usize, &'static str)> {
    let find = |ends: &dyn Fn(u8) -> bool| text.bytes().take(LONGEST_TAG).position(ends);
    let tag = |close: u8| {
        let closing = text[1..].starts_with('/');
        let inner = &text[1 + usize::from(closing)..];
        let name = &inner[..inner.bytes().take(12).take_while(u8::is_ascii_alphanumeric).count()];
        let next = *inner.as_bytes().get(name.len())?;
        let is_tag =
            name.starts_with(char::is_alphabetic) && (next == close || b" =/".contains(&next));
        is_tag
            .then(|| Some((find(&|byte| byte == close)? + 1, name.to_ascii_lowercase(), closing)))?
    };
    match text.as_bytes() {
        [0x1B, b'[', ..] => Some((find(&|byte| byte.is_ascii_alphabetic())? + 1, "")),
        [b'&' | b'\\', ..] => {
            let (escape, plain) = ESCAPES.iter().find(|(escape, _)| text.starts_with(escape))?;
            Some((escape.len(), plain))
        }
        [b'[', ..] => {
            let (length, name, _) = tag(b']')?;
            is_among(FORUM_TAGS, &name).then_some((length, ""))
        }
        [b'<', ..] => tag(b'>').map(|(length, name, closing)| match (name.as_str(), closing) {
            ("tr", false) | ("td" | "th", true) => (length, "|"),
            ("br" | "td" | "th", false) => (length, " "),
            _ => (length, ""),
        }),
        _ => None,
    }
}

fn push_plain(found: char, after: &str, text: &mut String) {
    let in_run = |next: char| next.is_ascii_digit() || matches!(next, '-' | '—');
    let plain = match found {
        '…' => "...",
        '‥' => "..",
        // Typing two hyphens gives this dash, but alone it is one blank.
        '—' if text.ends_with(in_run) || after.starts_with(in_run) => "--",
        '\u{2010}'..='\u{2015}' | '−' => "-",
        '·' | '•' | '∙' | '⋅' | '․' | '・' | '◦' | '○' | '□' | '☐' | '▢' | '⬜' => {
            "."
        }
        '。' => " ",
        '×' | '✕' => "x",
        '“' | '”' | '„' | '«' | '»' => "\"",
        '‘' | '’' => "'",
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => "|",
        '\u{2500}'..='\u{257F}' => "=",
        '\0' | '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => "",
        '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '\u{FE0F}' | '\u{20E3}' => "",
        '\u{FF01}'..='\u{FF5E}' => return text.push(char::from((found as u32 - 0xFEE0) as u8)),
        _ if found.is_whitespace() && found != '\t' => " ",
        _ => return text.push(found),
    };
    text.push_str(plain);
}
