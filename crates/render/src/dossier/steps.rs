//! A disguise in at most four steps, in words for a reader who knows no Sudoku, and back from those.

use maud::{Markup, Render, html};
use samedoku_puzzle::{Disguise, Size};

/// In the order of [`Disguise::symmetries`].
const TURNS: [&str; 8] = [
    "Leave it as it stands.",
    "Mirror it left to right.",
    "Mirror it top to bottom.",
    "Turn it upside down.",
    "Flip it, so that each row becomes a column.",
    "Turn it a quarter to the right.",
    "Turn it a quarter to the left.",
    "Flip it over the diagonal from its top right corner.",
];
const CHANGE_DIGITS: &str = "Change every digit:";

/// One step. Its numbers refer to the grid as the steps before have left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// By its place in [`TURNS`].
    Turn(usize),
    /// The lines in their new order.
    Rows(Vec<u8>),
    Columns(Vec<u8>),
    /// What each digit becomes.
    Digits(Vec<u8>),
}

impl Step {
    /// The steps of a disguise. They begin with the turn that leaves the least to do.
    pub fn all(disguise: &Disguise) -> Vec<Self> {
        let turns = Disguise::symmetries(disguise.size()).into_iter().enumerate();
        let ways = turns.filter_map(|(number, turn)| {
            let rest = turn.inverse().then(disguise).filter(|rest| !rest.transposes())?;
            let changed = |order: &[u8]| (!order.is_sorted()).then(|| order.to_vec());
            let steps = [
                (number > 0).then_some(Self::Turn(number)),
                changed(rest.rows()).map(Self::Rows),
                changed(rest.cols()).map(Self::Columns),
                changed(rest.digits()).map(Self::Digits),
            ];
            let moved = moved(rest.rows()).len() + moved(rest.cols()).len();
            Some((Vec::from_iter(steps.into_iter().flatten()), moved))
        });
        ways.min_by_key(|(steps, moved)| (steps.len(), *moved)).unwrap_or_default().0
    }

    /// What the words of one step do to a grid of this size, unless they are no step.
    pub fn read(words: &str, size: Size) -> Option<Disguise> {
        if let Some(turn) = TURNS.iter().position(|&turn| turn == words) {
            return Some(Disguise::symmetries(size)[turn].clone());
        }
        let numbers = words.split(|sign: char| !sign.is_ascii_digit()).filter(|it| !it.is_empty());
        let numbers: Vec<u8> = numbers.map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let still = Disguise::identity(size).rows().to_vec();
        let order = match numbers[..] {
            _ if words.starts_with(CHANGE_DIGITS) => numbers.strip_prefix(&still[..])?.to_vec(),
            [one, other] => {
                let swapped = |&line| {
                    if line == one {
                        other
                    } else if line == other {
                        one
                    } else {
                        line
                    }
                };
                still.iter().map(swapped).collect()
            }
            _ => numbers,
        };
        let step = match words {
            _ if words.starts_with(CHANGE_DIGITS) => [still.clone(), still, order],
            _ if words.contains("rows") => [order, still.clone(), still],
            _ if words.contains("columns") => [still.clone(), order, still],
            _ => return None,
        };
        let [rows, columns, digits] = step;
        Disguise::new(false, rows, columns, digits).filter(|it| it.size() == size)
    }
}

/// The places that an order fills with another line.
fn moved(order: &[u8]) -> Vec<u8> {
    (1..).zip(order).filter(|&(place, &line)| place != line).map(|(place, _)| place).collect()
}

fn reordering(lines: &str, order: &[u8]) -> String {
    if let [one, other] = moved(order)[..] {
        return format!("Swap {lines} {one} and {other}.");
    }
    let numbers: Vec<String> = order.iter().map(u8::to_string).collect();
    format!("Put the {lines} in this order: {}.", numbers.join("\u{a0}"))
}

impl Render for Step {
    fn render(&self) -> Markup {
        html! {
            @match self {
                Self::Turn(turn) => (TURNS[*turn]),
                Self::Rows(order) => (reordering("rows", order)),
                Self::Columns(order) => (reordering("columns", order)),
                Self::Digits(digits) => {
                    (CHANGE_DIGITS)
                    table.digits {
                        tr { th scope="row" { "from" } @for digit in 1..=digits.len() { td { (digit) } } }
                        tr { th scope="row" { "to" } @for digit in digits { td { (digit) } } }
                    }
                }
            }
        }
    }
}

/// The steps of a disguise as a numbered list.
pub fn list(disguise: &Disguise) -> Markup {
    html! { ol.moves { @for step in Step::all(disguise) { li { (step) } } } }
}
