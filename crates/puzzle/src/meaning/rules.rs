//! What the rows, the columns, the regions and the global rules ask.

use super::Statement;
use crate::{ClueKind, Point, Rule};

/// A region with more cells than there are digits must mean something else.
pub fn houses(statement: &mut Statement) -> Option<()> {
    let (puzzle, side) = (statement.puzzle, statement.size.side());
    if !puzzle.rules().has(Rule::NoRowsAndColumns) {
        for line in 0..side {
            statement.distinct((line * side..).take(side).collect());
            statement.distinct((line..).step_by(side).take(side).collect());
        }
    }
    for region in puzzle.regions().groups() {
        statement.distinct(statement.cells(&region).filter(|cells| cells.len() <= side)?);
    }
    Some(())
}

pub fn meaning(rule: Rule, statement: &mut Statement) -> Option<()> {
    const DOTS: &[ClueKind] = &[ClueKind::WHITE_DOT, ClueKind::BLACK_DOT];
    let side = statement.size.side();
    match rule {
        Rule::FallingDiagonal => statement.distinct((0..side).map(|it| it * (side + 1)).collect()),
        Rule::RisingDiagonal => statement.distinct((1..=side).map(|it| it * (side - 1)).collect()),
        Rule::AntiKing => no_repeats_apart(statement, &[[0, 1], [1, -1], [1, 0], [1, 1]]),
        Rule::AntiKnight => no_repeats_apart(statement, &[[1, -2], [1, 2], [2, -1], [2, 1]]),
        Rule::DisjointGroups => {
            let (height, width) = statement.puzzle.regions().box_shape()?;
            for place in 0..side {
                let is_there = |cell: &usize| cell / side % height * width + cell % width == place;
                statement.distinct((0..side * side).filter(is_there).collect());
            }
        }
        Rule::NonConsecutive => unless_marked(statement, DOTS, |a, b| a.abs_diff(b) != 1),
        Rule::AllBlackDots => unless_marked(statement, DOTS, |a, b| a != 2 * b && b != 2 * a),
        Rule::AllXv => unless_marked(statement, &[ClueKind::XV], |a, b| !matches!(a + b, 5 | 10)),
        Rule::GlobalEntropy => {
            let third = side.is_multiple_of(3).then_some(side as u64 / 3)?;
            for first in (0..side * (side - 1)).filter(|cell| cell % side < side - 1) {
                statement.reading(
                    vec![first, first + 1, first + side, first + side + 1],
                    move |thirds, _, digit| Some(thirds | 1 << ((digit - 1) / third)),
                    |thirds| thirds == 0b111,
                );
            }
        }
        Rule::NoRowsAndColumns => {}
    }
    Some(())
}

/// Each two cells that one of these moves leads between, with the point halfway.
fn pairs_apart(statement: &Statement, moves: &[[i8; 2]]) -> Vec<([usize; 2], Point)> {
    let size = statement.size;
    let from_cell = |cell: usize| {
        moves.iter().filter_map(move |&way| {
            let halfway = Point::of_cell(cell, size).shifted(way);
            Some(([cell, halfway.shifted(way).cell(size)?], halfway))
        })
    };
    (0..size.cells()).flat_map(from_cell).collect()
}

fn no_repeats_apart(statement: &mut Statement, moves: &[[i8; 2]]) {
    for (cells, _) in pairs_apart(statement, moves) {
        statement.distinct(cells.into());
    }
}

/// What holds of any two neighbours that have no mark of these kinds between them.
fn unless_marked(statement: &mut Statement, kinds: &[ClueKind], holds: fn(u64, u64) -> bool) {
    let marks = kinds.iter().flat_map(|&kind| statement.clues_of(kind));
    let marked: Vec<Point> = marks.flat_map(|mark| mark.points()).copied().collect();
    for (cells, edge) in pairs_apart(statement, &[[0, 1], [1, 0]]) {
        if !marked.contains(&edge) {
            statement.pair(cells, holds);
        }
    }
}
