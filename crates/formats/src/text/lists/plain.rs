//! The lines that long lists are made of, which need none of the scanner's care.

use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid};

use super::looks_rounded;
use crate::cells::plain_grid;
use crate::found;
use crate::text::output::repeats::disagreements;
use crate::text::output::{ONE_LINE, Output};

/// An id or a note of this length is too short to hide a puzzle.
const LONGEST_FIELD: usize = 24;

/// Digits and dots, perhaps after an id, and before a short note or the solution.
pub struct PlainLine<'a> {
    id: &'a [u8],
    givens: Grid,
    note: &'a [u8],
    solution: Option<Grid>,
}

impl<'a> PlainLine<'a> {
    /// The first line of `bytes` if it is plain, and what follows its end.
    #[inline]
    pub fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (id, (givens, rest)) = match grid_before(bytes) {
            Some(found) => (&[][..], found),
            None => {
                let length = bytes.iter().take(LONGEST_FIELD).position(|&it| parts_fields(it))?;
                let is_id =
                    bytes[..length].iter().fold(true, |all, it| all & it.is_ascii_hexdigit());
                let (id, rest) = bytes.split_at(length + 1);
                (id, grid_before(rest).filter(|_| is_id && length > 0)?)
            }
        };
        let (mut line, mut rest) = (Self { id, givens, note: &[], solution: None }, rest);
        if let [first, field @ ..] = rest
            && parts_fields(*first)
        {
            if let Some((solution, after)) = grid_before(field) {
                let solves = solution.givens() == CELLS && disagreements(&givens, &solution) == 0;
                let is_puzzle = (FEWEST_GIVENS..CELLS).contains(&givens.givens());
                (line.solution, rest) =
                    (Some(solution), Some(after).filter(|_| solves && is_puzzle)?);
            } else {
                let is_plain = |it: &u8| it.is_ascii_alphanumeric() || b" \t,;#.".contains(it);
                let length = rest.iter().take(LONGEST_FIELD).position(|it| !is_plain(it))?;
                (line.note, rest) = rest.split_at(length);
            }
        }
        // A full grid among other fields may be a map, or the solution of a puzzle in a field.
        let is_alone = id.is_empty() && line.note.is_empty();
        let rest = rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"))?;
        (is_alone || givens.givens() < CELLS).then_some((line, rest))
    }

    /// Whether it has nothing but its puzzle.
    pub fn is_bare(&self) -> bool {
        self.id.is_empty() && self.note.is_empty() && self.solution.is_none()
    }

    #[inline]
    pub fn read(&self, number: usize, out: &mut Output) {
        out.plain_line(self.givens, [self.id, self.note], number);
        if let Some(solution) = self.solution {
            out.solution(found::record_at(solution, number, ONE_LINE));
        }
    }
}

fn parts_fields(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';')
}

/// The grid that `bytes` start with, and the rest.
#[inline]
fn grid_before(bytes: &[u8]) -> Option<(Grid, &[u8])> {
    let (cells, rest) = bytes.split_first_chunk::<CELLS>()?;
    Some((plain_grid(cells).filter(|_| !looks_rounded(cells))?, rest))
}
