//! What a book's properties and its first pages suggest as its details.

use hayro::hayro_syntax::Pdf;
use samedoku_formats::imprint::{BookDetail, Imprint};

use super::text::{TextLine, decoded_bytes};

/// Lines whose heights differ by less than this share are set in one size.
const SAME_SIZE: f64 = 0.1;
/// With more lines in its largest size, a page has no title.
const MOST_TITLE_LINES: usize = 3;

/// What one page says. A title page has no puzzle, and its largest lines are the title.
pub fn of_page(lines: &[TextLine], is_title_page: bool) -> Imprint {
    let mut imprint = Imprint::default();
    lines.iter().for_each(|line| imprint.read_line(&line.text));
    let tallest = lines.iter().map(|line| line.bounds.height()).fold(0.0, f64::max);
    let largest = lines.iter().filter(|line| line.bounds.height() > tallest * (1.0 - SAME_SIZE));
    let title: Vec<&str> = largest.map(|line| line.text.as_str()).collect();
    if is_title_page && title.len() <= MOST_TITLE_LINES {
        imprint.suggest(BookDetail::Title, &title.join(" "));
    }
    imprint
}

/// The file's properties with what is `printed`. The day on which a file was made is seldom that of
/// its publication, so a printed date comes first.
pub fn of_file(pdf: &Pdf, printed: &Imprint) -> Imprint {
    let (properties, mut imprint) = (pdf.metadata(), Imprint::default());
    let named = [(BookDetail::Title, &properties.title), (BookDetail::Author, &properties.author)];
    for (detail, text) in named {
        imprint.suggest(detail, &decoded_bytes(text.as_deref().unwrap_or_default()));
    }
    imprint.complete_from(printed);
    if let Some(made) = properties.creation_date {
        let day = format!("{}-{:02}-{:02}", made.year, made.month, made.day);
        imprint.suggest(BookDetail::Date, &day);
    }
    imprint
}
