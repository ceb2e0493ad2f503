//! The most promising boards of one layer of the search.

use super::Board;
use super::estimate::UNIT;
use super::leap::Leap;

/// A board met in the search.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub board: Board,
    /// The place of the node before it among all those kept, and the leap from there.
    pub came_by: Option<(usize, Leap)>,
    pub moves: usize,
    /// The moves so far and a guess at the rest, in [`UNIT`]s.
    pub score: usize,
}

/// Keeps the nodes with the lowest scores, one for each board.
pub(super) struct Beam {
    nodes: Vec<Node>,
    width: usize,
    /// Once a board has been left out, the score from which others are.
    cutoff: Option<usize>,
}

impl Beam {
    pub fn new(width: usize) -> Self {
        Self { nodes: Vec::new(), width, cutoff: None }
    }

    /// The most slides in a leap from `parent` that is likely to make the beam.
    pub fn slides_worth_trying(&self, parent: &Node) -> usize {
        self.cutoff.map_or(usize::MAX, |cutoff| cutoff.saturating_sub(parent.score) / UNIT + 2)
    }

    pub fn offer(&mut self, node: Node) {
        if self.cutoff.is_none_or(|cutoff| node.score < cutoff) {
            self.nodes.push(node);
            if self.nodes.len() > 2 * self.width {
                self.trim();
            }
        }
    }

    /// Appends the nodes to `kept`, and says whether they hold every board offered.
    pub fn empty_into(mut self, kept: &mut Vec<Node>) -> bool {
        self.trim();
        kept.append(&mut self.nodes);
        self.cutoff.is_none()
    }

    fn trim(&mut self) {
        // The sorts are stable so that wasm and native code break ties alike. A board's guess is
        // always the same, so its best score has its fewest moves.
        self.nodes.sort_by_key(|node| (node.board, node.score));
        self.nodes.dedup_by_key(|node| node.board);
        self.nodes.sort_by_key(|node| node.score);
        if let Some(first_out) = self.nodes.get(self.width) {
            self.cutoff = Some(first_out.score);
            self.nodes.truncate(self.width);
        }
    }
}
