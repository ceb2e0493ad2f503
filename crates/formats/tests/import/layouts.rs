//! Rarer ways to write a grid in text.

use crate::support::*;

#[test]
fn a_call_may_name_ranges_before_its_cells() {
    let cells = spaced(&zeros(SALT)).replace(' ', ",").replace('\n', ",\n");
    only(format!("start = array2d(1..9, 1..9, [\n{cells}]);"));
    only(format!("start = array2d(1..9,1..9,[{}]);", cells.replace('\n', "")));
}

#[test]
fn givens_may_be_listed_by_their_places() {
    for (form, first) in [("r c d\n", 1), ("(r, c, d),\n", 0), ("given(r,c,d).\n", 1)] {
        let triple = |cell: usize, digit: u8, is_given: bool| {
            let figures = [('r', cell / 9 + first), ('c', cell % 9 + first), ('d', digit.into())];
            let line = figures.iter().fold(form.to_owned(), |line, (name, figure)| {
                line.replace(*name, &figure.to_string())
            });
            if is_given { line } else { String::new() }
        };
        only(each_cell(triple).concat());
    }
    assert_refused("1 2 3\n".repeat(30), "no puzzle here");
}

#[test]
fn a_sign_may_stand_between_the_rows_of_a_line() {
    only(nine_lines(&zeros(SALT)).trim().replace('\n', "."));
    only(nine_lines(SALT).trim().replace('\n', "-"));
    assert_refused(nine_lines(SALT).trim().replace('\n', "."), "89 cells");
}

#[test]
fn any_one_sign_may_be_the_blank() {
    for blank in ["e", "o", "§"] {
        for cells in [SALT, PEPPER] {
            assert_reads(spaced(cells).replace('.', blank), &[cells]);
            assert_reads(nine_lines(cells).replace('.', blank), &[cells]);
            assert_reads(cells.replace('.', blank), &[cells]);
        }
    }
    assert_refused(spaced(SALT).replacen('.', "e", 20), "“e”");
}

#[test]
fn pencil_marks_may_come_in_any_order() {
    let cells =
        each_cell(|_, digit, is_given| if is_given { digit.to_string() } else { "9281".into() });
    assert_eq!(
        only(cells.chunks(9).map(|row| row.join("  ") + "\n").collect::<String>()).warnings().len(),
        1
    );
}

#[test]
fn a_listed_row_may_be_empty() {
    let list = |cells| rows(cells, |row| format!("  - {row}"));
    assert_reads(format!("Givens:\n{}Solution:\n{}", list(PEPPER), list(PEPPER_SOLVED)), &[PEPPER]);
}

#[test]
fn joined_fields_and_lost_zeros_are_named() {
    assert_refused(format!("9{}00:00:0000", zeros(SALT)), "such as a clock");
    let numbers = rows(&zeros(SALT), |row| format!("row[1] = {:9};", row.parse::<u32>().unwrap()));
    assert_refused(numbers, "lost their leading zeros");
}

#[test]
fn a_separator_may_be_the_blank_of_a_list() {
    assert_reads(format!("{SALT}\n7 {PEPPER} hard\n").replace('.', ":"), &[SALT, PEPPER]);
    assert_reads(nine_lines(PEPPER).replace('.', ":"), &[PEPPER]);
    assert_refused(SALT[1..].replace('.', ":"), "80 cells");
}

#[test]
fn rows_may_be_macros_or_bands_in_one_string() {
    let braced = |row: &str| row.chars().map(|cell| format!("{{{cell}}}")).collect::<String>();
    only(rows(SALT, |row| format!("\\row {}", braced(row).replace('.', " "))));
    only(format!("  grid => '{} {} {}',", &SALT[..27], &SALT[27..54], &SALT[54..]));
}
