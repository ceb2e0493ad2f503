use samedoku_classic::put;
use samedoku_classic::{LineOrder, Relabelling};

/// The lines 1 to 9 above their new order, each joined to its new place.
pub fn order_svg(order: &LineOrder) -> String {
    let across = |place: usize| 10 + place * 20 + place / 3 * 8;
    let sources = order.sources();
    wired(&sources.map(|source| source + 1), across, |place| sources[place].into())
}

/// The digits 1 to 9, each above what it becomes.
pub fn relabelling_svg(digits: &Relabelling) -> String {
    wired(digits.names(), |place| 10 + place * 22, |place| place)
}

fn wired(below: &[u8; 9], across: fn(usize) -> usize, source: impl Fn(usize) -> usize) -> String {
    let [mut still, mut moved, mut xs, mut digits, mut spoken] = [const { String::new() }; 5];
    for (place, &number) in below.iter().enumerate() {
        let (from, to) = (across(source(place)), across(place));
        let wires = if usize::from(number) == place + 1 { &mut still } else { &mut moved };
        put!(wires, "M{from} 16C{from} 36 {to} 30 {to} 50");
        put!(xs, "{to} ");
        put!(digits, "{number}");
        put!(spoken, " {number}");
    }
    let xs = xs.trim_end();
    format!(
        "<svg class=\"wiring\" viewBox=\"0 0 196 68\" role=\"img\" aria-label=\"1 to 9 become\
         {spoken}\" data-order=\"{digits}\" fill=\"currentColor\" text-anchor=\"middle\">\
         <text x=\"{xs}\" y=\"11\" font-size=\"10\" fill-opacity=\".7\">123456789</text>\
         <g fill=\"none\"><path d=\"{still}\" stroke=\"currentColor\" stroke-opacity=\".4\" \
         stroke-dasharray=\"1 2\"/><path class=\"mark\" d=\"{moved}\" stroke=\"currentColor\"/></g>\
         <text x=\"{xs}\" y=\"64\" font-size=\"12\" font-weight=\"600\">{digits}</text></svg>"
    )
}
