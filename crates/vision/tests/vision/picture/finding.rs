use image::imageops::{FilterType, resize, rotate90};
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;
use samedoku_vision::picture::{Corners, GridsOfPicture, decode, read, read_within};

use super::drawing::{BLUE, CELL, Page, WHITE, middle, photograph};
use super::{assert_reads, only_grid, puzzle, puzzle_and_solution};

#[track_caller]
fn assert_near(found: Corners, in_cells: Corners) {
    let errors =
        found.as_flattened().iter().zip(in_cells.as_flattened()).map(|(a, b)| a / CELL - b);
    assert!(errors.map(f32::abs).all(|error| error < 0.1), "{found:?}");
}

#[test]
fn a_grid_comes_with_its_corners_and_an_upright_cut_out() {
    let grid = assert_reads(&rotate90(&Page::with(&puzzle(1)).render()), &puzzle(1));
    assert_near(grid.corners, [[10.0, 1.0], [10.0, 10.0], [1.0, 10.0], [1.0, 1.0]]);
    let cut_out = decode(&grid.cut_out).unwrap();
    assert_eq!(cut_out.dimensions(), (360, 360));
    assert_near(
        assert_reads(&cut_out, &puzzle(1)).corners,
        [[0.0; 2], [9.0, 0.0], [9.0; 2], [0.0, 9.0]],
    );
}

#[test]
fn curved_paper_in_shadow_is_read_at_any_turn() {
    let fonts = ["Helvetica", "Times-Roman", "Courier-Bold", "Helvetica-Bold"];
    for (seed, (font, degrees)) in (1..).zip(fonts.into_iter().zip([7.0, 100.0, 171.0, 310.0])) {
        let mut page = Page::new([11.0; 2], [0.95, 0.9, 0.8]);
        page.font = font;
        page.puzzle(&puzzle(seed));
        assert_reads(&photograph(&page.render(), degrees), &puzzle(seed));
    }
}

#[test]
fn tiny_and_large_pictures_are_read() {
    let picture = Page::with(&puzzle(2)).render();
    for side in [180, 1000] {
        assert_reads(&resize(&picture, side, side, FilterType::Triangle), &puzzle(2));
    }
}

#[test]
fn a_dark_screenshot_without_a_frame_is_read() {
    let mut page = Page::new([9.0; 2], [0.1; 3]);
    (page.origin, page.ink) = ([0.0; 2], [0.85; 3]);
    page.puzzle(&puzzle(3));
    assert_reads(&page.render(), &puzzle(3));
}

#[test]
fn a_keypad_is_no_part_of_the_grid() {
    for has_lines in [true, false] {
        let mut page = Page::new([11.0, 12.0], WHITE);
        page.digits(&puzzle(4));
        page.ink = BLUE;
        (0..9).for_each(|key| page.text(middle(81 + key), 0.72, &(key + 1).to_string()));
        if has_lines {
            page.lines(9, [3, 3]);
            (0..=9).for_each(|x| page.line(&[[x as f32, 9.0], [x as f32, 10.0]], 0.025));
        }
        assert_reads(&page.render(), &puzzle(4));
    }
}

#[test]
fn puzzles_come_in_reading_order_and_without_the_answer() {
    let mut page = Page::new([21.0, 21.5], WHITE);
    let grids = [puzzle(1), puzzle(2), puzzle(3), puzzle_and_solution(9).1];
    for (grid, origin) in grids.iter().zip([[1.0, 1.5], [10.5, 1.0], [1.0, 11.5], [11.0, 11.5]]) {
        page.origin = origin;
        page.puzzle(grid);
    }
    for picture in [page.render(), rotate90(&page.render())] {
        let found: Vec<Grid> = read(&picture).grids.iter().map(|grid| grid.givens).collect();
        assert_eq!(found, grids[..3]);
    }
}

#[test]
fn grids_that_stand_close_and_show_only_their_boxes_are_told_apart() {
    let mut page = Page::new([11.0, 30.5], WHITE);
    let grids = [1, 2, 3].map(puzzle);
    for (grid, top) in grids.iter().zip([1.0, 10.7, 20.4]) {
        page.origin = [1.0, top];
        page.digits(grid);
        for at in [0.0, 3.0, 6.0, 9.0] {
            page.line(&[[at, 0.0], [at, 9.0]], 0.06);
            page.line(&[[0.0, at], [9.0, at]], 0.06);
        }
    }
    let askew = |x, y| (x as f32 + 0.06 * (610.0 - y as f32)) as u32;
    let straight = page.render();
    let picture = image::RgbImage::from_fn(straight.width(), straight.height(), |x, y| {
        *straight.get_pixel(askew(x, y).min(straight.width() - 1), y)
    });
    assert_eq!(Vec::from_iter(read(&picture).grids.iter().map(|grid| grid.givens)), grids);
}

#[test]
fn digits_as_small_as_pencil_marks_are_read_where_they_make_the_puzzle() {
    let (mut page, givens) = (Page::new([11.0; 2], WHITE), puzzle(7));
    page.lines(9, [3, 3]);
    for (cell, digit) in givens.cells().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        page.text(middle(cell), 0.3, &digit.to_string());
    }
    assert_eq!(only_grid(&page.render()).givens, givens);
}

#[test]
fn tables_and_hint_grids_are_no_puzzles() {
    let mut random = Random::new(1);
    for (boxes, numbers) in [([3, 3], 0..0), ([3, 3], 1..56), ([9, 9], 1..10)] {
        let mut page = Page::new([11.0; 2], WHITE);
        page.lines(9, boxes);
        for cell in (0..81).filter(|cell| cell % 4 != 0 && !numbers.is_empty()) {
            page.text(
                middle(cell),
                0.6,
                &(numbers.start + random.below(numbers.len())).to_string(),
            );
        }
        assert_eq!(read(&page.render()), GridsOfPicture::default(), "{numbers:?}");
    }
}

#[test]
fn cells_beyond_the_edge_are_doubts() {
    let mut page = Page::new([9.3, 11.0], WHITE);
    page.puzzle(&puzzle(5));
    let doubts = only_grid(&page.render()).doubts;
    assert!((0..9).all(|row| doubts.contains(&(9 * row + 8))), "{doubts:?}");
}

#[test]
fn rough_corners_in_any_order_give_the_grid() {
    let picture = rotate90(&Page::with(&puzzle(6)).render());
    let grid = read_within(&picture, [[408.0, 393.0], [31.0, 47.0], [45.0, 410.0], [392.0, 33.0]])
        .unwrap();
    assert_eq!((grid.givens, grid.doubts), (puzzle(6), vec![]));
    assert_near(grid.corners, [[10.0, 1.0], [10.0, 10.0], [1.0, 10.0], [1.0, 1.0]]);
    for corners in
        [[[5.0; 2]; 4], [[f32::NAN; 2]; 4], [[0.0; 2], [400.0, 0.0], [0.0, 400.0], [50.0; 2]]]
    {
        assert_eq!(read_within(&picture, corners), None);
    }
}
