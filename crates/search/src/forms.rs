use std::collections::HashMap;

use samedoku_solver::collection::{Block, KeyKind};
use samedoku_solver::sudoku::FEWEST_GIVENS;

use crate::check::KEYS;
use crate::part::Part;

/// One 9×9 grid for each minlex form of a part, so that a check tries a shuffler's seed only once.
/// A variant whose solution is a classic grid also stands under that, as its answer page would.
pub struct Forms {
    /// With their keys, in the order of their first puzzles.
    pub grids: Block,
    /// For each of those, the places of the puzzles that it stands for.
    pub members: Vec<Vec<usize>>,
    /// For each puzzle of the part, the form of its givens, if they are enough to search.
    pub of_puzzles: Vec<Option<usize>>,
}

impl Forms {
    pub fn of(part: &Part) -> Self {
        let (mut grids, mut members) = (Block::default(), Vec::new());
        let (mut by_key, mut of_puzzles) = (HashMap::new(), Vec::new());
        let mut join = |key: u64, place: usize| {
            let form = *by_key.entry(key).or_insert(members.len());
            members.resize(members.len().max(form + 1), Vec::new());
            members[form].push(place);
            form
        };
        for place in part.places.clone() {
            let givens = Some(part.grids.grid(place)).filter(|it| it.givens() >= FEWEST_GIVENS);
            let key = part.grids.keys(KeyKind::Form).get(place).copied();
            let form = givens.map(|it| join(key.unwrap_or_else(|| KeyKind::Form.of(&it)), place));
            if form == Some(grids.len()) {
                grids.append(part.grids, place..place + 1);
            }
            of_puzzles.push(form);
            let solution = part.variant(place).and_then(|it| it.solution()?.grid.as_classic());
            if let Some(solution) = solution.filter(|&it| Some(it) != givens)
                && join(KeyKind::Form.of(&solution), place) == grids.len()
            {
                grids.push(&solution);
            }
        }
        for kind in KEYS {
            grids.fill_keys(kind, usize::MAX);
        }
        Self { grids, members, of_puzzles }
    }

    /// How many have a puzzle before this place.
    pub fn before(&self, place: usize) -> usize {
        self.members.partition_point(|members| members[0] < place)
    }
}
