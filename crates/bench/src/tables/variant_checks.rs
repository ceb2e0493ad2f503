//! Books of stolen variants, and the time of a check or an audit at other sizes.

use rayon::prelude::*;
use samedoku_compare::variant::random_disguise;
use samedoku_compare::{Scope, findings};
use samedoku_formats::write::one_line;
use samedoku_puzzle::{Both, Puzzle};
use samedoku_search::List;
use samedoku_search::check::{Check, Effort, Originals, Searched};
use samedoku_solver::Random;
use samedoku_testing::proper::{
    answer_page, any_solution, caged, dug, nudged, plain, solved, with_cages_split, with_givens,
};
use samedoku_testing::variants::{size, with_changes};

use super::variant_links::share;
use super::variants::samples;
use crate::bench::{Bench, head};
use crate::command;

/// The copies of each kind.
const BOOK: usize = 100;

/// What a check finds of each suspect.
pub fn checked(originals: &[Puzzle], suspects: &[Puzzle]) -> Vec<Searched> {
    let mut check = Check::new(Originals::of_one_file(originals.len()), Effort::Full);
    suspects.iter().for_each(|suspect| check.add_suspect(&suspect.clone().into()));
    let originals: List = originals.iter().cloned().collect();
    let parts = Both::new(originals, List::default());
    while let Some(phase) = check.next_phase() {
        let pieces = 8 * rayon::current_num_threads();
        let sweep = |piece| {
            let (part, mut found) = (parts[phase.among].part(0).piece(piece, pieces), phase.sink());
            phase.pass.sweep(&part).finish(&mut found);
            found
        };
        let found: Vec<_> = (0..pieces).into_par_iter().map(sweep).collect();
        found.into_iter().for_each(|found| check.add(found));
        let proven: Vec<_> = check.take_unproven().par_iter().map(|it| check.prove(it)).collect();
        proven.into_iter().for_each(|proven| check.settle(proven));
    }
    check.results()
}

/// Whether a check calls each suspect a copy of an original that is its own, by their numbers.
pub fn traced(
    originals: &[Puzzle],
    book: &[Puzzle],
    is_own: impl Fn(usize, usize) -> bool,
) -> Vec<bool> {
    let results = checked(originals, book);
    let copy = |suspect: usize, scope| {
        let own = results[suspect].traces.iter().filter(|it| is_own(suspect, it.original));
        own.map(|it| findings(it.evidence.iter().cloned(), scope).remove(0)).find(|it| it.copy)
    };
    let alone = (0..book.len()).filter_map(|it| copy(it, Scope::of_search(originals.len())));
    let scope = Scope::of_book(originals.len(), book.len(), alone.map(|it| it.expected).collect());
    (0..book.len()).map(|suspect| copy(suspect, scope).is_some()).collect()
}

/// So many puzzles, each made with a seed of its own.
pub fn made(
    seeds: std::ops::Range<usize>,
    make: impl Fn(&mut Random) -> Puzzle + Sync,
) -> Vec<Puzzle> {
    seeds.into_par_iter().map(|seed| make(&mut Random::new(seed as u64))).collect()
}

/// Takes the original and its solution.
type Theft = fn(&Puzzle, &[u8], &mut Random) -> Puzzle;

const OF_KILLERS: [(&str, Theft); 7] = [
    ("A killer with givens added", |it, solution, random| {
        with_givens(it, solution, solution.len() / 3, random)
    }),
    ("The same, with 2 clues changed", |it, solution, random| {
        with_givens(&with_changes(it, 2, random), solution, solution.len() / 3, random)
    }),
    ("A killer with its cages split", |it, solution, _| with_cages_split(it, solution)),
    ("A killer caged anew", |_, solution, random| caged(solution, random)),
    ("A killer caged anew on a near solution", |_, solution, random| {
        caged(&nudged(solution, random), random)
    }),
    ("A killer as a classic", |_, solution, random| plain(solution, random)),
    ("A killer's answer page", |_, solution, _| answer_page(solution)),
];

const OF_CLASSICS: [(&str, Theft); 5] = [
    ("A classic as a killer", |_, solution, random| caged(solution, random)),
    ("An easy edition", |it, solution, random| {
        with_givens(it, solution, solution.len() / 4, random)
    }),
    ("A given changed, and a few added", |it, solution, random| {
        with_givens(&with_changes(it, 1, random), solution, solution.len() / 10, random)
    }),
    ("Dug anew from a near solution", |_, solution, random| {
        plain(&nudged(solution, random), random)
    }),
    ("A classic's answer page", |_, solution, _| answer_page(solution)),
];

const OF_JIGSAWS: [(&str, Theft); 2] = [
    ("A jigsaw dug anew", |it, solution, random| dug(it, solution, 0, random)),
    ("A jigsaw's answer page", |_, solution, _| answer_page(solution)),
];

pub fn print_thefts(bench: &Bench) -> anyhow::Result<()> {
    let all = samples(bench, |file| ["killers", "jigsaws", "sizes"].contains(&file))?;
    let real = |file: &str, side: usize| -> Vec<Puzzle> {
        let own = all.iter().filter(|it| it.file == file && it.puzzle.size().side() == side);
        own.map(|it| it.puzzle.clone()).collect()
    };
    let classics = bench.list("exchange.txt")?.into_iter().take(2_000).map(Puzzle::from).collect();
    let large_killers = made(0..BOOK, |random| caged(&any_solution(size(16), random), random));
    head(&["Theft", "Size", "Originals", "Called copies"]);
    for (originals, thefts) in [
        (real("killers", 9), &OF_KILLERS[..]),
        (large_killers, &OF_KILLERS),
        (classics, &OF_CLASSICS),
        (real("sizes", 16), &OF_CLASSICS),
        (real("jigsaws", 9), &OF_JIGSAWS),
    ] {
        thefts.iter().for_each(|&(name, theft)| print_theft(name, theft, &originals));
    }
    Ok(())
}

fn print_theft(name: &str, theft: Theft, originals: &[Puzzle]) {
    let steal = |(number, original): (usize, &Puzzle)| {
        let random = &mut Random::new(1_000 + number as u64);
        let disguised =
            random_disguise(original, random).apply(original).expect("an allowed disguise");
        theft(&disguised, &solved(&disguised), random)
    };
    let book: Vec<Puzzle> = originals.par_iter().take(BOOK).enumerate().map(steal).collect();
    let is_own = |suspect: usize, original: usize| suspect == original;
    let traced = traced(originals, &book, is_own).into_iter().filter(|&it| it).count();
    println!(
        "| {name} | {} | {} | {} |",
        book[0].size(),
        originals.len(),
        share(traced, book.len())
    );
}

pub fn print_speed(bench: &Bench) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let write = |name: &str, puzzles: &[Puzzle]| {
        let lines: String = puzzles.iter().map(|it| one_line(it, "") + "\n").collect();
        std::fs::write(folder.path().join(name), lines)
    };
    head(&["Command", "Size", "Time", "Processor time", "Lines"]);
    for side in [6, 16] {
        let proper = made(0..2_200, |random| plain(&any_solution(size(side), random), random));
        // An audit solves nothing, so these need not be proper.
        let loose = made(3_000..23_000, |random| {
            let (solution, givens) =
                (any_solution(size(side), random), proper[random.below(2_200)].given_count());
            with_givens(&answer_page(&vec![0; side * side]), &solution, givens, random)
        });
        write("200.txt", &proper[..200])?;
        write("2000.txt", &proper[200..])?;
        write("20000.txt", &loose)?;
        for arguments in
            ["check 200.txt 2000.txt", "audit --within 4 2000.txt", "audit --within 4 20000.txt"]
        {
            let run = command::run(bench, folder.path(), arguments)?;
            let (seconds, lines) = (run.seconds, run.output.lines().count());
            println!(
                "| `{arguments}` | {side}×{side} | {seconds:.2} s | {} | {lines} |",
                run.processor_time()
            );
        }
    }
    Ok(())
}
