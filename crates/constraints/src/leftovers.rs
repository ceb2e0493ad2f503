//! Conditions that follow from the others, and that a person would use too: what is left over
//! where houses and cages overlap.

use crate::cell_set::{Cell, CellSet};

/// The most cells in a sum or a set of leftovers that is still worth checking.
const LONGEST: usize = 7;
/// The most regions that are taken together.
const MOST_REGIONS: usize = 3;

/// Cells with a known sum.
#[derive(Clone, Copy)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: i32,
}

/// Some houses that do not overlap, taken together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Area {
    cells: CellSet,
    houses: i32,
}

/// A sum of some cells less some others.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Difference {
    pub added: CellSet,
    pub taken: CellSet,
    pub total: i32,
}

/// The houses, by their sorts.
pub struct Houses {
    side: usize,
    lines: [Vec<CellSet>; 2],
    others: Vec<CellSet>,
}

impl Houses {
    pub fn new(side: usize, houses: &[CellSet]) -> Self {
        let line = |first: usize, step: usize| -> CellSet {
            (first..).step_by(step).take(side).map(|cell| cell as Cell).collect()
        };
        let mut lines: [Vec<CellSet>; 2] = [
            (0..side).map(|row| line(row * side, 1)).collect(),
            (0..side).map(|column| line(column, side)).collect(),
        ];
        if !lines.iter().flatten().all(|line| houses.contains(line)) {
            lines = Default::default();
        }
        let is_other = |house: &&CellSet| !lines.iter().any(|lines| lines.contains(house));
        Self { side, others: houses.iter().filter(is_other).copied().collect(), lines }
    }

    /// Each run of neighbouring rows, or of columns.
    fn runs(&self) -> Vec<Area> {
        let mut runs = Vec::new();
        for lines in &self.lines {
            for first in 0..lines.len() {
                let mut cells = CellSet::default();
                for (houses, &line) in (1..).zip(&lines[first..]) {
                    cells = cells | line;
                    runs.push(Area { cells, houses });
                }
            }
        }
        runs
    }

    /// Those, and each other house alone and with one or two that a cage ties it to.
    fn areas(&self, cages: &[Cage]) -> Vec<Area> {
        let mut latest: Vec<Area> =
            self.others.iter().map(|&cells| Area { cells, houses: 1 }).collect();
        let mut all = [self.runs(), latest.clone()].concat();
        for _ in 1..MOST_REGIONS {
            let mut larger = Vec::new();
            for area in &latest {
                let touching = cages.iter().filter(|cage| !(cage.cells & area.cells).is_empty());
                let beyond =
                    touching.fold(CellSet::default(), |all, it| all | it.cells) - area.cells;
                for &house in &self.others {
                    if (house & area.cells).is_empty() && !(house & beyond).is_empty() {
                        larger.push(Area { cells: area.cells | house, houses: area.houses + 1 });
                    }
                }
            }
            larger.sort_unstable();
            larger.dedup();
            all.extend(&larger);
            latest = larger;
        }
        all
    }

    /// An area's sum is known, so the cages that nearly fill it give that of the cells which stick
    /// in or out.
    pub fn sums(&self, cages: &[Cage]) -> Vec<Difference> {
        let mut caged = CellSet::default();
        let mut apart = cages.to_vec();
        apart.retain(|cage| {
            let is_free = (caged & cage.cells).is_empty();
            caged = if is_free { caged | cage.cells } else { caged };
            is_free
        });
        if apart.is_empty() {
            return Vec::new();
        }
        let (of_house, mut sums) = ((self.side * (self.side + 1) / 2) as i32, Vec::new());
        for Area { cells: area, houses } in self.areas(&apart) {
            let whole =
                || Difference { added: area, taken: CellSet::default(), total: houses * of_house };
            // With the cages that lie wholly within, with those that lie mostly within, and with all.
            let [mut inner, mut nearest, mut outer] = [whole(), whole(), whole()];
            for cage in apart.iter().filter(|cage| !(cage.cells & area).is_empty()) {
                let beyond = cage.cells - area;
                outer.take(cage, beyond);
                if beyond.is_empty() {
                    inner.take(cage, beyond);
                }
                if beyond.is_empty() || 2 * beyond.len() < cage.cells.len() {
                    nearest.take(cage, beyond);
                }
            }
            for sum in [inner, nearest, outer] {
                let length = (sum.added | sum.taken).len();
                let is_in_house = houses == 1 && sum.taken.is_empty() && length < self.side;
                if length <= LONGEST || is_in_house {
                    sums.push(sum.with_first_added());
                }
            }
        }
        sums.sort_unstable();
        sums.dedup();
        sums
    }

    /// Pairs of sets of cells that hold the same digits: what two houses do not share, and what
    /// some lines and as many regions do not.
    pub fn alike(&self) -> Vec<[CellSet; 2]> {
        let mut pairs = Vec::new();
        for &house in &self.others {
            for &line in self.lines.iter().flatten() {
                if (line & house).len() > 1 {
                    pairs.push([line - house, house - line]);
                }
            }
        }
        for run in self.runs().into_iter().filter(|run| run.houses > 1) {
            let (mut regions, mut count) = (CellSet::default(), 0);
            for &house in &self.others {
                if 2 * (house & run.cells).len() > self.side && (house & regions).is_empty() {
                    (regions, count) = (regions | house, count + 1);
                }
            }
            if count == run.houses && (run.cells - regions).len() <= LONGEST {
                pairs.push([run.cells - regions, regions - run.cells]);
            }
        }
        pairs.retain(|pair| !pair[0].is_empty());
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }
}

impl Difference {
    fn take(&mut self, cage: &Cage, beyond: CellSet) {
        (self.added, self.taken) = (self.added - cage.cells, self.taken | beyond);
        self.total -= cage.sum;
    }

    /// One of its two spellings, so that repeats can be seen.
    fn with_first_added(self) -> Self {
        let Self { added, taken, total } = self;
        if added < taken { Self { added: taken, taken: added, total: -total } } else { self }
    }
}
