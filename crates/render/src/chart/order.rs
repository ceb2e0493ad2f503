use maud::{Markup, html};
use samedoku_library::case::RunningOrder;
use samedoku_puzzle::{Both, Role};
use samedoku_solver::put;
use samedoku_solver::wording::{counted, grouped};

use crate::report::user_text;

const WIDTH: usize = 6000;
const HEIGHT: usize = 100;
const BAR: usize = 12;
/// A longer book gets no stroke between each two puzzles.
const MOST_PARTED: usize = 120;

/// Two books as bars, from the first puzzle to the last, with a line from each original to its copy.
pub fn running_orders(RunningOrder { books, positions, .. }: &RunningOrder) -> Markup {
    let lengths = Both::from_fn(|role| {
        positions.iter().fold(books[role].book.puzzles.max(1), |most, it| most.max(it[role] + 1))
    });
    // The start of a puzzle's place is at twice its position, and its middle one further.
    let across =
        |role: Role, halves: usize| halves as u64 * WIDTH as u64 / (2 * lengths[role] as u64);
    let top = |role| if role == Role::Original { 0 } else { HEIGHT - BAR };
    let (mut lines, mut places, mut partings) = (String::new(), String::new(), String::new());
    for pair in positions {
        let Both { original, suspect } = Both::from_fn(|role| across(role, 2 * pair[role] + 1));
        put!(lines, "M{original} {BAR}L{suspect} {}", HEIGHT - BAR);
        for role in Role::ALL {
            let [from, to] = [0, 2].map(|half| across(role, 2 * pair[role] + half));
            put!(places, "M{from} {}H{}v{BAR}H{from}z", top(role), to.max(from + 8));
        }
    }
    for role in Role::ALL.into_iter().filter(|&role| lengths[role] <= MOST_PARTED) {
        for position in 1..lengths[role] {
            put!(partings, "M{} {}v{BAR}", across(role, 2 * position), top(role));
        }
    }
    let label = |role: Role| {
        html! { p { span { "1" } span { (role.name()) ": " (user_text(&books[role].name())) } span { (grouped(lengths[role])) } } }
    };
    let spoken = format!(
        "{}, each from a puzzle’s place in the one book to that of its copy in the other",
        counted(positions.len(), "line", "lines")
    );
    let strength = if positions.len() > MOST_PARTED { ".25" } else { ".8" };
    html! {
        div.running-orders {
            (label(Role::Original))
            svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } preserveAspectRatio="none" role="img" aria-label=(spoken) fill="currentColor" {
                @for role in Role::ALL { rect y=(top(role)) width=(WIDTH) height=(BAR) fill-opacity=".16" {} }
                path.mark d=(places) {}
                path.mark d=(lines) stroke="currentColor" stroke-opacity=(strength) vector-effect="non-scaling-stroke" {}
                path.partings d=(partings) stroke="#fff" stroke-width="1.5" vector-effect="non-scaling-stroke" {}
            }
            (label(Role::Suspect))
        }
    }
}
