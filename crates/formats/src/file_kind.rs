//! What a file is, going by its first bytes.

use infer::MatcherType;
use serde::{Deserialize, Serialize};

use crate::encoding::Utf16;

/// What a file is. Its name plays no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FileKind {
    /// Text in any format.
    Text,
    /// A ZIP archive. Spreadsheets, Word and OpenDocument files and EPUB books are such archives.
    Zip,
    /// A gzip file.
    Gzip,
    /// A tar archive.
    Tar,
    /// An archive of another kind, such as 7-Zip or xz.
    OtherArchive,
    /// Rich text, or a file of Word or Excel from before 2007.
    OldOffice,
    /// A PDF file.
    Pdf,
    /// A picture of any kind, SVG included.
    Picture,
    /// A table in Apache Parquet.
    Parquet,
    /// Anything else.
    Binary,
}

/// The bytes that show a file to be text.
const TEXT_START: usize = 64;
/// A tar archive starts with a name, which may be long. A zero comes within so many bytes.
const TAR_NAME_END: usize = 108;
/// The bytes that tell the other kinds apart.
const BINARY_START: usize = 512;
/// The bytes in which the first element of markup is looked for, past its declarations.
const MARKUP_START: usize = 2048;

impl FileKind {
    /// How much of a file [`FileKind::of`] needs to see, given its first bytes.
    pub fn start_length(start: &[u8]) -> usize {
        let first = &start[..start.len().min(TEXT_START)];
        let mut line = start.iter().take(TAR_NAME_END).take_while(|&&byte| byte != b'\n');
        if first.iter().any(is_binary) {
            BINARY_START
        } else if without_margin(first).starts_with(b"<") {
            MARKUP_START
        } else if line.clone().any(|&byte| byte == 0) {
            BINARY_START
        } else if line.nth(start.len().clamp(1, TAR_NAME_END) - 1).is_some() {
            TAR_NAME_END
        } else {
            TEXT_START
        }
    }

    /// The kind of the file that starts with these bytes. 2,048 are always enough.
    pub fn of(start: &[u8]) -> Self {
        let start = match Self::start_length(start) {
            MARKUP_START if is_svg(start) => return Self::Picture,
            MARKUP_START => &start[..start.len().min(TEXT_START)],
            length => &start[..start.len().min(length)],
        };
        match infer::get(start).map(|found| (found.extension(), found.matcher_type())) {
            Some(("pdf", _)) => Self::Pdf,
            Some(("rtf", _)) => Self::OldOffice,
            // Some signatures, such as “BM”, could also start a title.
            _ if !start.iter().any(is_binary) => Self::Text,
            _ if infer::archive::is_zip(start) => Self::Zip,
            _ if start.starts_with(b"PAR1") => Self::Parquet,
            Some(("gz", _)) => Self::Gzip,
            Some(("tar", _)) => Self::Tar,
            Some(("xz" | "7z" | "zst" | "bz2" | "rar" | "lz" | "lz4", _)) => Self::OtherArchive,
            Some(("msi", _) | (_, MatcherType::Doc)) => Self::OldOffice,
            Some((_, MatcherType::Image)) => Self::Picture,
            _ => {
                // Some programs pad a text with zeros.
                let text = Utf16::marked_in(start).convert(start);
                let controls =
                    text.iter().rev().skip_while(|&&byte| byte == 0).filter(|it| is_binary(it));
                if controls.take(4).count() > 3 { Self::Binary } else { Self::Text }
            }
        }
    }

    /// What it is and what to do about it, for a file that nothing reads.
    pub(crate) fn refusal(self) -> &'static str {
        match self {
            Self::Zip | Self::Gzip | Self::Tar => {
                "an archive within too many others; unpack it first"
            }
            Self::OtherArchive => "an archive of a kind that is not read; unpack it, or use ZIP",
            Self::OldOffice => "rich text or an old office file; save it as .docx, .xlsx or text",
            Self::Pdf => "a PDF file, which is not read here; type or paste its cells instead",
            Self::Picture => "a picture, which is not read here; type or paste its cells instead",
            Self::Parquet => "a Parquet file, which is not read; save it as CSV",
            Self::Text | Self::Binary => {
                "a binary file, or text in a rare encoding such as UTF-32; save it as UTF-8"
            }
        }
    }
}

/// Whether the first element of the markup that starts with these bytes is `svg`.
pub fn is_svg(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(without_margin(&start[..start.len().min(MARKUP_START)]));
    let mut rest = &*start;
    while rest.starts_with("<?") || rest.starts_with("<!") {
        let end = if rest.starts_with("<!--") { "-->" } else { ">" };
        let after = rest.split_once(end).map_or("", |(_, after)| after);
        // A document type may hold declarations of its own, and then ends in "]>".
        rest = after.trim_start_matches(|next: char| next.is_whitespace() || "]>".contains(next));
    }
    let name = rest.split(|next: char| next.is_whitespace() || next == '>').next();
    matches!(name, Some("<svg" | "<svg:svg"))
}

fn without_margin(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).trim_ascii_start()
}

/// Text has no control characters but white space and the escape of a terminal's colours.
fn is_binary(byte: &u8) -> bool {
    matches!(byte, 0..=8 | 14..=26 | 28..=31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn svg_is_a_picture_and_other_markup_is_text() {
        let declared = format!(
            "\u{feff}<?xml version='1.0'?>\n<!-- a > b{} -->\n<!DOCTYPE svg [<!ENTITY a 'b'>]><svg>",
            " ".repeat(600)
        );
        for svg in ["<svg\nwidth='9'/>", &declared] {
            assert_eq!(FileKind::of(svg.as_bytes()), FileKind::Picture);
        }
        for text in ["<?xml version='1.0'?><html><svg>", "<svgs>", "see <svg>", "<!-- <svg>"] {
            assert_eq!(FileKind::of(text.as_bytes()), FileKind::Text);
        }
    }
}
