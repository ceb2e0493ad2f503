//! How often strangers share as many clues as a pair does.
//!
//! A stranger is granted the suspect's layout, and fills it anew. `docs/algorithms/variants.md` gives the
//! reasons for these figures, and how they compare with real puzzles.

use samedoku_puzzle::{Both, Class, Disguise, Point, Puzzle, Role};

use super::digs::among_digs;
use super::freedom::{Digits, Freedom};
use super::hash;
use super::overlay::{Item, Overlay};
use super::piece::{Piece, clue_count, filled_cells, pieces};
use super::setting::Setting;
use super::stock::without_stock;
use crate::evidence::{Likeness, Strangers};
use crate::rule::PAIR_COPY;

/// A near copy has at least so many common clues that are not stock.
pub const FEWEST_COMMON: usize = 8;

/// An exact match of fewer clues that are not stock is taken for chance.
const FEWEST_TELLING: usize = 4;

/// The share of strangers that are taken to have the suspect's layout.
const SHARE_WITH_THE_LAYOUT: f64 = 1.0 / 300.0;

/// The common clues that a near copy needs, where the larger puzzle has so many.
pub(super) fn fewest_common(larger: usize) -> usize {
    two_thirds(larger).max(FEWEST_COMMON)
}

/// The clues that are kept, at least, of a puzzle with so many.
pub(super) fn fewest_kept(smaller: usize) -> usize {
    (4 * smaller).div_ceil(5).max(FEWEST_COMMON)
}

/// The fewest givens of a plain puzzle that a stranger shares in under 1 case of 10. A weak lead
/// needs more.
pub(super) fn fewest_telling(puzzle: &Puzzle) -> usize {
    let (freedom, chances) = (Freedom::of(puzzle), chances(puzzle, puzzle));
    let tries =
        freedom.geometries() * digit_maps(freedom.digits, puzzle, puzzle.givens().iter().copied());
    let luck = |count| tries * at_least(count, chances.iter().map(|it| it.value * it.place));
    (1..).find(|&count| luck(count) < 0.1).unwrap_or(0)
}

pub(crate) fn two_thirds(count: usize) -> usize {
    (2 * count).div_ceil(3)
}

/// What two puzzles share, apart from stock figures.
pub(crate) struct Shared(Overlay);

impl Shared {
    pub fn of(overlay: &Overlay) -> Self {
        Self(Overlay::as_they_stand(without_stock(&overlay.puzzles)))
    }

    pub fn common(&self) -> usize {
        self.0.common.len()
    }

    /// Whether it is enough for a near copy. On 4×4 nothing is.
    pub fn is_near(&self) -> bool {
        let larger = self.0.puzzles.iter().map(clue_count).max().unwrap_or(0);
        !self.is_tiny() && self.common() >= fewest_common(larger)
    }

    /// That one puzzle keeps nearly all clues of the other, if it does.
    pub fn kept(&self) -> Option<Likeness> {
        let counts = self.0.puzzles.as_ref().map(clue_count);
        let holder = if counts.original > counts.suspect { Role::Original } else { Role::Suspect };
        let (kept, of) = (self.common(), counts[holder.other()]);
        (!self.is_tiny() && kept >= fewest_kept(of)).then_some(Likeness::KeepsClues {
            kept,
            of,
            holder,
        })
    }

    fn is_tiny(&self) -> bool {
        self.0.puzzles.suspect.size().side() == 4
    }

    /// At most this share of strangers come as close, under the disguises that either puzzle allows;
    /// and who they are.
    pub fn rarity(&self, puzzles: &Both<Puzzle>, likeness: Likeness) -> (f64, Strangers) {
        let among = |solutions: f64| {
            let under = |puzzle| self.rarity_under(&Freedom::of(puzzle), likeness, solutions);
            puzzles.iter().map(under).fold(0.0, f64::max)
        };
        let mut ordinary = among(f64::INFINITY);
        // Sampling the solutions is dear, and matters only to what could be a copy.
        if ordinary < PAIR_COPY {
            let counts = puzzles.iter().filter_map(|it| Setting::of(it).solutions());
            // Kept clues rest on their numbers alone, so there no count is taken for the least.
            let unknown = matches!(likeness, Likeness::KeepsClues { .. }).then_some(1.0);
            ordinary = counts.reduce(f64::max).or(unknown).map_or(ordinary, among);
        }
        let digs = among_digs(puzzles, likeness);
        if digs > ordinary { (digs, Strangers::Digs) } else { (ordinary, Strangers::ByClues) }
    }

    /// `solutions` is how many a refill can choose from.
    fn rarity_under(&self, freedom: &Freedom, likeness: Likeness, solutions: f64) -> f64 {
        if self.is_tiny() || self.common() < FEWEST_TELLING {
            return 1.0;
        }
        let puzzles = &self.0.puzzles;
        let (filled, chances, share_with_the_layout) = match likeness {
            // However many clues were added, only the numbers that are kept are evidence.
            Likeness::KeepsClues { holder, .. } => {
                let mut chances = chances(&puzzles[holder.other()], &puzzles[holder]);
                chances.iter_mut().filter(|it| !it.is_number).for_each(|shape| shape.value = 1.0);
                (&puzzles[holder.other()], chances, 1.0)
            }
            _ => {
                let chances = chances(&puzzles.suspect, &puzzles.suspect);
                (&puzzles.suspect, chances, self.share_with_the_layout())
            }
        };
        let digits = self.0.common.iter().filter_map(|item| match item {
            Item::Given { digit, .. } => Some(*digit),
            _ => None,
        });
        let maps = digit_maps(freedom.digits, filled, digits);
        let reaching =
            |chance: fn(&Chance) -> f64| at_least(self.common(), chances.iter().map(chance));
        let refilled = if freedom.digits == Digits::Free && has_only_a_layout(filled) {
            1.0
        } else {
            // A refill from the very same solution has all its numbers, but not its lines or dots.
            let shapes = chances.iter().map(|it| if it.is_number { 1.0 } else { it.value });
            let alike = reaching(|it| it.value).max(at_least(self.common(), shapes) / solutions);
            (layout_symmetries(filled, self.common()) * maps * alike).min(1.0)
        };
        let by_luck = freedom.geometries() * maps * reaching(|it| it.value * it.place);
        (share_with_the_layout * refilled + by_luck).min(1.0)
    }

    /// Regions and cages are often shared, but hardly with every given in the same place too. Whole
    /// books use one set of regions, so a near copy with no drawn clue must beat refills outright.
    fn share_with_the_layout(&self) -> f64 {
        let suspect = &self.0.puzzles.suspect;
        if suspect.clues().is_empty() && !self.0.edits.is_empty() {
            return 1.0;
        }
        let is_whole = self.0.edits.is_empty() && !pieces(suspect).is_empty();
        SHARE_WITH_THE_LAYOUT
            * 0.5_f64.powi(if is_whole { suspect.given_count() as i32 } else { 0 })
    }
}

/// The digit maps that differ on some of a puzzle's digits, in which a 0 is none.
fn digit_maps(allowed: Digits, puzzle: &Puzzle, digits: impl Iterator<Item = u8>) -> f64 {
    let seen = digits.fold(0_u32, |seen, digit| seen | 1 << digit) >> 1;
    let side = puzzle.size().side() as u32;
    match allowed {
        Digits::Fixed => 1.0,
        Digits::Reversible => 2.0,
        Digits::Free => (0..seen.count_ones()).map(|used| f64::from(side - used)).product(),
    }
}

/// Whether it has no drawn clue, and no digit twice. A setter's refill of so sparse a layout needs
/// different digits too, so it is the same puzzle relabelled.
fn has_only_a_layout(puzzle: &Puzzle) -> bool {
    let digits = puzzle.givens().iter().fold(0_u32, |digits, digit| digits | 1 << digit) >> 1;
    puzzle.clues().is_empty() && digits.count_ones() as usize == puzzle.given_count()
}

/// The chance that a stranger has one of a puzzle's clues.
struct Chance {
    /// Where it has a clue of that sort in that place.
    value: f64,
    /// That it has one there, where it does not share the layout.
    place: f64,
    /// Whether it is a given, a sum or another number.
    is_number: bool,
}

/// For a stranger with as many clues as `holder`.
fn chances(puzzle: &Puzzle, holder: &Puzzle) -> Vec<Chance> {
    let (size, regions) = (puzzle.size(), puzzle.regions());
    let density = |count: usize| (count as f64 / size.cells() as f64).min(1.0);
    let (side, mut all) = (size.side(), Vec::new());
    let mut seen = vec![0_u32; 2 * side + size.cells()];
    for (cell, digit) in filled_cells(puzzle) {
        let region = regions.of(cell).map(|region| 2 * side + region);
        let units = [cell / side, side + cell % side].into_iter().chain(region);
        let taken = units.clone().fold(0, |taken, unit| taken | seen[unit]).count_ones() as usize;
        units.for_each(|unit| seen[unit] |= 1 << digit);
        let value = 1.0 / (side - taken).max(1) as f64;
        all.push(Chance { value, place: density(holder.given_count()), is_number: true });
    }
    let place = density(pieces(holder).len());
    let chance = |it: &Piece| Chance { value: chance_of(it), place, is_number: it.has_number() };
    all.extend(pieces(puzzle).iter().map(chance));
    all
}

fn chance_of(piece: &Piece) -> f64 {
    match piece.figure.class {
        Class::Cage if piece.figure.text.is_empty() => 1.0,
        Class::Patch => 1.0 / 2.0,
        Class::Cage | Class::Mark | Class::Outside => 1.0 / 4.0,
        Class::Line => 1.0 / 6.0,
    }
}

/// The chance that at least `count` of some independent events happen.
pub(super) fn at_least(count: usize, chances: impl Iterator<Item = f64>) -> f64 {
    // The chance of exactly so many so far; the last entry gathers all that have reached `count`.
    let mut exactly = vec![0.0; count + 1];
    exactly[0] = 1.0;
    for chance in chances {
        for so_many in (0..count).rev() {
            exactly[so_many + 1] += exactly[so_many] * chance;
            exactly[so_many] *= 1.0 - chance;
        }
    }
    exactly[count]
}

/// The turns and mirrors that lay at least `count` of its places on one another.
fn layout_symmetries(puzzle: &Puzzle, count: usize) -> f64 {
    let (size, pieces) = (puzzle.size(), pieces(puzzle));
    let places = |symmetry: &Disguise| {
        let image = |point: Point| symmetry.move_point(point);
        let filled =
            (0..size.cells()).filter(|&cell| puzzle.givens()[symmetry.source_of(cell)] != 0);
        let of_pieces = pieces.iter().map(|piece| piece.place_after(image));
        hash::sorted(filled.map(|cell| cell as u64).chain(of_pieces))
    };
    let images = Disguise::symmetries(size).map(|symmetry| places(&symmetry));
    images.iter().filter(|image| hash::shared(image, &images[0]) >= count).count() as f64
}
