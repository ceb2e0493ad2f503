//! The moves behind a YES: a construction that cannot fail, then a beam search for fewer.

use serde::{Deserialize, Serialize};

use super::beam::{Beam, Node};
use super::estimate::{Estimate, UNIT};
use super::leap::{Leap, Site};
use super::reach::Distances;
use super::slides::{slide, slides_between};
use super::{Board, Move, Strip};

/// How many boards each pass may keep, shared among its layers. The narrow pass finds a bound
/// that prunes the wide one.
const EFFORTS: [usize; 2] = [30, 1500];

/// Moves that turn a start into a target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The moves, in order.
    pub moves: Vec<Move>,
    /// Whether it is proved that no list is shorter.
    pub shortest: bool,
}

/// A short list of moves from `start` to exactly `target`, if there is any list at all.
pub fn solve(start: Board, target: Strip) -> Option<Solution> {
    let goal = Goal::new(start, target);
    let mut moves = goal.construct(start)?;
    let layers = goal.distances.of(start.counts())?.max(1);
    let mut shortest = false;
    for effort in EFFORTS {
        if !shortest {
            shortest = goal.shorten(start, &mut moves, effort.div_ceil(layers));
        }
    }
    Some(Solution { moves, shortest })
}

/// The list that [`solve`] sets out to beat: found without search, and often longer.
pub fn construct(start: Board, target: Strip) -> Option<Vec<Move>> {
    Goal::new(start, target).construct(start)
}

struct Goal {
    target: Board,
    distances: Distances,
}

impl Goal {
    fn new(start: Board, target: Strip) -> Self {
        let distances = Distances::to(target.counts(), start.counts().total());
        Self { target: target.into(), distances }
    }

    /// Each kind of leap that keeps the target in reach, with the fewest leaps needed after it.
    fn openings(&self, board: Board) -> impl Iterator<Item = (Site, usize)> {
        let counts = board.counts();
        Site::kinds()
            .filter_map(move |kind| Some((kind, self.distances.of(counts.after(kind.change())?)?)))
    }

    /// Follows a shortest way through the count states, taking the cheapest leap at each step.
    /// Any site can be set up, as its lanes have the chessmen and every lane has a gap.
    fn construct(&self, mut board: Board) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        for remaining in (0..self.distances.of(board.counts())?).rev() {
            let mut cheapest: Option<Leap> = None;
            let onward = self.openings(board).filter(|&(_, leaps)| leaps == remaining);
            for site in onward.flat_map(|(kind, _)| kind.along_lane()) {
                let most = cheapest.map_or(usize::MAX, |leap| leap.slides);
                site.leaps(board, most, &mut |leap| {
                    if cheapest.is_none_or(|known| leap.slides < known.slides) {
                        cheapest = Some(leap);
                    }
                });
            }
            let leap = cheapest.expect("every step between count states has a leap");
            leap.write(board, &mut moves);
            board = leap.landing();
        }
        slide(board, self.target, &mut moves);
        Some(moves)
    }

    /// Looks for fewer moves than `best`, one leap further in each layer. Says whether the search
    /// left nothing out, so that `best` is now the shortest.
    fn shorten(&self, start: Board, best: &mut Vec<Move>, width: usize) -> bool {
        let mut kept = vec![Node { board: start, came_by: None, moves: 0, score: 0 }];
        let mut layer = 0..kept.len();
        let mut complete = true;
        while !layer.is_empty() {
            let mut beam = Beam::new(width);
            for index in layer.clone() {
                let Node { board, moves, .. } = kept[index];
                let arrived = board.counts() == self.target.counts();
                if arrived && moves + slides_between(board, self.target) < best.len() {
                    best.clear();
                    write_way(&kept, index, best);
                    slide(board, self.target, best);
                }
                complete &= self.expand(&kept[index], index, best.len(), &mut beam);
            }
            complete &= beam.empty_into(&mut kept);
            layer = layer.end..kept.len();
        }
        complete
    }

    /// Offers `beam` each leap from `node` that could end in fewer than `bound` moves in all.
    /// Says whether the board was long enough for all of them.
    fn expand(&self, node: &Node, index: usize, bound: usize, beam: &mut Beam) -> bool {
        let mut long_enough = true;
        for (kind, leaps) in self.openings(node.board) {
            let Some(spare) = bound.checked_sub(node.moves + leaps + 2) else { continue };
            long_enough &= kind.along_lane().any(|site| {
                let most = spare.min(beam.slides_worth_trying(node));
                let any = site.leaps(node.board, most, &mut |leap| {
                    let (board, moves) = (leap.landing(), node.moves + leap.slides + 1);
                    let estimate = Estimate::of(board, self.target, leaps);
                    if moves + leaps + estimate.least < bound {
                        let score = (moves + leaps) * UNIT + estimate.guess;
                        beam.offer(Node { board, came_by: Some((index, leap)), moves, score });
                    }
                });
                // Beyond the last chessman, each site costs more than the one before.
                !any && site.bit >= node.board.extent()
            });
        }
        long_enough
    }
}

/// Appends the moves that lead to a kept node.
fn write_way(kept: &[Node], index: usize, moves: &mut Vec<Move>) {
    if let Some((parent, leap)) = kept[index].came_by {
        write_way(kept, parent, moves);
        leap.write(kept[parent].board, moves);
    }
}
