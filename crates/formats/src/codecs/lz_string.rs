//! JSON packed by lz-string. The `lz-str` crate has no cap on its output, so a small link could
//! exhaust the memory.

use std::ops::Range;

use data_encoding::BASE64_NOPAD;
use serde_json::Value;

use super::json;
use super::symbols::{base64_symbols, decode_unpadded};
use crate::cause::{Cause, LARGE_LINK};
use crate::limits::UNPACKED_BYTES;

/// Each try at a repair unpacks the link again, so all tries share this many characters.
const REPAIR_BUDGET: usize = 1 << 20;

/// The object in a payload, in JSON or in SudokuPad's shortened notation.
pub fn object(payload: &str) -> Result<Value, Cause> {
    let symbols = base64_symbols(payload);
    let mut budget = UNPACKED_BYTES;
    match parse(symbols.clone(), &mut budget) {
        Err(Cause::BrokenLink) => with_a_slash_doubled(&symbols).ok_or(Cause::BrokenLink),
        result => result,
    }
}

/// Servers collapse the `//` in a path. A repair counts only if it is the only one.
fn with_a_slash_doubled(symbols: &[u8]) -> Option<Value> {
    let (mut budget, mut repaired) = (REPAIR_BUDGET, None);
    for slash in memchr::memchr_iter(b'/', symbols) {
        budget = budget.checked_sub(symbols.len())?;
        match parse([&symbols[..=slash], &symbols[slash..]].concat(), &mut budget) {
            Ok(value) if repaired.as_ref().is_none_or(|other| *other == value) => {
                repaired = Some(value);
            }
            Err(Cause::BrokenLink) => {}
            _ => return None,
        }
    }
    repaired
}

fn parse(symbols: Vec<u8>, budget: &mut usize) -> Result<Value, Cause> {
    let bytes = decode_unpadded(&BASE64_NOPAD, symbols).ok_or(Cause::BrokenLink)?;
    let mut units = Vec::new();
    let ended = unpack(Bits { bytes: &bytes, read: 0 }, &mut units, *budget);
    *budget = budget.checked_sub(units.len()).ok_or(LARGE_LINK)?;
    ended.ok_or(Cause::BrokenLink)?;
    json::parse_loosely(&String::from_utf16_lossy(&units))
}

/// Fills `text`, and stops with `None` at damage or once it is longer than `limit`.
fn unpack(mut bits: Bits, text: &mut Vec<u16>, limit: usize) -> Option<()> {
    // Every entry stands somewhere in the text already. The first three codes are reserved.
    let mut table: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= limit {
        let start = text.len();
        match bits.number(usize::BITS - table.len().leading_zeros())? {
            2 => return Some(()),
            code @ (0 | 1) => {
                text.push(bits.number(8 << code)? as u16);
                table.push(start..start + 1);
            }
            code if code == table.len() => {
                let piece = previous.clone()?;
                text.extend_from_within(piece.clone());
                text.push(text[piece.start]);
            }
            code => text.extend_from_within(table.get(code)?.clone()),
        }
        if let Some(piece) = previous.replace(start..text.len()) {
            table.push(piece.start..piece.end + 1);
        }
    }
    None
}

struct Bits<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl Bits<'_> {
    /// Bits leave a byte from the top, and enter a number from the bottom.
    fn number(&mut self, width: u32) -> Option<usize> {
        let mut number = 0;
        for place in 0..width {
            let bit = self.bytes.get(self.read / 8)? >> (7 - self.read % 8) & 1;
            number |= usize::from(bit) << place;
            self.read += 1;
        }
        Some(number)
    }
}
