use samedoku_classic::CELLS;
use samedoku_classic::put;
use samedoku_compare::chance::SAMPLES;

const WIDTH: usize = 400;
const MARGIN: usize = 30;
const FLOOR: usize = 140;
const TALLEST: usize = 120;
const FEWEST_BARS: usize = 12;

/// A histogram of the baseline's distances so far, with the pair's own `distance` marked.
pub fn histogram_svg(samples: &[usize], distance: usize) -> String {
    let mut counts = [0; CELLS + 1];
    for &sample in samples {
        counts[sample.min(CELLS)] += 1;
    }
    let distance = distance.min(CELLS);
    let farthest = counts.iter().rposition(|&count| count > 0).unwrap_or(0).max(distance);
    let bars = (farthest + 2).clamp(FEWEST_BARS, CELLS + 1);
    let centre = |bar: usize| MARGIN + (2 * bar + 1) * (WIDTH - 2 * MARGIN) / (2 * bars);
    let thickness = ((WIDTH - 2 * MARGIN) * 4 / 5 / bars).max(2);
    // A floor under the scale lets the bars grow as the samples arrive.
    let scale = counts.iter().fold(SAMPLES / 3, |most, &count| most.max(count));
    let [mut columns, mut labels, mut spoken] = [const { String::new() }; 3];
    for (bar, &count) in counts.iter().enumerate().take(bars) {
        let x = centre(bar);
        if bar % bars.div_ceil(20) == 0 {
            put!(labels, "<text x=\"{x}\" y=\"{}\">{bar}</text>", FLOOR + 15);
        }
        if count > 0 {
            let top = FLOOR - (count * TALLEST).div_ceil(scale);
            put!(columns, "M{x} {FLOOR}V{top}");
            put!(spoken, " {count} at {bar};");
            if thickness >= 10 {
                put!(labels, "<text x=\"{x}\" y=\"{}\" font-size=\"9\">{count}</text>", top - 3);
            }
        }
    }
    let pair = centre(distance);
    format!(
        "<svg class=\"histogram\" viewBox=\"0 -16 {WIDTH} 192\" role=\"img\" aria-label=\"Random \
         fillings by distance:{spoken} this pair at {distance}.\" fill=\"currentColor\" \
         font-size=\"11\" text-anchor=\"middle\">\
         <path d=\"{columns}\" stroke=\"currentColor\" stroke-opacity=\".35\" \
         stroke-width=\"{thickness}\"/>\
         <path d=\"M{MARGIN} {FLOOR}H{}\" stroke=\"currentColor\"/>{labels}\
         <text x=\"{}\" y=\"172\">Cells apart from Original</text>\
         <g class=\"mark\" fill=\"currentColor\"><text x=\"{pair}\" y=\"-4\" font-size=\"12\" \
         font-weight=\"600\">This pair</text><path d=\"M{pair} 2V{FLOOR}l-4-8h8l-4 8\" \
         stroke=\"currentColor\" stroke-width=\"1.5\"/></g></svg>",
        WIDTH - MARGIN,
        WIDTH / 2,
    )
}
