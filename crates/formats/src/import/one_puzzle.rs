use samedoku_puzzle::{Puzzle, Record};

use crate::answers::completes;

/// More grids than this are a list, and no post about one puzzle.
const MOST_SHOWINGS: usize = 8;

/// Sifts input that was given as one puzzle. A post may show that in several forms, or with its
/// solution before or after it, and these become one record.
#[derive(Default)]
pub struct OnePuzzle {
    held: Vec<Record>,
    is_list: bool,
}

impl OnePuzzle {
    /// Takes the next records, and gives those that can be passed on already.
    pub fn sift(&mut self, records: Vec<Record>) -> Vec<Record> {
        self.held.extend(records);
        self.is_list |= self.held.len() > MOST_SHOWINGS;
        if self.is_list { std::mem::take(&mut self.held) } else { Vec::new() }
    }

    /// Ends the input, and gives the rest.
    pub fn finish(self) -> Vec<Record> {
        let mut kept: Vec<Record> = Vec::new();
        for mut record in self.held {
            let is_same = |other: &&mut Record| {
                shows_again(other.puzzle(), record.puzzle())
                    || shows_again(record.puzzle(), other.puzzle())
            };
            let Some(other) = kept.iter_mut().find(is_same) else {
                kept.push(record);
                continue;
            };
            if !shows_again(other.puzzle(), record.puzzle()) {
                std::mem::swap(other, &mut record);
            }
            other.details_mut().complete_from(record.details());
        }
        kept
    }
}

/// Whether `again` is `puzzle` once more, or its bare givens, or its solution.
fn shows_again(puzzle: &Puzzle, again: &Puzzle) -> bool {
    let (givens, digits) = (puzzle.givens(), again.givens());
    puzzle == again || (!again.is_variant() && (digits == givens || completes(digits, givens)))
}

#[cfg(test)]
mod tests {
    use samedoku_solver::sudoku::Grid;

    use super::*;

    fn sifted(records: &[Record]) -> Vec<Record> {
        let mut one = OnePuzzle::default();
        let mut passed: Vec<_> = records.iter().flat_map(|it| one.sift(vec![it.clone()])).collect();
        passed.extend(one.finish());
        passed
    }

    #[test]
    fn a_post_is_one_puzzle_and_a_list_stays_whole() {
        let [puzzle, other] =
            [2, 3].map(|digit| Record::from(Puzzle::default().with_given(0, digit)));
        let solution = Record::from(Puzzle::from("2".repeat(81).parse::<Grid>().unwrap()));
        let post = [solution, puzzle.clone(), other.clone(), puzzle.clone()];
        assert_eq!(sifted(&post), [puzzle.clone(), other]);
        let list = vec![puzzle; MOST_SHOWINGS + 2];
        assert_eq!(sifted(&list), list);
    }
}
