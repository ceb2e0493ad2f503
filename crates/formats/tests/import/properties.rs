//! What holds for every grid, and for every way of cutting the input.

use proptest::prelude::*;
use samedoku_formats::import::{Batch, Import, Options, Purpose};
use samedoku_formats::{own_link, write};
use samedoku_puzzle::{Both, Detail, Puzzle, Record};
use samedoku_solver::sudoku::Grid;

use crate::support::*;
use samedoku_testing::{grids, seeded};

type Writer = fn(&Grid) -> String;

const WRITERS: [Writer; 8] = [
    Grid::to_string,
    write::nine_lines,
    write::sudokupad_link,
    |grid| grid.to_string().replace('.', "0"),
    |grid| nine_lines(&grid.to_string().replace('.', "0")),
    |grid| rows(&grid.to_string(), |row| joined(row, ",", "X")),
    |grid| banded(&rows(&grid.to_string(), |row| joined(row, " ", ".")), "------+-----"),
    |grid| rows(&grid.to_string(), |row| format!("[{}],", joined(row, ", ", "0"))),
];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_is_written_is_read(grid in grids()) {
        for write in WRITERS {
            assert_reads(write(&grid), &[&grid.to_string()]);
        }
    }

    #[test]
    fn judge_input_is_any_two_grids(p in grids(), q in grids(), end in "\n|\r\n|\n\n| \n") {
        let (p, q) = (p.to_string(), q.to_string());
        assert_reads((nine_lines(&p) + &nine_lines(&q)).replace('\n', &end), &[&p, &q]);
    }

    #[test]
    fn our_own_link_keeps_both_sides(p in grids(), q in grids(), variant: bool, title in "\\PC{1,30}") {
        let mut original = Record::from(if variant { Puzzle::with_unread_clues(p) } else { p.into() });
        original.details_mut().set(Detail::Title, title);
        let suspect = Record::from(Puzzle::from(q));
        let found = puzzles(own_link::compare_link("https://a.example/", Both::new(&original, &suspect)));
        let side = |record: &Record| (record.puzzle().clone(), record.details().clone());
        prop_assert_eq!(found.iter().map(side).collect::<Vec<_>>(), [side(&original), side(&suspect)]);
    }

    /// A cell lost or gained must never come out as some other puzzle.
    #[test]
    fn one_cell_more_or_less_is_refused(grid in grids(), place: prop::sample::Index, extra in "[1-9.]?") {
        for write in [WRITERS[0], WRITERS[1], WRITERS[3], WRITERS[4], WRITERS[6]] {
            let mut text = write(&grid);
            let cells: Vec<usize> = text.match_indices(|found: char| found == '.' || found.is_ascii_digit()).map(|(at, _)| at).collect();
            let at = *place.get(&cells);
            text.replace_range(at..at + usize::from(extra.is_empty()), &extra);
            refusal(text);
        }
    }

    /// A line that comes byte by byte never takes the fast path.
    #[test]
    fn the_fast_path_reads_lists_as_the_scanner_does(
        lines in prop::collection::vec(
            (
                "(|Easy ones\n|\n|id,puzzle,title\n)(|[0-9a-f]{1,14}[ ,;\t]|20240101 )",
                prop::sample::select(&[SALT, PEPPER, SPARSE, SALT_SOLVED][..]),
                prop::string::string_regex(&format!("(|[ ,;\t]([ #,.0-9a-zE]{{0,12}}|#Killer|{SALT_SOLVED}|{PEPPER_SOLVED}))\r?\n")).unwrap(),
            ),
            1..5,
        ),
        purpose in prop::sample::select(&[Purpose::Collection, Purpose::Pairs][..]),
    ) {
        let text: String = lines.iter().map(|(before, cells, after)| format!("{before}{cells}{after}")).collect();
        let (mut import, mut found) = (Import::new(Some("file"), &Options { purpose, ..Options::default() }), Batch::default());
        text.as_bytes().chunks(1).for_each(|chunk| found.append(import.feed(chunk)));
        import.finish().for_each(|batch| found.append(batch));
        let whole = read_for(purpose, text);
        prop_assert_eq!((found.records, found.skipped, found.notes), (whole.records, whole.skipped, whole.notes));
    }

    #[test]
    fn chunks_may_be_cut_anywhere(
        parts in prop::collection::vec((grids(), 0..WRITERS.len(), "(\r\n|\n|\r)(|Café\n|12\\.\\.5\n|\n)"), 1..6),
        size in 1..200usize,
        wide: bool,
    ) {
        let text: String = parts.iter().map(|(grid, writer, end)| WRITERS[*writer](grid) + end).collect();
        let bytes = if wide { format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.clone().into_bytes() };
        let (mut import, mut found) = (Import::new(Some("file"), &Options::default()), Batch::default());
        bytes.chunks(size).for_each(|chunk| found.append(import.feed(chunk)));
        import.finish().for_each(|batch| found.append(batch));
        let whole = read(text);
        prop_assert_eq!((found.records, found.skipped), (whole.records, whole.skipped));
    }
}
