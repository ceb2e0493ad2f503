//! What the targets in `fuzz/` have found.

use crate::support::*;

#[test]
fn a_damaged_own_link_does_not_put_a_control_character_in_its_message() {
    assert_refused("http://a.example/#/compare?p=1\x06", "“U+0006”");
}

#[test]
fn the_first_of_ten_rows_with_trailing_commas_is_not_a_heading() {
    let table = rows(SALT, |row| joined(row, ",", "0") + ",");
    assert_refused(format!("{table}{}", &table[..19]), "10 rows");
}

#[test]
fn a_bare_puzzle_under_a_header_is_not_its_own_title() {
    assert_eq!(only(format!("title,puzzle\n{SALT} ")).title(), None);
}

#[test]
fn a_row_of_blanks_does_not_make_way_for_a_repeated_row() {
    let grid = rows(SPARSE, |row| joined(row, "\t", "_"));
    assert_refused(format!("{grid}{}", grid.lines().last().unwrap()), "which lines");
}
