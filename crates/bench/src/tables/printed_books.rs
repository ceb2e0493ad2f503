//! Books that are set in styles of their own: how many of their scanned puzzles a check traces, and
//! how long a book of killers takes to read.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use hayro::RenderCache;
use hayro::hayro_syntax::Pdf;
use samedoku_compare::variant::random_disguise;
use samedoku_puzzle::{Puzzle, Record};
use samedoku_solver::Random;

use super::printed_variants::ASIDE;
use super::variant_checks::traced;
use super::variant_links::share;
use super::variants::samples;
use crate::bench::{Bench, head, least_time};
use crate::printed::{is_flagged, is_right, read};
use crate::scanner::scan;
use crate::typesetter::HouseStyle;

/// Each has a style of its own.
const BOOKS: usize = 24;
/// The kinds of a book's puzzles, each with the list and the size that they are taken from.
const KINDS: [(&str, &str, usize); 5] = [
    ("Classics", "exchange", 9),
    ("Killers", "killers", 9),
    ("Jigsaws", "jigsaws", 9),
    ("6×6", "sizes", 6),
    ("16×16", "sizes", 16),
];
/// The kinds in a book, in its order.
const CONTENTS: [usize; 6] = [0, 1, 2, 1, 3, 4];
const CLASSICS: usize = 2_000;
const KILLERS: usize = 200;

/// A puzzle of a book.
struct Printed {
    book: usize,
    kind: usize,
    original: usize,
    disguised: Puzzle,
}

pub fn print_scanned(bench: &Bench) -> anyhow::Result<()> {
    let mut originals: Vec<(&str, Puzzle)> =
        samples(bench, |_| true)?.into_iter().map(|it| (it.file, it.puzzle)).collect();
    let classics = bench.list("exchange.txt")?.into_iter().take(CLASSICS);
    originals.extend(classics.map(|grid| ("exchange", grid.into())));
    // With each page's puzzles stand the records that were read from it.
    let (mut pages, mut time) = (Vec::<(Vec<Printed>, Vec<Record>)>::new(), Duration::ZERO);
    for book in 1..=BOOKS {
        let random = &mut Random::new(book as u64);
        let style = HouseStyle::random(random);
        let mut printed = contents(book, &originals, random)?;
        let file = style.book(&Vec::from_iter(printed.iter().map(|it| it.disguised.clone())));
        let pdf = Pdf::new(file).map_err(|error| anyhow!("cannot open a book: {error:?}"))?;
        for page in pdf.pages().iter() {
            let scanned = scan(page, &RenderCache::default(), random)?;
            let (start, length) = (Instant::now(), style.page_length().min(printed.len()));
            pages.push((printed.drain(..length).collect(), read(scanned)));
            time += start.elapsed();
        }
    }
    let originals: Vec<Puzzle> = originals.into_iter().map(|it| it.1).collect();
    print_pages(&pages, &originals);
    println!("\n{} originals; {:.0?} a page", originals.len(), time / pages.len() as u32);
    Ok(())
}

fn contents(
    book: usize,
    originals: &[(&str, Puzzle)],
    random: &mut Random,
) -> anyhow::Result<Vec<Printed>> {
    let printed = |kind: usize| {
        let (_, list, side) = KINDS[kind];
        let is_of_kind =
            |&it: &usize| originals[it].0 == list && originals[it].1.size().side() == side;
        let choices: Vec<usize> = (0..originals.len()).filter(is_of_kind).collect();
        let original =
            *choices.get(random.below(choices.len().max(1))).context("a list is short")?;
        let puzzle = &originals[original].1;
        let disguised = random_disguise(puzzle, random).apply(puzzle).context("no disguise")?;
        Ok(Printed { book, kind, original, disguised })
    };
    CONTENTS.into_iter().map(printed).collect()
}

fn print_pages(pages: &[(Vec<Printed>, Vec<Record>)], originals: &[Puzzle]) {
    // Each puzzle is looked for among the readings of its page.
    let pairs =
        pages.iter().flat_map(|(printed, records)| records.iter().map(move |it| (printed, it)));
    let (on_page, records): (Vec<&Vec<Printed>>, Vec<&Record>) = pairs.unzip();
    let nearest = |(printed, record): (&&Vec<Printed>, &&Record)| {
        let likeness = |it: &&Printed| likeness(record.puzzle(), &it.disguised);
        printed.iter().max_by_key(likeness).map(|it| (it.book, it.original))
    };
    let sources: Vec<_> = on_page.iter().zip(&records).map(nearest).collect();
    let book: Vec<Puzzle> = records.iter().map(|it| it.puzzle().clone()).collect();
    let is_own = |suspect: usize, original| sources[suspect].is_some_and(|it| it.1 == original);
    let traced = traced(originals, &book, is_own);
    let readings = |printed: &Printed| {
        let source = Some((printed.book, printed.original));
        Vec::from_iter((0..records.len()).filter(|&it| sources[it] == source))
    };
    let is_traced = |printed: &&Printed| readings(printed).iter().any(|&it| traced[it]);
    let all = || pages.iter().flat_map(|page| &page.0);
    head(&["Puzzles", "Right", "Wrong, with no doubt or warning", "Traced"]);
    let print_row = |name: &str, is_counted: &dyn Fn(&Printed) -> bool| {
        let counted = || all().filter(|it| is_counted(it));
        let (mut right, mut silent) = (0, 0);
        for printed in counted() {
            let is_right = |it: &usize| is_right(&book[*it], &printed.disguised);
            let (good, bad): (Vec<usize>, Vec<usize>) =
                readings(printed).into_iter().partition(is_right);
            right += good.len().min(1);
            silent += bad.iter().filter(|&&it| !is_flagged(records[it])).count();
        }
        let (count, traced) = (counted().count(), counted().filter(is_traced).count());
        println!("| {name} | {} | {silent} | {} |", share(right, count), share(traced, count));
    };
    for (kind, (name, ..)) in KINDS.into_iter().enumerate() {
        print_row(name, &|it| it.kind == kind);
    }
    print_row("All, in the styles used in tuning", &|it| !it.book.is_multiple_of(ASIDE));
    print_row("All, in the styles kept aside", &|it| it.book.is_multiple_of(ASIDE));
    let missed = all().filter(|it| !is_traced(it)).map(|it| (it.book, KINDS[it.kind].0));
    println!("\nNot traced, by book: {:?}", Vec::from_iter(missed));
}

/// The givens and the clues that two puzzles have in the same places.
fn likeness(one: &Puzzle, other: &Puzzle) -> usize {
    let givens =
        one.givens().iter().zip(other.givens()).filter(|(a, b)| a == b && **a != 0).count();
    let figures = other.figures();
    let clues = one.figures().iter().filter(|it| figures.contains(it)).count();
    if one.size() == other.size() { 1 + givens + clues } else { 0 }
}

fn real_killers(bench: &Bench) -> anyhow::Result<Vec<Puzzle>> {
    let killers = samples(bench, |file| file == "killers")?.into_iter().map(|it| it.puzzle);
    Ok(killers.filter(|it| it.size().side() == 9).take(KILLERS).collect())
}

/// A book of real killers, as a PDF with text.
pub fn killers(bench: &Bench) -> anyhow::Result<Vec<u8>> {
    Ok(HouseStyle::random(&mut Random::new(1)).book(&real_killers(bench)?))
}

pub fn print_speed(bench: &Bench) -> anyhow::Result<()> {
    let (file, killers, mut records) = (killers(bench)?, real_killers(bench)?, Vec::new());
    let time = least_time(2, || records = read(file.clone()));
    let is_read = |killer: &&Puzzle| records.iter().any(|it| is_right(it.puzzle(), killer));
    head(&["Right", "Time", "A killer"]);
    let right = share(killers.iter().filter(is_read).count(), killers.len());
    println!("| {right} | {time:.1?} | {:.0?} |", time / killers.len() as u32);
    Ok(())
}
