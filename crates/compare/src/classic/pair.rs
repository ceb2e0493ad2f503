//! The tests, one by one.

use std::cell::OnceCell;

use samedoku_puzzle::{Both, Role};
use samedoku_solver::sudoku::distance::{Closest, Kept, keeps, within};
use samedoku_solver::sudoku::similarity::similarity;
use samedoku_solver::sudoku::{CELLS, FEWEST_GIVENS, Grid, Transform};

use super::bounds::{Bounds, reach};
use super::overlaps::Overlaps;
use super::profile::Profile;
use super::rarity::{rarity, share_a_layout};
use super::tail::Tail;
use crate::comparison::Note;
use crate::evidence::{Evidence, Likeness};
use crate::finding::{Finding, excuse, findings};
use crate::rule::Scope;
use crate::stock::Stock;
use crate::well_known::WellKnown;

/// An original and a suspect. A test that finds nothing within its bound takes microseconds; the
/// first that finds something in the givens takes 0.3 ms more, to count how rare that is.
pub struct Pair<'a> {
    profiles: Both<&'a Profile>,
    fillings: OnceCell<Tail>,
}

impl<'a> Pair<'a> {
    /// Does no work yet.
    pub fn new(profiles: Both<&'a Profile>) -> Self {
        Self { profiles, fillings: OnceCell::new() }
    }

    /// The findings of all tests, the headline first: those of the whole
    /// [`Examination`](crate::Examination), but without the exact figures of tests that fail.
    pub fn findings(&self, scope: Scope) -> Vec<Finding> {
        let evidence = self.evidence(scope);
        if evidence.is_empty() && self.has_too_few_givens() {
            return vec![Finding::too_few_givens(false)];
        }
        let mut found = findings(evidence, scope);
        if let Some(known) = self.grids().iter().find_map(|givens| WellKnown::of(givens)) {
            excuse(&mut found, Stock::WellKnown(known));
        }
        found
    }

    /// What each test finds, as far as it could be a weak lead; or an exact match alone.
    pub fn evidence(&self, scope: Scope) -> Vec<Evidence> {
        if let Some(exact) = self.exact() {
            return vec![exact];
        }
        if self.has_too_few_givens() {
            return Vec::new();
        }
        // A part of the geometries gives a rarity that is too low, so these bounds miss nothing.
        let some = self.tail(Overlaps::count_some);
        let bounds = Bounds::under(scope.greatest_rarity(), self.givens(), &some);
        let evidence = [
            self.near_copy(bounds.distance),
            self.keeps_givens(bounds.kept),
            self.near_solution(bounds.solution_distance),
        ];
        evidence.into_iter().flatten().collect()
    }

    /// Are they similar?
    pub fn exact(&self) -> Option<Evidence> {
        let Both { original, suspect } = self.grids();
        let likeness = if original == suspect { Likeness::Identical } else { Likeness::Similar };
        Some(self.weigh(likeness, similarity(original, suspect).ok()?))
    }

    /// Are they at most `limit` cells apart?
    pub fn near_copy(&self, limit: usize) -> Option<Evidence> {
        let Both { original, suspect } = self.grids();
        self.weigh_distance(within(original, suspect, limit.min(reach(self.givens())))?)
    }

    /// Do they share at least `least` givens?
    pub fn keeps_givens(&self, least: usize) -> Option<Evidence> {
        let Both { original, suspect } = self.grids();
        keeps(original, suspect, least).map(|kept| self.weigh_kept(kept))
    }

    /// Has each one solution, and are those the same or at most `limit` cells apart?
    pub fn near_solution(&self, limit: usize) -> Option<Evidence> {
        let Both { original, suspect } = self.solutions()?;
        within(&original, &suspect, limit).map(|closest| self.weigh_solutions(closest))
    }

    /// The facts about them that are no evidence.
    pub fn notes(&self) -> Vec<Note> {
        let is_stock = |&role: &Role| self.profiles[role].stock().is_some();
        let stock = if Role::ALL.iter().all(is_stock) {
            Some(Note::BothStock)
        } else {
            Role::ALL.into_iter().find(is_stock).map(Note::Stock)
        };
        let has_layout = (1..CELLS).contains(&self.givens().original);
        let Both { original, suspect } = self.grids();
        let only_layout =
            has_layout && share_a_layout(self.profiles) && similarity(original, suspect).is_err();
        stock.into_iter().chain(only_layout.then_some(Note::SharedLayout)).collect()
    }

    pub(super) fn has_too_few_givens(&self) -> bool {
        self.givens().iter().all(|&givens| givens < FEWEST_GIVENS)
    }

    pub(super) fn solutions(&self) -> Option<Both<Grid>> {
        self.profiles.map(|profile| profile.solutions().unique()).transpose()
    }

    pub(super) fn weigh_distance(&self, closest: Closest) -> Option<Evidence> {
        match closest.distance {
            0 => self.exact(),
            distance if distance > reach(self.givens()) => None,
            distance => Some(self.weigh(Likeness::NearCopy { distance }, closest.transform)),
        }
    }

    pub(super) fn weigh_kept(&self, Kept { kept, transform }: Kept) -> Evidence {
        let givens = self.givens();
        let holder = if givens.original > givens.suspect { Role::Original } else { Role::Suspect };
        self.weigh(Likeness::KeepsGivens { kept, of: givens[holder.other()], holder }, transform)
    }

    pub(super) fn weigh_solutions(&self, Closest { distance, transform }: Closest) -> Evidence {
        self.weigh(Likeness::of_solutions(distance), transform)
    }

    fn weigh(&self, likeness: Likeness, transform: Transform) -> Evidence {
        let fillings = || self.fillings.get_or_init(|| self.tail(Overlaps::count));
        let (disguised, suspect) = (transform.apply(self.grids().original), self.grids().suspect);
        let cells = disguised.cells().iter().zip(suspect.cells());
        let clashes = cells.filter(|&(&p, &q)| p != 0 && q != 0 && p != q).count();
        let (rarity, strangers) = rarity(self.profiles, likeness, clashes, fillings);
        Evidence::new(likeness, transform.into(), rarity, strangers)
    }

    fn tail(&self, count: fn(&Grid, &Grid) -> Overlaps) -> Tail {
        let Both { original, suspect } = self.profiles;
        let pattern = original.pattern().likelier(suspect.pattern());
        Tail::of_fillings(self.givens(), count(original.givens(), suspect.givens()), pattern)
    }

    fn grids(&self) -> Both<&Grid> {
        self.profiles.map(Profile::givens)
    }

    fn givens(&self) -> Both<usize> {
        self.grids().map(Grid::givens)
    }
}
