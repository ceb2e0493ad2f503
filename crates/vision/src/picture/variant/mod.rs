//! Reads a grid of any size, with its regions and its drawn clues.
//!
//! The grid is straightened into a `View`. Networks give `Looks` at each of its places, of which a
//! `Draft` is traced, and then judged by the rules. `docs/algorithms/printed-variants.md` explains how.

// These two are public for the trainer alone.
pub mod flat;
pub mod sites;

mod alignment;
mod cages;
mod claims;
mod draft;
mod figures;
mod givens;
mod ground;
mod groups;
mod judging;
mod lighting;
mod lines;
mod looks;
mod marks;
mod outside;
mod regions;
mod repair;
mod shading;
mod sums;
mod texts;
mod tracing;
mod view;

use image::RgbImage;
use samedoku_puzzle::Size;

use super::lattice::Lattice;
use super::point::Point;
use super::pyramid::Pyramid;
use super::reading::VariantReading;
use draft::Draft;
use looks::Looks;

pub(crate) use claims::Claim;

/// What a square lattice holds.
#[expect(clippy::large_enum_variant, reason = "verdicts are never kept in bulk")]
pub(crate) enum Verdict {
    Sudoku(VariantReading),
    /// A calcudoku, or another puzzle with areas of its own.
    OtherPuzzle,
    /// It is full of clues, but they make no Sudoku.
    Unread,
    Nothing,
}

/// `claims` are the characters that a PDF says stand there. Handwriting is looked for only with a
/// pyramid.
pub(super) fn read(
    picture: &RgbImage,
    pyramid: Option<&Pyramid>,
    lattice: &Lattice,
    claims: &[Claim],
) -> Verdict {
    let Some(size) = Size::new(lattice.rows).filter(|_| lattice.rows == lattice.columns) else {
        return Verdict::Nothing;
    };
    let (view, corners) = alignment::aligned(picture, lattice);
    let looks = Looks::new(view, size, corners);
    let words = claims::words(claims);
    let mut verdict = judging::judge(&looks, Draft::of(&looks, pyramid, &words), &words);
    if let Verdict::Sudoku(reading) = &mut verdict {
        reading.cut_out = looks.view.cut_out();
    }
    verdict
}

/// What stands between these borders of a table's columns and rows, on a PDF's rendered page.
pub(crate) fn read_table(
    page: &RgbImage,
    columns: &[f32],
    rows: &[f32],
    claims: &[Claim],
) -> Verdict {
    if page.width().min(page.height()) < 2 {
        return Verdict::Nothing;
    }
    let node = |x: usize, y: usize| Point::new(columns[x], rows[y]);
    read(page, None, &Lattice::new(columns.len() - 1, rows.len() - 1, node), claims)
}
