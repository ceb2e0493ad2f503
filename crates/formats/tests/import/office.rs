//! Workbooks, documents and books.

use samedoku_formats::import::{self, FileKind, Options};

use crate::packages::*;
use crate::support::*;

#[test]
fn a_grid_is_found_anywhere_on_any_sheet() {
    for (top, left) in [(0, 0), (1, 1), (5, 3)] {
        let batch = assert_reads(
            workbook([grid_at(top, left, SALT), grid_at(top, left, PEPPER)]),
            &[SALT, PEPPER],
        );
        assert_eq!(
            places(&batch),
            ["One", "Two"].map(|sheet| format!("file/{sheet}, line {}", top + 1))
        );
    }
}

#[test]
fn grids_side_by_side_keep_their_titles_and_lose_their_solutions() {
    let titles =
        vec![(0, 1, "Salt".into()), (0, 11, "Pepper by Ann".into()), (3, 22, "Total".into())];
    let sheet = [titles, grid_at(1, 1, SALT), grid_at(1, 11, PEPPER), grid_at(12, 1, SALT_SOLVED)];
    let batch = assert_reads(workbook([sheet.concat(), row_of(0, &["Notes"])]), &[SALT, PEPPER]);
    assert_eq!(details(&batch.records[0]), ["Salt", "", "", ""]);
    assert_eq!(details(&batch.records[1]), ["Pepper", "Ann", "", ""]);
}

#[test]
fn a_sheet_may_be_a_list_with_named_columns() {
    let sheet = [
        row_of(0, &["Title", "Puzzle", "Author"]),
        row_of(1, &["\"Salt\", fine", SALT, "Ann"]),
        row_of(2, &["Pepper", &nine_lines(PEPPER), "Bo"]),
        row_of(3, &["Rounded", "1.03006e80", "Bo"]),
    ];
    let batch = read(workbook([sheet.concat(), Vec::new()]));
    assert_eq!(all_givens(&batch), [SALT, PEPPER]);
    assert_eq!(details(&batch.records[0]), ["\"Salt\", fine", "Ann", "", ""]);
    assert!(batch.skipped[0].to_string().contains("line 4, column 9: a spreadsheet has rounded"));
}

#[test]
fn a_grid_that_lacks_a_column_is_not_filled_up() {
    let mut cells = grid_at(0, 0, SALT);
    cells.retain(|(_, column, _)| *column != 4);
    cells.iter_mut().for_each(|(_, column, _)| *column -= usize::from(*column > 4));
    assert_refused(workbook([cells, Vec::new()]), "file/One");
}

#[test]
fn an_opendocument_sheet_repeats_its_empty_cells() {
    let margin = "<table:table-cell table:number-columns-repeated='2'/>";
    let rest = "<table:table-row table:number-rows-repeated='1048000'><table:table-cell table:number-columns-repeated='16384'/></table:table-row>";
    let rows = table_rows(PEPPER, &OPEN_ROW.replace('#', &format!("{margin}#")), OPEN_CELL);
    let sheet = |rows: &str| {
        open_document("spreadsheet", &format!("<table:table table:name='May'>{rows}</table:table>"))
    };
    assert_eq!(places(&assert_reads(sheet(&(rows + rest)), &[PEPPER])), ["file/May, line 1"]);
    let endless = rest
        .replace("/>", &format!("><text:p>{}</text:p></table:table-cell>", "x".repeat(1 << 20)));
    assert_refused(sheet(&endless), "over the limit of 256 MB");
}

#[test]
fn documents_give_their_tables_and_paragraphs() {
    let paragraph = |text: &str| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>");
    let table = table_rows(PEPPER, "<w:tr>#</w:tr>", &format!("<w:tc>{}</w:tc>", paragraph("#")));
    let body = format!(
        "{}<w:tbl>{table}</w:tbl>{}{}",
        paragraph("Pepper &amp; Co"),
        paragraph("Salt"),
        rows(SALT, paragraph)
    );
    let word = zip(&[("word/document.xml", format!("<w:document>{body}</w:document>").as_bytes())]);
    let batch = assert_reads(word, &[PEPPER, SALT]);
    assert_eq!(
        batch.records.iter().map(|record| details(record)[0]).collect::<Vec<_>>(),
        ["Pepper & Co", "Salt"]
    );

    let table = format!("<table:table>{}</table:table>", table_rows(SALT, OPEN_ROW, OPEN_CELL));
    assert_eq!(
        only(open_document("text", &format!("<text:h>Salt</text:h>{table}"))).title(),
        Some("Salt")
    );
    assert_refused(open_document("text", "<text:p>Dear Ann</text:p>"), "no puzzle was found");
}

#[test]
fn a_book_gives_its_tables_and_hands_over_its_pictures() {
    let table = table_rows(SALT, "<tr>#</tr>", "\n<td>#&nbsp;</td>");
    let page = format!(
        "<?xml version='1.0'?><html><head><title>Book</title></head><body><h2>Salt</h2><table>{table}</table></body></html>"
    );
    let book = zip(&[
        ("mimetype", b"application/epub+zip"),
        ("style.css", b"td { width: 1em }"),
        ("cover.xhtml", b"<html><body><p>A book</p></body></html>"),
        ("one.xhtml", page.as_bytes()),
        ("two.png", PICTURE),
    ]);
    let batch = import::read(
        Some("a.epub"),
        &book,
        &Options { handed_over: &[FileKind::Picture], ..Options::default() },
    );
    assert_eq!((all_givens(&batch), batch.records[0].title()), (vec![SALT.into()], Some("Salt")));
    assert_eq!((batch.skipped.len(), batch.notes.len()), (0, 0));
    let picture = batch.handed_over.unwrap();
    assert_eq!((picture.name.as_deref(), &picture.bytes[..]), (Some("a.epub/two.png"), PICTURE));
    assert_eq!(picture.gave_nothing(None).skipped, []);
}

#[test]
fn a_brace_does_not_open_an_object_in_a_heading_above_it() {
    let words = vec![(1, 0, "\"Salt\": easy".into()), (2, 22, "{".into())];
    assert_reads(workbook([[words, grid_at(3, 0, SALT)].concat(), Vec::new()]), &[SALT]);
}

#[test]
fn a_line_break_in_a_book_neither_joins_nor_parts_words() {
    let page = format!("<body><h2><b>S</b>alt by\n  <i>Ann Lee</i></h2><p>{SALT}</p></body>");
    let book = zip(&[("mimetype", b"application/epub+zip"), ("one.xhtml", page.as_bytes())]);
    assert_eq!(details(&only(book)), ["Salt", "Ann Lee", "", ""]);
}

#[test]
fn merged_blocks_are_cells() {
    let mut cells = grid_at(0, 0, SALT);
    cells.iter_mut().for_each(|(row, column, _)| (*row, *column) = (*row * 3, *column * 2));
    let merges = each_cell(|cell, _, _| {
        let [left, right] = [0, 1].map(|step| char::from(b'A' + cell as u8 % 9 * 2 + step));
        format!("<mergeCell ref='{left}{}:{right}{}'/>", cell / 9 * 3 + 1, cell / 9 * 3 + 3)
    });
    let sheet = worksheet(cells).replace(
        "</sheetData>",
        &format!("</sheetData><mergeCells>{}</mergeCells>", merges.concat()),
    );
    only(workbook_of([sheet, worksheet(Vec::new())], "visible", &[]));
}

#[test]
fn working_tables_and_empty_grids_are_no_puzzles() {
    let counts: String = (0..81).map(|cell| (cell * cell % 7 % 4).to_string()).collect();
    let others = [grid_at(0, 0, &counts), grid_at(11, 0, &"0".repeat(81))].concat();
    only(workbook([grid_at(0, 0, SALT), others.clone()]));
    assert_refused(workbook([others, Vec::new()]), "no puzzle was found");
}

#[test]
fn other_grids_show_where_one_with_an_empty_row_starts() {
    let sparse =
        ".........1...5...9.6.....2...3.......8..1..4.......7...2.....6.9...8...1..4...3..";
    let titled = |top, cells| [row_of(top, &["Puzzle"]), grid_at(top + 1, 0, cells)].concat();
    let sheet = [titled(0, sparse), titled(11, SALT)].concat();
    assert_reads(workbook([sheet, Vec::new()]), &[sparse, SALT]);
}

#[test]
fn an_opendocument_date_is_taken_from_its_value() {
    let cell = |text: &str| OPEN_CELL.replace('#', text);
    let date = cell("02/01/24").replacen('>', " office:date-value='2024-01-02T00:00:00'>", 1);
    let rows =
        [cell("Puzzle") + &cell("Date"), cell(SALT) + &date].map(|it| OPEN_ROW.replace('#', &it));
    let record = only(open_document(
        "spreadsheet",
        &format!("<table:table>{}</table:table>", rows.concat()),
    ));
    assert_eq!(details(&record)[2], "2024-01-02");
}
