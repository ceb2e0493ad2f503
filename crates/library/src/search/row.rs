//! One match, as a page or a table shows it.

use samedoku_puzzle::{Both, Record, Role};
use samedoku_search::Basis;
use serde::{Deserialize, Serialize};

use super::question::Question;
use super::tally::Listed;
use super::words;
use crate::placed::Placed;
use crate::table::{RECORD_COLUMNS, number_cell, record_cells, yes_or_no};

/// One match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// In an audit, the heading of the family that starts or continues here.
    pub family: Option<String>,
    /// What kind of match it is.
    pub finding: String,
    /// A line on it.
    pub detail: String,
    /// The two puzzles.
    pub puzzles: Both<Placed>,
    /// The cells of each in which it differs from the other.
    pub differing: Both<Vec<usize>>,
    /// Which of them was looked for.
    pub sought: Role,
}

impl Row {
    /// The puzzle that was looked for, then the one that was found.
    pub fn shown_order(&self) -> [Role; 2] {
        [self.sought, self.sought.other()]
    }

    /// The pair as Compare takes it.
    pub fn cited(&self) -> Both<Record> {
        self.puzzles.as_ref().map(Placed::cited)
    }

    pub(super) fn new(
        question: &Question,
        listed: &Listed,
        [a, b]: [Placed; 2],
        family: Option<String>,
    ) -> Self {
        let pair = Both::new(a.record.puzzle(), b.record.puzzle());
        let ((finding, detail), lined_up) = match listed {
            Listed::Near(found) => {
                let is_near = question.criteria.is_some_and(|it| found.distance <= it.within);
                (words::of_match(pair, found, is_near), is_near.then(|| found.transform.clone()))
            }
            Listed::Judged(_, finding) => {
                let evidence =
                    finding.evidence.as_ref().filter(|it| !it.likeness.is_of_solutions());
                (words::of_finding(finding), evidence.map(|it| it.disguise.inverse()))
            }
        };
        let (in_a, in_b) = lined_up.map_or_else(Default::default, |disguise| {
            let edited = Basis::of(pair).edited_cells(pair, &disguise);
            (edited.iter().map(|&cell| disguise.source_of(cell)).collect(), edited)
        });
        let sought = question.sought_role();
        let (puzzles, differing) = (by_role(sought, a, b), by_role(sought, in_a, in_b));
        Self { family, finding, detail, puzzles, differing, sought }
    }
}

fn by_role<T>(sought_role: Role, sought: T, found: T) -> Both<T> {
    match sought_role {
        Role::Original => Both::new(sought, found),
        Role::Suspect => Both::new(found, sought),
    }
}

pub(super) fn columns() -> Vec<String> {
    let mut columns = Vec::from(["rank", "family", "distance", "same solution"].map(String::from));
    for side in ["a", "b"] {
        let own = ["collection", "number"].into_iter().chain(RECORD_COLUMNS);
        columns.extend(own.map(|column| format!("{side} {column}")));
    }
    columns.extend(["transform", "finding", "copy"].map(String::from));
    columns
}

/// `rank` and `family` count from 1.
pub(super) fn cells(
    rank: usize,
    family: Option<usize>,
    listed: &Listed,
    pair: &[Placed; 2],
    app_address: &str,
) -> Vec<String> {
    let basis = Basis::of(Both::new(&pair[0], &pair[1]).map(|placed| placed.record.puzzle()));
    let (distance, same_solution, disguise, judgement) = match listed {
        Listed::Near(found) => {
            let distance = basis.whole_distance(found.distance);
            (Some(distance), found.same_solution, Some(found.transform.clone()), ["", ""])
        }
        Listed::Judged(_, finding) => {
            let disguise = finding.evidence.as_ref().map(|it| it.disguise.inverse());
            (None, None, disguise, [finding.kind.name(), yes_or_no(finding.copy)])
        }
    };
    let mut cells = Vec::from([Some(rank), family, distance].map(number_cell));
    cells.push(same_solution.map_or("", yes_or_no).into());
    for placed in pair {
        cells.extend([placed.collection.clone(), number_cell(placed.number())]);
        cells.extend(record_cells(&placed.record, app_address));
    }
    cells.push(serde_json::to_string(&disguise).unwrap_or_default());
    cells.extend(judgement.map(String::from));
    cells
}
