//! Base64 and Base32, as they stand in links.

use crate::link::unescaped;

/// The Base64 at the start of a link's payload, with the usual damage undone.
pub fn base64_symbols(payload: &str) -> Vec<u8> {
    let repaired = |byte: u8| match byte {
        b' ' => Some(b'+'),
        b'-' => Some(b'/'),
        b'+' | b'/' => Some(byte),
        _ => byte.is_ascii_alphanumeric().then_some(byte),
    };
    unescaped(payload).bytes().map_while(repaired).collect()
}

/// Decodes symbols that need not fill their last block. The streams within mark their own end.
pub fn decode_unpadded(
    encoding: &data_encoding::Encoding,
    mut symbols: Vec<u8>,
) -> Option<Vec<u8>> {
    let bytes = (symbols.len() * encoding.bit_width()).div_ceil(8);
    let zero = encoding.encode(&[0]).bytes().next()?;
    symbols.resize(symbols.len().next_multiple_of(8), zero);
    let mut decoded = encoding.decode(&symbols).ok()?;
    decoded.truncate(bytes);
    Some(decoded)
}
