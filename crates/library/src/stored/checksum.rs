//! Values that end with their own CRC-32, in four little-endian bytes.

pub fn appended(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The bytes before the checksum, if it matches them.
pub fn verified(bytes: &[u8]) -> Option<&[u8]> {
    let (content, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(content).to_le_bytes() == *checksum).then_some(content)
}
