//! What the catalog, the chunks and the cases all use.

use samedoku_puzzle::{Detail, Details};
use serde::{Deserialize, Serialize};

const DETAILS: [Detail; 4] = [Detail::Title, Detail::Author, Detail::Date, Detail::Source];

/// In the order of [`DETAILS`], each empty where it is not known.
#[derive(Serialize, Deserialize)]
pub struct StoredDetails([String; 4]);

impl From<&Details> for StoredDetails {
    fn from(details: &Details) -> Self {
        Self(DETAILS.map(|detail| details.get(detail).unwrap_or_default().into()))
    }
}

impl From<StoredDetails> for Details {
    fn from(StoredDetails(texts): StoredDetails) -> Self {
        let known = DETAILS.into_iter().zip(texts).filter(|(_, text)| !text.is_empty());
        known.fold(Self::default(), |details, (detail, text)| details.with(detail, text))
    }
}

pub fn encode(stored: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(stored).expect("stored structs are plain data")
}

/// `None` unless `bytes` are exactly one such value.
pub fn decode<'a, Stored: Deserialize<'a>>(bytes: &'a [u8]) -> Option<Stored> {
    let (stored, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(stored)
}

/// A value, and after it what format 3 adds.
pub fn encode_with(stored: &impl Serialize, addition: Option<impl Serialize>) -> Vec<u8> {
    [encode(stored), addition.as_ref().map(encode).unwrap_or_default()].concat()
}

/// The reverse of [`encode_with`].
pub fn decode_with<'a, Stored: Deserialize<'a>, Addition: Deserialize<'a>>(
    bytes: &'a [u8],
) -> Option<(Stored, Option<Addition>)> {
    let (stored, rest) = postcard::take_from_bytes(bytes).ok()?;
    Some((stored, if rest.is_empty() { None } else { Some(decode(rest)?) }))
}
