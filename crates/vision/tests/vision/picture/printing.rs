//! Prints a variant as a book might.

use samedoku_puzzle::{Class, Clue, ClueKind, Point, Puzzle, Rule};

use super::drawing::{BLACK, Page, WHITE};

const WAYS: [[i8; 2]; 4] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const INSET: f32 = 0.1;

pub fn spot(point: Point) -> [f32; 2] {
    [point.column, point.row].map(|half| f32::from(half) / 2.0)
}

/// One puzzle with a margin of a cell.
pub fn page_with(puzzle: &Puzzle) -> Page {
    let mut page = Page::new([puzzle.size().side() as f32 + 2.0; 2], WHITE);
    print(&mut page, puzzle);
    page
}

pub fn print(page: &mut Page, puzzle: &Puzzle) {
    let (size, regions) = (puzzle.size(), puzzle.regions());
    let end = size.side() as f32;
    puzzle.clues().iter().filter(|it| it.class() == Class::Line).for_each(|it| line(page, it));
    for (rule, left) in [(Rule::FallingDiagonal, 0.0), (Rule::RisingDiagonal, end)] {
        if puzzle.rules().has(rule) {
            page.ink = [0.4, 0.6, 0.9];
            page.line(&[[left, 0.0], [end - left, end]], 0.04);
        }
    }
    page.ink = BLACK;
    page.lines(size.side(), [size.side(); 2]);
    for (index, &digit) in puzzle.givens().iter().enumerate() {
        let cell = Point::of_cell(index, size);
        for way in [[0, 1], [1, 0]] {
            let next = cell.shifted(way).shifted(way).cell(size);
            if next.is_some_and(|next| regions.of(next) != regions.of(index)) {
                let ends = [-1, 1].map(|it| cell.shifted(way).shifted([it * way[1], it * way[0]]));
                page.line(&ends.map(spot), 0.08);
            }
        }
        if digit != 0 {
            page.text(spot(cell), 0.62, &digit.to_string());
        }
    }
    for clue in puzzle.clues() {
        match clue.class() {
            Class::Cage => cage(page, clue.points(), clue.text()),
            Class::Mark => mark(page, clue),
            _ => {}
        }
    }
}

fn line(page: &mut Page, clue: &Clue) {
    page.ink = [0.78; 3];
    for path in clue.paths() {
        page.line(&Vec::from_iter(path.iter().copied().map(spot)), 0.3);
    }
    clue.points().iter().for_each(|&bulb| page.disc(spot(bulb), 0.8));
}

fn mark(page: &mut Page, clue: &Clue) {
    let centre = spot(clue.points()[0]);
    if clue.kind() == ClueKind::XV {
        page.ink = WHITE;
        page.disc(centre, 0.34);
        page.ink = BLACK;
        return page.text(centre, 0.4, clue.text());
    }
    page.disc(centre, 0.3);
    if clue.kind() == ClueKind::WHITE_DOT {
        page.ink = WHITE;
        page.disc(centre, 0.25);
        page.ink = BLACK;
    }
}

pub fn cage(page: &mut Page, cells: &[Point], label: &str) {
    let has = |cell: Point, way: [i8; 2]| cells.contains(&cell.shifted(way).shifted(way));
    for (&cell, way) in cells.iter().flat_map(|cell| WAYS.map(|way| (cell, way))) {
        let end = |side: i8| {
            let aside = [side * way[1], side * way[0]];
            let reach = match (has(cell, aside), has(cell.shifted(aside).shifted(aside), way)) {
                (false, _) => 0.5 - INSET,
                (true, false) => 0.5,
                (true, true) => 0.5 + INSET,
            };
            let along =
                |axis: usize| (0.5 - INSET) * f32::from(way[axis]) + reach * f32::from(aside[axis]);
            [spot(cell)[0] + along(1), spot(cell)[1] + along(0)]
        };
        if !has(cell, way) {
            page.dashes(&[end(-1), end(1)]);
        }
    }
    let ([x, y], width) = (spot(cells[0]), 0.16 * label.len() as f32);
    page.ink = WHITE;
    page.fill([x - 0.44, y - 0.44], [x - 0.4 + width, y - 0.17]);
    page.ink = BLACK;
    page.text([x - 0.42 + width / 2.0, y - 0.31], 0.28, label);
}
