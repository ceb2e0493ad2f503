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
    assert_eq!(read("2001\n2002\n2003\n2004\n").records, []);
}

#[test]
fn a_small_grid_may_stand_on_one_line() {
    for side in [4, 6, 8] {
        let cells = written(&digits(side, 2), USUAL);
        let array = json!(digits(side, 2).chunks(side).collect::<Vec<_>>()).to_string();
        for text in [
            cells.clone(),
            format!("id,puzzle\n7,{}", zeros(&cells)),
            format!("grid = {array}"),
            json!({"puzzle": cells}).to_string(),
            json!({"all": [array]}).to_string(),
        ] {
            assert_reads(text, &[&cells]);
        }
    }
    let sparse = "1......2..4.3...";
    assert_refused(sparse, "may be a 4×4 or a piece of a 9×9");
    assert_reads(format!("Next\n{sparse}\n\n").repeat(3), &[sparse; 3]);
    assert_reads(format!("{sparse},1234431221433421"), &[sparse]);
}

#[test]
fn what_is_left_of_a_damaged_line_is_no_smaller_puzzle() {
    // Without its greater digits, a piece has its best chance.
    for cells in [SALT, PEPPER] {
        for (side, length) in [(4, 16), (6, 36), (8, 64)] {
            let cells = cells.replace(|digit: char| digit.to_digit(10) > Some(side), ".");
            for start in 0..=length {
                let piece = format!("{}{}", &cells[..start], &cells[start + 81 - length..]);
                assert_eq!(read(&piece).records, [], "{piece}");
                assert_eq!(read(&cells[start.min(81 - length)..][..length]).records, []);
            }
        }
    }
}

#[test]
fn damage_in_another_size_is_named_where_it_is() {
    for (side, height) in [(6, 2), (8, 2), (16, 4)] {
        let cells = written(&digits(side, height), USUAL);
        let rows: Vec<&str> = (0..side).map(|row| &cells[row * side..][..side]).collect();
        let with_row = |index: usize, row: &str| {
            [&rows[..index], &[row], &rows[index + 1..]].concat().join("\n")
        };
        let fault =
            |place: &str, clause: &str| format!("{place}: the grid is {side}×{side}, but {clause}");
        for index in [0, 3] {
            let (row, line) = (rows[index], index + 1);
            let short = fault(
                &format!("line {line}, column {side}"),
                &format!("this row has {} cells", side - 1),
            );
            assert_refused(with_row(index, &row[1..]), &short);
            assert_refused(
                with_row(index, &format!("{}${}", &row[..2], &row[3..])),
                &fault(&format!("line {line}, column 3"), "“$” is neither"),
            );
        }
        assert_refused(
            with_row(side - 1, &format!("{}1", &rows[side - 1][..side - 1])),
            "“1” stands twice",
        );
        assert_refused(rows[1..].join("\n"), &format!("it has {} rows", side - 1));
        let list = read(format!("{cells}\n{}\n{cells}\n", &cells[1..]));
        assert_eq!(list.records.len(), 2);
        let length = side * side;
        assert_eq!(
            list.skipped[0].fault(),
            fault(
                &format!("line 2, column {length}"),
                &format!("the line has {} cells instead of {length}", length - 1)
            )
        );
    }
}

#[test]
fn the_numbers_round_a_data_frame_are_no_cells() {
    let salt: Vec<usize> = zeros(SALT).bytes().map(|digit| usize::from(digit - b'0')).collect();
    for (side, digits) in [(6, digits(6, 2)), (8, digits(8, 2)), (9, salt), (16, digits(16, 4))] {
        let fields =
            |numbers: &[usize]| numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        let header = fields(&(0..side).collect::<Vec<_>>());
        let rows: Vec<String> = digits.chunks(side).map(fields).collect();
        let numbered: String =
            (0..).zip(&rows).map(|(number, row)| format!("\n{number},{row}")).collect();
        let without_zeros = format!(",{}\n{}", &header[1..], &numbered[2..]);
        for text in [
            format!("{header}\n{}", rows.join("\n")),
            format!(",{header}{numbered}"),
            without_zeros,
        ] {
            assert_reads(text, &[&written(&digits, USUAL)]);
        }
    }
}
