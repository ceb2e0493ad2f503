//! A transform as a list of the six elementary operations.

use std::fmt;

use super::{LineOrder, Relabelling, Transform};

/// A kind of elementary operation. [`steps`] lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Rows become columns.
    Transpose,
    /// Two bands change places.
    SwapBands,
    /// Two rows of one band change places.
    SwapRows,
    /// Two stacks change places.
    SwapStacks,
    /// Two columns of one stack change places.
    SwapColumns,
    /// Two digits change places everywhere.
    SwapDigits,
}

/// One elementary operation, which a person can do with a pencil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    operation: Operation,
    /// What is swapped, counted from 0, the lesser first.
    pair: [u8; 2],
}

impl Step {
    /// What kind of step this is.
    pub fn operation(&self) -> Operation {
        self.operation
    }

    /// This step alone.
    pub fn transform(&self) -> Transform {
        let width = match self.operation {
            Operation::SwapBands | Operation::SwapStacks => 3,
            _ => 1,
        };
        let mut order = *LineOrder::IDENTITY.sources();
        let [first, second] = self.pair.map(|item| usize::from(item) * width);
        for offset in 0..width {
            order.swap(first + offset, second + offset);
        }
        let lines = || LineOrder::new(order).expect("a swap within a band, or of whole bands");
        let still = Transform::IDENTITY;
        match self.operation {
            Operation::Transpose => Transform { transpose: true, ..still },
            Operation::SwapBands | Operation::SwapRows => Transform { rows: lines(), ..still },
            Operation::SwapStacks | Operation::SwapColumns => Transform { cols: lines(), ..still },
            Operation::SwapDigits => {
                let digits = Relabelling::new(order.map(|digit| digit + 1)).expect("a swap");
                Transform { digits, ..still }
            }
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let things = match self.operation {
            Operation::Transpose => return out.write_str("Transpose: rows become columns"),
            Operation::SwapBands => "bands",
            Operation::SwapRows => "rows",
            Operation::SwapStacks => "stacks",
            Operation::SwapColumns => "columns",
            Operation::SwapDigits => "digits",
        };
        write!(out, "Swap {things} {} and {}", self.pair[0] + 1, self.pair[1] + 1)
    }
}

/// The fewest steps that make up `transform`. Each step's numbers refer to the grid as the
/// steps before it have left it.
///
/// ```
/// use samedoku_solver::sudoku::{LineOrder, Transform, steps::steps};
/// let rows = LineOrder::new([6, 7, 8, 3, 4, 5, 0, 1, 2]).unwrap();
/// let list = steps(&Transform { rows, ..Transform::IDENTITY });
/// assert_eq!(list[0].to_string(), "Swap bands 1 and 3");
/// ```
pub fn steps(transform: &Transform) -> Vec<Step> {
    let mut list = Vec::new();
    if transform.transpose {
        list.push(Step { operation: Operation::Transpose, pair: [0, 0] });
    }
    for (order, of_groups, of_lines) in [
        (transform.rows, Operation::SwapBands, Operation::SwapRows),
        (transform.cols, Operation::SwapStacks, Operation::SwapColumns),
    ] {
        let sources = order.sources();
        push_swaps(&mut list, of_groups, &[sources[0] / 3, sources[3] / 3, sources[6] / 3]);
        let within: [u8; 9] = std::array::from_fn(|line| line as u8 / 3 * 3 + sources[line] % 3);
        push_swaps(&mut list, of_lines, &within);
    }
    let old_names = transform.digits.inverse().names().map(|name| name - 1);
    push_swaps(&mut list, Operation::SwapDigits, &old_names);
    list
}

/// The swaps of places that bring item `wanted[i]` to place `i`.
fn push_swaps(list: &mut Vec<Step>, operation: Operation, wanted: &[u8]) {
    let mut items = *LineOrder::IDENTITY.sources();
    for (place, item) in wanted.iter().enumerate() {
        if let Some(found) = (place + 1..wanted.len()).find(|&other| items[other] == *item) {
            items.swap(place, found);
            list.push(Step { operation, pair: [place as u8, found as u8] });
        }
    }
}
