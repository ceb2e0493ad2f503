use samedoku_classic::Grid;
use samedoku_classic::put;

/// A picture of `grid`, with the `marked` cells boxed and shaded.
///
/// ```
/// use samedoku_classic::Grid;
/// use samedoku_render::picture::grid_svg;
/// assert!(grid_svg(&Grid::EMPTY.with(0, 7), &[0]).contains("Row 1: 7 blank"));
/// ```
pub fn grid_svg(grid: &Grid, marked: &[usize]) -> String {
    drawn(grid, "-1 -1 182 182", &shading(marked))
}

/// As [`grid_svg`], with the rows and columns numbered.
pub fn numbered_grid_svg(grid: &Grid, marked: &[usize]) -> String {
    numbered(grid, &shading(marked))
}

/// A numbered grid over `backdrop`, in which a cell is 20 units wide.
pub(super) fn numbered(grid: &Grid, backdrop: &str) -> String {
    let centres = "10 30 50 70 90 110 130 150 170";
    let backdrop = format!(
        "{backdrop}<g font-size=\"6.5\" fill-opacity=\".7\" text-anchor=\"middle\">\
         <text x=\"{centres}\" y=\"-4\">123456789</text>\
         <text x=\"-6 -6 -6 -6 -6 -6 -6 -6 -6\" y=\"{centres}\" \
         transform=\"translate(0 2)\">123456789</text></g>"
    );
    drawn(grid, "-11 -11 192 192", &backdrop)
}

/// The top left corner of a cell.
pub(super) fn corner(cell: usize) -> (usize, usize) {
    (cell % 9 * 20, cell / 9 * 20)
}

fn shading(marked: &[usize]) -> String {
    let mut boxes = String::new();
    for (x, y) in marked.iter().copied().map(corner) {
        put!(boxes, "M{} {}h16v16h-16z", x + 2, y + 2);
    }
    format!(
        "<path class=\"mark\" d=\"{boxes}\" fill=\"currentColor\" fill-opacity=\".16\" stroke=\"currentColor\"/>"
    )
}

fn drawn(grid: &Grid, view: &str, backdrop: &str) -> String {
    let [mut thin, mut xs, mut ys, mut digits, mut spoken] = [const { String::new() }; 5];
    for line in [20, 40, 80, 100, 140, 160] {
        put!(thin, "M{line} 0v180M0 {line}h180");
    }
    for (cell, &digit) in grid.cells().iter().enumerate() {
        if cell % 9 == 0 {
            put!(spoken, ". Row {}:", cell / 9 + 1);
        }
        if digit == 0 {
            spoken.push_str(" blank");
        } else {
            let (x, y) = corner(cell);
            put!(spoken, " {digit}");
            put!(xs, "{} ", x + 10);
            put!(ys, "{} ", y + 15);
            put!(digits, "{digit}");
        }
    }
    format!(
        "<svg class=\"grid-picture\" viewBox=\"{view}\" role=\"img\" aria-label=\"Grid{spoken}\" \
         data-grid=\"{grid}\" fill=\"currentColor\">{backdrop}\
         <path d=\"{thin}\" stroke=\"currentColor\" stroke-opacity=\".3\" stroke-width=\".6\"/>\
         <path d=\"M0 0h180v180H0zM60 0v180M120 0v180M0 60h180M0 120h180\" fill=\"none\" \
         stroke=\"currentColor\" stroke-width=\"1.5\"/>\
         <text x=\"{}\" y=\"{}\" font-size=\"14\" text-anchor=\"middle\">{digits}</text></svg>",
        xs.trim_end(),
        ys.trim_end(),
    )
}
