//! How often the near-copy rule accuses unrelated puzzles, and how many real copies it finds.
//! Every trial is seeded, so the counts are the same on every machine.

use std::collections::BTreeMap;

use rayon::prelude::*;
use samedoku_solver::Random;
use samedoku_solver::sudoku::chance::{Baseline, filled_at_random};
use samedoku_solver::sudoku::distance::within;
use samedoku_solver::sudoku::finding::{Evidence, Finding, MARGIN, findings};
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::solve::solve;
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_solver::wording::grouped;

use crate::bench::{Bench, head};
use crate::touch_up::{touched_up, with_digits_changed};

type Pair = (Grid, Grid);
type Editor = fn(&Grid, usize, &mut Random) -> Grid;

const REAL_TRIALS: usize = 200_000;
const LAYOUT_TRIALS: usize = 20_000;
const COPY_TRIALS: usize = 500;

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let (exchange, clue17) = (bench.list("exchange.txt")?, bench.list("clue17.txt")?);
    print_accusations(&exchange, &clue17, &bench.list("hardest.txt")?);
    print_copies(&exchange, &clue17);
    Ok(())
}

fn print_accusations(exchange: &[Grid], clue17: &[Grid], hardest: &[Grid]) {
    head(&["Unrelated pairs", "Trials", "Called copies", "In 1,000", "95% upper bound"]);
    for (name, list) in [("exchange", exchange), ("clue17", clue17)] {
        print_rate(&format!("Two puzzles from {name}"), REAL_TRIALS, |_, random| {
            let first = random.below(list.len());
            (list[first], list[(first + 1 + random.below(list.len() - 1)) % list.len()])
        });
    }
    let alike = sharing_a_layout(exchange);
    print_rate("All from exchange that share a layout", alike.len(), |trial, _| alike[trial]);
    for (givens, name, list) in [
        (17, "clue17", clue17),
        (22, "hardest", hardest),
        (25, "exchange", exchange),
        (30, "exchange", exchange),
    ] {
        let list = with_givens(list, givens);
        let name = format!("One layout, {givens} givens: a puzzle from {name} and a filling");
        print_rate(&name, LAYOUT_TRIALS, |trial, random| {
            let puzzle = list[trial % list.len()];
            (puzzle, filled_at_random(&puzzle, random))
        });
    }
    let list = with_givens(exchange, 30);
    print_rate("The same, each filling with one solution", LAYOUT_TRIALS, |trial, random| {
        let puzzle = list[trial % list.len()];
        loop {
            let filling = filled_at_random(&puzzle, random);
            if solve(&filling).unique().is_some() {
                break (puzzle, filling);
            }
        }
    });
}

fn print_rate(name: &str, trials: usize, pair: impl Fn(usize, &mut Random) -> Pair + Sync) {
    let accused = copies_among(trials, pair);
    let per_thousand = |count: f64| 1000.0 * count / trials as f64;
    let (rate, bound) = (per_thousand(accused as f64), per_thousand(poisson_bound(accused)));
    println!("| {name} | {} | {accused} | {rate:.2} | {bound:.2} |", grouped(trials));
}

/// The one-sided 95% upper bound on a rare event's expected count, by Byar's approximation.
fn poisson_bound(seen: usize) -> f64 {
    let next = seen as f64 + 1.0;
    next * (1.0 - 1.0 / (9.0 * next) + 1.645 / (3.0 * next.sqrt())).powi(3)
}

fn print_copies(exchange: &[Grid], clue17: &[Grid]) {
    let sparsest = with_givens(exchange, 25);
    let kinds: [(&str, &[Grid], Editor); 4] = [
        ("exchange, mixed edits", exchange, touched_up),
        ("exchange with 25 givens, digits changed", &sparsest, with_digits_changed),
        ("clue17, mixed edits", clue17, touched_up),
        ("clue17, digits changed", clue17, with_digits_changed),
    ];
    println!("\nA disguised copy of every puzzle, with 4 edits.\n");
    head(&["Copies", "Trials", "Found"]);
    for &(name, list, editor) in &kinds[..2] {
        let found = copies_found(list, list.len(), editor, 4);
        println!("| {name} | {} | {} |", grouped(list.len()), grouped(found));
    }
    println!("\nThe share found of {COPY_TRIALS} disguised copies.\n");
    head(&["Copies", "1 edit", "2 edits", "3 edits", "4 edits", "6 edits", "8 edits"]);
    for (name, list, editor) in kinds {
        let shares = [1, 2, 3, 4, 6, 8].map(|edits| {
            let found = copies_found(list, COPY_TRIALS, editor, edits);
            format!("{:.1}%", 100.0 * found as f64 / COPY_TRIALS as f64)
        });
        println!("| {name} | {} |", shares.join(" | "));
    }
}

/// The puzzles are taken at even steps through the list.
fn copies_found(list: &[Grid], trials: usize, editor: Editor, edits: usize) -> usize {
    copies_among(trials, |trial, random| {
        let puzzle = list[trial * list.len() / trials];
        (puzzle, Transform::random(random).apply(&editor(&puzzle, edits, random)))
    })
}

fn copies_among(trials: usize, pair: impl Fn(usize, &mut Random) -> Pair + Sync) -> usize {
    let called = |&trial: &usize| is_called_a_copy(pair(trial, &mut Random::new(trial as u64)));
    (0..trials).into_par_iter().filter(called).count()
}

/// The product's own rule on the product's own baseline, without the work that cannot change it.
fn is_called_a_copy((original, suspect): Pair) -> bool {
    // The rule treats all distances from `far` up alike.
    let capped = |grid: &Grid, far: usize| {
        within(&original, grid, far - 1).map_or(far, |closest| closest.distance)
    };
    let mut evidence = Evidence {
        original,
        suspect,
        distance: 0,
        samples: Vec::new(),
        same_solution: None,
        original_variant: false,
        suspect_variant: false,
    };
    evidence.distance = capped(&suspect, evidence.reach() + 1);
    let baseline = Baseline::new(&original, &suspect);
    while evidence.awaits_samples() {
        let filling = baseline.filling(evidence.samples.len());
        evidence.samples.push(capped(&filling, evidence.distance + MARGIN));
    }
    matches!(findings(&evidence)[0], Finding::Identical | Finding::Similar | Finding::NearCopy)
}

fn with_givens(list: &[Grid], givens: usize) -> Vec<Grid> {
    list.iter().copied().filter(|grid| grid.givens() == givens).collect()
}

/// Every pair of puzzles whose layouts are similar.
fn sharing_a_layout(list: &[Grid]) -> Vec<Pair> {
    let mut by_layout = BTreeMap::<Grid, Vec<Grid>>::new();
    let mut pairs = Vec::new();
    for &puzzle in list {
        let earlier = by_layout.entry(minlex(&puzzle.layout())).or_default();
        pairs.extend(earlier.iter().map(|&other| (other, puzzle)));
        earlier.push(puzzle);
    }
    pairs
}
