//! The one place where bytes become text. A byte-order mark names the encoding, or else chardetng does.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};

/// The detector is slow, and has seen enough after so many bytes of lines that are not ASCII.
const SAMPLE_BYTES: usize = 1 << 14;

/// A whole file as text.
pub fn text(bytes: &[u8]) -> String {
    let (bytes, mut lines) = (Utf16::marked_in(bytes).convert(bytes), LineDecoder::default());
    bytes.split_inclusive(|&byte| byte == b'\n').map(|line| lines.decode(line)).collect()
}

/// Decodes the lines of one file in order. Its first accent may come after millions of them.
pub(crate) struct LineDecoder {
    detector: Box<EncodingDetector>,
    sampled: usize,
    encoding: &'static Encoding,
}

impl Default for LineDecoder {
    fn default() -> Self {
        Self {
            detector: EncodingDetector::new(Iso2022JpDetection::Deny).into(),
            sampled: 0,
            encoding: UTF_8,
        }
    }
}

impl LineDecoder {
    pub fn decode<'a>(&mut self, line: &'a [u8]) -> Cow<'a, str> {
        if self.sampled < SAMPLE_BYTES && !line.is_ascii() {
            let sample = &line[Encoding::ascii_valid_up_to(line).saturating_sub(64)..];
            self.sampled += sample.len();
            self.detector.feed(sample, false);
            self.detector.feed(b"\n", false);
            self.encoding = self.detector.guess(None, Utf8Detection::Allow);
        }
        self.encoding.decode_with_bom_removal(line).0
    }
}

/// Turns UTF-16, in chunks cut anywhere, into UTF-8, and leaves other bytes as they are.
pub(crate) struct Utf16(Option<Decoder>);

impl Utf16 {
    pub fn marked_in(start: &[u8]) -> Self {
        let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
        Self(marked.filter(|&encoding| encoding != UTF_8).map(Encoding::new_decoder))
    }

    pub fn convert<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
        let Some(decoder) = &mut self.0 else { return chunk.into() };
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or(0));
        let _ = decoder.decode_to_string(chunk, &mut text, false);
        text.into_bytes().into()
    }
}
