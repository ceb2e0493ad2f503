use maud::{Markup, html};
use samedoku_solver::put;

const SPACING: usize = 22;

/// The lines from 1 up, above their new order, each joined to its new place.
pub fn line_wiring(order: &[u8]) -> Markup {
    let across = |place: usize| match order.len() {
        9 => 10 + place * 20 + place / 3 * 8,
        _ => evenly(place),
    };
    wired(order, across, |place| usize::from(order[place].saturating_sub(1)))
}

/// The digits from 1 up, each above what it becomes.
pub fn digit_wiring(names: &[u8]) -> Markup {
    wired(names, evenly, |place| place)
}

fn evenly(place: usize) -> usize {
    10 + place * SPACING
}

fn wired(below: &[u8], across: impl Fn(usize) -> usize, source: impl Fn(usize) -> usize) -> Markup {
    let (mut still, mut moved) = (String::new(), String::new());
    for (place, &number) in below.iter().enumerate() {
        let (from, to) = (across(source(place)), across(place));
        let wires = if usize::from(number) == place + 1 { &mut still } else { &mut moved };
        put!(wires, "M{from} 16C{from} 36 {to} 30 {to} 50");
    }
    let numbers: Vec<String> = below.iter().map(u8::to_string).collect();
    html! {
        svg.wiring viewBox={ "0 0 " (below.len().max(9) * SPACING - 2) " 68" } role="img"
            aria-label={ "1 to " (below.len()) " become " (numbers.join(" ")) }
            data-order=(numbers.concat()) fill="currentColor" text-anchor="middle"
        {
            g fill="none" {
                path d=(still) stroke="currentColor" stroke-opacity=".4" stroke-dasharray="1 2" {}
                path.mark d=(moved) stroke="currentColor" {}
            }
            text y="11" font-size="10" fill-opacity=".7" {
                @for place in 0..below.len() { tspan x=(across(place)) { (place + 1) } }
            }
            text y="64" font-size="12" font-weight="600" {
                @for (place, number) in numbers.iter().enumerate() { tspan x=(across(place)) { (number) } }
            }
        }
    }
}
