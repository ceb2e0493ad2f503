//! `samedoku check` on whole books, with no option: whom it traces, and whom it accuses.

use rayon::prelude::*;
use samedoku_compare::variant::random_disguise;
use samedoku_formats::write::link_for_sudokupad;
use samedoku_puzzle::{Parts, Puzzle};
use samedoku_solver::Random;
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_solver::wording::grouped;
use samedoku_testing::variants::{cyclic_solution, size, solution};
use tempfile::TempDir;

use super::cases::is_copy;
use crate::bench::{Bench, head};
use crate::long_list::generated;
use crate::{command, thefts};

/// The thefts from "disguised only" to "four cells of the solution swapped".
const KINDS: usize = 7;
const COPIES_OF_A_KIND: usize = 30;
const STRANGERS: usize = 1_300;
const MANY_ORIGINALS: usize = 47_000;
const ARCHIVE: usize = 2_000;
const BOOK: usize = 200;
const GENERATED_BOOK: usize = 100;

/// For each suspect that is called a copy, the number of its original; and the time that took.
fn check<P: Clone + Into<Puzzle>>(
    bench: &Bench,
    suspects: &[P],
    originals: &[P],
) -> anyhow::Result<(Vec<Option<usize>>, String)> {
    let folder = TempDir::new()?;
    for (name, puzzles) in [("suspects", suspects), ("originals", originals)] {
        let lines = puzzles.iter().map(|puzzle| line_of(puzzle.clone().into()) + "\n");
        std::fs::write(folder.path().join(name), String::from_iter(lines))?;
    }
    let run = command::run(bench, folder.path(), "check suspects originals")?;
    let original = |line: &str| {
        let place = line.split('\t').nth(3).filter(|_| is_copy(line))?;
        place.strip_prefix("originals:")?.parse::<usize>().ok()?.checked_sub(1)
    };
    let traced: Vec<_> = run.output.lines().map(original).collect();
    anyhow::ensure!(traced.len() == suspects.len(), "not every suspect got its line");
    Ok((traced, run.processor_time()))
}

fn line_of(puzzle: Puzzle) -> String {
    puzzle.as_classic().map_or_else(|| link_for_sudokupad(&puzzle.into()), |grid| grid.to_string())
}

pub fn print_stolen(bench: &Bench) -> anyhow::Result<()> {
    let random = &mut Random::new(23);
    let mut exchange = bench.list("exchange.txt")?;
    random.shuffle(&mut exchange);
    let (strangers, exchange) = exchange.split_at(STRANGERS);
    let originals = [exchange, &bench.list("hardest.txt")?].concat();
    let mut victims = exchange.iter().enumerate();
    let mut copies = Vec::new();
    for (_, theft) in &thefts::ALL[..KINDS] {
        let made = victims.by_ref().filter_map(|(number, it)| Some((number, theft(it, random)?)));
        copies.extend(made.take(COPIES_OF_A_KIND));
    }

    head(&[
        "Book",
        "Among",
        "Traced to their own line",
        "Strangers called copies",
        "Processor time",
    ]);
    let untouched: Vec<_> = exchange[..BOOK].iter().copied().enumerate().collect();
    for (copies, prints, strangers, among) in [
        (&copies, 1, strangers, MANY_ORIGINALS),
        (&copies, 5, &strangers[..BOOK], ARCHIVE),
        (&untouched, 5, &strangers[..BOOK], ARCHIVE),
    ] {
        let printed = copies.iter().cycle().take(prints * copies.len());
        let (stolen, mut book): (Vec<usize>, Vec<Grid>) =
            printed.map(|(number, copy)| (number, Transform::random(random).apply(copy))).unzip();
        book.extend(strangers);
        let (traced, time) = check(bench, &book, &originals[..among])?;
        let (of_copies, of_strangers) = traced.split_at(stolen.len());
        println!(
            "| {} copies in {prints} disguises each, and {} strangers | {} | {} of {} | {} | {time} |",
            copies.len(),
            grouped(strangers.len()),
            grouped(among),
            grouped(
                stolen.iter().zip(of_copies).filter(|(own, found)| Some(**own) == **found).count()
            ),
            grouped(stolen.len()),
            of_strangers.iter().flatten().count(),
        );
    }
    Ok(())
}

pub fn print_clean(bench: &Bench) -> anyhow::Result<()> {
    let mut exchange = bench.list("exchange.txt")?;
    let (random, mut accused) = (&mut Random::new(24), 0);
    for number in 0..bench.books {
        // Real puzzles come closer than generated ones, so half of each book is real.
        random.shuffle(&mut exchange);
        let seeds = (0..BOOK / 2).into_par_iter().map(|it| (number * BOOK + it) as u64);
        let mut book: Vec<Grid> = seeds.map(generated).collect();
        book.extend(&exchange[ARCHIVE..][..BOOK / 2]);
        let (traced, _) = check(bench, &book, &exchange[..ARCHIVE])?;
        accused += usize::from(traced.iter().any(Option::is_some));
    }
    head(&["Clean books of 200, against 2,000", "With any copy"]);
    println!("| {} | {accused} |", grouped(bench.books));
    Ok(())
}

pub fn print_generators(bench: &Bench) -> anyhow::Result<()> {
    let random = &mut Random::new(25);
    head(&["Two books of 100 from", "Size", "Called copies", "Of the first book verbatim"]);
    let row = |source: &str, side: usize, next: &mut dyn FnMut(usize) -> Puzzle| {
        let [one, other] = [(); 2].map(|()| Vec::from_iter((0..GENERATED_BOOK).map(&mut *next)));
        let copies = |book| Ok(check(bench, book, &one)?.0.iter().flatten().count());
        let [independent, verbatim]: [anyhow::Result<usize>; 2] =
            [&other, &one].map(|it| copies(it));
        println!("| {source} | {side}×{side} | {} | {} |", independent?, verbatim?);
        anyhow::Ok(())
    };
    for side in [6, 8, 9, 12, 16] {
        let givens = |share: usize| side * side * share / 100;
        let seed = |number| match side {
            9 => generated(number).into(),
            _ => dug(solution(size(side), random), givens(45), false, random),
        };
        let seeds: Vec<Puzzle> = (0..30).map(seed).collect();
        row("A shuffler of 30 seeds", side, &mut |_| {
            let seed = &seeds[random.below(seeds.len())];
            random_disguise(seed, random).apply(seed).unwrap_or_default()
        })?;
        for (source, in_pairs) in [("The cyclic grid", false), ("The same, dug in pairs", true)] {
            row(source, side, &mut |number| {
                let share = if side > 9 { 40 + number / 5 } else { 35 + number * 2 / 5 };
                dug(cyclic_solution(size(side), random), givens(share), in_pairs, random)
            })?;
        }
    }
    Ok(())
}

/// About so many cells of a solution. `in_pairs` keeps each with the one opposite the centre.
fn dug(mut cells: Vec<u8>, givens: usize, in_pairs: bool, random: &mut Random) -> Puzzle {
    let (last, together) = (cells.len() - 1, 1 + usize::from(in_pairs));
    let mut places: Vec<usize> = (0..cells.len() / together).collect();
    random.shuffle(&mut places);
    for &place in &places[givens / together..] {
        [place, last - place][..together].iter().for_each(|&cell| cells[cell] = 0);
    }
    let size = size(cells.len().isqrt());
    Puzzle::new(Parts { givens: cells, ..Parts::new(size) }).unwrap_or_default()
}
