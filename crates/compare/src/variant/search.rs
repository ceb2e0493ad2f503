//! The fewest clues in which two puzzles differ under any allowed disguise.

use samedoku_puzzle::{Both, Disguise, Puzzle};
use samedoku_solver::sudoku::{Transform, distance as classic};

use super::axis::FEW_ORDERS;
use super::descent::{Descent, FoundOrders};
use super::fit::{Fit, fits};
use super::hints::hints;
use super::piece::clue_count;
use super::reach::Reach;

/// Where the geometries are too many to search, these distances are tried first. A near copy is
/// then found at once, and the work that is left goes to a bound.
const FIRST_LIMITS: [usize; 3] = [2, 5, 10];

/// The work for one fit at one limit, where the geometries are too many.
const BUDGET: usize = 12_000;

/// The search for the closest disguise, in steps that can be paused.
pub struct ClosestSearch {
    fits: Vec<Fit>,
    /// The clues of both puzzles together.
    clues: usize,
    /// The tasks that wait, the next one last.
    tasks: Vec<Task>,
    current: Option<(Task, Method)>,
    best: Best,
    /// Every disguise under this distance has been tried, once the tasks are done.
    searched_below: usize,
}

/// One fit, searched up to one distance.
#[derive(Clone, Copy)]
struct Task {
    fit: usize,
    limit: usize,
    budget: usize,
}

enum Method {
    Descent(Box<Descent>),
    /// Where only 9×9 givens can score and nothing binds them, the classic kernel is far quicker.
    Kernel(Box<classic::Search>),
}

struct Best {
    distance: usize,
    rules_differ: bool,
    disguise: Disguise,
}

impl ClosestSearch {
    /// An amount of work that takes a few milliseconds in a browser.
    const SLICE: usize = 4_000;

    /// Prepares to find the distance, unless the sizes differ.
    pub fn new(puzzles: &Both<Puzzle>) -> Option<Self> {
        Self::up_to(puzzles, usize::MAX)
    }

    /// As [`ClosestSearch::new`], but only sure to find a disguise that comes within `limit`. The smaller
    /// the limit, the sooner the answer.
    pub fn up_to(puzzles: &Both<Puzzle>, limit: usize) -> Option<Self> {
        let size = puzzles.original.size();
        if size != puzzles.suspect.size() {
            return None;
        }
        let clues = puzzles.iter().map(clue_count).sum();
        let best =
            Best { distance: usize::MAX, rules_differ: true, disguise: Disguise::identity(size) };
        let (fits, limit) = (fits(puzzles), limit.min(clues));
        let added = clue_count(&puzzles.original).abs_diff(clue_count(&puzzles.suspect));
        let tasks = tasks(&fits, added + 2 * Reach::MOST_LOST_WHERE_FREE, limit);
        let mut search =
            Self { fits, clues, tasks, current: None, best, searched_below: limit + 1 };
        for mirroring in 0..4 {
            for fit in 0..search.fits.len() {
                let [rows, columns] = &search.fits[fit].mirrorings()[mirroring];
                search.consider(fit, rows, columns);
            }
        }
        for fit in 0..search.fits.len() {
            for [rows, columns] in hints(&search.fits[fit]) {
                search.consider(fit, &rows, &columns);
            }
        }
        Some(search)
    }

    /// Does one slice of work. Returns whether the search is over.
    pub fn advance(&mut self) -> bool {
        let Some((task, mut method)) = self.current.take().or_else(|| self.begin_task()) else {
            return true;
        };
        let is_done = match &mut method {
            Method::Descent(descent) => self.descend(task, descent),
            Method::Kernel(kernel) => {
                let is_done = kernel.advance(classic::Search::SLICE);
                self.consider_transform(task.fit, kernel.best().transform);
                is_done
            }
        };
        self.current = (!is_done).then_some((task, method));
        is_done && self.tasks.is_empty()
    }

    /// Works without a pause until the search is over.
    #[must_use]
    pub fn finish(mut self) -> Self {
        while !self.advance() {}
        self
    }

    /// The least distance so far.
    pub fn distance(&self) -> usize {
        self.best.distance
    }

    /// The disguise of the original that comes that close. It moves no line unless that helps.
    pub fn disguise(&self) -> &Disguise {
        &self.best.disguise
    }

    /// Whether no disguise can come closer. Otherwise the distance is an upper bound.
    pub fn is_exact(&self) -> bool {
        self.current.is_none() && self.tasks.is_empty() && self.best.distance <= self.searched_below
    }

    fn begin_task(&mut self) -> Option<(Task, Method)> {
        loop {
            let task = self.tasks.pop()?;
            let fit = &self.fits[task.fit];
            let Some((moving, fixed)) = fit.classic_grids() else {
                return Some((task, Method::Descent(Box::new(Descent::new(fit)))));
            };
            if task.limit == self.clues {
                return Some((
                    task,
                    Method::Kernel(Box::new(classic::Search::new(&moving, &fixed))),
                ));
            }
            let for_givens = task.limit.checked_sub(self.clues - moving.givens() - fixed.givens());
            if let Some(near) = for_givens.and_then(|limit| classic::within(&moving, &fixed, limit))
            {
                self.consider_transform(task.fit, near.transform);
            }
        }
    }

    /// Returns whether the task is over.
    fn descend(&mut self, task: Task, descent: &mut Descent) -> bool {
        let pause_at = (descent.work + Self::SLICE).min(task.budget);
        while descent.work < pause_at {
            let Some(closer) = self.best.distance.checked_sub(1).filter(|_| !descent.is_done())
            else {
                return true;
            };
            let wanted = (self.clues - closer.min(task.limit)) as i16;
            if let Some(FoundOrders { rows, columns }) = descent.step(&self.fits[task.fit], wanted)
            {
                self.consider(task.fit, &rows, &columns);
            }
        }
        let is_spent = descent.work >= task.budget;
        if is_spent {
            let completed = FIRST_LIMITS.into_iter().rfind(|&limit| limit < task.limit);
            self.searched_below = self.searched_below.min(completed.map_or(0, |limit| limit + 1));
        }
        is_spent
    }

    /// The kernel transposes by itself, and the transposed fit is the next one.
    fn consider_transform(&mut self, fit: usize, transform: Transform) {
        let (rows, columns) = (transform.rows.sources(), transform.cols.sources());
        self.consider(fit + usize::from(transform.transpose), rows, columns);
    }

    fn consider(&mut self, fit: usize, rows: &[u8], columns: &[u8]) {
        let fit = &self.fits[fit];
        let as_good = self.clues.saturating_sub(self.best.distance) as i16;
        let Some(score) = fit.score(rows, columns, as_good) else { return };
        let (moved, disguise) = fit.outcome(rows, columns);
        let Some(moved) = moved else { return };
        let distance = self.clues - score as usize;
        let rules_differ = moved.rules().global() != fit.fixed.rules().global();
        if (distance, rules_differ) < (self.best.distance, self.best.rules_differ) {
            self.best = Best { distance, rules_differ, disguise };
        }
    }
}

/// What the 8 symmetries leave to do, the first task last. `of_check` is how far a check of a book
/// looks. It gets a try of its own, so that a lone pair shows whatever a check has found.
fn tasks(fits: &[Fit], of_check: usize, limit: usize) -> Vec<Task> {
    let mut tasks = Vec::new();
    for (index, fit) in fits.iter().enumerate().filter(|(_, fit)| fit.needs_search()) {
        if fit.freedom.geometries() <= (2 * FEW_ORDERS * FEW_ORDERS) as f64 {
            tasks.push(Task { fit: index, limit, budget: usize::MAX });
        } else {
            let first = FIRST_LIMITS.into_iter().chain([of_check]).filter(|&first| first < limit);
            let limits = first.chain([limit]);
            tasks.extend(limits.map(|limit| Task { fit: index, limit, budget: BUDGET }));
        }
    }
    tasks.sort_by_key(|task| task.limit);
    tasks.reverse();
    tasks
}
