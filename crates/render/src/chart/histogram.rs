use maud::{Markup, html};
use samedoku_compare::Histogram;
use samedoku_solver::put;
use samedoku_solver::sudoku::CELLS;
use samedoku_solver::sudoku::chance::SAMPLES;

const WIDTH: usize = 400;
const MARGIN: usize = 30;
const FLOOR: usize = 140;
const TALLEST: usize = 120;
const FEWEST_BARS: usize = 12;

/// The strangers so far as bars, with the pair's own place marked.
pub fn histogram(histogram: &Histogram) -> Markup {
    let mut counts = [0; CELLS + 1];
    for &sample in histogram.samples {
        counts[sample.min(CELLS)] += 1;
    }
    let own = histogram.own.min(CELLS);
    let farthest = counts.iter().rposition(|&count| count > 0).unwrap_or(0).max(own);
    let bars = (farthest + 2).clamp(FEWEST_BARS, CELLS + 1);
    let centre = |bar: usize| MARGIN + (2 * bar + 1) * (WIDTH - 2 * MARGIN) / (2 * bars);
    let thickness = ((WIDTH - 2 * MARGIN) * 4 / 5 / bars).max(2);
    // A floor under the scale lets the bars grow as the samples arrive.
    let scale = counts.iter().fold(SAMPLES / 3, |most, &count| most.max(count));
    let top = |bar: usize| FLOOR - (counts[bar] * TALLEST).div_ceil(scale);
    let filled = || (0..bars).filter(|&bar| counts[bar] > 0);
    let (mut columns, mut spoken) = (String::new(), String::new());
    for bar in filled() {
        put!(columns, "M{} {FLOOR}V{}", centre(bar), top(bar));
        put!(spoken, " {} at {bar};", counts[bar]);
    }
    let axis = histogram.measure.label();
    html! {
        svg.histogram viewBox={ "0 -16 " (WIDTH) " 192" } role="img"
            aria-label={ (axis) ", for unrelated puzzles:" (spoken) " this pair at " (own) "." }
            fill="currentColor" font-size="11" text-anchor="middle"
        {
            path d=(columns) stroke="currentColor" stroke-opacity=".35" stroke-width=(thickness) {}
            path d={ "M" (MARGIN) " " (FLOOR) "H" (WIDTH - MARGIN) } stroke="currentColor" {}
            @for bar in (0..bars).step_by(bars.div_ceil(20)) {
                text x=(centre(bar)) y=(FLOOR + 15) { (bar) }
            }
            @for bar in filled().filter(|&bar| thickness >= 10 && bar != own) {
                text x=(centre(bar)) y=(top(bar) - 3) font-size="9" { (counts[bar]) }
            }
            text x=(WIDTH / 2) y="172" { (axis) }
            g.mark fill="currentColor" {
                text x=(centre(own)) y="-4" font-size="12" font-weight="600" { "This pair" }
                path d={ "M" (centre(own)) " 2V" (FLOOR) "l-4-8h8l-4 8" } stroke="currentColor"
                    stroke-width="1.5" {}
            }
        }
    }
}
