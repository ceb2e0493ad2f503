//! A grid as SVG, for the app's previews and for reports.

use std::fmt::Write;

use crate::sudoku::Grid;

/// A picture of `grid` in the current text colour, with the `marked` cells boxed and shaded.
/// It scales to its container. The classes `grid-picture` and `mark` are there for styling.
pub fn grid_svg(grid: &Grid, marked: &[usize]) -> String {
    let [mut marks, mut thin, mut xs, mut ys, mut digits, mut spoken] = [const { String::new() }; 6];
    let put = |text: &mut String, piece: std::fmt::Arguments| {
 let _ = text.write_fmt(piece);
 };
    for cell in marked {
        put(&mut marks, format_args!("M{} {}h16v16h-16z", cell % 9 * 20 + 2, cell / 9 * 20 + 2));
    }
    for line in [20, 40, 80, 100, 140, 160] {
        put(&mut thin, format_args!("M{line} 0v180M0 {line}h180"));
    }
    for (cell, &digit) in grid.cells().iter().enumerate() {
        if cell % 9 == 0 {
            put(&mut spoken, format_args!(". Row {}:", cell / 9 + 1));
        }
        if digit == 0 {
            spoken.push_str(" blank");
        } else {
            put(&mut spoken, format_args!(" {digit}"));
            put(&mut xs, format_args!("{} ", cell % 9 * 20 + 10));
            put(&mut ys, format_args!("{} ", cell / 9 * 20 + 15));
            put(&mut digits, format_args!("{digit}"));
        }
    }
    format!(
        "<svg class=\"grid-picture\" viewBox=\"-1 -1 182 182\" role=\"img\" \
         aria-label=\"Grid{spoken}\" data-grid=\"{grid}\" fill=\"currentColor\">\
         <path class=\"mark\" d=\"{marks}\" fill-opacity=\".16\" stroke=\"currentColor\"/>\
         <path d=\"{thin}\" stroke=\"currentColor\" stroke-opacity=\".3\" stroke-width=\".6\"/>\
         <path d=\"M0 0h180v180H0zM60 0v180M120 0v180M0 60h180M0 120h180\" fill=\"none\" \
         stroke=\"currentColor\" stroke-width=\"1.5\"/>\
         <text x=\"{}\" y=\"{}\" font-size=\"14\" text-anchor=\"middle\">{digits}</text></svg>",
        xs.trim_end(),
        ys.trim_end(),
    )
}
