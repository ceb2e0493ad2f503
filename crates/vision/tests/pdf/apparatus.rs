//! What stands around a book's grids: page numbers, titles and links.

use samedoku_formats::write::link_for_sudokupad;
use samedoku_puzzle::Puzzle;
use samedoku_testing::pdf::{Extras, document_with};

use super::*;

fn printed_pages(batch: &Batch) -> Vec<Option<&str>> {
    batch.records.iter().map(|record| record.origin().printed_page()).collect()
}

fn link(grid: Grid) -> String {
    link_for_sudokupad(&Puzzle::from(grid).into())
}

fn read_linking(pages: &[String], address: &str) -> Batch {
    let page =
        &format!("/Annots[<</Subtype/Link/Rect[100 370 160 385]/A<</S/URI/URI({address})>>>>]");
    read_file(document_with(pages, &Extras { page, ..Extras::default() }))
}

#[test]
fn a_page_has_the_number_of_its_label() {
    let pages = puzzles::<4>().map(|grid| at(100.0, 400.0, &puzzle(&grid)));
    let catalogue =
        "/PageLabels<</Kids[<</Nums[0<</S/r/St 4>> 1<</S/D>>]>><</Nums[3<</S/A/P(Z-)>>]>>]>>";
    let batch = read_file(document_with(&pages, &Extras { catalogue, ..Extras::default() }));
    assert_eq!(printed_pages(&batch), ["iv", "1", "2", "Z-A"].map(Some));
    assert_eq!(batch.records[1].origin().place().unwrap(), "book.pdf, page 2 (printed as 1)");
}

#[test]
fn or_else_the_one_in_its_margin() {
    let [grid] = puzzles();
    for (height, words, number) in [
        (30.0, "17", Some("17")),
        (30.0, "- 17 -", Some("17")),
        (810.0, "Page 17 of 80", Some("17")),
        (810.0, "17 | Gentle puzzles", Some("17")),
        (30.0, "xii", Some("xii")),
        (30.0, "2024", None),
        (810.0, "Puzzle 17", None),
        (385.0, "17", None),
    ] {
        let page = at(100.0, 400.0, &puzzle(&grid)) + &text(150.0, height, 10.0, words);
        assert_eq!(printed_pages(&read_file(document(&[page]))), [number], "{words}");
    }
}

#[test]
fn the_title_is_the_name_and_not_the_grade() {
    let [grid] = puzzles();
    for (name, name_at, grade_at) in [
        ("Puzzle 101", 206.0, 188.0),
        ("Windmill", 206.0, 188.0),
        ("Puzzle 101", -16.0, 188.0),
        ("No. 7", 188.0, -16.0),
    ] {
        let lines = text(60.0, name_at, 14.0, name) + &text(60.0, grade_at, 10.0, "Medium");
        assert_eq!(read_page(&(lines + &puzzle(&grid))).records[0].title(), Some(name));
    }
}

#[test]
fn a_link_is_a_puzzle_unless_the_book_shows_that() {
    let [shown, other] = puzzles();
    let page = at(100.0, 400.0, &puzzle(&shown));
    let pages = [text(100.0, 372.0, 10.0, "Play"), page.clone(), String::new()];
    assert_eq!(grids(&read_linking(&pages[1..2], &link(other))), [shown, other]);
    assert_eq!(grids(&read_linking(&pages[1..2], &link(shown))), [shown]);
    assert_eq!(grids(&read_linking(&pages, &link(shown))), [shown]);
    assert!(read_linking(&pages, "https://example.org/shop").skipped.is_empty());

    let short = "https://sudokupad.app/abcdefghij";
    assert!(read_linking(&pages[1..2], short).skipped.is_empty());
    assert!(read_linking(&pages[..1], short).skipped[0].to_string().contains("short link"));
}

#[test]
fn a_printed_link_may_run_over_lines() {
    let [grid] = puzzles();
    let address = format!("Play: {}", link(grid));
    let pieces = address.as_bytes().chunks(48).map(|piece| str::from_utf8(piece).unwrap());
    let lines = (0..).zip(pieces.chain(["Enjoy"]));
    let page: String =
        lines.map(|(line, piece)| text(0.0, f64::from(line) * -12.0, 10.0, piece)).collect();
    assert_eq!(grids(&read_page(&page)), [grid]);
}
