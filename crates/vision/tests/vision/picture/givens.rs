use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::solve::{Solutions, solve};
use samedoku_vision::picture::read;

use super::drawing::{BLACK, BLUE, Page, WHITE, middle, photograph};
use super::{assert_reads, empty_cells, only_grid, puzzle, puzzle_and_solution, warnings};

/// A puzzle with several solutions by the classic rules.
fn loose_puzzle(seed: u64) -> Grid {
    (0..27).fold(puzzle(seed), |grid, cell| grid.with(cell, 0))
}

/// The solution's digits in the first so many empty cells.
fn entries(seed: u64, count: usize) -> Grid {
    let (puzzle, solution) = puzzle_and_solution(seed);
    let cells = empty_cells(&puzzle).into_iter().take(count);
    cells.fold(Grid::EMPTY, |grid, cell| grid.with(cell, solution.cells()[cell]))
}

#[test]
fn coloured_and_pale_entries_are_left_out() {
    for (ink, count) in [(BLUE, 2), (BLUE, 51), ([0.6; 3], 51)] {
        let mut page = Page::with(&puzzle(1));
        page.ink = ink;
        page.digits(&entries(1, count));
        let grid = assert_reads(&page.render(), &puzzle(1));
        assert_eq!(grid.with_entries.givens(), 30 + count);
    }
}

#[test]
fn entries_are_left_out_where_the_givens_are_shaded() {
    let mut page = Page::new([11.0; 2], WHITE);
    page.ink = [0.87; 3];
    for [x, y] in (0..81).filter(|&cell| puzzle(2).cells()[cell] != 0).map(middle) {
        page.fill([x - 0.5, y - 0.5], [x + 0.5, y + 0.5]);
    }
    page.ink = BLACK;
    page.puzzle(&puzzle(2));
    page.digits(&entries(2, 9));
    assert_reads(&page.render(), &puzzle(2));
}

#[test]
fn a_digit_that_is_lit_everywhere_is_kept_as_a_doubt() {
    let lit: Vec<usize> = (0..81).filter(|&cell| puzzle(3).cells()[cell] == 5).collect();
    let mut page = Page::with(&lit.iter().fold(puzzle(3), |grid, &cell| grid.with(cell, 0)));
    page.ink = BLUE;
    lit.iter().for_each(|&cell| page.text(middle(cell), 0.72, "5"));
    let grid = only_grid(&page.render());
    assert!(!lit.is_empty());
    assert_eq!((grid.givens, grid.doubts), (puzzle(3), lit));
}

#[test]
fn pencil_marks_are_left_out() {
    let mut page = Page::with(&puzzle(4));
    for cell in empty_cells(&puzzle(4)) {
        for mark in (0..9).filter(|mark| (cell * 37) >> mark & 1 == 1) {
            let ([x, y], [right, down]) =
                (middle(cell), [mark % 3, mark / 3].map(|place| place as f32 - 1.0));
            page.text([x + 0.29 * right, y + 0.29 * down], 0.27, &(mark + 1).to_string());
        }
    }
    assert_reads(&page.render(), &puzzle(4));
}

#[test]
fn handwriting_is_left_out() {
    let one = [[-0.15, -0.1], [0.1, -0.35], [0.0, 0.33]];
    let four =
        [[0.0, -0.35], [-0.24, 0.1], [0.25, 0.04], [0.12, 0.06], [0.16, -0.15], [0.06, 0.36]];
    let seven = [
        [-0.22, -0.26],
        [0.2, -0.33],
        [0.02, 0.02],
        [-0.15, 0.05],
        [0.2, 0.0],
        [0.02, 0.02],
        [-0.08, 0.35],
    ];
    let mut page = Page::with(&puzzle(5));
    page.ink = [0.35; 3];
    for (cell, stroke) in
        empty_cells(&puzzle(5)).into_iter().step_by(3).zip([&one[..], &four, &seven].repeat(6))
    {
        let [x, y] = middle(cell);
        page.line(
            &stroke.iter().map(|[right, down]| [x + right, y + down]).collect::<Vec<_>>(),
            0.045,
        );
    }
    assert_reads(&photograph(&page.render(), 4.0), &puzzle(5));
}

#[test]
fn a_misprint_is_kept_and_flagged() {
    let sound = puzzle(6);
    let beside_given = |&cell: &usize| cell % 9 > 0 && sound.cells()[cell - 1] != 0;
    let cell = empty_cells(&sound).into_iter().find(beside_given).unwrap();
    let misprinted = sound.with(cell, sound.cells()[cell - 1]);
    let grid = only_grid(&Page::with(&misprinted).render());
    assert_eq!((grid.givens, grid.solutions), (misprinted, Solutions::None));
    assert!(grid.doubts.contains(&cell) && grid.doubts.contains(&(cell - 1)));
    assert_eq!(warnings(grid), ["The digits as read break Sudoku’s rules."]);
}

#[test]
fn a_puzzle_with_several_solutions_is_kept_and_flagged() {
    let loose = loose_puzzle(7);
    let grid = only_grid(&Page::with(&loose).render());
    assert_eq!(grid.givens, loose);
    assert_eq!(warnings(grid), ["The puzzle as read has several solutions."]);
}

#[test]
fn a_blotted_digit_is_never_silently_wrong() {
    let sound = puzzle(8);
    let is_needed = |&cell: &usize| solve(&sound.with(cell, 0)) == Solutions::Several;
    for cell in (0..81).filter(is_needed).take(4) {
        let (mut page, [x, y]) = (Page::with(&sound), middle(cell));
        page.line(&[[x - 0.1, y - 0.1], [x + 0.1, y]], 0.3);
        let grid = only_grid(&page.render());
        assert!(grid.givens == sound || grid.doubts.contains(&cell), "cell {cell}");
    }
}

#[test]
fn what_a_sound_classic_does_not_need_is_never_left_out_in_silence() {
    let (sound, empty) = (puzzle(9), empty_cells(&puzzle(9)));
    let shade = |page: &mut Page, cells: &[usize]| {
        for [x, y] in cells.iter().copied().map(middle) {
            page.fill([x - 0.5, y - 0.5], [x + 0.5, y + 0.5]);
        }
    };
    type Drawing<'a> = &'a dyn Fn(&mut Page);
    let drawings: [(&str, Drawing); 5] = [
        ("painted cells", &|page| {
            page.ink = [0.83; 3];
            shade(page, &Vec::from_iter(0..81));
            page.ink = [1.0, 0.93, 0.67];
            shade(page, &empty);
        }),
        ("a window", &|page| shade(page, &[10, 11, 12, 19, 20, 21, 28, 29, 30])),
        ("a thermometer", &|page| {
            page.line(&[middle(empty[0]), middle(empty[0] + 18)], 0.3);
            page.disc(middle(empty[0]), 0.8);
        }),
        ("a dot", &|page| {
            page.ink = BLACK;
            page.disc([4.0, 4.5], 0.3);
        }),
        ("numbers outside", &|page| {
            page.ink = BLACK;
            for (row, sum) in (0u8..).zip(["12", "7", "35", "4", "21", "9", "16"]) {
                page.text([-0.5, f32::from(row) + 0.5], 0.55, sum);
            }
        }),
    ];
    for (name, draw) in drawings {
        let mut page = Page::new([11.0; 2], WHITE);
        page.ink = [0.8; 3];
        draw(&mut page);
        page.ink = BLACK;
        page.puzzle(&sound);
        let mut reading = read(&page.render_enlarged(1.5));
        match (reading.grids.pop(), reading.variants.pop()) {
            (Some(classic), None) => {
                assert_eq!(classic.givens, sound, "{name}");
                assert!(warnings(classic).iter().any(|it| it.contains("clues")), "{name}");
            }
            (None, Some(variant)) => assert!(!variant.puzzle.clues().is_empty(), "{name}"),
            _ => panic!("{name} gave not one puzzle"),
        }
    }
}
