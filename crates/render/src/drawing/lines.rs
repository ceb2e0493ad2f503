//! The thin lines between cells, and the thick ones around regions.

use maud::{Markup, html};
use samedoku_puzzle::{Puzzle, Rule};
use samedoku_solver::put;

use super::canvas::{CELL, Canvas};

pub(super) fn draw(canvas: &Canvas, puzzle: &Puzzle) -> Markup {
    let regions = puzzle.regions();
    let region_of = |row: i32, column: i32| regions.of((row * canvas.side() + column) as usize);
    let extent = canvas.extent();
    let diagonals = [(Rule::FallingDiagonal, 0, extent), (Rule::RisingDiagonal, extent, 0)];
    html! {
        g fill="none" stroke="currentColor" {
            @for (_, from, to) in diagonals.into_iter().filter(|line| puzzle.rules().has(line.0)) {
                path.diagonal d={ "M0 " (from) "L" (extent) " " (to) } stroke="#34a8d6" stroke-width="2.5" {}
            }
            path.thin d=(thin(canvas)) stroke-opacity=".3" stroke-width="2" {}
            path d=(thick(canvas, region_of)) stroke-width="4.5" stroke-linecap="square" {}
        }
    }
}

fn thin(canvas: &Canvas) -> String {
    let (mut path, extent) = (String::new(), canvas.extent());
    for at in (1..canvas.side()).map(|line| line * CELL) {
        put!(path, "M{at} 0V{extent}M0 {at}H{extent}");
    }
    path
}

/// The border, and every run of edges that part two regions.
fn thick<R: PartialEq>(canvas: &Canvas, region_of: impl Fn(i32, i32) -> R) -> String {
    let mut path = format!("M0 0H{0}V{0}H0z", canvas.extent());
    for line in 1..canvas.side() {
        let at = line * CELL;
        for (from, to) in runs(canvas, |row| region_of(row, line - 1) != region_of(row, line)) {
            put!(path, "M{at} {from}V{to}");
        }
        for (from, to) in runs(canvas, |col| region_of(line - 1, col) != region_of(line, col)) {
            put!(path, "M{from} {at}H{to}");
        }
    }
    path
}

/// Where each unbroken run of cells that are `parted` starts and ends.
fn runs(canvas: &Canvas, parted: impl Fn(i32) -> bool) -> Vec<(i32, i32)> {
    let mut runs: Vec<(i32, i32)> = Vec::new();
    for start in (0..canvas.side()).filter(|&place| parted(place)).map(|place| place * CELL) {
        match runs.last_mut() {
            Some((_, end)) if *end == start => *end += CELL,
            _ => runs.push((start, start + CELL)),
        }
    }
    runs
}
