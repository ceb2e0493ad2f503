//! How many real copies the rule finds, how often it accuses strangers, and whether the rarities
//! that it states hold. Every trial is seeded, so the counts are the same on every machine.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rayon::prelude::*;
use samedoku_compare::classic::{Pair, Profile, cyclic_solution};
use samedoku_compare::{Examination, Finding, FindingKind, Mode, Scope, Stage};
use samedoku_puzzle::{Both, Puzzle};
use samedoku_solver::Random;
use samedoku_solver::sudoku::minlex::minlex;
use samedoku_solver::sudoku::solve::{random_solution, solve};
use samedoku_solver::sudoku::{CELLS, Grid, Transform};
use samedoku_solver::wording::grouped;
use samedoku_testing::{proper, shuffled_cells};

use crate::bench::{Bench, head, least_time};
use crate::long_list;
use crate::thefts::{self, Theft};
use crate::touch_up::with_digits_changed;

/// The stated rarities that are checked.
const RARITIES: [f64; 3] = [1e-3, 1e-4, 1e-5];

/// The puzzles made for one layout or one size of dig. All pairs of them are tried.
const GROUP: usize = 100;

pub fn print(bench: &Bench) -> anyhow::Result<()> {
    let exchange = bench.list("exchange.txt")?;
    print_copies(&exchange, bench.copies);
    println!();
    print_strangers(bench, &exchange)?;
    println!();
    print_times(&exchange);
    Ok(())
}

fn findings(profiles: Both<&Profile>) -> Vec<Finding> {
    Pair::new(profiles).findings(Scope::Pair)
}

fn print_copies(exchange: &[Grid], trials: usize) {
    let harder: [(&str, Theft); 2] = [
        ("4 digits changed in place", |it, random| Some(with_digits_changed(it, 4, random))),
        ("6 digits changed in place", |it, random| Some(with_digits_changed(it, 6, random))),
    ];
    head(&[
        "Copies, each then disguised",
        "Trials",
        "Called copies",
        "Weak leads",
        "Usual finding",
    ]);
    for (name, theft) in thefts::ALL.into_iter().chain(harder) {
        let headline = |trial: usize| {
            let random = &mut Random::new(trial as u64);
            let (original, copy) = loop {
                let original = exchange[random.below(exchange.len())];
                if let Some(copy) = theft(&original, random) {
                    break (original, copy);
                }
            };
            let profiles = Both::new(original, Transform::random(random).apply(&copy));
            findings(profiles.map(Profile::new).as_ref()).swap_remove(0)
        };
        let found: Vec<Finding> = (0..trials).into_par_iter().map(headline).collect();
        let count = |kind: FindingKind| found.iter().filter(|it| it.kind == kind).count();
        let usual = found.iter().map(|it| it.kind).max_by_key(|&kind| count(kind));
        let copies = found.iter().filter(|it| it.copy).count();
        println!(
            "| {name} | {} | {:.1}% | {} | {} |",
            grouped(trials),
            100.0 * copies as f64 / trials as f64,
            count(FindingKind::WeakLead),
            usual.map_or("", FindingKind::name),
        );
    }
}

/// Some puzzles, and which of them are paired.
struct Strangers {
    puzzles: Vec<Grid>,
    pairs: Vec<[usize; 2]>,
}

fn print_strangers(bench: &Bench, exchange: &[Grid]) -> anyhow::Result<()> {
    let (trials, clue17) = (bench.strangers, bench.list("clue17.txt")?);
    let stated = RARITIES
        .map(|rarity| format!("Stated under 1 in {}", grouped(rarity.recip().round() as usize)));
    let columns = ["Unrelated pairs", "Trials", "Called copies", "Weak leads"];
    head(&[&columns[..], &stated.each_ref().map(String::as_str)].concat());
    print_row("From exchange", Strangers::at_random(exchange, trials));
    print_row("From exchange, on one layout", Strangers::sharing_a_layout(exchange, trials));
    let on_layouts = Strangers::in_groups(trials, |group, random| {
        let layouts = exchange.iter().filter(|grid| grid.givens() == 25 + group % 12);
        let layout = layouts.cycle().nth(group).copied().unwrap_or_default();
        (0..GROUP).map(|_| proper_filling(&layout, random)).collect()
    });
    print_row("Proper fillings of one layout, 25 to 36 givens", on_layouts);
    let digs = Strangers::in_groups(trials, |group, random| {
        (0..GROUP).map(|_| cyclic_dig(28 + group * 4 % 40, group / 10 % 3, random)).collect()
    });
    print_row("Dug from the cyclic grid, 28 to 64 givens", digs);
    print_row("From clue17", Strangers::at_random(&clue17, trials));
    let close = Strangers::listed(clue17, &bench.text("clue17-within-2.tsv")?, trials)?;
    print_row("From clue17, those within 2 cells", close);
    Ok(())
}

/// What the rule says of one pair.
struct Outcome {
    is_copy: bool,
    is_weak_lead: bool,
    least_rarity: f64,
}

fn print_row(name: &str, Strangers { puzzles, pairs }: Strangers) {
    let profiles = vec![OnceLock::new(); puzzles.len()];
    let profile = |number: usize| profiles[number].get_or_init(|| Profile::new(puzzles[number]));
    let outcome = |&[original, suspect]: &[usize; 2]| {
        let found = findings(Both::new(profile(original), profile(suspect)));
        Outcome {
            is_copy: found[0].copy,
            is_weak_lead: found[0].kind == FindingKind::WeakLead,
            least_rarity: found.iter().map(|it| it.expected).fold(1.0, f64::min),
        }
    };
    let outcomes: Vec<Outcome> = pairs.par_iter().map(outcome).collect();
    for (pair, _) in pairs.iter().zip(&outcomes).filter(|(_, outcome)| outcome.is_copy) {
        eprintln!("Called a copy: {} {}", puzzles[pair[0]], puzzles[pair[1]]);
    }
    let under = RARITIES
        .map(|rarity| grouped(outcomes.iter().filter(|it| it.least_rarity < rarity).count()));
    println!(
        "| {name} | {} | {} | {} | {} |",
        grouped(pairs.len()),
        grouped(outcomes.iter().filter(|it| it.is_copy).count()),
        grouped(outcomes.iter().filter(|it| it.is_weak_lead).count()),
        under.join(" | "),
    );
}

impl Strangers {
    fn at_random(list: &[Grid], trials: usize) -> Self {
        let random = &mut Random::new(0);
        let pair = |_| {
            let first = random.below(list.len());
            [first, (first + 1 + random.below(list.len() - 1)) % list.len()]
        };
        Self { puzzles: list.to_vec(), pairs: (0..trials).map(pair).collect() }
    }

    fn sharing_a_layout(list: &[Grid], most: usize) -> Self {
        let mut by_layout = BTreeMap::<Grid, Vec<usize>>::new();
        let mut pairs = Vec::new();
        for (number, puzzle) in list.iter().enumerate() {
            let earlier = by_layout.entry(minlex(&puzzle.layout())).or_default();
            pairs.extend(earlier.iter().map(|&other| [other, number]));
            earlier.push(number);
        }
        pairs.truncate(most);
        Self { puzzles: list.to_vec(), pairs }
    }

    fn in_groups(trials: usize, group: impl Fn(usize, &mut Random) -> Vec<Grid> + Sync) -> Self {
        let groups = trials.div_ceil(GROUP * (GROUP - 1) / 2);
        let made = |number: usize| group(number, &mut Random::new(number as u64));
        let with_earlier = |last: usize| (last / GROUP * GROUP..last).map(move |it| [it, last]);
        Self {
            puzzles: (0..groups).into_par_iter().flat_map(made).collect(),
            pairs: (0..groups * GROUP).flat_map(with_earlier).take(trials).collect(),
        }
    }

    /// `table` starts each row with two line numbers of the list.
    fn listed(puzzles: Vec<Grid>, table: &str, most: usize) -> anyhow::Result<Self> {
        let pair = |row: &str| {
            let mut lines = row.split('\t').map(|line| line.parse::<usize>().ok()?.checked_sub(1));
            Some([lines.next()??, lines.next()??])
        };
        let pairs: Option<_> = table.lines().skip(1).take(most).map(pair).collect();
        Ok(Self {
            puzzles,
            pairs: pairs.ok_or_else(|| anyhow::anyhow!("a row has no line numbers"))?,
        })
    }
}

/// A puzzle on this layout with one solution. Disguising a solution is far cheaper than making one.
fn proper_filling(layout: &Grid, random: &mut Random) -> Grid {
    loop {
        let solution = random_solution(random);
        for _ in 0..100 {
            let disguised = Transform::random(random).apply(&solution);
            let filling = without(&disguised, (0..CELLS).filter(|&it| layout.cells()[it] == 0));
            if solve(&filling).unique().is_some() {
                return filling;
            }
        }
    }
}

/// Generators dig in three styles: blindly, in symmetric pairs of cells, or keeping one solution.
fn cyclic_dig(givens: usize, style: usize, random: &mut Random) -> Grid {
    let solution = Transform::random(random).apply(&cyclic_solution());
    let cells = shuffled_cells(random).into_iter();
    match style {
        0 => without(&solution, cells.skip(givens)),
        1 => {
            let opposite = cells.filter(|&it| it < CELLS / 2).flat_map(|it| [it, CELLS - 1 - it]);
            without(&solution, opposite.chain([CELLS / 2]).skip(givens))
        }
        _ => proper(&solution, givens, random),
    }
}

fn without(grid: &Grid, cells: impl Iterator<Item = usize>) -> Grid {
    cells.fold(*grid, |grid, cell| grid.with(cell, 0))
}

fn print_times(exchange: &[Grid]) {
    let random = &mut Random::new(0);
    let full = random_solution(random);
    let mut lawless = |digits| long_list::lawless(digits, random);
    head(&["One pair, on one core", "To the findings", "With the 200 samples"]);
    for (name, original, suspect) in [
        ("Two puzzles from exchange", exchange[0], exchange[1]),
        ("A random grid of 3 digits, and a solved one", lawless(3), full),
        ("A random grid of 5 digits, and a solved one", lawless(5), full),
        ("A random grid of 9 digits, and a solved one", lawless(9), full),
    ] {
        let puzzles = Both::new(original, suspect).map(Puzzle::from);
        let [settled, whole] = [Stage::Sampling, Stage::Finished]
            .map(|stage| least_time(1, || Examination::new(&puzzles, Mode::Whole).run_to(stage)));
        println!("| {name} | {settled:.0?} | {whole:.0?} |");
    }
}
