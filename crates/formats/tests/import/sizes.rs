//! Other sizes than 9×9 in plain text.

use serde_json::json;

use crate::support::*;

/// A valid grid with boxes of this height, of which two cells in three are given.
fn digits(side: usize, height: usize) -> Vec<usize> {
    let solved = |cell: usize| {
        (cell / side % height * (side / height) + cell / side / height + cell % side) % side + 1
    };
    (0..side * side)
        .map(|cell| if (cell * cell + cell / side) % 3 == 1 { 0 } else { solved(cell) })
        .collect()
}

fn written(digits: &[usize], symbols: &str) -> String {
    digits.iter().map(|&digit| &symbols[digit..=digit]).collect()
}

const USUAL: &str = ".123456789ABCDEFG";

#[test]
fn a_sound_square_grid_is_read_at_its_size() {
    for (side, height) in [(4, 2), (6, 2), (8, 2), (12, 3), (16, 4)] {
        let digits = digits(side, height);
        let expected = written(&digits, USUAL);
        let lines = |write: &dyn Fn(&[usize]) -> String| {
            digits.chunks(side).map(|row| write(row) + "\n").collect::<String>()
        };
        let numbers = |row: &[usize], between: &str, blank: &str| {
            row.iter()
                .map(|&digit| if digit == 0 { blank.into() } else { digit.to_string() })
                .collect::<Vec<_>>()
                .join(between)
        };
        for text in [
            lines(&|row| written(row, USUAL)),
            lines(&|row| format!("| {} |", numbers(row, " ", "."))).replacen('\n', "\n+----+\n", 2),
            lines(&|row| format!("[{}],", numbers(row, ", ", "0"))),
            lines(&|row| numbers(row, "\t", "")),
            json!({"puzzle": digits.chunks(side).collect::<Vec<_>>()}).to_string(),
        ] {
            let batch = assert_reads(format!("Small\n{text}\n\n{SALT}"), &[&expected, SALT]);
            assert_eq!(
                (batch.records[0].puzzle().size().side(), batch.records[0].title()),
                (side, Some("Small"))
            );
        }
    }
}

#[test]
fn sixteen_digits_are_written_in_three_ways() {
    let digits = digits(16, 4);
    for symbols in [USUAL, ".0123456789ABCDEF", "-abcdefghijklmnop"] {
        assert_reads(written(&digits, symbols), &[&written(&digits, USUAL)]);
    }
}

#[test]
fn a_solution_of_another_size_is_left_out() {
    assert_reads("1..4\n.41.\n2..3\n.32.\n\n1234\n3412\n2143\n4321\n", &["1..4.41.2..3.32."]);
}

#[test]
fn answers_at_the_back_are_left_out_at_any_size() {
    let lines = |cells: &str| cells.as_bytes().chunks(4).collect::<Vec<_>>().join(&b'\n');
    let grids = ["1..4.41.2..3.32.", "2..4.42.1..3.31.", "1234341221434321", "2134342112434312"];
    let book = grids.map(lines).join(&b"\n\nNext\n"[..]);
    let batch = assert_reads(book, &grids[..2]);
    assert_eq!(notes(&batch), ["file: left out 2 solutions, the first on line 13"]);
}

#[test]
fn no_part_of_a_larger_grid_passes_for_a_smaller_one() {
    for cells in [SALT, PEPPER, SALT_SOLVED] {
        for side in [4, 6, 8] {
            for (top, left) in
                (0..=9 - side).flat_map(|top| (0..=9 - side).map(move |left| (top, left)))
            {
                let part: String = (top..top + side)
                    .map(|row| format!("{}\n", &cells[row * 9 + left..][..side]))
                    .collect();
                assert_eq!(read(&part).records, [], "{part}");
            }
        }
    }
    for (side, height) in [(4, 2), (6, 2), (8, 2)] {
        assert_eq!(read(written(&digits(side, height), USUAL)).records, []);
    }
    assert_eq!(read("2001\n2002\n2003\n2004\n").records, []);
}
