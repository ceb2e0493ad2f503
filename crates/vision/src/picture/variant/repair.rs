//! Mends a killer by its rules: every cage has a sum, the sums add up, and there is a solution.

use std::collections::BTreeMap;

use samedoku_puzzle::{Point, Size};

use super::cages::{Cage, outlines};
use super::looks::{Looks, sides};
use super::sums::{self, Sums};

/// A change costs the log odds against it. None may cost more than this,
const DEAREST_CHANGE: f32 = 12.0;
/// nor all of them together more than this.
const DEAREST_REPAIR: f32 = 30.0;
/// So many readings of each cage are weighed,
const MOST_READINGS: usize = 6;
/// and so many repairs are kept for each total.
const MOST_REPAIRS: usize = 16;

/// What a cage may really be.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Reading {
    Sum(usize),
    /// A wall that is none has cut it off from the cage with this index.
    PartOf(usize),
}

/// A reading for each cage so far, and their cost.
type Repair = (f32, Vec<Reading>);

/// The likeliest ways in which cages that cover the grid could add up, the likeliest first. Each
/// comes with the cells at which it differs from what was read.
pub fn repairs(looks: &Looks, cages: &[Cage], sums: &Sums) -> Vec<(Vec<Cage>, Vec<Point>)> {
    let readings: Vec<_> = (0..cages.len()).map(|it| readings(looks, cages, sums, it)).collect();
    let total = looks.size.cells() * (looks.size.side() + 1) / 2;
    let repaired = cheapest(&readings, total).into_iter().filter_map(|it| applied(cages, &it.1));
    repaired.filter(|(cages, _)| cages.iter().all(|it| can_add_up(it, looks.size))).collect()
}

/// What the cage with this index may be, each with its cost.
fn readings(looks: &Looks, cages: &[Cage], sums: &Sums, index: usize) -> Vec<(f32, Reading)> {
    let Cage { cells, sum } = &cages[index];
    let cell = sum.map_or(cells[0], |it| it.0);
    let (presence, mut readings) = (sums::odds(looks, cell), Vec::new());
    let overlooked = sum.is_none().then(|| sums.overlooked(looks, cell)).flatten();
    if let Some(text) = sums.texts.get(&cell).or(overlooked.as_ref()) {
        let start = if sum.is_some() { text.number().1.ln() } else { (-presence).max(0.0) / 2.0 };
        let cost = |sum: usize| start - text.odds_of(&sum.to_string()).ln();
        let greatest = looks.size.side() * (looks.size.side() + 1) / 2;
        readings.extend((1..=greatest).map(|sum| (cost(sum), Reading::Sum(sum))));
    }
    if !sums.is_plain(looks, cell) {
        let dropping = if sum.is_some() { presence.clamp(0.0, 8.0) / 2.0 } else { 0.0 };
        let mut walls: BTreeMap<usize, f32> = BTreeMap::new();
        for edge in looks.edges() {
            let [before, after] = sides(edge).map(|it| cells.contains(&it));
            let outer = sides(edge)[usize::from(before)];
            if before != after
                && let Some(other) = cages.iter().position(|it| it.cells.contains(&outer))
            {
                let [one, another] = outlines(looks, edge);
                *walls.entry(other).or_insert(dropping) += one.midpoint(another).max(0.5);
            }
        }
        readings.extend(walls.into_iter().map(|(other, cost)| (cost, Reading::PartOf(other))));
    }
    readings.retain(|it| it.0 <= DEAREST_CHANGE);
    readings.sort_by(|one, other| one.0.total_cmp(&other.0));
    readings.truncate(MOST_READINGS);
    readings
}

/// The cheapest choices of one reading from each list whose sums make this total.
fn cheapest(readings: &[Vec<(f32, Reading)>], total: usize) -> Vec<Repair> {
    let mut by_total = BTreeMap::from([(0, vec![(0.0, Vec::new())])]);
    for choices in readings {
        // Each is a cost, a repair so far, and the reading that goes on from it.
        let mut next: BTreeMap<usize, Vec<(f32, &Repair, Reading)>> = BTreeMap::new();
        for (so_far, repairs) in &by_total {
            for &(cost, reading) in choices {
                let sum = if let Reading::Sum(sum) = reading { sum } else { 0 };
                let longer = repairs.iter().map(|it: &Repair| (it.0 + cost, it, reading));
                next.entry(so_far + sum)
                    .or_default()
                    .extend(longer.filter(|it| it.0 <= DEAREST_REPAIR));
            }
        }
        let best = |(sum, mut all): (usize, Vec<(f32, &Repair, Reading)>)| {
            all.sort_by(|one, other| one.0.total_cmp(&other.0));
            let kept = all.into_iter().take(MOST_REPAIRS);
            (
                sum,
                kept.map(|(cost, repair, last)| (cost, [&repair.1[..], &[last]].concat()))
                    .collect(),
            )
        };
        by_total =
            next.into_iter().filter(|it| it.0 <= total && !it.1.is_empty()).map(best).collect();
    }
    by_total.remove(&total).unwrap_or_default()
}

/// There is none if some cages are only parts of one another.
fn applied(cages: &[Cage], readings: &[Reading]) -> Option<(Vec<Cage>, Vec<Point>)> {
    let (mut repaired, mut changed) = (cages.to_vec(), Vec::new());
    for (index, Cage { cells, sum }) in cages.iter().enumerate() {
        if let Reading::Sum(read) = readings[index] {
            let cell = sum.map_or(cells[0], |it| it.0);
            repaired[index].sum = Some((cell, read));
            changed.extend((*sum != Some((cell, read))).then_some(cell));
            continue;
        }
        let next =
            |&at: &usize| if let Reading::PartOf(it) = readings[at] { Some(it) } else { None };
        let whole = std::iter::successors(Some(index), next).take(cages.len()).last()?;
        if next(&whole).is_some() {
            return None;
        }
        repaired[index].cells.clear();
        repaired[whole].cells.extend(cells);
        repaired[whole].cells.sort_unstable();
        changed.extend(cells);
    }
    repaired.retain(|cage| !cage.cells.is_empty());
    Some((repaired, changed))
}

/// Whether so many different digits can make its sum.
fn can_add_up(Cage { cells, sum }: &Cage, size: Size) -> bool {
    let (count, side) = (cells.len(), size.side());
    let least = count * (count + 1) / 2;
    count <= side && sum.is_some_and(|it| (least..=least + count * (side - count)).contains(&it.1))
}

#[cfg(test)]
mod tests {
    use super::Reading::{PartOf, Sum};
    use super::*;

    #[test]
    fn several_cheap_changes_come_before_a_dear_one() {
        let readings = [
            vec![(0.0, Sum(13)), (1.0, Sum(18)), (9.0, Sum(17))],
            vec![(0.0, Sum(1)), (2.0, PartOf(0))],
            vec![(0.0, Sum(7))],
        ];
        let repairs =
            [(3.0, vec![Sum(18), PartOf(0), Sum(7)]), (9.0, vec![Sum(17), Sum(1), Sum(7)])];
        assert_eq!(cheapest(&readings, 25), repairs);
        assert_eq!(cheapest(&readings, 40), []);
    }

    #[test]
    fn parts_join_the_cage_that_has_their_sum() {
        let cells = [1, 3, 5].map(|column| Point::new(1, column));
        let cages = cells.map(|cell| Cage { cells: vec![cell], sum: None });
        let (repaired, changed) = applied(&cages, &[Sum(9), PartOf(0), PartOf(1)]).unwrap();
        assert_eq!(
            (repaired.len(), &repaired[0].cells[..], &changed[..]),
            (1, &cells[..], &cells[..])
        );
        assert!(applied(&cages, &[Sum(9), PartOf(2), PartOf(1)]).is_none());
    }
}
