//! A drawing in words, for screen readers.

use samedoku_puzzle::Puzzle;
use samedoku_solver::put;

use super::clue_marks::{ClueMark, Marked, region_words};
use super::marks::{Mark, by_kind};

/// The givens row by row, then the clues, then the marks.
pub(super) fn spoken(puzzle: &Puzzle, marks: &[(usize, Mark)], marked: &[Marked]) -> String {
    let side = puzzle.size().side();
    let mut words = String::from("Grid");
    for (row, digits) in puzzle.givens().chunks(side).enumerate() {
        if digits.iter().any(|&digit| digit != 0) {
            put!(words, ". Row {}:", row + 1);
            for digit in digits {
                match digit {
                    0 => words.push_str(" blank"),
                    _ => put!(words, " {digit}"),
                }
            }
        }
    }
    if puzzle.given_count() == 0 {
        put!(words, " of {} cells, with no givens", puzzle.size());
    }
    for rule in puzzle.rules().global() {
        put!(words, ". {}", rule.name());
    }
    if puzzle.regions().are_irregular() {
        puzzle.regions().groups().iter().for_each(|cells| put!(words, ". {}", region_words(cells)));
    }
    for clue in puzzle.clues() {
        put!(words, ". {}", clue.words(puzzle.size()));
    }
    for Marked { mark, words: clue, .. } in marked.iter().filter(|it| it.mark != ClueMark::Common) {
        put!(words, ". {}: {clue}", mark.name());
    }
    for kind in by_kind(marks) {
        put!(words, ". {}", kind[0].1.name());
        for (place, (cell, mark)) in kind.into_iter().enumerate() {
            let separator = if place == 0 { ':' } else { ';' };
            put!(words, "{separator} row {}, column {}", cell / side + 1, cell % side + 1);
            if let Some(digit) = mark.former() {
                put!(words, ", was {digit}");
            }
        }
    }
    words
}
