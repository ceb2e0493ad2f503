//! The one place where bytes become text: UTF-8, UTF-16, UTF-32 or Windows-1252.

use std::borrow::Cow;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A whole file as text.
pub fn text(bytes: &[u8]) -> String {
    let narrow = Decoder::for_start(bytes).narrowed(bytes);
    narrow.split_inclusive(|&byte| byte == b'\n').map(line).collect()
}

/// A line as UTF-8 if it is, and else as Windows-1252. Joined files may mix the two.
pub(crate) fn line(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::from)
}

/// Turns UTF-16 and UTF-32, in chunks cut anywhere, into bytes that [`line`] reads.
pub(crate) enum Decoder {
    Narrow,
    Utf16(encoding_rs::Decoder),
    /// The web's standard, which encoding_rs follows, has no UTF-32.
    Utf32 {
        code: fn([u8; 4]) -> u32,
        unread: Vec<u8>,
    },
}

impl Decoder {
    /// Wide text starts with a byte-order mark, or else with the zeros of a Latin character.
    pub fn for_start(start: &[u8]) -> Self {
        let utf_32 = |code| Self::Utf32 { code, unread: Vec::new() };
        match start {
            [0xFF, 0xFE, 0, 0, ..] | [b'\t'..=0xFF, 0, 0, 0, ..] => utf_32(u32::from_le_bytes),
            [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, b'\t'..=0xFF, ..] => utf_32(u32::from_be_bytes),
            [0xFF, 0xFE, ..] | [b'\t'..=0xFF, 0, ..] => Self::Utf16(UTF_16LE.new_decoder()),
            [0xFE, 0xFF, ..] | [0, b'\t'..=0xFF, ..] => Self::Utf16(UTF_16BE.new_decoder()),
            _ => Self::Narrow,
        }
    }

    pub fn narrowed<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        let mut text = String::new();
        match self {
            Self::Narrow => return chunk.into(),
            Self::Utf16(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
                let _ = decoder.decode_to_string(chunk, &mut text, false);
            }
            Self::Utf32 { code, unread } => {
                unread.extend_from_slice(chunk);
                let (units, rest) = unread.as_chunks();
                let characters = units.iter().map(|&unit| char::from_u32(code(unit)));
                text.extend(characters.map(|found| found.unwrap_or(char::REPLACEMENT_CHARACTER)));
                *unread = rest.to_vec();
            }
        }
        text.into_bytes().into()
    }
}
