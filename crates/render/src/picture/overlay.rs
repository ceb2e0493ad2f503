use super::grid::{corner, numbered};
use samedoku_classic::Grid;
use samedoku_classic::distance::{Change, Edit, edits};
use samedoku_classic::put;

/// A picture of `to` laid over `from`. An added given is circled, a removed one is struck out,
/// and a changed one is boxed, with the old digit in its corner.
pub fn overlay_svg(from: &Grid, to: &Grid) -> String {
    let [mut shapes, mut strokes, mut old_digits] = [const { String::new() }; 3];
    for Edit { cell, change } in edits(from, to) {
        let (x, y) = corner(cell);
        let mut old_digit = |digit, size, right, down| {
            let (x, y) = (x + right, y + down);
            put!(old_digits, "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\">{digit}</text>");
        };
        match change {
            Change::Added(_) => put!(shapes, "M{x} {y}m1.6 10a8.4 8.4 0 1 0 0-.01z"),
            Change::Removed(digit) => {
                old_digit(digit, 14, 10, 15);
                put!(strokes, "M{x} {y}m3 17l14-14");
            }
            Change::Changed { from, .. } => {
                old_digit(from, 6, 4, 7);
                put!(shapes, "M{x} {y}m1.3 1.3h17.4v17.4h-17.4z");
            }
        }
    }
    let marks = format!(
        "<g class=\"mark\" fill=\"currentColor\" text-anchor=\"middle\">{old_digits}\
         <path d=\"{shapes}{strokes}\" fill-opacity=\".14\" stroke=\"currentColor\" \
         stroke-width=\".9\"/></g>"
    );
    numbered(to, &marks)
}
