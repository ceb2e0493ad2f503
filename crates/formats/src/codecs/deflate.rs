//! Deflated text in Base64 or Base32.

use data_encoding::{BASE32HEX_NOPAD, BASE64_NOPAD};
use miniz_oxide::inflate::{self, DecompressError, TINFLStatus};

use super::symbols::{base64_symbols, decode_unpadded};
use crate::cause::{Cause, LARGE_LINK};
use crate::limits::UNPACKED_BYTES;

pub fn from_raw_base64(payload: &str) -> Result<String, Cause> {
    let bytes = decode_unpadded(&BASE64_NOPAD, base64_symbols(payload)).ok_or(Cause::BrokenLink)?;
    text(inflate::decompress_to_vec_with_limit(&bytes, UNPACKED_BYTES))
}

pub fn from_zlib_base32(payload: &str) -> Result<String, Cause> {
    let symbols = payload.bytes().map(|byte| byte.to_ascii_uppercase());
    let symbols = symbols.take_while(|byte| matches!(byte, b'0'..=b'9' | b'A'..=b'V')).collect();
    let bytes = decode_unpadded(&BASE32HEX_NOPAD, symbols).ok_or(Cause::BrokenLink)?;
    text(inflate::decompress_to_vec_zlib_with_limit(&bytes, UNPACKED_BYTES))
}

fn text(inflated: Result<Vec<u8>, DecompressError>) -> Result<String, Cause> {
    match inflated {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| Cause::BrokenLink),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(LARGE_LINK),
        Err(_) => Err(Cause::BrokenLink),
    }
}
