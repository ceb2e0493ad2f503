use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

use crate::{Detail, Details, Flaw, Origin, Puzzle};

/// A puzzle with all that is known about it. It travels whole from reader to report.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    puzzle: Puzzle,
    details: Details,
    origin: Origin,
    reader_warnings: Vec<String>,
    /// The cut-out of a grid that was read from a PDF's text. Any other is in its origin.
    typeset: Option<Arc<[u8]>>,
}

/// Something that a person should know about how a puzzle was read. It serializes as its sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// What was read from a page is no proper puzzle.
    Flaw(Flaw),
    /// What a reader left uncertain, in its own words.
    Text(String),
}

impl Record {
    /// A puzzle with no details and no warnings.
    #[inline]
    pub fn new(puzzle: impl Into<Puzzle>, origin: Origin) -> Self {
        Self {
            puzzle: puzzle.into(),
            details: Details::default(),
            origin,
            reader_warnings: Vec::new(),
            typeset: None,
        }
    }

    /// The puzzle itself.
    #[inline]
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its title, author, date and source.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// Its title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.details.get(Detail::Title)
    }

    /// Where it was read.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Its grid as it stands on its page, as a JPEG file, where that is at hand.
    pub fn cut_out(&self) -> Option<&Arc<[u8]>> {
        self.origin.picture().map_or(&self.typeset, |picture| &picture.cut_out).as_ref()
    }

    /// The place for that. Only a puzzle from a page has one.
    pub fn cut_out_mut(&mut self) -> Option<&mut Option<Arc<[u8]>>> {
        match &mut self.origin {
            Origin::Page { picture: Some(picture), .. } => Some(&mut picture.cut_out),
            Origin::Page { picture: None, .. } => Some(&mut self.typeset),
            _ => None,
        }
    }

    /// Its flaw, and what its reader left uncertain.
    #[inline]
    pub fn warnings(&self) -> Vec<Warning> {
        // Every line of a long list comes by here.
        let can_have_any = !self.reader_warnings.is_empty() || self.origin.page().is_some();
        if can_have_any { self.gather_warnings() } else { Vec::new() }
    }

    fn gather_warnings(&self) -> Vec<Warning> {
        let texts = self.reader_warnings.iter().cloned().map(Warning::Text);
        texts.chain(self.flaw().map(Warning::Flaw)).collect()
    }

    /// Those of its warnings that must be kept, since they cannot be worked out again.
    pub fn reader_warnings(&self) -> &[String] {
        &self.reader_warnings
    }

    /// Replaces the puzzle, and keeps what is known about it.
    pub fn set_puzzle(&mut self, puzzle: impl Into<Puzzle>) {
        self.puzzle = puzzle.into();
    }

    /// Its details, to change.
    pub fn details_mut(&mut self) -> &mut Details {
        &mut self.details
    }

    /// Its origin, to change.
    pub fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origin
    }

    /// This record with other details.
    #[must_use]
    pub fn with_details(self, details: Details) -> Self {
        Self { details, ..self }
    }

    /// Adds a warning, unless it has that one already.
    pub fn warn(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        if !self.reader_warnings.contains(&sentence) {
            self.reader_warnings.push(sentence);
        }
    }

    pub(crate) fn drop_warning(&mut self, sentence: &str) {
        self.reader_warnings.retain(|warning| warning != sentence);
    }

    /// As [`Record::warn`], for one from a library or a link. Before format 3, those held flaws as sentences.
    pub fn restore_warning(&mut self, sentence: &str) {
        let flaws = [Flaw::BreaksRules, Flaw::NoSolution, Flaw::SeveralSolutions];
        if flaws.into_iter().all(|flaw| Warning::Flaw(flaw).as_str() != sentence) {
            self.warn(sentence);
        }
    }
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle, Origin::Typed)
    }
}

impl Warning {
    /// The sentence. It may quote the user's text.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Flaw(Flaw::BreaksRules) => "The digits as read break Sudoku’s rules.",
            Self::Flaw(Flaw::NoSolution) => "The puzzle as read has no solution.",
            Self::Flaw(_) => "The puzzle as read has several solutions.",
            Self::Text(sentence) => sentence,
        }
    }
}

impl Serialize for Warning {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.as_str())
    }
}
