//! What holds for every grid, and for every way of cutting the input.

use proptest::prelude::*;
use samedoku_solver::formats::own_link::{self, Side};
use samedoku_solver::formats::{Details, Reader, Reading, write};
use samedoku_solver::sudoku::Grid;

use crate::*;
use samedoku_testing::{grids, seeded};

type Writer = fn(&Grid) -> String;

const WRITERS: [Writer; 8] = [
    write::one_line,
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
        let details = Details { title: Some(title), ..Details::default() };
        let sides = [Side { givens: p, variant, details }, Side { givens: q, ..Side::default() }];
        let link = format!("https://a.example/#/compare?{}", own_link::write_query(&sides[0], &sides[1]));
        let side = |Puzzle { givens, variant, details, .. }| Side { givens, variant, details };
        prop_assert_eq!(puzzles(link).into_iter().map(side).collect::<Vec<_>>(), sides);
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

    #[test]
    fn chunks_may_be_cut_anywhere(
        parts in prop::collection::vec((grids(), 0..WRITERS.len(), "(\r\n|\n|\r)(|Café\n|12\\.\\.5\n|\n)"), 1..6),
        size in 1..200usize,
        wide: bool,
    ) {
        let text: String = parts.iter().map(|(grid, writer, end)| WRITERS[*writer](grid) + end).collect();
        let bytes = if wide { text.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.clone().into_bytes() };
        let (mut reader, mut reading) = (Reader::new(), Reading::default());
        for chunk in bytes.chunks(size) {
            reader.feed(chunk, &mut reading).unwrap();
        }
        prop_assert_eq!(reader.finish(&mut reading).map(|()| reading), read(text.as_bytes()));
    }
}
