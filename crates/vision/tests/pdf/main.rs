//! PDFs in the many ways that programs draw a grid, and the things that only look like one.

mod apparatus;
mod seen;

use samedoku_formats::import::Batch;
use samedoku_formats::pages::{Book, Loss, PageEvent};
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::solve;
use samedoku_solver::sudoku::{CELLS, Grid, Transform};
use samedoku_testing::pdf::{CELL, at, corner, digits, document, lattice, puzzle, text};
use samedoku_testing::{grid, outside_file, table};

const PUZZLE: &str =
    "..389.4.189.1..........328..8.......5.7...8.2.......5..157..........5.249.8.213..";

fn puzzles<const N: usize>() -> [Grid; N] {
    std::array::from_fn(|seed| {
        Transform::random(&mut Random::new(seed as u64)).apply(&grid(PUZZLE))
    })
}

fn solution(puzzle: &Grid) -> Grid {
    solve(puzzle).unique().unwrap()
}

fn read_file(bytes: Vec<u8>) -> Batch {
    let (mut book, mut all) = (Book::new(Some("book.pdf".into())), Batch::default());
    samedoku_vision::read(bytes, 1, &mut |event| all.append(book.take(event)));
    assert_eq!(book.next_page(), None);
    all
}

fn read_page(content: &str) -> Batch {
    read_file(document(&[at(100.0, 400.0, content)]))
}

fn grids(batch: &Batch) -> Vec<Grid> {
    batch.records.iter().map(|record| record.puzzle().givens_grid().unwrap()).collect()
}

fn each_cell(draw: impl Fn(usize, f64, f64) -> String) -> String {
    (0..CELLS).map(|cell| draw(cell, corner(cell).0, corner(cell).1)).collect()
}

#[test]
fn a_book_gives_its_puzzles_in_order_with_pages_and_titles_but_not_its_answers() {
    let all @ [a, b, c, d] = puzzles();
    let titled = |title, grid| text(0.0, 188.0, 12.0, title) + &puzzle(grid);
    let misprinted = solution(&puzzles::<5>()[4]);
    let batch = read_file(document(&[
        text(200.0, 400.0, 30.0, "A book"),
        at(60.0, 300.0, &titled("Third", &c))
            + &at(300.0, 552.0, &titled("Second", &b))
            + &at(60.0, 550.0, &titled("First", &a)),
        at(60.0, 550.0, &puzzle(&d)) + &at(60.0, 300.0, &lattice(9)),
        at(60.0, 550.0, &puzzle(&solution(&a))) + &at(300.0, 550.0, &puzzle(&misprinted)),
    ]));
    assert_eq!(grids(&batch), all);
    let places: Vec<_> = batch
        .records
        .iter()
        .map(|record| (record.origin().page().unwrap(), record.title()))
        .collect();
    assert_eq!(places, [(2, Some("First")), (2, Some("Second")), (2, Some("Third")), (3, None)]);
    assert_eq!(batch.notes[0].to_string(), "book.pdf: left out 2 answers to its own puzzles");
    assert!(batch.skipped.is_empty());
}

#[test]
fn captions_below_go_to_the_grid_above() {
    let [a, b] = puzzles();
    let captioned = |caption, grid| text(0.0, -16.0, 10.0, caption) + &puzzle(grid);
    let batch = read_file(document(&[
        at(60.0, 550.0, &captioned("Gentle", &a)) + &at(60.0, 340.0, &captioned("Hard", &b))
    ]));
    let titles: Vec<_> = batch.records.iter().map(|record| record.title()).collect();
    assert_eq!(titles, [Some("Gentle"), Some("Hard")]);
}

#[test]
fn every_way_of_drawing_the_lines_is_read_from_its_text() {
    let [grid] = puzzles();
    let each_line = |lines: &[usize], draw: fn(f64) -> String| {
        lines.iter().map(|&line| draw(line as f64 * CELL)).collect()
    };
    let stroked = |at| format!("{at} 0 m {at} 180 l 0 {at} m 180 {at} l S\n");
    let all: Vec<usize> = (0..=9).collect();
    let ways: [(&str, String); 7] = [
        ("a box a cell", each_cell(|_, x, y| format!("{x} {y} 20 20 re S\n"))),
        ("boxes with gaps", each_cell(|_, x, y| format!("{x} {y} 18 18 re S\n"))),
        (
            "white tiles on black",
            format!(
                "-1 -1 181 181 re f 1 g {} 0 g ",
                each_cell(|_, x, y| format!("{x} {y} 19 19 re f\n"))
            ),
        ),
        (
            "thin rectangles",
            each_line(&all, |at| format!("{at} 0 0.5 180 re 0 {at} 180 0.5 re f\n")),
        ),
        ("no outer border", each_line(&all[1..9], stroked)),
        ("boxes only", each_line(&[0, 3, 6, 9], stroked)),
        ("in a frame", lattice(9) + "0 -60 400 240 re S\n"),
    ];
    for (way, lines) in ways {
        let batch = read_page(&(lines + &digits(&grid)));
        assert_eq!(grids(&batch), [grid], "{way}");
        assert!(
            batch.records[0].origin().picture().is_none()
                && !batch.records[0].puzzle().is_variant(),
            "{way}"
        );
    }
}

#[test]
fn a_page_on_its_side_or_white_on_black_is_read() {
    let [grid] = puzzles();
    for turn in ["0 1 -1 0 200 0", "-1 0 0 -1 200 200", "0 -1 1 0 0 200"] {
        assert_eq!(grids(&read_page(&format!("{turn} cm {}", puzzle(&grid)))), [grid]);
    }
    assert_eq!(
        grids(&read_page(&format!("-100 -400 595 842 re f 1 g 1 G {}", puzzle(&grid)))),
        [grid]
    );
}

#[test]
fn only_the_givens_that_a_reader_sees_count() {
    let [grid] = puzzles();
    let solved = solution(&grid);
    let is_open = |cell: usize| grid.cells()[cell] == 0;
    let in_open_cells = |draw: fn(f64, f64) -> String| {
        each_cell(|cell, x, y| if is_open(cell) { draw(x, y) } else { String::new() })
    };
    let entered = (0..30)
        .filter(|&cell| is_open(cell))
        .fold(Grid::EMPTY, |entered, cell| entered.with(cell, solved.cells()[cell]));
    let pages = [
        ("white ink", format!("1 g {} 0 g {}", digits(&entered), puzzle(&grid))),
        (
            "covered",
            format!(
                "{} 1 g {}",
                puzzle(&solved),
                in_open_cells(|x, y| format!("{} {} 16 16 re f\n", x + 2.0, y + 2.0))
            ),
        ),
        ("pencil marks", puzzle(&grid) + &in_open_cells(|x, y| text(x + 8.0, y + 8.0, 5.0, "7"))),
        ("a player's blue", format!("{} 0 0 1 rg {}", puzzle(&grid), digits(&entered))),
        ("bold by printing twice", puzzle(&grid) + &at(0.3, 0.0, &digits(&grid))),
    ];
    for (kind, page) in pages {
        assert_eq!(grids(&read_page(&page)), [grid], "{kind}");
    }
}

#[test]
fn a_grid_typed_without_lines_is_read() {
    let [grid] = puzzles();
    let typed = grid.to_string();
    let page = each_cell(|cell, x, y| text(x, y, 11.0, &typed[cell..=cell]));
    assert_eq!(grids(&read_page(&page)), [grid]);
}

#[test]
fn a_font_that_names_no_characters_is_read_from_pixels() {
    let [grid] = puzzles();
    let pdf = String::from_utf8(document(&[at(
        100.0,
        400.0,
        &format!("2 0 0 2 0 0 cm {}", puzzle(&grid)),
    )]))
    .unwrap();
    let map = "begincmap 1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfrange <30> <39> <E000> endbfrange endcmap";
    let pdf = pdf.replace("/BaseFont/Helvetica>>\nendobj", &format!("/BaseFont/Helvetica/ToUnicode 9 0 R>>\nendobj\n9 0 obj\n<</Length {}>>\nstream\n{map}\nendstream\nendobj", map.len()));
    let batch = read_file(pdf.into_bytes());
    assert_eq!(grids(&batch), [grid]);
    assert!(batch.records[0].origin().picture().unwrap().cut_out.is_some());
}

#[test]
fn hint_grids_are_no_puzzles_and_a_grid_that_makes_none_is_skipped() {
    let hints =
        each_cell(|cell, x, y| text(x + 4.0, y + 6.0, 10.0, &(cell * 7 % 53 + 1).to_string()));
    let batch = read_page(&(lattice(9) + &hints));
    assert!(batch.records.is_empty() && batch.skipped.is_empty());

    let diagonal: String = (0..6)
        .map(|line| text(f64::from(line) * CELL + 6.0, f64::from(line) * CELL + 5.0, 14.0, "3"))
        .collect();
    let batch = read_page(&(lattice(6) + &diagonal));
    assert!(batch.records.is_empty());
    assert!(batch.skipped[0].to_string().starts_with("book.pdf, page 1: it shows a grid"));
}

#[test]
fn cages_make_a_variant_and_a_flawed_grid_is_kept_and_flagged() {
    let [grid] = puzzles();
    let caged = read_page(&(puzzle(&grid) + "[2 1] 0 d 2 2 36 16 re S\n"));
    let [cage] = caged.records[0].puzzle().clues() else { panic!("{caged:?}") };
    assert_eq!(cage.words(caged.records[0].puzzle().size()), "Killer cage at r9c1, r9c2");
    assert_eq!(grids(&caged), [grid]);

    let repeated = grid.with(0, 5).with(1, 5);
    let flawed = read_page(&puzzle(&repeated));
    assert_eq!(grids(&flawed), [repeated]);
    assert!(flawed.records[0].warnings()[0].as_str().contains("break Sudoku’s rules"));
}

#[test]
fn a_damaged_or_locked_file_is_refused_with_its_cause() {
    let refusal = |bytes: Vec<u8>| read_file(bytes).skipped[0].to_string();
    assert!(refusal(b"%PDF-1.4\nnothing more".to_vec()).contains("damaged or cut short"));

    let key = "00".repeat(32);
    let lock = format!(
        "/Root 1 0 R/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{key}>/U<{key}>>>"
    );
    let locked = String::from_utf8(document(&[lattice(9)])).unwrap().replace("/Root 1 0 R", &lock);
    assert!(refusal(locked.into_bytes()).contains("needs a password"));
}

#[test]
fn a_file_that_is_cut_short_gives_its_first_puzzles_and_says_so() {
    let all = puzzles::<6>();
    let whole = String::from_utf8(document(&all.map(|it| at(100.0, 400.0, &puzzle(&it))))).unwrap();
    let first_half = &whole[..whole.len() / 2];
    let cuts = [
        ("catalogue first", first_half.to_owned()),
        ("catalogue last", first_half.replace("/Catalog", "/Other").replace("/Kids", "/None")),
        ("laid out for the web", first_half.replacen("endobj", "endobj startxref 0 %%EOF\n", 1)),
        ("pages last", first_half.replace("/Catalog", "/Other").replace("/Contents", "/None")),
        ("in an update", whole.clone() + "99 0 obj\n<</Length 500>>\nstream\nq"),
    ];
    for (kind, cut) in cuts {
        let batch = read_file(cut.into_bytes());
        assert!(batch.records.len() >= 2 && all.starts_with(&grids(&batch)), "{kind}");
        let [skip] = &batch.skipped[..] else { panic!("{kind}: {:?}", batch.skipped) };
        assert!(skip.to_string().contains("cut short") && batch.broke_off.is_none(), "{kind}");
    }
    for trailing in ["", "\0\0\0", "\n<html>1 object, 2 <object></html>"] {
        let batch = read_file((whole.clone() + trailing).into_bytes());
        assert_eq!((grids(&batch), batch.skipped), (all.to_vec(), vec![]));
    }
}

#[test]
fn a_page_that_cannot_be_decoded_or_found_is_skipped() {
    let [grid] = puzzles();
    let scan = "300 0 0 300 50 50 cm BI /W 900 /H 900 /BPC 8 /CS /G /F /DCT ID no picture EI";
    let pdf =
        String::from_utf8(document(&[at(100.0, 400.0, &puzzle(&grid)), scan.into()])).unwrap();
    for (pdf, fault) in [
        (pdf.clone(), "page 2: it holds a picture that is damaged"),
        (pdf.replace("/Contents 7", "/Contents 9"), "page 2: its content is missing"),
        (pdf.replace("6 0 R]", "9 0 R]"), "1 of its pages cannot be found"),
    ] {
        let batch = read_file(pdf.into_bytes());
        assert_eq!(grids(&batch), [grid]);
        assert!(batch.skipped[0].to_string().contains(fault), "{:?}", batch.skipped);
    }
}

#[test]
#[ignore = "needs outside data"]
fn real_pdfs_give_their_puzzles_and_nothing_else() {
    let expected = outside_file("pictures/expected.tsv");
    let rows = table(&std::fs::read_to_string(&expected).unwrap());
    let pdfs: Vec<_> = rows.iter().filter(|row| row[0].starts_with("pdfs/")).collect();
    assert!(!pdfs.is_empty());
    for row in pdfs {
        let mut batch = read_file(std::fs::read(expected.with_file_name(&row[0])).unwrap());
        // The labels hold only the 9×9 puzzles.
        let others = batch.records.extract_if(.., |it| it.puzzle().givens_grid().is_none());
        let sides: Vec<usize> = others.map(|it| it.puzzle().size().side()).collect();
        let printed: &[usize] = match &*row[0] {
            "pdfs/quartz-word.pdf" => &[12],
            "pdfs/skia-4x4.pdf" => &[4],
            _ => &[],
        };
        assert_eq!(sides, printed, "{}", row[0]);
        let read = grids(&batch);
        let labels: Vec<Grid> = row[1].split(',').filter(|label| *label != "-").map(grid).collect();
        assert_eq!(read.len(), labels.len(), "{}", row[0]);
        for (number, (read, label)) in (1..).zip(read.into_iter().zip(labels)) {
            // The labels of these five lack the second row, which the page does print.
            let lacks_a_row = row[0].ends_with("distiller-oblong-cells.pdf") && number % 2 == 0;
            let labelled =
                (9..18).filter(|_| lacks_a_row).fold(read, |grid, cell| grid.with(cell, 0));
            assert_eq!(labelled, label, "{}, puzzle {number}", row[0]);
        }
    }
}

#[test]
fn a_new_reader_goes_on_after_a_lost_page() {
    let [a, b, c] = puzzles();
    let pdf = document(&[a, b, c].map(|grid| at(100.0, 400.0, &puzzle(&grid))));
    let (mut book, mut all, mut told) = (Book::new(None), Batch::default(), Vec::new());
    samedoku_vision::read(pdf.clone(), 1, &mut |event| told.push(event));
    told.into_iter().take(2).for_each(|event| all.append(book.take(event)));
    all.append(book.lose_page(Loss::Crash));
    samedoku_vision::read(pdf, book.next_page().unwrap(), &mut |event| {
        all.append(book.take(event))
    });

    assert_eq!(grids(&all), [a, c]);
    assert_eq!(all.records[1].origin().page(), Some(3));
    assert!(all.skipped[0].to_string().starts_with("page 2: it is damaged"));
}

#[test]
fn a_file_on_which_every_page_is_lost_is_given_up() {
    let mut book = Book::new(None);
    book.take(PageEvent::Opened { pages: 500 });
    let mut all = Batch::default();
    while book.next_page().is_some() {
        all.append(book.lose_page(Loss::Silence));
    }
    assert!(all.skipped[3].to_string().contains("those after page 3 were not tried"));
}
