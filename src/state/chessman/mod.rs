//! The Chessman page: the question, its moves, play by hand and the count states.

pub mod editor;
pub mod examples;
pub mod explorer;
pub mod hand;
pub mod keys;
pub mod player;
pub mod position;

/// A case from the first cells of its strips; the rest are empty.
#[cfg(test)]
fn case(start: &str, target: &str) -> samedoku_solver::chessman::Case {
    let [start, target] = [start, target].map(|cells| format!("{cells:.<30}").parse().unwrap());
    samedoku_solver::chessman::Case { start, target }
}
