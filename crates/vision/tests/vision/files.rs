//! Whole files that are neither PDFs nor plain pictures, and the known misreadings.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use samedoku_formats::import::Batch;
use samedoku_formats::pages::Book;
use samedoku_solver::Random;
use samedoku_solver::sudoku::{Grid, Transform};
use samedoku_testing::{grid, outside_file, table};
use tiff::encoder::{Compression, TiffEncoder, colortype};

const PUZZLE: &str =
    "..389.4.189.1..........328..8.......5.7...8.2.......5..157..........5.249.8.213..";

fn read_file(bytes: Vec<u8>) -> Batch {
    let (mut book, mut all) = (Book::new(None), Batch::default());
    samedoku_vision::read(bytes, 1, &mut |event| all.append(book.take(event)));
    all
}

fn grids(batch: &Batch) -> Vec<Grid> {
    batch.records.iter().map(|record| record.puzzle().givens_grid().unwrap()).collect()
}

/// A square of cells 40 wide, whose digits are written column by column.
fn drawing(cells: &[u8], heavy: usize) -> String {
    let side = cells.len().isqrt();
    let line = |line: usize| {
        let (at, end, width) =
            (40 * line, 40 * side, if line.is_multiple_of(heavy) { 3 } else { 1 });
        format!(
            "<path d='M{at} 0V{end}M0 {at}H{end}' stroke='currentColor' stroke-width='{width}'/>"
        )
    };
    let digit = |index: usize| {
        let (column, row) = (index / side, index % side);
        let (x, y, digit) = (40 * column + 12, 40 * row + 30, cells[side * row + column]);
        (digit != 0).then(|| {
            format!("<text x='{x}' y='{y}' font-size='28' fill='currentColor'>{digit}</text>")
        })
    };
    (0..=side).map(line).chain((0..cells.len()).filter_map(digit)).collect()
}

fn svg(ink: &str, height: usize, content: &str) -> Vec<u8> {
    format!("<svg viewBox='-20 -20 800 {height}' color='{ink}'>{content}</svg>").into_bytes()
}

#[test]
fn svg_is_read_as_it_is_drawn() {
    let hidden = "<text x='12' y='30' font-size='28' visibility='hidden'>7</text>";
    for ink in ["black", "white"] {
        let batch = read_file(svg(ink, 400, &(drawing(grid(PUZZLE).cells(), 3) + hidden)));
        assert_eq!((grids(&batch), batch.skipped), (vec![grid(PUZZLE)], vec![]), "{ink}");
    }
    assert!(read_file(b"<svg><g></svg>".into()).skipped[0].to_string().contains("damaged"));
}

#[test]
fn white_ink_on_nothing_is_read() {
    let dark =
        samedoku_vision::pixels(&svg("black", 400, &drawing(grid(PUZZLE).cells(), 3))).unwrap();
    let ink = |x, y| Rgba([255, 255, 255, !dark.get_pixel(x, y).0[0]]);
    let mut png = Cursor::new(Vec::new());
    RgbaImage::from_fn(dark.width(), dark.height(), ink)
        .write_to(&mut png, ImageFormat::Png)
        .unwrap();
    assert_eq!(grids(&read_file(png.into_inner())), [grid(PUZZLE)]);
}

#[test]
fn an_answer_at_the_edge_is_no_puzzle() {
    let answer = samedoku_solver::sudoku::solve::random_solution(&mut Random::new(3));
    let below =
        format!("<g transform='translate(0 400) scale(0.7)'>{}</g>", drawing(answer.cells(), 3));
    for height in (600..680).step_by(9) {
        let batch = read_file(svg("black", height, &(drawing(grid(PUZZLE).cells(), 3) + &below)));
        assert_eq!((grids(&batch), batch.skipped), (vec![grid(PUZZLE)], vec![]), "{height}");
    }
}

#[test]
fn what_else_looks_like_a_puzzle_is_skipped_or_a_variant() {
    let mut small = [0; 36];
    (0..6).for_each(|row| small[6 * row + row * 5 % 6] = row as u8 + 1);
    let beside = format!("<g transform='translate(450)'>{}</g>", drawing(&small, 6));
    let batch = read_file(svg("black", 400, &(drawing(grid(PUZZLE).cells(), 3) + &beside)));
    assert_eq!((grids(&batch), batch.skipped.len()), (vec![grid(PUZZLE)], 1));

    let sparse = (36..81).fold(grid(PUZZLE), |sparse, cell| sparse.with(cell, 0));
    let batch = read_file(svg("black", 400, &drawing(sparse.cells(), 3)));
    assert!(batch.records[0].puzzle().known().lacks_clues());
}

#[test]
fn each_page_of_a_tiff_is_read_and_a_lost_one_is_skipped() {
    let puzzles = [1, 2].map(|seed| Transform::random(&mut Random::new(seed)).apply(&grid(PUZZLE)));
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap().with_compression(Compression::Lzw);
    for puzzle in puzzles {
        let page =
            samedoku_vision::pixels(&svg("black", 400, &drawing(puzzle.cells(), 3))).unwrap();
        encoder.write_image::<colortype::RGB8>(page.width(), page.height(), &page).unwrap();
    }
    let mut bytes = file.into_inner();
    let batch = read_file(bytes.clone());
    assert_eq!((grids(&batch), batch.records[1].origin().page()), (puzzles.into(), Some(2)));

    bytes.truncate(bytes.len() * 3 / 4);
    let batch = read_file(bytes);
    assert_eq!(grids(&batch), puzzles[..1]);
    assert!(batch.skipped[0].to_string().starts_with("page 2: the picture is damaged"));
}

/// Its pages show [`PUZZLE`] in Group 4, in Group 3 with reversed bits, by a palette and as JPEG.
#[test]
fn a_scanners_codes_are_read() {
    let batch = read_file(include_bytes!("scanned.tif").into());
    assert_eq!((grids(&batch), batch.skipped), (vec![grid(PUZZLE); 4], vec![]));
}

#[test]
#[ignore = "needs outside data"]
fn the_known_misreadings_are_mended() {
    let expected = outside_file("misreads/expected.tsv");
    let mut rows = table(&std::fs::read_to_string(&expected).unwrap());
    rows.retain(|row| {
        ["pdf-", "pic", "photo-", "drawn.svg"].iter().any(|it| row[0].starts_with(it))
    });
    assert!(!rows.is_empty());
    for row in rows {
        let batch = read_file(std::fs::read(expected.with_file_name(&row[0])).unwrap());
        let read = grids(&batch);
        assert_eq!(
            (read.len().to_string(), read[0]),
            (row[1].clone(), grid(&row[2])),
            "{}",
            row[0]
        );
        assert_eq!(!batch.skipped.is_empty(), row[3].contains("listed as skipped"), "{}", row[0]);
    }
}
