//! Other sizes, regions and clues, from pictures and from PDFs.

use image::imageops::rotate90;
use samedoku_formats::import::Batch;
use samedoku_formats::pages::{Book, PageEvent};
use samedoku_puzzle::{
    Clue, ClueKind, Known, Misgiving, Parts, Point, Puzzle, Record, Regions, Rule, Rules, Size,
};
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_testing::variants::{size, solution};
use samedoku_vision::picture::{Remark, RgbImage, VariantReading, read};

use super::drawing::{BLACK, Page, WHITE, photograph, scan};
use super::printing::{cage, page_with, print, spot};

fn only_variant(picture: &RgbImage) -> VariantReading {
    let mut reading = read(picture);
    assert_eq!((reading.grids.len(), reading.variants.len()), (0, 1));
    reading.variants.remove(0)
}

fn read_pdfs(pages: &[Page]) -> Batch {
    let (mut book, mut all) = (Book::new(None), Batch::default());
    book.take(PageEvent::Opened { pages: pages.len() });
    for page in pages {
        samedoku_vision::read(page.pdf(), 1, &mut |event| {
            if matches!(event, PageEvent::Page(_)) {
                all.append(book.take(event));
            }
        });
    }
    all
}

#[track_caller]
fn assert_same(read: &Puzzle, printed: &Puzzle) {
    assert_eq!(read.givens_line(), printed.givens_line());
    assert_eq!(read.figures(), printed.figures());
    assert!(read.is_drawn_like(printed) && read.known() == Known::All, "{read:?}");
}

/// As a screenshot, and as a PDF.
#[track_caller]
fn assert_read(puzzle: &Puzzle) {
    let page = page_with(puzzle);
    assert_same(&only_variant(&page.render_enlarged(1.5)).puzzle, puzzle);
    assert_same(read_pdfs(&[page]).records[0].puzzle(), puzzle);
}

/// A solution, and the parts that keep one of every so many of its digits.
fn sparse(size: Size, every: usize) -> (Vec<u8>, Parts) {
    let mut random = Random::new(size.side() as u64);
    let digits = solution(size, &mut random);
    let givens = digits.iter().map(|&it| if random.below(every) == 0 { it } else { 0 }).collect();
    (digits, Parts { givens, ..Parts::new(size) })
}

/// A killer with no givens, and its solution. Its cages are pairs and bends.
fn killer(size: Size) -> (Puzzle, Vec<u8>) {
    let (digits, side) = (sparse(size, 1).0, size.side());
    let (mut free, mut clues) = (Vec::from_iter(0..size.cells()), Vec::new());
    while let Some(&first) = free.first() {
        let mut cells = vec![first];
        for next in [first + 1, first + side].into_iter().skip(first % 3 / 2) {
            let is_new = |cell: usize| cells.iter().all(|&other| digits[other] != digits[cell]);
            if free.contains(&next) && (next == first + side || next % side != 0) && is_new(next) {
                cells.push(next);
            }
        }
        free.retain(|cell| !cells.contains(cell));
        let sum: u8 = cells.iter().map(|&cell| digits[cell]).sum();
        let points = cells.iter().map(|&cell| Point::of_cell(cell, size));
        clues.push(Clue::new(ClueKind::KILLER_CAGE, points).with_text(&sum.to_string()));
    }
    (Puzzle::new(Parts { clues, ..Parts::new(size) }).unwrap(), digits)
}

fn jigsaw() -> Puzzle {
    // The boxes, but the first two of each band trade a cell for another.
    let region = |cell: usize| match (cell / 9 % 3, cell % 9) {
        (0, 3) => Some(cell / 27 * 3),
        (2, 2) => Some(cell / 27 * 3 + 1),
        _ => Some(cell / 27 * 3 + cell % 9 / 3),
    };
    let (_, mut parts) = sparse(Size::CLASSIC, 3);
    (0..3).for_each(|band| [3, 20].into_iter().for_each(|cell| parts.givens[27 * band + cell] = 0));
    let regions = Regions::from_labels(Size::CLASSIC, region);
    Puzzle::new(Parts { regions, ..parts }).unwrap()
}

fn path(cells: &[usize]) -> Vec<Point> {
    cells.iter().map(|&cell| Point::of_cell(cell, Size::CLASSIC)).collect()
}

#[test]
fn every_size_with_boxes_is_read() {
    for side in [4, 6, 8, 12, 16] {
        assert_read(&Puzzle::new(sparse(size(side), 2).1).unwrap());
    }
}

#[test]
fn killers_are_read_with_their_sums() {
    for side in [6, 9] {
        assert_read(&killer(size(side)).0);
    }
}

#[test]
fn what_shows_through_the_paper_is_no_clue() {
    let plain = Puzzle::new(sparse(size(6), 2).1).unwrap();
    for puzzle in [plain, jigsaw(), killer(Size::CLASSIC).0] {
        // The back's lines run through the middles of the cells, and where outlines would.
        for shift in [30, 7] {
            let picture = scan(&page_with(&puzzle).render_enlarged(1.5), shift);
            assert_same(&only_variant(&picture).puzzle, &puzzle);
        }
    }
}

#[test]
fn a_killer_is_read_from_a_small_screenshot() {
    let puzzle = killer(Size::CLASSIC).0;
    for scale in [0.9, 1.05] {
        assert_same(&only_variant(&page_with(&puzzle).render_enlarged(scale)).puzzle, &puzzle);
    }
}

#[test]
fn a_jigsaw_is_read_from_a_photo_and_on_its_side() {
    assert_read(&jigsaw());
    let picture = page_with(&jigsaw()).render();
    for picture in [photograph(&picture, 6.0), rotate90(&picture)] {
        assert_same(&only_variant(&picture).puzzle, &jigsaw());
    }
}

#[test]
fn lines_marks_and_a_diagonal_are_read() {
    let clues = vec![
        Clue::line(ClueKind::THERMOMETER, &path(&[3, 4, 14, 23])),
        Clue::line(ClueKind::PALINDROME, &path(&[54, 55, 65, 74])),
        Clue::new(ClueKind::WHITE_DOT, [Point::new(9, 14)]),
        Clue::new(ClueKind::BLACK_DOT, [Point::new(6, 3)]),
        Clue::new(ClueKind::XV, [Point::new(17, 10)]).with_text("X"),
        Clue::new(ClueKind::XV, [Point::new(4, 15)]).with_text("V"),
    ];
    let rules = Rules::new([Rule::FallingDiagonal], "");
    assert_read(&Puzzle::new(Parts { clues, rules, ..sparse(Size::CLASSIC, 6).1 }).unwrap());
}

#[test]
fn a_diagonal_among_cages_is_no_line() {
    let rules = Rules::new([Rule::FallingDiagonal, Rule::RisingDiagonal], "");
    assert_read(&Puzzle::new(Parts { rules, ..killer(Size::CLASSIC).0.to_parts() }).unwrap());
}

#[test]
fn a_line_goes_on_under_a_mark() {
    let clues = vec![
        Clue::line(ClueKind::THERMOMETER, &path(&[10, 11, 12, 13])),
        Clue::line(ClueKind::THERMOMETER, &path(&[34, 43, 52, 61])),
        Clue::new(ClueKind::XV, [Point::new(3, 6)]).with_text("X"),
        Clue::new(ClueKind::WHITE_DOT, [Point::new(10, 15)]),
    ];
    let mut parts = Parts { clues, ..sparse(Size::CLASSIC, 6).1 };
    [11, 12, 43, 52].into_iter().for_each(|cell| parts.givens[cell] = 0);
    assert_read(&Puzzle::new(parts).unwrap());
}

#[test]
fn killers_that_stand_close_together_are_all_read() {
    let puzzle = killer(Size::CLASSIC).0;
    for gap in [1.0, 2.6] {
        let mut page = Page::new([20.0 + gap, 11.0], WHITE);
        for left in [1.0, 10.0 + gap] {
            page.origin = [left, 1.0];
            print(&mut page, &puzzle);
        }
        let variants = read(&scan(&page.render_enlarged(1.5), 18)).variants;
        assert_eq!(variants.len(), 2, "{gap}");
        variants.iter().for_each(|it| assert_same(&it.puzzle, &puzzle));
    }
}

#[test]
fn ink_that_no_clue_explains_is_listed_and_keeps_the_puzzle_from_being_cleared() {
    let mut page = page_with(&killer(Size::CLASSIC).0);
    let [x, y] = spot(Point::new(9, 9));
    let scrawl =
        (0..6u8).map(|it| [x - 0.25 + 0.1 * f32::from(it), y + 0.1 + 0.15 * f32::from(it % 2)]);
    page.line(&Vec::from_iter(scrawl), 0.05);
    let reading = only_variant(&page.render_enlarged(1.5));
    assert_eq!(reading.puzzle.known(), Known::Most);
    assert!(reading.puzzle.not_understood()[0].contains("r5c5") && reading.doubts.contains(&40));
}

#[test]
fn a_misprinted_sum_is_kept_and_remarked_on() {
    let (puzzle, _) = killer(Size::CLASSIC);
    let misprint = puzzle.clues()[0].clone().with_text("44");
    let puzzle = puzzle.with_clue(0, Some(misprint));
    let reading = only_variant(&page_with(&puzzle).render_enlarged(1.5));
    assert_same(&reading.puzzle, &puzzle);
    assert!(reading.remarks.contains(&Remark::Misgiving(Misgiving::SumsDisagree)));
}

#[test]
fn a_killers_answer_is_left_out_with_or_without_its_cages() {
    let (puzzle, givens) = killer(size(6));
    let answer = Puzzle::new(Parts { givens, ..puzzle.to_parts() }).unwrap();
    for answer in [answer.givens_only(), answer] {
        let batch = read_pdfs(&[page_with(&puzzle), page_with(&answer)]);
        assert_eq!(batch.records.len(), 1);
        assert!(batch.notes[0].text.contains("1 answer"));
    }
}

#[test]
fn a_calcudoku_gives_nothing() {
    let mut page = Page::new([11.0; 2], WHITE);
    page.lines(9, [9, 9]);
    for (clue, sign) in killer(Size::CLASSIC).0.clues().iter().zip("+x-+".chars().cycle()) {
        cage(&mut page, clue.points(), &format!("{}{sign}", clue.text()));
    }
    assert_eq!(read(&page.render_enlarged(1.5)), Default::default());
    let batch = read_pdfs(&[page]);
    assert_eq!((batch.records, batch.skipped), (vec![], vec![]));
}

#[test]
fn signs_of_arithmetic_do_not_hide_a_proper_classic() {
    let givens = super::puzzle(9);
    let mut page = Page::with(&givens);
    for (clue, label) in killer(Size::CLASSIC).0.clues().iter().zip(["12+", "30x", "9+", "14x"]) {
        cage(&mut page, clue.points(), label);
    }
    assert_eq!(read_pdfs(&[page]).records[0].puzzle().givens(), givens.cells());
}

#[test]
fn each_grid_of_a_samurai_is_read() {
    let (mut page, mut random) = (Page::new([23.0; 2], WHITE), Random::new(1));
    let mut printed = Vec::new();
    for origin in [[1.0, 1.0], [13.0, 1.0], [7.0, 7.0], [1.0, 13.0], [13.0, 13.0]] {
        let is_given =
            |cell: usize| cell.is_multiple_of(2) && (cell / 27 == 1 || cell % 9 / 3 == 1);
        let full = random_solution(&mut random);
        let grid =
            (0..81).fold(full, |grid, cell| if is_given(cell) { grid } else { grid.with(cell, 0) });
        (page.origin, page.ink) = (origin, BLACK);
        print(&mut page, &grid.into());
        printed.push(grid.to_string());
    }
    let records = read_pdfs(&[page]).records;
    let givens = |record: &Record| record.puzzle().as_classic().as_ref().map(Grid::to_string);
    let mut found: Vec<String> = records.iter().filter_map(givens).collect();
    [&mut found, &mut printed].into_iter().for_each(|grids| grids.sort());
    assert_eq!(found, printed);
    assert!(records.iter().all(|it| it.warnings()[0].as_str().contains("5 grids of a samurai")));
}

#[test]
fn four_corners_give_a_variant_of_any_size() {
    let (puzzle, _) = killer(size(6));
    let corners = [[66.0, 55.0], [415.0, 64.0], [424.0, 417.0], [58.0, 426.0]];
    let record = samedoku_vision::read_within(&page_with(&puzzle).render_enlarged(1.5), corners);
    assert_same(record.unwrap().puzzle(), &puzzle);
}
