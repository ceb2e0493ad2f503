//! The shapes of a puzzle without its numbers, by which two puzzles are related.

use samedoku_puzzle::{Both, Disguise, Puzzle, Role};

use super::freedom::joined;
use super::hash;
use super::piece::{Piece, pieces};
use super::rarity::at_least;
use super::stock::Stock;
use crate::evidence::{Evidence, Likeness, Strangers};

/// Shapes are not worth telling of where luck lays as many on one another more often than this.
const LUCK: f64 = 1e-4;

/// A hash for the place of each cage, line, mark and region that is not stock, sorted.
pub fn layout(puzzle: &Puzzle) -> Box<[u32]> {
    places(&Stock::of(puzzle).taken_from(puzzle))
}

/// The same under each turn and mirror, and with the digits reversed where that moves a bulb.
pub fn layout_images(puzzle: &Puzzle) -> Vec<(Disguise, Box<[u32]>)> {
    images(&Stock::of(puzzle).taken_from(puzzle), None)
}

/// The fewest shapes that related puzzles share, where they have so many.
pub fn fewest_related(one: usize, other: usize) -> usize {
    (3 * one.min(other)).div_ceil(4).max(3)
}

/// The shapes that one puzzle keeps of the other, turned or under `closest`, if they are enough.
pub fn related(puzzles: &Both<Puzzle>, closest: Option<&Disguise>) -> Option<Evidence> {
    if puzzles.suspect.size().side() == 4 || puzzles.iter().any(|it| pieces(it).is_empty()) {
        return None;
    }
    let own = puzzles.as_ref().map(|puzzle| Stock::of(puzzle).taken_from(puzzle));
    let (images, fixed) = (images(&own.original, closest), places(&own.suspect));
    let tries = images.len() as f64;
    let is_allowed = |it: &(Disguise, _)| it.0.apply(&puzzles.original).is_some();
    let counted = images.into_iter().map(|(disguise, it)| (disguise, hash::shared(&it, &fixed)));
    let mut counted: Vec<(Disguise, usize)> = counted.collect();
    counted.sort_by_key(|&(_, kept)| std::cmp::Reverse(kept));
    let (disguise, kept) = counted.into_iter().find(is_allowed)?;

    let shapes = own.as_ref().map(|it| Vec::from_iter(pieces(it).iter().map(Piece::shape)));
    let is_original = shapes.original.len() > shapes.suspect.len();
    let holder = if is_original { Role::Original } else { Role::Suspect };
    let (of, cells) = (shapes[holder.other()].len(), puzzles.suspect.size().cells() as f64);
    let lands_on_its_like = |shape: &u64| {
        (shapes[holder].iter().filter(|&other| other == shape).count() as f64 / cells).min(1.0)
    };
    let luck = tries * at_least(kept, shapes[holder.other()].iter().map(lands_on_its_like));
    (kept >= fewest_related(of, of) && luck < LUCK).then(|| {
        Evidence::new(Likeness::Related { kept, of, holder }, disguise, 1.0, Strangers::ByClues)
    })
}

fn places(puzzle: &Puzzle) -> Box<[u32]> {
    let place = |piece: &Piece| {
        let look = if piece.may_have_number() { 0 } else { piece.value() };
        hash::pair(piece.place_after(Some), look) as u32
    };
    hash::sorted(pieces(puzzle).iter().map(place)).into()
}

fn images(puzzle: &Puzzle, also: Option<&Disguise>) -> Vec<(Disguise, Box<[u32]>)> {
    let (turns, reversal) =
        (Disguise::symmetries(puzzle.size()), Disguise::reversal(puzzle.size()));
    let moves_any = reversal.apply(puzzle).is_some_and(|it| places(&it) != places(puzzle));
    let reversed = turns.iter().filter(|_| moves_any).map(|turn| joined(turn, &reversal));
    let all = turns.iter().cloned().chain(reversed).chain(also.cloned());
    all.filter_map(|disguise| Some((disguise.clone(), places(&disguise.apply(puzzle)?)))).collect()
}
