//! One puzzle, made ready to be held against very many outlines.

use std::sync::OnceLock;

use samedoku_puzzle::{Disguise, Puzzle};

use super::axis::MOST_LINES;
use super::boxes::BoxProbe;
use super::freedom::Digits;
use super::hash;
use super::outline::{Outline, places, shapes};
use super::pairing::{WeightTable, best_total};
use super::piece::pieces;
use super::rarity::fewest_telling;
use super::reach::{Need, Reach};
use super::small::SmallProbe;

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
    /// In a small plain puzzle, chance brings fewer common givens than these.
    fewest_telling: usize,
    /// These two are made when first needed, which for most variants is never.
    by_boxes: OnceLock<BoxProbe>,
    small: OnceLock<SmallProbe>,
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
            fewest_telling: if outline.is_small_and_plain() { fewest_telling(puzzle) } else { 0 },
            by_boxes: OnceLock::new(),
            small: OnceLock::new(),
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
        let need = reach.need(own, other);
        if own.is_plain() && other.is_plain() && own.has_boxes_like(other) {
            let telling = if reach == Reach::NearCopy { self.fewest_telling } else { 0 };
            return self.may_share_givens(other, Need { common: need.common.max(telling), ..need });
        }
        let (needed, givens) = (need.common, own.givens.len().min(other.givens.len()));
        let is_known =
            |&&shape: &&u16| self.has_shape[usize::from(shape / 64)] >> (shape % 64) & 1 == 1;
        givens + own.shapes.len().min(other.shapes.len()) >= needed
            && givens + other.shapes.iter().filter(is_known).count() >= needed
            && self.may_share(other, needed)
    }

    /// For two puzzles that have nothing but givens and the same boxes.
    fn may_share_givens(&self, other: &Outline, need: Need) -> bool {
        self.outline.counts.allow(&other.counts, need)
            && if other.is_small_and_plain() {
                self.small.get_or_init(|| SmallProbe::new(&self.outline)).shares(other, need)
            } else {
                self.may_share_by_boxes(other, need)
            }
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
        let need = Need { common: wanted, score: 0 };
        let have_same_boxes = self.outline.has_boxes_like(other);
        if !self.outline.counts.allow_in_lines(&other.counts, need) {
            return false;
        }
        let (side, own, theirs) = (usize::from(other.side), &self.units, Units::of(other));
        let pair_up = |own: &[Unit; MOST_LINES], theirs: &[Unit; MOST_LINES]| {
            let by_digits = |a: usize, b: usize| own[a].most_shared(theirs[b], map, side);
            map == DigitMap::Any || best_total(side, wanted as i16, by_digits).is_some()
        };
        pair_up(&own.digits, &theirs.digits)
            && (!have_same_boxes || pair_up(&own.boxes, &theirs.boxes))
            && ((pair_up(&own.rows, &theirs.rows) && pair_up(&own.columns, &theirs.columns))
                || (pair_up(&own.rows, &theirs.columns) && pair_up(&own.columns, &theirs.rows)))
            && (!have_same_boxes || self.may_share_by_boxes(other, need))
    }

    fn may_share_by_boxes(&self, other: &Outline, need: Need) -> bool {
        other.box_height.max(other.side / other.box_height) > BoxProbe::MOST_BANDS
            || self.by_boxes.get_or_init(|| BoxProbe::new(&self.outline)).may_share(other, need)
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
