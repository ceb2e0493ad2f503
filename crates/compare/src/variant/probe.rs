//! One puzzle, made ready to be held against very many outlines.

use std::sync::OnceLock;

use samedoku_puzzle::{Disguise, Puzzle};

use super::axis::MOST_LINES;
use super::boxes::BoxDigits;
use super::freedom::Digits;
use super::hash;
use super::outline::{Outline, places, shapes};
use super::pairing::{WeightTable, best_total};
use super::piece::pieces;
use super::rarity::{fewest_common, two_thirds};

/// How close a puzzle must be to be worth comparing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// At most this distance, with two thirds of the larger puzzle's clues in common.
    Within(usize),
    /// Similar, or with the common clues that a near copy needs.
    NearCopy,
}

impl Reach {
    /// Where lines may be swapped and digits relabelled, outlines tell little. Near copies are then
    /// looked for where the smaller puzzle has lost at most so many clues, whatever the larger adds.
    pub const MOST_LOST_WHERE_FREE: usize = 8;

    /// The fewest common clues that two puzzles within this reach have.
    pub fn fewest_common(self, one: &Outline, other: &Outline) -> usize {
        let larger = one.clues().max(other.clues());
        let fewest = match self {
            Self::Within(distance) => larger.saturating_sub(distance).max(two_thirds(larger)),
            Self::NearCopy => {
                let weighty = larger.saturating_sub(usize::from(one.stock + other.stock));
                let is_free = |it: &Outline| !it.is_rigid && it.digits == Digits::Free;
                let most_lost = if is_free(one) || is_free(other) {
                    Self::MOST_LOST_WHERE_FREE
                } else {
                    larger
                };
                let smaller = one.clues().min(other.clues());
                fewest_common(weighty).min(larger).max(smaller.saturating_sub(most_lost))
            }
        };
        fewest.max(1)
    }
}

/// The puzzle that is looked for.
pub struct Probe {
    outline: Outline,
    /// As it is, and with its digits reversed.
    faces: [Face; 2],
    /// One bit for each hash of a shape that either face has.
    has_shape: Box<[u64]>,
    /// Under each of the 8 symmetries.
    givens: [Vec<u8>; 8],
    units: Units,
    /// Made when first needed, which for most variants is never.
    box_digits: OnceLock<Vec<BoxDigits>>,
}

struct Face {
    shapes: Box<[u16]>,
    /// Under each of the 8 symmetries.
    places: [Box<[u32]>; 8],
}

impl Probe {
    /// Takes some hundreds of microseconds.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, outline) = (puzzle.size(), Outline::of(puzzle));
        let symmetries = Disguise::symmetries(size);
        let face = |puzzle: &Puzzle| {
            let pieces = pieces(puzzle);
            Face {
                shapes: shapes(&pieces),
                places: symmetries.each_ref().map(|it| places(&pieces, it)),
            }
        };
        let faces = [face(puzzle), face(&with_reversed_clues(puzzle))];
        let mut has_shape = vec![0; (usize::from(u16::MAX) + 1) / 64].into_boxed_slice();
        for &shape in faces.iter().flat_map(|face| &face.shapes) {
            has_shape[usize::from(shape / 64)] |= 1 << (shape % 64);
        }
        let moved = |it: Disguise| {
            (0..size.cells()).map(|cell| puzzle.givens()[it.source_of(cell)]).collect()
        };
        Self {
            faces,
            has_shape,
            givens: symmetries.map(moved),
            units: Units::of(&outline),
            box_digits: OnceLock::new(),
            outline,
        }
    }

    /// Its own outline.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Whether the other puzzle could be within `reach`. Most that are not take some nanoseconds.
    #[inline]
    pub fn may_reach(&self, other: &Outline, reach: Reach) -> bool {
        let own = &self.outline;
        if own.side != other.side {
            return false;
        }
        let (needed, givens) =
            (reach.fewest_common(own, other), own.givens.len().min(other.givens.len()));
        let is_known =
            |&&shape: &&u16| self.has_shape[usize::from(shape / 64)] >> (shape % 64) & 1 == 1;
        givens + own.shapes.len().min(other.shapes.len()) >= needed
            && givens + other.shapes.iter().filter(is_known).count() >= needed
            && self.may_share(other, needed)
    }

    /// Either puzzle may be the one that was disguised.
    fn may_share(&self, other: &Outline, needed: usize) -> bool {
        let allowed = |is_rigid: bool| {
            let both = [&self.outline, other].into_iter();
            both.filter(|it| it.is_rigid == is_rigid).map(|it| it.digits).max()
        };
        let by = |is_rigid: bool, test: fn(&Self, &Outline, DigitMap, usize) -> bool| {
            let maps = allowed(is_rigid).map_or(&[][..], DigitMap::all);
            maps.iter().any(|&map| test(self, other, map, needed))
        };
        by(true, Self::shares_when_turned) || by(false, Self::may_share_when_swapped)
    }

    fn face(&self, map: DigitMap) -> &Face {
        &self.faces[usize::from(map == DigitMap::Reversal)]
    }

    fn shares_when_turned(&self, other: &Outline, map: DigitMap, needed: usize) -> bool {
        let side = usize::from(other.side);
        self.face(map).places.iter().zip(&self.givens).any(|(places, givens)| {
            let wanted = needed.saturating_sub(hash::shared(places, &other.places));
            // Our digit and theirs, both from 0, where a given of theirs lies on one of ours.
            let meeting = |given: &[u8; 3]| {
                let [row, column, digit] = given.map(usize::from);
                Some((usize::from(givens[row * side + column]).checked_sub(1)?, digit))
            };
            let pairs = other.givens.iter().filter_map(meeting);
            let agrees = |&(own, digit): &(usize, usize)| match map {
                DigitMap::Identity => own == digit,
                DigitMap::Reversal => own + digit + 1 == side,
                DigitMap::Any => true,
            };
            let can_be_relabelled = || {
                let mut agreeing = WeightTable::default();
                pairs.clone().for_each(|(own, digit)| agreeing[own][digit] += 1);
                best_total(side, wanted as i16, |own, digit| agreeing[own][digit]).is_some()
            };
            wanted <= other.givens.len()
                && pairs.clone().filter(agrees).count() >= wanted
                && (map != DigitMap::Any || can_be_relabelled())
        })
    }

    /// Rows pair with rows or with columns, and boxes with boxes, wherever they are moved.
    fn may_share_when_swapped(&self, other: &Outline, map: DigitMap, needed: usize) -> bool {
        let wanted = needed.saturating_sub(hash::shared(&self.face(map).shapes, &other.shapes));
        if wanted == 0 {
            return true;
        }
        if wanted > other.givens.len().min(self.outline.givens.len()) {
            return false;
        }
        let (side, own, theirs) = (usize::from(other.side), &self.units, Units::of(other));
        let pair_up = |own: &[Unit; MOST_LINES], theirs: &[Unit; MOST_LINES]| {
            let counts = |units: &[Unit; MOST_LINES]| {
                let mut counts = units.map(|unit| unit.count);
                counts.sort_unstable();
                counts
            };
            let by_count = counts(own).into_iter().zip(counts(theirs)).map(|(a, b)| a.min(b));
            let by_digits = |a: usize, b: usize| own[a].most_shared(theirs[b], map, side);
            by_count.sum::<i16>() >= wanted as i16
                && (map == DigitMap::Any || best_total(side, wanted as i16, by_digits).is_some())
        };
        let heights = [self.outline.box_height, other.box_height];
        let have_same_boxes =
            heights[0] != 0 && (heights[0] == heights[1] || heights[0] * heights[1] == other.side);
        pair_up(&own.digits, &theirs.digits)
            && (!have_same_boxes || pair_up(&own.boxes, &theirs.boxes))
            && ((pair_up(&own.rows, &theirs.rows) && pair_up(&own.columns, &theirs.columns))
                || (pair_up(&own.rows, &theirs.columns) && pair_up(&own.columns, &theirs.rows)))
            && (!have_same_boxes || self.may_share_by_boxes(other, wanted))
    }

    fn may_share_by_boxes(&self, other: &Outline, wanted: usize) -> bool {
        if other.box_height.max(other.side / other.box_height) > BoxDigits::MOST_BANDS {
            return true;
        }
        let orders = self.box_digits.get_or_init(|| BoxDigits::in_every_order(&self.outline));
        let theirs = BoxDigits::of(other);
        let repeats =
            |outline: &Outline, digits: &BoxDigits| outline.givens.len() - digits.givens();
        let repeats = repeats(&self.outline, &orders[0]).min(repeats(other, &theirs));
        let wanted = wanted.saturating_sub(repeats);
        orders.iter().any(|own| own.may_share(&theirs, usize::from(other.side), wanted))
    }
}

/// A clue with no reversed form stays: another format may draw the same figure with a kind that has one.
fn with_reversed_clues(puzzle: &Puzzle) -> Puzzle {
    let mut parts = puzzle.to_parts();
    for clue in &mut parts.clues {
        *clue = clue.reversed(&parts.regions).unwrap_or_else(|| clue.clone());
    }
    Puzzle::new(parts).unwrap_or_else(|_| puzzle.clone())
}

/// What happens to the digits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DigitMap {
    Identity,
    Reversal,
    Any,
}

impl DigitMap {
    fn all(digits: Digits) -> &'static [Self] {
        match digits {
            Digits::Fixed => &[Self::Identity],
            Digits::Reversible => &[Self::Identity, Self::Reversal],
            Digits::Free => &[Self::Any],
        }
    }
}

/// The givens of each row, column and box, and those of each digit.
#[derive(Default)]
struct Units {
    rows: [Unit; MOST_LINES],
    columns: [Unit; MOST_LINES],
    boxes: [Unit; MOST_LINES],
    digits: [Unit; MOST_LINES],
}

#[derive(Clone, Copy, Default)]
struct Unit {
    count: i16,
    /// One bit for each digit.
    digits: u16,
}

impl Units {
    fn of(outline: &Outline) -> Self {
        let (mut units, height) = (Self::default(), outline.box_height.max(1));
        let width = outline.side / height;
        for &[row, column, digit] in &outline.givens {
            let in_box = row / height * height + column / width;
            let Self { rows, columns, boxes, digits } = &mut units;
            for (units, index) in [(rows, row), (columns, column), (boxes, in_box), (digits, digit)]
            {
                let unit = &mut units[usize::from(index)];
                (unit.count, unit.digits) = (unit.count + 1, unit.digits | 1 << digit);
            }
        }
        units
    }
}

impl Unit {
    fn most_shared(self, other: Self, map: DigitMap, side: usize) -> i16 {
        let reversed = self.digits.reverse_bits() >> (MOST_LINES - side);
        let shared = other.digits & if map == DigitMap::Reversal { reversed } else { self.digits };
        let repeats = |unit: Self| unit.count - unit.digits.count_ones() as i16;
        if shared == 0 { 0 } else { shared.count_ones() as i16 + repeats(self).min(repeats(other)) }
    }
}
