//! A disguise as a few steps that a person can follow with a pencil.

use samedoku_puzzle::{Disguise, Puzzle, Size};

use super::freedom::{Freedom, joined, reordering};

/// In the order of [`Disguise::symmetries`].
const SYMMETRIES: [&str; 8] = [
    "Leave the grid as it stands",
    "Mirror left to right",
    "Mirror top to bottom",
    "Turn halfway round",
    "Transpose: rows become columns",
    "Turn a quarter clockwise",
    "Turn a quarter anticlockwise",
    "Mirror in the diagonal from the top right",
];

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Turns or mirrors the whole grid.
    Symmetry,
    /// Moves rows or bands.
    Rows,
    /// Moves columns or stacks.
    Columns,
    /// Changes digits.
    Digits,
}

/// One step. Its numbers refer to the grid as the steps before have left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What it does.
    pub kind: Move,
    /// What to do.
    pub instruction: String,
    /// This step alone.
    pub disguise: Disguise,
}

/// The steps of a disguise that `puzzle` allows. They start with the turn or mirror that leaves the
/// fewest, and none of them tears a clue.
pub fn steps(puzzle: &Puzzle, disguise: &Disguise) -> Vec<Step> {
    let symmetries = Disguise::symmetries(disguise.size()).into_iter().zip(SYMMETRIES);
    let candidates = symmetries.filter(|(it, _)| it.transposes() == disguise.transposes());
    let ways = candidates.filter_map(|(symmetry, words)| {
        let mut way = Way { puzzle: puzzle.clone(), steps: Vec::new() };
        let rest = joined(&symmetry.inverse(), disguise);
        if symmetry != Disguise::identity(disguise.size()) {
            way.take(vec![Step {
                kind: Move::Symmetry,
                instruction: words.into(),
                disguise: symmetry,
            }])?;
        }
        way.order_lines(Move::Rows, rest.rows())?;
        way.order_lines(Move::Columns, rest.cols())?;
        way.relabel(&rest)?;
        Some(way.steps)
    });
    // An order of all lines is more to follow than a few swaps.
    let effort = |steps: &Vec<Step>| {
        steps.iter().map(|step| 1 + step.instruction.matches(',').count() / 3).sum::<usize>()
    };
    ways.min_by_key(effort).unwrap_or_default()
}

/// Some steps, and the puzzle after them.
struct Way {
    puzzle: Puzzle,
    steps: Vec<Step>,
}

impl Way {
    /// Takes all of these steps, or none if one would tear a clue.
    fn take(&mut self, steps: Vec<Step>) -> Option<()> {
        let start = self.puzzle.clone();
        self.puzzle = steps.iter().try_fold(start, |puzzle, step| step.disguise.apply(&puzzle))?;
        self.steps.extend(steps);
        Some(())
    }

    fn order_lines(&mut self, kind: Move, order: &[u8]) -> Option<()> {
        let (size, freedom) = (self.puzzle.size(), Freedom::of(&self.puzzle));
        let (band, lines, bands) = match kind {
            Move::Rows => (freedom.rows.band, "rows", "bands"),
            _ => (freedom.columns.band, "columns", "stacks"),
        };
        let wanted: Vec<usize> = order.iter().map(|&line| usize::from(line) - 1).collect();
        let of_bands: Vec<usize> = wanted.iter().step_by(band).map(|line| line / band).collect();
        let within =
            wanted.iter().enumerate().map(|(place, line)| place - place % band + line % band);
        let mut steps = swaps(kind, bands, &of_bands, size);
        steps.extend(swaps(kind, lines, &within.collect::<Vec<_>>(), size));
        self.take(steps).or_else(|| {
            let numbers: Vec<String> = order.iter().map(u8::to_string).collect();
            let instruction = format!("Put the {lines} in the order {}", numbers.join(", "));
            self.take(vec![step(kind, instruction, &wanted)])
        })
    }

    fn relabel(&mut self, disguise: &Disguise) -> Option<()> {
        let (size, reversal) = (disguise.size(), Disguise::reversal(disguise.size()));
        if disguise.digits() == reversal.digits() {
            let follow = if self.puzzle.depends_on_values() {
                ", and rewrite the clues to suit"
            } else {
                ""
            };
            let instruction =
                format!("Reverse the digits: d becomes {} − d{follow}", size.side() + 1);
            return self.take(vec![Step { kind: Move::Digits, instruction, disguise: reversal }]);
        }
        let former = disguise
            .inverse()
            .digits()
            .iter()
            .map(|&digit| usize::from(digit) - 1)
            .collect::<Vec<_>>();
        self.take(swaps(Move::Digits, "digits", &former, size))
    }
}

/// The swaps that bring thing `wanted[i]` to place `i`. The things share the grid's side equally.
fn swaps(kind: Move, things: &str, wanted: &[usize], size: Size) -> Vec<Step> {
    let width = size.side() / wanted.len();
    let (mut now, mut steps): (Vec<usize>, _) = ((0..wanted.len()).collect(), Vec::new());
    for (place, thing) in wanted.iter().enumerate() {
        if let Some(other) = (place + 1..now.len()).find(|&other| now[other] == *thing) {
            now.swap(place, other);
            let mut order: Vec<usize> = (0..size.side()).collect();
            (0..width)
                .for_each(|offset| order.swap(place * width + offset, other * width + offset));
            steps.push(step(
                kind,
                format!("Swap {things} {} and {}", place + 1, other + 1),
                &order,
            ));
        }
    }
    steps
}

fn step(kind: Move, instruction: String, order: &[usize]) -> Step {
    let list = |of: Move| -> Vec<u8> {
        (0..order.len()).map(|place| if kind == of { order[place] } else { place } as u8).collect()
    };
    let disguise = reordering(&list(Move::Rows), &list(Move::Columns), &list(Move::Digits));
    Step { kind, instruction, disguise }
}
