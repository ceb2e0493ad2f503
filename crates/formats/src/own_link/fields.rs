//! One record as parameters of a query.

use data_encoding::BASE64URL_NOPAD;
use samedoku_puzzle::{DecodeError, Detail, Origin, Parts, PictureReading, Puzzle, Record, Role};
use samedoku_solver::sudoku::{CELLS, Grid, GridError};
use samedoku_solver::wording::counted;

use super::query::Query;

/// The name of this format, for people.
pub const NAME: &str = "Samedoku link";

/// Whether a person has compared a puzzle with the picture that it was read from.
const CHECKED: &str = "checked";
const UNCHECKED: &str = "unchecked";

/// Which puzzle of a link is damaged, and how.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the link's {puzzle} is damaged: {damage}")]
pub struct LinkError {
    /// "Original grid", "Suspect grid" or "puzzle".
    pub puzzle: &'static str,
    /// What is wrong with it.
    pub damage: Damage,
}

/// What is wrong with a puzzle in a link.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Damage {
    /// Its givens are no grid.
    #[error(transparent)]
    Givens(#[from] GridError),
    /// Its variant flag has another value.
    #[error("its variant flag is neither 0 nor 1")]
    Flag,
    /// Its size, clues and rules cannot be read, or its givens do not fit them.
    #[error(transparent)]
    Clues(#[from] DecodeError),
    /// It has clues, and no givens after them.
    #[error("the link is cut short")]
    Cut,
    /// Its givens stand twice.
    #[error("it stands twice, with different cells")]
    Repeated,
}

/// One of the records that a link can carry.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Compared(Role),
    Sought,
}

/// One parameter of a record.
#[derive(Clone, Copy)]
enum Field {
    Givens,
    Variant,
    Clues,
    Detail(Detail),
    Warning,
    File,
    Line,
    Page,
    PrintedPage,
    Picture,
    Doubt,
}

impl Subject {
    fn key(self, field: Field) -> String {
        let (letter, word) = match field {
            Field::Givens => ("", "find"),
            Field::Variant => ("v", "variant"),
            Field::Clues => ("c", "clues"),
            Field::Detail(Detail::Title) => ("t", "title"),
            Field::Detail(Detail::Author) => ("a", "author"),
            Field::Detail(Detail::Date) => ("d", "date"),
            Field::Detail(Detail::Source) => ("s", "source"),
            Field::Warning => ("w", "warning"),
            Field::File => ("f", "file"),
            Field::Line => ("l", "line"),
            Field::Page => ("g", "page"),
            Field::PrintedPage => ("n", "printed"),
            Field::Picture => ("r", "picture"),
            Field::Doubt => ("u", "doubt"),
        };
        match self {
            Self::Compared(Role::Original) => format!("p{letter}"),
            Self::Compared(Role::Suspect) => format!("q{letter}"),
            Self::Sought => word.to_owned(),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Compared(Role::Original) => "Original grid",
            Self::Compared(Role::Suspect) => "Suspect grid",
            Self::Sought => "puzzle",
        }
    }

    pub(super) fn is_named(self, query: &Query) -> bool {
        query.get(&self.key(Field::Givens)).is_some()
    }

    pub(super) fn write_givens(self, puzzle: &Puzzle, query: &mut Query) {
        query.push(&self.key(Field::Givens), puzzle.givens_line());
    }

    /// Writes what a puzzle has beyond its givens. [`Self::read_puzzle`] undoes it.
    pub(super) fn write_clues(self, puzzle: &Puzzle, query: &mut Query) {
        // Also beside the clues, so that a link which has lost them does not pass for a classic.
        if puzzle.is_variant() {
            query.push(&self.key(Field::Variant), 1);
        }
        let is_told =
            |grid| *puzzle == Puzzle::classic(grid) || *puzzle == Puzzle::with_unread_clues(grid);
        if !puzzle.givens_grid().is_some_and(is_told) {
            let blank = Parts { givens: vec![0; puzzle.size().cells()], ..puzzle.to_parts() };
            let bytes = Puzzle::new(blank).as_ref().unwrap_or(puzzle).encode();
            query.push(&self.key(Field::Clues), BASE64URL_NOPAD.encode(&bytes));
        }
    }

    fn read_puzzle(self, givens: &str, query: &Query) -> Result<Puzzle, Damage> {
        if let Some(clues) = query.get(&self.key(Field::Clues)) {
            return Ok(with_clues(givens, clues)?);
        }
        let givens: Grid = givens.parse()?;
        match query.get(&self.key(Field::Variant)) {
            None | Some("0") => Ok(givens.into()),
            Some("1") => Ok(Puzzle::with_unread_clues(givens)),
            Some(_) => Err(Damage::Flag),
        }
    }

    pub(super) fn write_blanks_as_zeros(self, query: &mut Query) {
        for givens in query.values_mut(&self.key(Field::Givens)) {
            *givens = givens.replace('.', "0");
        }
    }

    pub(super) fn write_rest(self, record: &Record, query: &mut Query) {
        for (detail, text) in record.details().iter() {
            query.push(&self.key(Field::Detail(detail)), text);
        }
        let origin = record.origin();
        if let Some(file) = origin.file() {
            query.push(&self.key(Field::File), file);
            match origin.page() {
                Some(page) => query.push(&self.key(Field::Page), page),
                None => query.push(&self.key(Field::Line), origin.line()),
            }
            if let Some(printed) = origin.printed_page() {
                query.push(&self.key(Field::PrintedPage), printed);
            }
        }
        if let Some(picture) = origin.picture() {
            self.write_picture(picture, query);
        }
        for warning in record.reader_warnings() {
            query.push(&self.key(Field::Warning), warning);
        }
    }

    /// The cut-out is too large for a link.
    fn write_picture(self, picture: &PictureReading, query: &mut Query) {
        query.push(&self.key(Field::Picture), if picture.checked { CHECKED } else { UNCHECKED });
        for doubt in &picture.doubts {
            query.push(&self.key(Field::Doubt), doubt);
        }
    }

    fn read_picture(self, puzzle: &Puzzle, query: &Query) -> Option<Box<PictureReading>> {
        let checked = query.get(&self.key(Field::Picture))? == CHECKED;
        let key = self.key(Field::Doubt);
        let cells = query.all(&key).filter_map(|cell| cell.parse().ok());
        let doubts = cells.filter(|&cell: &usize| cell < puzzle.size().cells()).collect();
        Some(Box::new(PictureReading { doubts, checked, cut_out: None }))
    }

    pub(super) fn read(self, query: &Query) -> Result<Option<Record>, LinkError> {
        let damaged = |damage| LinkError { puzzle: self.name(), damage };
        let key = self.key(Field::Givens);
        let mut all_givens = query.all(&key).filter(|givens| !givens.is_empty());
        let Some(givens) = all_givens.next() else {
            let has_clues = query.get(&self.key(Field::Clues)).is_some();
            return if has_clues { Err(damaged(Damage::Cut)) } else { Ok(None) };
        };
        if all_givens.any(|other| other.replace('0', ".") != givens.replace('0', ".")) {
            return Err(damaged(Damage::Repeated));
        }
        let lost_blanks = self.lost_blanks(givens, query);
        let givens = givens.to_owned() + &".".repeat(lost_blanks);
        let puzzle = self.read_puzzle(&givens, query).map_err(damaged)?;

        let origin = self.read_origin(&puzzle, query);
        let mut record = Record::new(puzzle, origin);
        for detail in Detail::ALL {
            let text = query.get(&self.key(Field::Detail(detail)));
            record.details_mut().set(detail, text.unwrap_or_default());
        }
        for warning in query.all(&self.key(Field::Warning)) {
            record.restore_warning(warning);
        }
        if lost_blanks > 0 {
            let cells = counted(lost_blanks, "cell was", "cells were");
            record.warn(format!(
                "The link was cut short, as mail and chat programs do with full stops. \
                 The last {cells} taken to be blank."
            ));
        }
        Ok(Some(record))
    }

    /// How many cells are missing, where a program may have taken them for the end of a sentence.
    /// It leaves no full stop behind, and the original never ends a link.
    fn lost_blanks(self, givens: &str, query: &Query) -> usize {
        let ends_link =
            self != Self::Compared(Role::Original) && query.ends_with_key(&self.key(Field::Givens));
        let has_dots_for_blanks = givens.chars().all(|cell| matches!(cell, '.' | '1'..='9'));
        let may_be_cut = ends_link && has_dots_for_blanks && !givens.ends_with('.');
        if may_be_cut { CELLS.saturating_sub(givens.len()) } else { 0 }
    }

    fn read_origin(self, puzzle: &Puzzle, query: &Query) -> Origin {
        let file = query.get(&self.key(Field::File)).map(Into::into);
        let number = |field| query.get(&self.key(field))?.parse().ok();
        match (number(Field::Page), self.read_picture(puzzle, query)) {
            (_, None) if file.is_none() => Origin::Typed,
            (None, None) => {
                Origin::Text { file, line: number(Field::Line).unwrap_or(1), format: NAME.into() }
            }
            (page, picture) => {
                let printed =
                    query.get(&self.key(Field::PrintedPage)).map(|it| it.to_owned().into());
                Origin::Page { file, page: page.unwrap_or(1), printed, picture }
            }
        }
    }
}

/// The puzzle with these givens, of which the rest is encoded in `clues`.
fn with_clues(givens: &str, clues: &str) -> Result<Puzzle, DecodeError> {
    let bytes = BASE64URL_NOPAD.decode(clues.as_bytes()).map_err(|_| DecodeError::Damaged)?;
    let digit = |cell: char| if cell == '.' { Some(0) } else { Some(cell.to_digit(17)? as u8) };
    let givens = givens.chars().map(digit).collect::<Option<_>>().ok_or(DecodeError::Damaged)?;
    Ok(Puzzle::new(Parts { givens, ..Puzzle::decode(&bytes)?.to_parts() })?)
}
