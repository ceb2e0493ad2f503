//! A grid with one cell or one line too many or too few is read rightly or not at all.
#![no_main]

const BLANKS: [&str; 7] = [".", "0", "x", "_", "*", "-", "·"];
const BETWEEN_CELLS: [&str; 6] = ["", " ", ",", "\t", ", ", " | "];
const AROUND_ROWS: [(&str, &str); 5] =
    [("", ""), ("> ", " "), ("| ", " |"), ("[", "],"), ("", ",")];
const BETWEEN_BANDS: [&str; 4] = ["", "\n", "---+---+---\n", "===========\n"];

fn pick<T: Copy>(choices: &[T], choice: u8) -> T {
    choices[usize::from(choice) % choices.len()]
}

libfuzzer_sys::fuzz_target!(|input: ([u8; 8], [u8; 81])| {
    let ([blank, between, around, band, damage, row, column, extra], cells) = input;
    let cells = cells.map(|cell| (cell % 16).saturating_sub(6));
    // Unless some undamaged row has both digits and blanks, a row of dashes is just a rule.
    let is_mixed = |row: &[u8]| row.contains(&0) && row.iter().any(|&cell| cell != 0);
    if cells.contains(&0) && cells.chunks(9).filter(|row| is_mixed(row)).count() < 2 {
        return;
    }
    let write = |cell: &u8| if *cell == 0 { pick(&BLANKS, blank).into() } else { cell.to_string() };
    let mut rows: Vec<Vec<String>> =
        cells.chunks(9).map(|row| row.iter().map(write).collect()).collect();
    let (row, column) = (usize::from(row) % 9, usize::from(column) % 9);
    match damage % 4 {
        0 => drop(rows[row].remove(column)),
        1 => rows[row].insert(column, write(&(extra % 10))),
        2 => drop(rows.remove(row)),
        _ => rows.insert(row, rows[column].clone()),
    }
    let (before, after) = pick(&AROUND_ROWS, around);
    let line =
        |row: &Vec<String>| format!("{before}{}{after}\n", row.join(pick(&BETWEEN_CELLS, between)));
    let bands: Vec<String> = rows.chunks(3).map(|rows| rows.iter().map(line).collect()).collect();
    let text = bands.join(pick(&BETWEEN_BANDS, band));
    let records = samedoku_fuzz::read(text.as_bytes()).records;
    assert!(records.iter().all(|record| record.puzzle().givens() == cells), "misread:\n{text}");
});
