//! From bytes to UTF-8, and the files that are not text at all.

use std::borrow::Cow;

use super::Cause;

/// Enough of a file's start to tell its encoding.
pub const SAMPLE_BYTES: usize = 64;

const PICTURE: &str = "a picture, which cannot be read; type or paste its cells instead";
const SIGNATURES: [(&[u8], &str); 12] = [
    (b"PK\x03\x04", "a ZIP archive or an office file; paste the cells, or save as text or CSV"),
    (b"\xD0\xCF\x11\xE0", "an office file; paste the cells, or save as text or CSV"),
    (b"{\\rtf", "a rich text file; paste the cells, or save as plain text"),
    (b"%PDF-", "a PDF file, which cannot be read; type or paste its cells instead"),
    (b"\x1F\x8B", "a gzip file; unpack it first"),
    (b"\xFD7zXZ", "an xz file; unpack it first"),
    (b"7z\xBC\xAF", "a 7-Zip archive; unpack it first"),
    (b"\x28\xB5\x2F\xFD", "a Zstandard file; unpack it first"),
    (b"\x89PNG", PICTURE),
    (b"\xFF\xD8\xFF", PICTURE),
    (b"GIF89a", PICTURE),
    (b"GIF87a", PICTURE),
];

/// Where Windows-1252 differs from Latin-1: the bytes 0x80 to 0x9F.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// A decoder of UTF-16 or UTF-32 that comes in chunks.
pub struct Wide {
    unit_bytes: usize,
    big_endian: bool,
    unit: Vec<u8>,
    high_surrogate: Option<u32>,
}

/// The decoder that a file starting with `sample` needs, if it is not made of single bytes.
pub fn detect(sample: &[u8]) -> Result<Option<Wide>, Cause> {
    if let Some((_, what)) = SIGNATURES.iter().find(|(start, _)| sample.starts_with(start)) {
        return Err(Cause::NotText(what));
    }
    for (unit_bytes, big_endian) in [(4, false), (4, true), (2, false), (2, true)] {
        let units = || sample.chunks_exact(unit_bytes).map(|unit| number(unit, big_endian));
        let ascii = units().filter(|unit| (1..0x80).contains(unit)).count();
        let mostly_ascii = ascii * 2 > units().len() && units().all(|unit| unit < 0x11_0000);
        if units().next() == Some(0xFEFF) || mostly_ascii {
            let wide = Wide { unit_bytes, big_endian, unit: Vec::new(), high_surrogate: None };
            return Ok(Some(wide));
        }
    }
    if sample.iter().filter(|byte| matches!(byte, 1..=8 | 14..=25)).count() > 3 {
        return Err(Cause::NotText("a binary file, not text"));
    }
    Ok(None)
}

fn number(unit: &[u8], big_endian: bool) -> u32 {
    let push = |number: u32, byte: &u8| number << 8 | u32::from(*byte);
    if big_endian { unit.iter().fold(0, push) } else { unit.iter().rev().fold(0, push) }
}

impl Wide {
    pub fn decode(&mut self, chunk: &[u8]) -> String {
        let mut text = String::new();
        for &byte in chunk {
            self.unit.push(byte);
            if self.unit.len() < self.unit_bytes {
                continue;
            }
            let mut code = number(&self.unit, self.big_endian);
            self.unit.clear();
            match self.high_surrogate.take() {
                Some(high) if (0xDC00..0xE000).contains(&code) => {
                    code = 0x10000 + ((high - 0xD800) << 10) + (code - 0xDC00);
                }
                Some(_) => text.push(char::REPLACEMENT_CHARACTER),
                None => {}
            }
            if (0xD800..0xDC00).contains(&code) {
                self.high_surrogate = Some(code);
            } else {
                text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
            }
        }
        text
    }
}

/// A line as UTF-8 if it is, and else as Windows-1252. Joined files may mix the two.
pub fn line_text(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(line);
    let character = |&byte: &u8| match byte {
        0x80..=0x9F => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)),
        _ => Some(char::from(byte)),
    };
    str::from_utf8(line).map_or_else(|_| line.iter().filter_map(character).collect(), Cow::from)
}
