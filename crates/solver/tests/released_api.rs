//! Every public item of release 0.1.0, with its signature, its fields and its traits. A change
//! that would break a program built on that release fails to compile here.
//!
//! Lines may be added to this file, but none changed.
#![allow(deprecated, clippy::type_complexity, reason = "it spells out the released API")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use samedoku_solver::{
    InputError, Random, chessman, collection, formats, picture, report, sudoku, wording,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! implements {
    ($type:ty: $($traits:tt)*) => {{
        fn check<T: $($traits)*>() {}
        check::<$type>();
    }};
}

// chessman
const _: fn() = || {
    let _: usize = chessman::Board::CELLS;
    let _: fn(chessman::Board, usize) -> bool = chessman::Board::has;
    let _: fn(chessman::Board) -> usize = chessman::Board::extent;
    let _: fn(chessman::Board) -> chessman::Counts = chessman::Board::counts;
    let _: fn(chessman::Board, chessman::Move) -> Option<chessman::Board> = chessman::Board::play;
    let _: fn(chessman::Board, &[chessman::Move]) -> Vec<chessman::Counts> =
        chessman::Board::states_along;
    let _: fn(chessman::Board, usize) -> Vec<chessman::Move> = chessman::Board::moves_from;
    implements!(chessman::Board: Copy + Debug + Default + DeserializeOwned + From<chessman::Strip> + Ord + Send + Serialize + Sync);
    let _: fn([u8; 4]) -> chessman::Counts = chessman::Counts;
    let _: fn(chessman::Counts) -> usize = chessman::Counts::total;
    let _: fn(chessman::Counts, chessman::Counts) -> chessman::Rule = chessman::Counts::rule_to;
    implements!(chessman::Counts: Copy + Debug + Default + DeserializeOwned + Display + Ord + Send + Serialize + Sync);
    let _: usize = chessman::LANES;
    let _: fn(usize) -> usize = chessman::lane_of;
    let _: fn(
        &mut chessman::Judge,
        chessman::Counts,
        chessman::Counts,
    ) -> Result<(), chessman::Reason> = chessman::Judge::verdict;
    implements!(chessman::Judge: Default + Send + Sync);
    let _ = |state: chessman::Counts, x: u16, y: u16| chessman::Place { state, x, y };
    let _: fn(&[chessman::Place], i32, i32) -> Option<chessman::Place> = chessman::Place::nearest;
    implements!(chessman::Place: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(&'static str) -> chessman::LinkError = chessman::LinkError::Missing;
    let _: fn(&'static str) -> chessman::LinkError = chessman::LinkError::Repeated;
    let _: fn(&'static str, chessman::Cause) -> chessman::LinkError = chessman::LinkError::Strip;
    let _ = |this: chessman::LinkError| match this {
        chessman::LinkError::Missing(..)
        | chessman::LinkError::Repeated(..)
        | chessman::LinkError::Strip(..) => {}
    };
    implements!(chessman::LinkError: Clone + Eq + Error + Send + Sync);
    let _ = |svg: String, places: Vec<chessman::Place>| chessman::Picture { svg, places };
    implements!(chessman::Picture: Send + Sync);
    let _: fn(chessman::Counts) -> chessman::Reach = chessman::Reach::of;
    let _: fn(&chessman::Reach) -> &[chessman::Counts] = chessman::Reach::states;
    let _: fn(&chessman::Reach, chessman::Counts) -> bool = chessman::Reach::contains;
    let _: fn(&chessman::Reach) -> Vec<chessman::Counts> = chessman::Reach::in_layers;
    let _: fn(&chessman::Reach, chessman::Counts) -> Vec<chessman::Counts> =
        chessman::Reach::way_to;
    let _: fn(&chessman::Reach, chessman::Counts) -> Result<(), chessman::Reason> =
        chessman::Reach::verdict;
    let _: fn(&chessman::Reach, chessman::Strip, chessman::Strip) -> Option<chessman::Strip> =
        chessman::Reach::nearest;
    implements!(chessman::Reach: Send + Sync);
    let _ = |start: chessman::Strip, target: chessman::Strip| chessman::Case { start, target };
    let _: fn(chessman::Case) -> String = chessman::Case::query;
    let _: fn(chessman::Case) -> String = chessman::Case::query_to_share;
    let _: fn(&str) -> Result<chessman::Case, chessman::LinkError> = chessman::Case::from_query;
    implements!(chessman::Case: Copy + Debug + Default + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(char) -> chessman::Cause = chessman::Cause::Stray;
    let _: fn(usize) -> chessman::Cause = chessman::Cause::Short;
    let _: fn(usize) -> chessman::Cause = chessman::Cause::Long;
    let _: fn(usize) -> chessman::Cause = chessman::Cause::NoTarget;
    let _ = |announced: String, found: usize| chessman::Cause::WrongCount { announced, found };
    let _ = |this: chessman::Cause| match this {
        chessman::Cause::Empty
        | chessman::Cause::Stray(..)
        | chessman::Cause::Short(..)
        | chessman::Cause::Long(..)
        | chessman::Cause::NoTarget(..)
        | chessman::Cause::WrongCount { .. } => {}
    };
    implements!(chessman::Cause: Clone + Eq + Error + Send + Sync);
    let _ = |alias: chessman::ReadError| -> InputError<chessman::Cause> { alias };
    let _: fn(chessman::Strip) -> chessman::Reading = chessman::Reading::Strip;
    let _: fn(Vec<chessman::Case>) -> chessman::Reading = chessman::Reading::Cases;
    let _ = |this: chessman::Reading| match this {
        chessman::Reading::Strip(..) | chessman::Reading::Cases(..) => {}
    };
    implements!(chessman::Reading: Clone + Debug + Eq + Send + Sync);
    let _: fn(&str) -> Result<chessman::Reading, chessman::ReadError> = chessman::read;
    let _: fn(&str) -> Result<Vec<chessman::Case>, chessman::ReadError> = chessman::read_cases;
    let _: fn(&[u8]) -> Result<Vec<chessman::Case>, chessman::ReadError> = chessman::read_file;
    let _ = |start: usize, target: usize| chessman::Reason::MoreChessmen { start, target };
    let _ = |start: usize, target: usize| chessman::Reason::Remainder { start, target };
    let _ = |shift: [i32; 2], needed: usize, spare: usize| chessman::Reason::TooFewCaptures {
        shift,
        needed,
        spare,
    };
    let _ = |start: chessman::Counts, target: chessman::Counts| chessman::Reason::Stuck {
        start,
        target,
    };
    let _ = |start: usize| chessman::Reason::LastChessman { start };
    let _ = |target: chessman::Counts, states: usize| chessman::Reason::Unlisted { target, states };
    let _ = |this: chessman::Reason| match this {
        chessman::Reason::MoreChessmen { .. }
        | chessman::Reason::Remainder { .. }
        | chessman::Reason::TooFewCaptures { .. }
        | chessman::Reason::Stuck { .. }
        | chessman::Reason::LastChessman { .. }
        | chessman::Reason::Unlisted { .. } => {}
    };
    implements!(chessman::Reason: Copy + Debug + DeserializeOwned + Display + Eq + Send + Serialize + Sync);
    let _ = |rule: chessman::Rule, from: usize, to: usize| chessman::Move { rule, from, to };
    let _: fn(chessman::Move) -> Option<usize> = chessman::Move::captured;
    let _: fn(chessman::Move) -> Option<(usize, usize)> = chessman::Move::flipped;
    implements!(chessman::Move: Copy + Debug + DeserializeOwned + Display + Eq + Send + Serialize + Sync);
    let _ = |this: chessman::Rule| match this {
        chessman::Rule::Slide | chessman::Rule::Flip | chessman::Rule::Capture => {}
    };
    let _: fn(chessman::Rule) -> usize = chessman::Rule::span;
    implements!(chessman::Rule: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync + TryFrom<u8>);
    let _ = |moves: Vec<chessman::Move>, shortest: bool| chessman::Solution { moves, shortest };
    implements!(chessman::Solution: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(chessman::Board, chessman::Strip) -> Option<Vec<chessman::Move>> =
        chessman::construct;
    let _: fn(chessman::Board, chessman::Strip) -> Option<chessman::Solution> = chessman::solve;
    let _: usize = chessman::Strip::CELLS;
    let _: fn(char) -> Option<bool> = chessman::Strip::cell_from;
    let _: fn(chessman::Strip, usize) -> bool = chessman::Strip::has;
    let _: fn(chessman::Strip, usize, bool) -> chessman::Strip = chessman::Strip::with;
    let _: fn(chessman::Strip) -> chessman::Counts = chessman::Strip::counts;
    let _: fn(chessman::Strip, chessman::Strip) -> Vec<usize> = chessman::Strip::differences;
    let _: fn(chessman::Counts) -> bool = chessman::Strip::can_hold;
    let _: fn(chessman::Strip, chessman::Counts, chessman::Strip) -> Option<chessman::Strip> =
        chessman::Strip::recounted;
    implements!(chessman::Strip: Copy + Debug + Default + DeserializeOwned + Display + Eq + From<u32> + FromStr + Send + Serialize + Sync);
    let _ = |reach: &chessman::Reach, target: chessman::Counts, way: &[chessman::Counts]| {
        let _ = chessman::Scene { reach, target, way, stands_out: &|_| true, width: 0u16 };
    };
};

// collection
const _: fn() = || {
    let _: usize = collection::Block::SIZE;
    let _: usize = collection::Block::GRID_BYTES;
    let _: fn(&[u8]) -> Result<collection::Block, collection::Damage> =
        collection::Block::from_bytes;
    let _: fn(&collection::Block) -> &[u8] = collection::Block::as_bytes;
    let _: fn(&collection::Block) -> usize = collection::Block::len;
    let _: fn(&collection::Block) -> bool = collection::Block::is_empty;
    let _: fn(&mut collection::Block, &sudoku::Grid) = collection::Block::push;
    let _: fn(&mut collection::Block, &collection::Block, std::ops::Range<usize>) =
        collection::Block::append;
    let _: fn(&collection::Block, usize) -> sudoku::Grid = collection::Block::grid;
    let _ = |this: &collection::Block| {
        let _: Vec<sudoku::Grid> = collection::Block::grids(this).collect();
    };
    let _: fn(&mut collection::Block, usize) = collection::Block::set_aside;
    let _: fn(&collection::Block, usize) -> bool = collection::Block::is_set_aside;
    let _: fn(&collection::Block, collection::KeyKind) -> &[u64] = collection::Block::keys;
    let _: fn(&mut collection::Block, collection::KeyKind, usize) -> bool =
        collection::Block::fill_keys;
    let _: fn(&collection::Block, collection::KeyKind) -> Vec<u8> = collection::Block::key_bytes;
    let _: fn(
        &mut collection::Block,
        collection::KeyKind,
        &[u8],
    ) -> Result<(), collection::Damage> = collection::Block::load_keys;
    let _: fn(&collection::Block) = collection::Block::prepare;
    implements!(collection::Block: Clone + Debug + Default + FromIterator<sudoku::Grid> + Send + Sync);
    let _: fn(usize) -> collection::Damage = collection::Damage::Length;
    let _: fn(usize) -> collection::Damage = collection::Damage::Value;
    let _ = |bytes: usize, grids: usize| collection::Damage::Keys { bytes, grids };
    let _ = |this: collection::Damage| match this {
        collection::Damage::Length(..)
        | collection::Damage::Value(..)
        | collection::Damage::Keys { .. } => {}
    };
    implements!(collection::Damage: Clone + Eq + Error + Send + Sync);
    let _ = |this: collection::KeyKind| match this {
        collection::KeyKind::Form | collection::KeyKind::Solution => {}
    };
    let _: u64 = collection::KeyKind::NONE;
    let _: fn(collection::KeyKind, &sudoku::Grid) -> u64 = collection::KeyKind::of;
    implements!(collection::KeyKind: Copy + Debug + Eq + Send + Sync);
    let _ = |members: Vec<usize>, matches: Vec<collection::Match>| collection::Family {
        members,
        matches,
    };
    implements!(collection::Family: Clone + Debug + Eq + Send + Sync);
    let _ = |a: usize,
             b: usize,
             distance: usize,
             transform: sudoku::Transform,
             same_solution: Option<bool>| collection::Match {
        a,
        b,
        distance,
        transform,
        same_solution,
    };
    implements!(collection::Match: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(usize) -> collection::Ranking = collection::Ranking::new;
    let _: fn(&mut collection::Ranking, Vec<collection::Match>) = collection::Ranking::add;
    let _: fn(&collection::Ranking) -> &[collection::Match] = collection::Ranking::best;
    let _: fn(&collection::Ranking) -> usize = collection::Ranking::found;
    let _: fn(&collection::Ranking) -> bool = collection::Ranking::is_capped;
    implements!(collection::Ranking: Clone + Debug + Eq + Send + Sync);
    let _: fn(usize) -> u64 = collection::audit_pairs;
    let _: fn(&[collection::Match]) -> Vec<collection::Family> = collection::families;
    let _: fn(u64) -> f64 = collection::shared_solutions_by_chance;
    let _: fn(&collection::Search, &collection::Block, usize) -> collection::Scan =
        collection::Scan::new;
    let _: fn(collection::Scan, usize, usize) -> collection::Scan = collection::Scan::part;
    let _: fn(&mut collection::Scan, usize) = collection::Scan::keep_queries;
    let _: fn(&collection::Scan) -> bool = collection::Scan::is_done;
    let _: fn(&collection::Scan) -> f32 = collection::Scan::progress;
    let _: fn(
        &mut collection::Scan,
        &collection::Search,
        &collection::Block,
    ) -> Vec<collection::Match> = collection::Scan::step;
    let _: fn(collection::Scan, &collection::Search, &collection::Block) -> Vec<collection::Match> =
        collection::Scan::finish;
    implements!(collection::Scan: Send + Sync);
    let _ = |within: usize, solutions: bool| collection::Criteria { within, solutions };
    let _: usize = collection::Criteria::FARTHEST;
    let _: fn(collection::Criteria) -> usize = collection::Criteria::most_queries;
    let _ = |this: collection::Criteria, queries: usize| {
        let _: Vec<collection::KeyKind> =
            collection::Criteria::useful_keys(this, queries).collect();
    };
    implements!(collection::Criteria: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(collection::Criteria, collection::Block) -> collection::Search =
        collection::Search::new;
    let _: fn(collection::Criteria, collection::Block, usize) -> collection::Search =
        collection::Search::audit;
    implements!(collection::Search: Send + Sync);
    let _ = |a: collection::Match, b: collection::Match| a.rank() < b.rank();
};

// formats
const _: fn() = || {
    let _: usize = formats::limits::LINE_BYTES;
    let _: usize = formats::limits::XML_BYTES;
    let _: usize = formats::limits::UNPACKED_BYTES;
    let _: usize = formats::limits::NESTING;
    let _: usize = formats::limits::HELD_ROWS;
    let _: usize = formats::limits::DETAIL_CHARACTERS;
    let _ = |givens: sudoku::Grid, variant: bool, details: formats::Details| {
        formats::own_link::Side { givens, variant, details }
    };
    let _: fn(formats::own_link::Side, &str, usize) -> formats::own_link::Side =
        formats::own_link::Side::found_at;
    implements!(formats::own_link::Side: Clone + Debug + Default + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |side: &'static str, cause: sudoku::GridError| formats::own_link::LinkError::Grid {
        side,
        cause,
    };
    let _: fn(&'static str) -> formats::own_link::LinkError = formats::own_link::LinkError::Flag;
    let _: fn(&'static str) -> formats::own_link::LinkError =
        formats::own_link::LinkError::Repeated;
    let _ = |this: formats::own_link::LinkError| match this {
        formats::own_link::LinkError::Grid { .. }
        | formats::own_link::LinkError::Flag(..)
        | formats::own_link::LinkError::Repeated(..) => {}
    };
    implements!(formats::own_link::LinkError: Clone + Eq + Error + Send + Sync);
    let _: [&str; 2] = formats::own_link::NAMES;
    let _: fn(&formats::own_link::Side, &formats::own_link::Side) -> String =
        formats::own_link::write_query;
    let _: fn([&[String]; 2]) -> String = formats::own_link::write_warnings;
    let _: fn(&str) -> [Vec<String>; 2] = formats::own_link::parse_warnings;
    let _: fn(&str) -> Result<[formats::own_link::Side; 2], formats::own_link::LinkError> =
        formats::own_link::parse_query;
    let _: fn(&str) -> bool = formats::write::is_formula;
    let _: fn(&sudoku::Grid) -> String = formats::write::one_line;
    let _: fn(&sudoku::Grid) -> String = formats::write::nine_lines;
    let _: fn(&sudoku::Grid) -> String = formats::write::sudokupad_link;
    let _: fn(&'static str) -> formats::Cause = formats::Cause::NotText;
    let _: fn(char) -> formats::Cause = formats::Cause::Stray;
    let _ = |found: char, usual: char| formats::Cause::OtherBlank { found, usual };
    let _: fn(usize) -> formats::Cause = formats::Cause::Length;
    let _: fn(usize) -> formats::Cause = formats::Cause::RowLength;
    let _: fn(usize) -> formats::Cause = formats::Cause::Rows;
    let _ = |rows: usize, columns: usize| formats::Cause::Size { rows, columns };
    let _: fn(usize) -> formats::Cause = formats::Cause::Margins;
    let _: fn(&'static str) -> formats::Cause = formats::Cause::ShortLink;
    let _: fn(String) -> formats::Cause = formats::Cause::Malformed;
    let _ = |what: &'static str, bytes: usize| formats::Cause::TooLarge { what, bytes };
    let _ = |this: formats::Cause| {
        matches!(
            this,
            formats::Cause::Empty
                | formats::Cause::NoPuzzle
                | formats::Cause::Commented
                | formats::Cause::NotText(..)
                | formats::Cause::Stray(..)
                | formats::Cause::OtherBlank { .. }
                | formats::Cause::Length(..)
                | formats::Cause::RowLength(..)
                | formats::Cause::Rows(..)
                | formats::Cause::Size { .. }
                | formats::Cause::Spaces
                | formats::Cause::Margins(..)
                | formats::Cause::VacantRows
                | formats::Cause::Rounded
                | formats::Cause::ShortLink(..)
                | formats::Cause::UnknownLink
                | formats::Cause::BrokenLink
                | formats::Cause::Malformed(..)
                | formats::Cause::TooLarge { .. }
                | formats::Cause::TooDeep
        )
    };
    implements!(formats::Cause: Clone + Eq + Error + Send + Sync);
    let _ = |alias: formats::ReadError| -> InputError<formats::Cause> { alias };
    let _ = |title: Option<String>,
             author: Option<String>,
             date: Option<String>,
             source: Option<String>| formats::Details { title, author, date, source };
    implements!(formats::Details: Clone + Debug + Default + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |givens: sudoku::Grid,
             line: usize,
             format: &'static str,
             details: formats::Details,
             variant: bool,
             warnings: Vec<String>| formats::Puzzle {
        givens,
        line,
        format,
        details,
        variant,
        warnings,
    };
    let _: fn(sudoku::Grid, usize, &'static str) -> formats::Puzzle = formats::Puzzle::new;
    implements!(formats::Puzzle: Clone + Debug + Eq + Send + Sync);
    let _ = |puzzles: Vec<formats::Puzzle>, skipped: Vec<formats::ReadError>| formats::Reading {
        puzzles,
        skipped,
    };
    implements!(formats::Reading: Clone + Debug + Default + Eq + Send + Sync);
    let _: fn() -> formats::Reader = formats::Reader::new;
    let _: fn() -> formats::Reader = formats::Reader::for_comparison;
    let _: fn(
        &mut formats::Reader,
        &[u8],
        &mut formats::Reading,
    ) -> Result<(), formats::ReadError> = formats::Reader::feed;
    let _: fn(formats::Reader, &mut formats::Reading) -> Result<(), formats::ReadError> =
        formats::Reader::finish;
    implements!(formats::Reader: Default + Send);
    let _: fn(&[u8]) -> Result<formats::Reading, formats::ReadError> = formats::read;
    let _: fn(&[u8]) -> Result<formats::Reading, formats::ReadError> = formats::read_for_comparison;
};

// picture
const _: fn() = || {
    let _: fn(&sudoku::Grid, &[usize]) -> String = picture::grid_svg;
    let _: fn(&sudoku::Grid, &[usize]) -> String = picture::numbered_grid_svg;
    let _: fn(&[usize], usize) -> String = picture::histogram_svg;
    let _: fn(&sudoku::Grid, &sudoku::Grid) -> String = picture::overlay_svg;
    let _: fn(&sudoku::LineOrder) -> String = picture::order_svg;
    let _: fn(&sudoku::Relabelling) -> String = picture::relabelling_svg;
};

// report
const _: fn() = || {
    let _: fn(&str) -> String = report::html::escaped;
    let _: fn(&str, &str) -> String = report::html::document;
    let _: fn(
        &[formats::own_link::Side; 2],
        [&[String]; 2],
        &sudoku::comparison::Comparison,
        &str,
    ) -> String = report::comparison_section;
    let _: fn(&str) -> String = report::evidence_report;
};

// sudoku
const _: fn() = || {
    let _: usize = sudoku::chance::SAMPLES;
    let _: fn(&sudoku::Grid, &sudoku::Grid) -> sudoku::chance::Baseline =
        sudoku::chance::Baseline::new;
    let _: fn(&sudoku::chance::Baseline, usize) -> sudoku::Grid = sudoku::chance::Baseline::filling;
    let _: fn(&sudoku::chance::Baseline, usize) -> usize = sudoku::chance::Baseline::sample;
    implements!(sudoku::chance::Baseline: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(&sudoku::Grid, &mut Random) -> sudoku::Grid = sudoku::chance::filled_at_random;
    let _ = |distance: usize, samples: usize, least: usize, median: usize, as_close: usize| {
        sudoku::chance::Summary { distance, samples, least, median, as_close }
    };
    let _: fn(&[usize], usize) -> Option<sudoku::chance::Summary> = sudoku::chance::Summary::new;
    let _: fn(&sudoku::chance::Summary) -> String = sudoku::chance::Summary::sentence;
    implements!(sudoku::chance::Summary: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |grids: [sudoku::Grid; 2], variants: [bool; 2]| sudoku::comparison::Pair {
        grids,
        variants,
    };
    let _: &str = sudoku::comparison::Pair::VARIANT_NOTE;
    let _: fn([&formats::own_link::Side; 2]) -> sudoku::comparison::Pair =
        sudoku::comparison::Pair::of;
    let _: fn(&sudoku::comparison::Pair) -> bool = sudoku::comparison::Pair::has_variant;
    let _: fn(&sudoku::comparison::Pair) -> sudoku::comparison::Verdict =
        sudoku::comparison::Pair::verdict;
    implements!(sudoku::comparison::Pair: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |finding: sudoku::finding::Finding, headline: String, explanation: String| {
        sudoku::comparison::Statement { finding, headline, explanation }
    };
    implements!(sudoku::comparison::Statement: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |proof: Result<sudoku::Transform, sudoku::similarity::Reason>,
             statement: Option<sudoku::comparison::Statement>| {
        sudoku::comparison::Verdict { proof, statement }
    };
    implements!(sudoku::comparison::Verdict: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |evidence: sudoku::finding::Evidence,
             proof: Result<sudoku::Transform, sudoku::similarity::Reason>,
             closest: sudoku::Transform,
             solutions: sudoku::finding::SolutionMatch| {
        sudoku::comparison::Comparison { evidence, proof, closest, solutions }
    };
    let _: fn(
        &sudoku::comparison::Pair,
        sudoku::distance::Closest,
    ) -> sudoku::comparison::Comparison = sudoku::comparison::Comparison::new;
    let _: fn(
        &sudoku::comparison::Pair,
        sudoku::distance::Closest,
        sudoku::finding::SolutionMatch,
    ) -> sudoku::comparison::Comparison = sudoku::comparison::Comparison::with_solutions;
    let _: fn(&sudoku::comparison::Comparison) -> Vec<sudoku::comparison::Statement> =
        sudoku::comparison::Comparison::statements;
    implements!(sudoku::comparison::Comparison: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(u8) -> sudoku::distance::Change = sudoku::distance::Change::Added;
    let _: fn(u8) -> sudoku::distance::Change = sudoku::distance::Change::Removed;
    let _ = |from: u8, to: u8| sudoku::distance::Change::Changed { from, to };
    let _ = |this: sudoku::distance::Change| match this {
        sudoku::distance::Change::Added(..)
        | sudoku::distance::Change::Removed(..)
        | sudoku::distance::Change::Changed { .. } => {}
    };
    implements!(sudoku::distance::Change: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _ = |cell: usize, change: sudoku::distance::Change| sudoku::distance::Edit { cell, change };
    let _: fn(&sudoku::distance::Edit, &sudoku::Grid) -> sudoku::Grid =
        sudoku::distance::Edit::apply;
    implements!(sudoku::distance::Edit: Copy + Debug + DeserializeOwned + Display + Eq + Send + Serialize + Sync);
    let _: fn(&sudoku::Grid, &sudoku::Grid) -> Vec<sudoku::distance::Edit> =
        sudoku::distance::edits;
    let _: usize = sudoku::distance::Search::SLICE;
    let _: fn(&sudoku::Grid, &sudoku::Grid) -> sudoku::distance::Search =
        sudoku::distance::Search::new;
    let _: fn(&mut sudoku::distance::Search, usize) -> bool = sudoku::distance::Search::advance;
    let _: fn(&sudoku::distance::Search) -> sudoku::distance::Closest =
        sudoku::distance::Search::best;
    implements!(sudoku::distance::Search: Clone + Debug + Send + Sync);
    let _ = |distance: usize, transform: sudoku::Transform| sudoku::distance::Closest {
        distance,
        transform,
    };
    implements!(sudoku::distance::Closest: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(&sudoku::Grid, &sudoku::Grid) -> sudoku::distance::Closest =
        sudoku::distance::distance;
    let _: fn(&sudoku::Grid, &sudoku::Grid, usize) -> Option<sudoku::distance::Closest> =
        sudoku::distance::within;
    let _ = |p: sudoku::solve::Solutions,
             q: sudoku::solve::Solutions,
             transform: Option<sudoku::Transform>| sudoku::finding::SolutionMatch {
        p,
        q,
        transform,
    };
    let _: fn(&sudoku::finding::SolutionMatch) -> Option<bool> =
        sudoku::finding::SolutionMatch::same;
    implements!(sudoku::finding::SolutionMatch: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(&sudoku::Grid, &sudoku::Grid) -> sudoku::finding::SolutionMatch =
        sudoku::finding::same_solution;
    let _: usize = sudoku::finding::MARGIN;
    let _: usize = sudoku::finding::STRAGGLERS;
    let _ = |this: sudoku::finding::Finding| match this {
        sudoku::finding::Finding::Identical
        | sudoku::finding::Finding::Similar
        | sudoku::finding::Finding::NearCopy
        | sudoku::finding::Finding::SameSolution
        | sudoku::finding::Finding::TooFewGivens
        | sudoku::finding::Finding::None => {}
    };
    let _: fn(sudoku::finding::Finding) -> &'static str = sudoku::finding::Finding::name;
    let _: fn(sudoku::finding::Finding, &sudoku::finding::Evidence) -> String =
        sudoku::finding::Finding::headline;
    let _: fn(sudoku::finding::Finding, &sudoku::finding::Evidence) -> String =
        sudoku::finding::Finding::explanation;
    let _: fn(sudoku::finding::Finding, &sudoku::finding::Evidence) -> String =
        sudoku::finding::Finding::caveat;
    implements!(sudoku::finding::Finding: Copy + Debug + DeserializeOwned + Eq + Hash + Send + Serialize + Sync);
    let _ = |original: sudoku::Grid,
             suspect: sudoku::Grid,
             distance: usize,
             samples: Vec<usize>,
             same_solution: Option<bool>,
             original_variant: bool,
             suspect_variant: bool| sudoku::finding::Evidence {
        original,
        suspect,
        distance,
        samples,
        same_solution,
        original_variant,
        suspect_variant,
    };
    let _: fn(&sudoku::finding::Evidence) -> bool = sudoku::finding::Evidence::awaits_samples;
    let _: fn(&sudoku::finding::Evidence) -> usize = sudoku::finding::Evidence::reach;
    implements!(sudoku::finding::Evidence: Clone + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(&sudoku::finding::Evidence) -> Vec<sudoku::finding::Finding> =
        sudoku::finding::findings;
    let _ = |form: sudoku::Grid, transform: sudoku::Transform, symmetries: u32| {
        sudoku::minlex::Canonical { form, transform, symmetries }
    };
    implements!(sudoku::minlex::Canonical: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(&sudoku::Grid) -> sudoku::Grid = sudoku::minlex::minlex;
    let _: fn(&sudoku::Grid) -> sudoku::minlex::Canonical = sudoku::minlex::canonical;
    let _: fn(fearless_simd::Level, &sudoku::Grid) -> sudoku::minlex::Canonical =
        sudoku::minlex::canonical_with;
    let _ = |instruction: String,
             operation: Option<sudoku::steps::Operation>,
             so_far: sudoku::Transform,
             grid: sudoku::Grid,
             touched: [bool; 81]| sudoku::replay::Frame {
        instruction,
        operation,
        so_far,
        grid,
        touched,
    };
    implements!(sudoku::replay::Frame: Clone + Debug + Eq + Send + Sync);
    let _: fn(&sudoku::Grid, &sudoku::Transform, &sudoku::Grid) -> Vec<sudoku::replay::Frame> =
        sudoku::replay::frames;
    let _: fn([usize; 2]) -> sudoku::similarity::Reason = sudoku::similarity::Reason::Givens;
    let _: fn([[u8; 9]; 2]) -> sudoku::similarity::Reason = sudoku::similarity::Reason::Frequencies;
    let _ = |this: sudoku::similarity::Reason| match this {
        sudoku::similarity::Reason::Givens(..)
        | sudoku::similarity::Reason::Frequencies(..)
        | sudoku::similarity::Reason::Layout
        | sudoku::similarity::Reason::Digits => {}
    };
    implements!(sudoku::similarity::Reason: Copy + DeserializeOwned + Eq + Error + Send + Serialize + Sync);
    let _: fn(
        &sudoku::Grid,
        &sudoku::Grid,
    ) -> Result<sudoku::Transform, sudoku::similarity::Reason> = sudoku::similarity::similarity;
    let _: fn(&mut Random) -> sudoku::Grid = sudoku::solve::random_solution;
    let _: fn(sudoku::Grid) -> sudoku::solve::Solutions = sudoku::solve::Solutions::One;
    let _ = |this: sudoku::solve::Solutions| match this {
        sudoku::solve::Solutions::None
        | sudoku::solve::Solutions::One(..)
        | sudoku::solve::Solutions::Several => {}
    };
    let _: fn(sudoku::solve::Solutions) -> Option<sudoku::Grid> = sudoku::solve::Solutions::unique;
    let _: fn(sudoku::solve::Solutions) -> &'static str = sudoku::solve::Solutions::phrase;
    implements!(sudoku::solve::Solutions: Copy + Debug + DeserializeOwned + Eq + Send + Serialize + Sync);
    let _: fn(&sudoku::Grid) -> sudoku::solve::Solutions = sudoku::solve::solve;
    let _: fn(fearless_simd::Level, &sudoku::Grid) -> sudoku::solve::Solutions =
        sudoku::solve::solve_with;
    let _ = |this: sudoku::steps::Operation| match this {
        sudoku::steps::Operation::Transpose
        | sudoku::steps::Operation::SwapBands
        | sudoku::steps::Operation::SwapRows
        | sudoku::steps::Operation::SwapStacks
        | sudoku::steps::Operation::SwapColumns
        | sudoku::steps::Operation::SwapDigits => {}
    };
    implements!(sudoku::steps::Operation: Copy + Debug + Eq + Send + Sync);
    let _: fn(&sudoku::steps::Step) -> sudoku::steps::Operation = sudoku::steps::Step::operation;
    let _: fn(&sudoku::steps::Step) -> sudoku::Transform = sudoku::steps::Step::transform;
    implements!(sudoku::steps::Step: Copy + Debug + Display + Eq + Send + Sync);
    let _: fn(&sudoku::Transform) -> Vec<sudoku::steps::Step> = sudoku::steps::steps;
    let _: usize = sudoku::CELLS;
    let _: usize = sudoku::FEWEST_GIVENS;
    let _: sudoku::Grid = sudoku::Grid::EMPTY;
    let _: fn([u8; 81]) -> Option<sudoku::Grid> = sudoku::Grid::new;
    let _: fn(&sudoku::Grid) -> &[u8; 81] = sudoku::Grid::cells;
    let _: fn(&sudoku::Grid, usize, usize) -> u8 = sudoku::Grid::at;
    let _: fn(sudoku::Grid, usize, u8) -> sudoku::Grid = sudoku::Grid::with;
    let _: fn(&sudoku::Grid) -> usize = sudoku::Grid::givens;
    let _: fn(&sudoku::Grid) -> [u8; 10] = sudoku::Grid::digit_counts;
    let _: fn(&sudoku::Grid) -> sudoku::Grid = sudoku::Grid::layout;
    let _: fn(&sudoku::Grid) -> sudoku::Grid = sudoku::Grid::transposed;
    let _: fn(&sudoku::Grid, &sudoku::Grid) -> usize = sudoku::Grid::differences;
    let _: fn(&sudoku::Grid) -> [bool; 81] = sudoku::Grid::conflicts;
    let _: fn(&sudoku::Grid) -> bool = sudoku::Grid::obeys_rules;
    let _: fn(&sudoku::Grid) -> [u8; 81] = sudoku::Grid::to_ascii;
    implements!(sudoku::Grid: Copy + Debug + Default + DeserializeOwned + Display + FromStr + Hash + Ord + Send + Serialize + Sync);
    let _ = |cell: usize, found: char| sudoku::GridError::Stray { cell, found };
    let _: fn(usize) -> sudoku::GridError = sudoku::GridError::Length;
    let _ = |this: sudoku::GridError| match this {
        sudoku::GridError::Stray { .. } | sudoku::GridError::Length(..) => {}
    };
    implements!(sudoku::GridError: Clone + Eq + Error + Send + Sync);
    let _: sudoku::LineOrder = sudoku::LineOrder::IDENTITY;
    let _: fn([u8; 9]) -> Option<sudoku::LineOrder> = sudoku::LineOrder::new;
    let _ = || {
        let _: Vec<sudoku::LineOrder> = sudoku::LineOrder::all().collect();
    };
    let _: fn(&mut Random) -> sudoku::LineOrder = sudoku::LineOrder::random;
    let _: fn(&sudoku::LineOrder) -> &[u8; 9] = sudoku::LineOrder::sources;
    let _: fn(sudoku::LineOrder, sudoku::LineOrder) -> sudoku::LineOrder = sudoku::LineOrder::then;
    let _: fn(sudoku::LineOrder) -> sudoku::LineOrder = sudoku::LineOrder::inverse;
    implements!(sudoku::LineOrder: Copy + Debug + DeserializeOwned + Eq + Hash + Send + Serialize + Sync + TryFrom<[u8; 9]>);
    let _: sudoku::Relabelling = sudoku::Relabelling::IDENTITY;
    let _: fn([u8; 9]) -> Option<sudoku::Relabelling> = sudoku::Relabelling::new;
    let _: fn([u8; 9]) -> Option<sudoku::Relabelling> = sudoku::Relabelling::completing;
    let _: fn(&mut Random) -> sudoku::Relabelling = sudoku::Relabelling::random;
    let _: fn(&sudoku::Relabelling) -> &[u8; 9] = sudoku::Relabelling::names;
    let _: fn(&sudoku::Relabelling, u8) -> u8 = sudoku::Relabelling::of;
    let _: fn(sudoku::Relabelling, sudoku::Relabelling) -> sudoku::Relabelling =
        sudoku::Relabelling::then;
    let _: fn(sudoku::Relabelling) -> sudoku::Relabelling = sudoku::Relabelling::inverse;
    implements!(sudoku::Relabelling: Copy + Debug + DeserializeOwned + Eq + Hash + Send + Serialize + Sync + TryFrom<[u8; 9]>);
    let _: [[u8; 3]; 6] = sudoku::TRIPLE_ORDERS;
    let _ =
        |transpose: bool,
         rows: sudoku::LineOrder,
         cols: sudoku::LineOrder,
         digits: sudoku::Relabelling| sudoku::Transform { transpose, rows, cols, digits };
    let _: sudoku::Transform = sudoku::Transform::IDENTITY;
    let _: fn(&mut Random) -> sudoku::Transform = sudoku::Transform::random;
    let _: fn(&sudoku::Transform, usize) -> usize = sudoku::Transform::source_of;
    let _: fn(&sudoku::Transform, &sudoku::Grid) -> sudoku::Grid = sudoku::Transform::apply;
    let _: fn(sudoku::Transform, sudoku::Transform) -> sudoku::Transform = sudoku::Transform::then;
    let _: fn(sudoku::Transform) -> sudoku::Transform = sudoku::Transform::inverse;
    implements!(sudoku::Transform: Copy + Debug + DeserializeOwned + Eq + Hash + Send + Serialize + Sync);
};

// wording
const _: fn() = || {
    let _: fn(usize) -> String = wording::grouped;
    let _: fn(usize, &str, &str) -> String = wording::counted;
    let _: fn(usize) -> String = wording::cells;
    let _: fn(f64) -> String = wording::roughly;
    let _: fn(u64) -> Random = Random::new;
    let _: fn(&mut Random, usize) -> usize = Random::below;
    implements!(Random: Clone + Debug + Send + Sync);
    let _: fn(&mut Random, &mut [u8]) = Random::shuffle;
    let _ = |line: usize, column: usize, cause: formats::Cause| InputError { line, column, cause };
    implements!(InputError<formats::Cause>: Clone + Eq + Error + Send + Sync);
};
