//! The title, author and date that an EPUB, a document or a workbook keeps among its properties.

use super::archives::Zip;
use super::package::{tags, text_if_any};
use crate::imprint::{BookDetail, Imprint};
use crate::markup::{Source, Token};

/// Nothing, for a plain archive. Properties that are damaged only suggest less.
pub fn imprint(zip: &mut Zip) -> Imprint {
    let roots = tags(zip, "META-INF/container.xml", "rootfile").unwrap_or_default();
    let of_epub = roots.first().and_then(|root| root.get("full-path"));
    let properties = text_if_any(zip, of_epub.unwrap_or("docProps/core.xml")).unwrap_or_default();
    let (mut imprint, mut value) = (Imprint::default(), String::new());
    let _ = Source::Xml(&properties).each_token(|token| {
        match token {
            Token::Start(..) => value.clear(),
            Token::Text(text) => value += text,
            Token::End("title", _) => imprint.suggest(BookDetail::Title, &value),
            Token::End("creator", _) => imprint.suggest(BookDetail::Author, &value),
            Token::End("publisher", _) => imprint.suggest(BookDetail::Publisher, &value),
            Token::End("date" | "created", _) => {
                imprint.suggest(BookDetail::Date, value.split('T').next().unwrap_or_default());
            }
            Token::End("identifier", _) => {
                imprint.read_line(&format!("ISBN {}", value.trim_start_matches("urn:isbn:")));
            }
            Token::End(..) => {}
        }
        Ok(())
    });
    imprint
}
