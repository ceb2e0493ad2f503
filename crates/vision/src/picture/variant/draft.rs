//! All that is seen on a grid, and the puzzle that it makes.

use samedoku_formats::drawn::{Canvas, Sheet};
use samedoku_puzzle::{Point, Puzzle, Regions};

use super::cages::{self, Cage};
use super::claims::Word;
use super::givens::{self, Givens};
use super::ground::Ground;
use super::looks::Looks;
use super::sums::Sums;
use super::tracing::Tracing;
use super::view::median;
use super::{figures, lines, marks, regions};
use crate::picture::pyramid::Pyramid;

/// So many places of unexplained ink are named.
const MOST_NAMED: usize = 6;

pub struct Draft {
    pub givens: Givens,
    /// Unless the grid shows none.
    pub regions: Option<Regions>,
    pub cages: Vec<Cage>,
    pub sums: Sums,
    pub ground: Ground,
    /// All else within the grid, but for its shading.
    pub tracing: Tracing,
}

impl Draft {
    pub fn of(looks: &Looks, pyramid: Option<&Pyramid>, words: &[Word]) -> Self {
        let mut tracing = Tracing::default();
        let mut sums = Sums::read(looks, words);
        let mut cages = cages::outlined(looks, &mut sums, &mut tracing);
        sums.texts
            .values()
            .for_each(|text| tracing.cover_text(text.place, text.number().0.to_string().len()));
        let inks: Vec<_> =
            sums.texts.values().map(|text| givens::ink(&looks.view, text.place)).collect();
        let small_print = (!inks.is_empty()).then(|| median(&inks));
        let givens = givens::read(looks, pyramid, words, small_print, &mut tracing);

        let figures = figures::find(looks, &mut tracing);
        let steps = lines::steps(looks, &figures, &mut tracing);
        lines::draw(looks, &steps, &figures, &mut tracing);
        figures::draw(looks, &figures, &steps, &mut tracing);
        marks::on_edges(looks, words, &mut tracing);
        marks::on_corners(looks, words, &mut tracing);

        let ground = Ground::of(looks, &mut tracing);
        let mut regions = regions::read(looks, &ground.patches, &mut tracing);
        if cages.is_empty() && sums.texts.len() >= looks.size.side() {
            let by_lines = || cages::grouped(&regions::enclosed(looks)?, &sums);
            cages = cages::grouped(&ground.patches, &sums).or_else(by_lines).unwrap_or_default();
        }
        if sums.texts.is_empty()
            && let Some(outlined) = as_regions(&cages, looks)
        {
            (regions, cages) = (Some(outlined), Vec::new());
        }
        cages::account_for_sums(looks, &cages, &sums, &mut tracing);
        Self { givens, regions, cages, sums, ground, tracing }
    }

    /// Drops every clue but the cages that have sums, and the diagonals.
    pub fn make_bare(&mut self) {
        self.cages.retain(|cage| cage.sum.is_some());
        let Tracing { named, strokes, shapes, .. } = &mut self.tracing;
        (*named, *strokes, *shapes) = Default::default();
    }

    /// The puzzle in these regions, with what is on further tracings.
    pub fn puzzle(&self, regions: &Regions, further: &[&Tracing]) -> Option<Puzzle> {
        let size = regions.size();
        let written = |&digit: &u8| if digit == 0 { String::new() } else { digit.to_string() };
        let mut sheet = Sheet::new(Canvas {
            rows: size.side(),
            columns: size.side(),
            givens: self.givens.digits.iter().map(written).collect(),
            regions: Some((0..size.cells()).map(|cell| regions.of(cell)).collect()),
        })
        .ok()?;
        sheet.named.extend(self.cages.iter().map(Cage::clue));
        for tracing in further.iter().copied().chain([&self.tracing]) {
            sheet.named.extend_from_slice(&tracing.named);
            sheet.strokes.extend_from_slice(&tracing.strokes);
            sheet.shapes.extend_from_slice(&tracing.shapes);
            sheet.rules.extend_from_slice(&tracing.rules);
        }
        let unknown = &self.tracing.unknown;
        if !unknown.is_empty() {
            let mut places: Vec<String> =
                unknown.iter().take(MOST_NAMED).map(|it| it.words(size)).collect();
            places.extend((unknown.len() > MOST_NAMED).then(|| "elsewhere".into()));
            sheet.leave_out(&format!("what is drawn {}", places.join(", ")));
        }
        Some(sheet.finish("Picture").ok()?.puzzle().clone())
    }
}

/// Some jigsaws outline their regions as killers do their cages.
fn as_regions(cages: &[Cage], looks: &Looks) -> Option<Regions> {
    let (size, side) = (looks.size, looks.size.side());
    let cage =
        |cell: usize| cages.iter().position(|it| it.cells.contains(&Point::of_cell(cell, size)));
    let is_tiling = cages.len() == side && cages.iter().all(|cage| cage.cells.len() == side);
    is_tiling.then(|| Regions::from_labels(size, cage))
}
