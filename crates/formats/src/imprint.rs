//! What a book says of itself, and how that is found in a file's properties and on its first pages.

use serde::{Deserialize, Serialize};

use crate::limits::DETAIL_CHARACTERS;

/// A longer line is prose, which may speak of other books.
const LONGEST_LINE: usize = 120;
/// What programs write where the user has given no title or no name.
const PLACEHOLDERS: [&str; 9] = [
    "untitled",
    "unknown",
    "anonymous",
    "unspecified",
    "about:blank",
    "document",
    "user",
    "admin",
    "administrator",
];
/// A "title" that ends so is the name of the file that the book was made from.
const FILE_ENDINGS: [&str; 9] =
    [".doc", ".docx", ".pdf", ".indd", ".dvi", ".ps", ".odt", ".html", ".xlsx"];
const SIGNS_OF_A_PREVIEW: [&str; 5] =
    ["preview", "look inside", "sample pages", "free sample", "excerpt from"];
/// How the line begins that gives each detail.
const LEADS: [(&str, BookDetail); 9] = [
    ("published by ", BookDetail::Publisher),
    ("publisher: ", BookDetail::Publisher),
    ("first published in ", BookDetail::Date),
    ("first published ", BookDetail::Date),
    ("published ", BookDetail::Date),
    ("puzzles by ", BookDetail::Author),
    ("compiled by ", BookDetail::Author),
    ("author: ", BookDetail::Author),
    ("by ", BookDetail::Author),
];

/// One thing that can be known about a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BookDetail {
    /// Its title.
    Title,
    /// Who is named as its author.
    Author,
    /// Who published it.
    Publisher,
    /// Its ISBN, or the number of its listing in a shop.
    Number,
    /// When it was published, as written.
    Date,
    /// Where it is offered.
    Address,
    /// The address of an archived page that shows its date.
    Archived,
}

impl BookDetail {
    /// All of them, in the order in which they are shown.
    pub const ALL: [Self; 7] = [
        Self::Title,
        Self::Author,
        Self::Publisher,
        Self::Number,
        Self::Date,
        Self::Address,
        Self::Archived,
    ];

    /// Its name in a form or a table.
    pub fn label(self) -> &'static str {
        match self {
            Self::Title => "Title",
            Self::Author => "Author",
            Self::Publisher => "Publisher",
            Self::Number => "ISBN or listing number",
            Self::Date => "Date",
            Self::Address => "Web address",
            Self::Archived => "Archived page with its date",
        }
    }
}

/// The details of a book.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imprint {
    details: [String; BookDetail::ALL.len()],
    /// Whether the file is only a preview, so that its puzzles are a sample of the book.
    pub is_preview: bool,
}

impl Imprint {
    /// One detail, if it is known.
    pub fn get(&self, detail: BookDetail) -> Option<&str> {
        Some(self.typed(detail).trim()).filter(|text| !text.is_empty())
    }

    /// One detail as it stands in a form.
    pub fn typed(&self, detail: BookDetail) -> &str {
        &self.details[detail as usize]
    }

    /// Replaces one detail. Empty text makes it unknown.
    pub fn set(&mut self, detail: BookDetail, text: &str) {
        self.details[detail as usize] = text.chars().take(DETAIL_CHARACTERS).collect();
    }

    /// The known details, in order.
    pub fn iter(&self) -> impl Iterator<Item = (BookDetail, &str)> {
        BookDetail::ALL.into_iter().filter_map(|detail| Some((detail, self.get(detail)?)))
    }

    /// Takes from `other` what is not yet known.
    pub fn complete_from(&mut self, other: &Self) {
        other.iter().for_each(|(detail, text)| self.suggest(detail, text));
        self.is_preview |= other.is_preview;
    }

    /// Takes a file's own word for a detail that is not yet known, unless it is only a placeholder.
    pub fn suggest(&mut self, detail: BookDetail, text: &str) {
        let text = text.replace(char::is_control, " ");
        let lower = text.trim().to_lowercase();
        let is_placeholder = PLACEHOLDERS.contains(&lower.trim_matches(['(', ')']))
            || lower.starts_with("microsoft word - ")
            || detail == BookDetail::Title && FILE_ENDINGS.iter().any(|it| lower.ends_with(it));
        if self.get(detail).is_none() && !is_placeholder {
            self.set(detail, text.trim());
        }
    }

    /// Takes what one line of a title page or a copyright page says.
    ///
    /// ```
    /// use samedoku_formats::imprint::{BookDetail, Imprint};
    /// let mut imprint = Imprint::default();
    /// imprint.read_line("Copyright © 2021 Ann Setter. All rights reserved.");
    /// imprint.read_line("ISBN-13: 978-0-306-40615-7 (paperback)");
    /// let known: Vec<&str> = imprint.iter().map(|(_, text)| text).collect();
    /// assert_eq!(known, ["Ann Setter", "ISBN 978-0-306-40615-7", "2021"]);
    /// imprint.read_line("except for brief excerpts in a review.");
    /// assert!(!imprint.is_preview);
    /// ```
    pub fn read_line(&mut self, line: &str) {
        let line = line.trim();
        if line.len() > LONGEST_LINE {
            return;
        }
        // Only ASCII changes, so that a place in the one is that place in the other.
        let lower = line.to_ascii_lowercase();
        // A longer line is prose, such as a notice that allows "brief excerpts in a review".
        let is_label = lower.split(' ').count() <= 6;
        self.is_preview |= is_label && SIGNS_OF_A_PREVIEW.iter().any(|sign| lower.contains(sign));
        if let Some((lead, detail)) = LEADS.into_iter().find(|(lead, _)| lower.starts_with(lead)) {
            let rest = line[lead.len()..].trim_end_matches('.');
            let fits = match detail {
                BookDetail::Date => year_in(rest).is_some(),
                _ => is_name(rest),
            };
            if fits {
                self.suggest(detail, rest);
            }
        }
        if (line.contains('©') || lower.starts_with("copyright"))
            && let Some(year) = year_in(line)
        {
            self.suggest(BookDetail::Date, year);
            let after = line.split_once(year).map_or("", |(_, after)| after);
            let holder = after.replace(" by ", " ");
            let holder = holder.split("All rights").next().unwrap_or_default();
            let holder = holder.trim_matches([' ', ',', '.']);
            if is_name(holder) {
                self.suggest(BookDetail::Author, holder);
            }
        }
        if let Some(number) = number_in(line) {
            self.suggest(BookDetail::Number, &number);
        }
        let is_address = |word: &&str| word.starts_with("www.") || word.contains("://");
        if let Some(address) = line.split(' ').find(is_address) {
            self.suggest(BookDetail::Address, address.trim_matches(['(', ')', ',', '.']));
        }
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.split(' ').count() <= 6
}

fn year_in(text: &str) -> Option<&str> {
    let is_year = |word: &&str| word.parse().is_ok_and(|year: u32| (1979..2100).contains(&year));
    text.split(|sign: char| !sign.is_ascii_digit()).find(is_year)
}

/// An ISBN or an ASIN, after its name.
fn number_in(line: &str) -> Option<String> {
    if let Some((_, rest)) = line.split_once("ASIN") {
        let number = rest.trim_start_matches([':', ' ']).split([' ', '.', ',']).next()?;
        return (number.len() == 10).then(|| format!("ASIN {number}"));
    }
    let (_, rest) = line.split_once("ISBN")?;
    let rest = rest.trim_start_matches("-13").trim_start_matches("-10");
    let is_part = |sign: char| matches!(sign, '0'..='9' | 'X' | '-' | ' ');
    let number = rest.trim_start_matches(':').split(|sign| !is_part(sign)).next()?.trim();
    let digits = number.chars().filter(char::is_ascii_alphanumeric).count();
    matches!(digits, 10 | 13).then(|| format!("ISBN {number}"))
}
