//! The bytes that stand for a puzzle in links and in the library.
//!
//! The first byte is the version. Version 1 goes on with [`Stored`] in the postcard format. Its
//! structs are frozen: a change is a new version. Version 2 is for a puzzle of which something was not
//! understood, and adds whether that is drawn. Version 3 adds its solution to that. Kinds and
//! rules are stored by their ids, so that adding one needs no new version.

use serde::{Deserialize, Serialize};

use crate::{Clue, ClueKind, Colour, Parts, Point, PuzzleError, Regions, Rule, Rules, Size, Style};

/// How the phrases for what is not drawn start, in version 1.
const NOT_DRAWN: [&str; 5] =
    ["the script ", "the rule ", "the kind ", "the range of digits", "the digits from "];

const GUESSED: &str = "?";

/// Why some bytes are not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// They have a version, a kind of clue or a rule that this release does not know.
    #[error("the puzzle is damaged, or comes from a newer Samedoku")]
    Unknown,
    /// They are cut short or changed.
    #[error("the puzzle's data is damaged or cut short")]
    Damaged,
    /// They hold parts that make no puzzle.
    #[error(transparent)]
    Unsound(#[from] PuzzleError),
}

#[derive(Serialize, Deserialize)]
struct Stored {
    side: u8,
    /// Each filled cell, and its digit.
    givens: Vec<(u8, u8)>,
    /// For each cell, 0 or its region from 1. Empty for the usual boxes.
    regions: Vec<u16>,
    runs: Vec<StoredRun>,
    rules: Vec<String>,
    prose: String,
    not_understood: Vec<String>,
    has_unread_clues: bool,
}

/// Clues in a row that have one kind and one style.
#[derive(Serialize, Deserialize)]
struct StoredRun {
    /// Its id, with [`GUESSED`] after it where the kind was only told from a drawing.
    kind: String,
    /// Absent for the kind's own.
    style: Option<StoredStyle>,
    clues: Vec<StoredClue>,
}

#[derive(Serialize, Deserialize)]
struct StoredClue {
    points: Vec<(i8, i8)>,
    paths: Vec<Vec<(i8, i8)>>,
    text: String,
}

#[derive(Serialize, Deserialize)]
struct StoredStyle {
    fill: Option<[u8; 4]>,
    stroke: Option<[u8; 4]>,
    ink: [u8; 4],
    width_height_and_text_size: [u16; 3],
    round: bool,
    angle: i16,
    nudge: [i8; 2],
}

pub(crate) fn encode(parts: &Parts) -> Vec<u8> {
    let size = parts.size();
    let region = |cell| parts.regions.of(cell).map_or(0, |region| region as u16 + 1);
    let regions_stored = if parts.regions == Regions::usual(size) { 0 } else { size.cells() };
    let sort = |clue: &Clue| (clue.kind(), clue.is_guessed(), clue.style());
    let stored = Stored {
        side: size.side() as u8,
        givens: (0..=u8::MAX)
            .zip(parts.givens.iter().copied())
            .filter(|given| given.1 != 0)
            .collect(),
        regions: (0..regions_stored).map(region).collect(),
        runs: parts
            .clues
            .chunk_by(|one, next| sort(one) == sort(next))
            .map(StoredRun::of)
            .collect(),
        rules: parts.rules.global().iter().map(|rule| rule.id().into()).collect(),
        prose: parts.rules.prose().into(),
        not_understood: parts.not_understood.clone(),
        has_unread_clues: parts.has_unread_clues,
    };
    let bytes = match parts.not_understood[..] {
        _ if !parts.solution.is_empty() => {
            postcard::to_extend(&(stored, parts.has_unread_drawing, &parts.solution), vec![3])
        }
        [] => postcard::to_extend(&stored, vec![1]),
        _ => postcard::to_extend(&(stored, parts.has_unread_drawing), vec![2]),
    };
    bytes.expect("lists of known length always serialize")
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Parts, DecodeError> {
    let (&version, rest) = bytes.split_first().ok_or(DecodeError::Damaged)?;
    if !matches!(version, 1..=3) {
        return Err(DecodeError::Unknown);
    }
    let (stored, rest): (Stored, _) =
        postcard::take_from_bytes(rest).or(Err(DecodeError::Damaged))?;
    let is_drawn = |phrase: &String| !NOT_DRAWN.iter().any(|start| phrase.starts_with(start));
    let (has_unread_drawing, solution) = match (version, rest) {
        (1, []) => (stored.not_understood.iter().any(is_drawn), Vec::new()),
        (2, &[flag @ (0 | 1)]) => (flag == 1, Vec::new()),
        (3, _) => match postcard::take_from_bytes(rest) {
            Ok((addition, [])) => addition,
            _ => return Err(DecodeError::Damaged),
        },
        _ => return Err(DecodeError::Damaged),
    };
    let size = Size::new(stored.side.into()).ok_or(DecodeError::Damaged)?;
    let mut parts = Parts { solution, ..Parts::new(size) };
    for (cell, digit) in stored.givens {
        *parts.givens.get_mut(usize::from(cell)).ok_or(DecodeError::Damaged)? = digit;
    }
    if stored.regions.len() == size.cells() {
        parts.regions = Regions::from_labels(size, |cell| stored.regions[cell].checked_sub(1));
    } else if !stored.regions.is_empty() {
        return Err(DecodeError::Damaged);
    }
    for run in stored.runs {
        parts.clues.extend(run.clues()?);
    }
    let rule = |id: &String| Rule::ALL.into_iter().find(|rule| rule.id() == id);
    let global: Option<Vec<Rule>> = stored.rules.iter().map(rule).collect();
    parts.rules = Rules::new(global.ok_or(DecodeError::Unknown)?, &stored.prose);
    parts.not_understood = stored.not_understood;
    parts.has_unread_drawing = has_unread_drawing;
    parts.has_unread_clues = stored.has_unread_clues;
    Ok(parts)
}

impl StoredRun {
    fn of(clues: &[Clue]) -> Self {
        let pairs =
            |points: &[Point]| points.iter().map(|point| (point.row, point.column)).collect();
        let stored = |clue: &Clue| StoredClue {
            points: pairs(clue.points()),
            paths: clue.paths().iter().map(|path| pairs(path)).collect(),
            text: clue.text().into(),
        };
        let (kind, style) = (clues[0].kind(), clues[0].style());
        Self {
            kind: [kind.id(), if clues[0].is_guessed() { GUESSED } else { "" }].concat(),
            style: (style != kind.style()).then(|| style.into()),
            clues: clues.iter().map(stored).collect(),
        }
    }

    fn clues(self) -> Result<Vec<Clue>, DecodeError> {
        let guess = self.kind.strip_suffix(GUESSED);
        let kind = ClueKind::with_id(guess.unwrap_or(&self.kind)).ok_or(DecodeError::Unknown)?;
        let style = self.style.map_or(kind.style(), Style::from);
        let points = |pairs: &[(i8, i8)]| -> Vec<Point> {
            pairs.iter().map(|&(row, column)| Point::new(row, column)).collect()
        };
        let clue = |stored: &StoredClue| {
            if stored.paths.iter().map(Vec::len).sum::<usize>() > Parts::MOST_POINTS {
                return Err(PuzzleError::TooLarge.into());
            }
            let clue =
                Clue::new(kind, points(&stored.points)).with_text(&stored.text).with_style(style);
            let clue = if guess.is_some() { clue.guessed() } else { clue };
            Ok(stored.paths.iter().fold(clue, |clue, path| clue.with_path(&points(path))))
        };
        self.clues.iter().map(clue).collect()
    }
}

impl From<Style> for StoredStyle {
    fn from(style: Style) -> Self {
        Self {
            fill: style.fill.map(|colour| colour.0),
            stroke: style.stroke.map(|colour| colour.0),
            ink: style.ink.0,
            width_height_and_text_size: [style.width, style.height, style.text_size],
            round: style.round,
            angle: style.angle,
            nudge: style.nudge,
        }
    }
}

impl From<StoredStyle> for Style {
    fn from(stored: StoredStyle) -> Self {
        let [width, height, text_size] = stored.width_height_and_text_size;
        Self {
            fill: stored.fill.map(Colour),
            stroke: stored.stroke.map(Colour),
            ink: Colour(stored.ink),
            width,
            height,
            round: stored.round,
            text_size,
            angle: stored.angle,
            nudge: stored.nudge,
        }
    }
}
