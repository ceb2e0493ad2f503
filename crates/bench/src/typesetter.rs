//! Sets puzzles as a PDF book in a random house style. It shares no code or font with the trainer.

use std::collections::BTreeMap;

use samedoku_puzzle::{Clue, Puzzle, Rule, Size};
use samedoku_solver::Random;
use samedoku_testing::pdf::{Extras, document_with, text};

/// Each with the width and the height of its digits, in units of its size.
const TYPEFACES: [(&str, f64, f64); 5] = [
    ("Helvetica", 0.556, 0.7),
    ("Helvetica-Bold", 0.556, 0.7),
    ("Times-Roman", 0.5, 0.68),
    ("Times-Bold", 0.5, 0.68),
    ("Courier-Bold", 0.6, 0.63),
];
/// The columns and rows of a page's grids, and their side in points.
const LAYOUTS: [(usize, usize, f64); 4] =
    [(1, 1, 470.0), (1, 2, 330.0), (2, 2, 245.0), (2, 3, 215.0)];

/// A crossing of the grid's lines, as `[x, y]` from its top left.
type Node = [i32; 2];

/// Lengths are in cells, and greys run from 0 for black to 1.
pub struct HouseStyle {
    typeface: (&'static str, f64, f64),
    layout: (usize, usize, f64),
    /// These three are a width and a grey.
    thin: [f64; 2],
    heavy: [f64; 2],
    outline: [f64; 2],
    /// The operators that set the pattern and the ends of an outline's dashes.
    dashes: &'static str,
    inset: f64,
    rounding: f64,
    given_height: f64,
    sum_height: f64,
    sum_grey: f64,
    /// Whether a sum breaks its cage's outline, or stands within it.
    sums_break_outline: bool,
    tints_regions: bool,
}

impl HouseStyle {
    pub fn random(random: &mut Random) -> Self {
        let mut pick = |choices: &[f64]| choices[random.below(choices.len())];
        let thin = [pick(&[0.012, 0.02, 0.03]), pick(&[0.0, 0.0, 0.35, 0.55])];
        let heavy = [pick(&[0.06, 0.075, 0.09]), pick(&[0.0, 0.0, 0.2])];
        let outline = [pick(&[0.018, 0.025, 0.032]), pick(&[0.0, 0.0, 0.25, 0.4])];
        let (inset, rounding) = (pick(&[0.085, 0.1, 0.12]), pick(&[0.0, 0.0, 0.12]));
        let (given_height, sum_height) = (pick(&[0.4, 0.48, 0.56]), pick(&[0.16, 0.19, 0.23]));
        let sum_grey = pick(&[0.0, 0.0, 0.3]);
        let dashes = ["[.09 .06] 0 d", "[.05 .05] 0 d", "[.16 .07] 0 d", "[0 .07] 0 d 1 J", ""];
        Self {
            typeface: TYPEFACES[random.below(TYPEFACES.len())],
            layout: LAYOUTS[random.below(LAYOUTS.len())],
            dashes: dashes[random.below(dashes.len())],
            sums_break_outline: random.below(3) > 0,
            tints_regions: random.below(4) == 0,
            thin,
            heavy,
            outline,
            inset,
            rounding,
            given_height,
            sum_height,
            sum_grey,
        }
    }

    /// The puzzles on a page.
    pub fn page_length(&self) -> usize {
        self.layout.0 * self.layout.1
    }

    /// Of their clues, only cages and diagonals are drawn.
    pub fn book(&self, puzzles: &[Puzzle]) -> Vec<u8> {
        let (columns, rows, side) = self.layout;
        let (width, height) = (555.0 / columns as f64, 780.0 / rows as f64);
        let placed = |(number, puzzle): (usize, &Puzzle)| {
            let (column, row) = (number % columns, number / columns % rows);
            let left = 20.0 + width * (column as f64 + 0.5) - side / 2.0;
            let top = 806.0 - height * (row as f64 + 0.5) + side / 2.0;
            let pitch = side / puzzle.size().side() as f64;
            let title = text(left, top + 10.0, 12.0, &format!("Puzzle {}", number + 1));
            format!("{title}q {pitch} 0 0 {} {left} {top} cm\n{}Q\n", -pitch, self.grid(puzzle))
        };
        let grids: Vec<String> = puzzles.iter().enumerate().map(placed).collect();
        let pages: Vec<String> = grids.chunks(self.page_length()).map(<[_]>::concat).collect();
        document_with(&pages, &Extras { typeface: Some(self.typeface.0), ..Extras::default() })
    }

    fn grid(&self, puzzle: &Puzzle) -> String {
        let (size, regions) = (puzzle.size(), puzzle.regions());
        let (side, mut drawn) = (size.side(), String::new());
        let groups = regions.groups();
        let borders = groups.iter().map(|cells| path(&nodes(cells, size), 0.0, 0.0));
        let borders: Vec<String> = borders.collect();
        if self.tints_regions && puzzle.clues().is_empty() {
            for (border, grey) in borders.iter().zip([1.0, 0.88].iter().cycle()) {
                drawn += &format!("{grey} g {border} f*\n");
            }
        }
        let pen = |[width, grey]: [f64; 2]| format!("{width} w {grey} G");
        for at in 0..=side {
            drawn +=
                &format!("{} {at} 0 m {at} {side} l 0 {at} m {side} {at} l S\n", pen(self.thin));
        }
        drawn += &format!("{} {} S\n", pen(self.heavy), borders.concat());
        for (rule, left) in [(Rule::FallingDiagonal, 0), (Rule::RisingDiagonal, side)] {
            if puzzle.rules().has(rule) {
                drawn += &format!("{} {left} 0 m {} {side} l S\n", pen([0.035, 0.55]), side - left);
            }
        }
        for cage in puzzle.clues() {
            let outline = path(&nodes(cage.points(), size), self.inset, self.rounding);
            drawn += &format!("q {} {} {outline} S Q\n", pen(self.outline), self.dashes);
        }
        drawn.extend(puzzle.clues().iter().map(|cage| self.sum(cage, size)));
        for (cell, digit) in puzzle.givens().iter().enumerate().filter(|it| *it.1 != 0) {
            let (given, height) =
                (digit.to_string(), self.given_height.min(5.0 / side as f64 + 0.15));
            let left = (cell % side) as f64 + 0.5 - self.width(&given, height) / 2.0;
            drawn +=
                &self.text(&given, [left, (cell / side) as f64 + 0.5 - height / 2.0], height, 0.0);
        }
        drawn
    }

    fn sum(&self, cage: &Clue, size: Size) -> String {
        let first = nodes(cage.points(), size).into_iter().min_by_key(|&[x, y]| (y, x));
        let gap = if self.sums_break_outline { -0.025 } else { 0.045 };
        let [x, y] = first.unwrap_or_default().map(|at| f64::from(at) + self.inset + gap);
        let (width, height) = (self.width(cage.text(), self.sum_height), self.sum_height);
        let patch = format!("1 g {x} {y} {} {} re f\n", width + 0.03, height + 0.04);
        let patch = if self.sums_break_outline { &patch } else { "" };
        format!("{patch}{}", self.text(cage.text(), [x, y], height, self.sum_grey))
    }

    fn width(&self, digits: &str, height: f64) -> f64 {
        digits.len() as f64 * height * self.typeface.1 / self.typeface.2
    }

    fn text(&self, digits: &str, [left, top]: [f64; 2], height: f64, grey: f64) -> String {
        let (size, base) = (height / self.typeface.2, top + height);
        format!("{grey} g BT /F 1 Tf {size} 0 0 {} {left} {base} Tm ({digits}) Tj ET\n", -size)
    }
}

/// The top left corners of some cells.
fn nodes(cells: &[samedoku_puzzle::Point], size: Size) -> Vec<Node> {
    let node = |cell: usize| [cell % size.side(), cell / size.side()].map(|at| at as i32);
    cells.iter().filter_map(|cell| cell.cell(size)).map(node).collect()
}

/// The closed paths around these cells, so far within them, and with their corners rounded.
fn path(cells: &[Node], inset: f64, rounding: f64) -> String {
    let mut operators = String::new();
    for ways in rounds(cells) {
        let turns =
            (0..ways.len()).map(|at| (ways[(at + ways.len() - 1) % ways.len()].1, ways[at]));
        for (count, (from, (node, to))) in turns.filter(|(from, (_, to))| from != to).enumerate() {
            // The inside is to the right of the way.
            let inward = [-from[1] - to[1], from[0] + to[0]];
            let spot = |way: Node, along: f64| {
                let at = |axis: usize| {
                    f64::from(node[axis])
                        + inset * f64::from(inward[axis])
                        + along * f64::from(way[axis])
                };
                format!("{:.3} {:.3}", at(0), at(1))
            };
            operators +=
                &format!("{} {} ", spot(from, -rounding), if count == 0 { "m" } else { "l" });
            if rounding > 0.0 {
                operators += &format!("{0} {0} {1} c ", spot(to, 0.0), spot(to, rounding));
            }
        }
        operators += "h ";
    }
    operators
}

/// The clockwise walks around some cells: each node, and the way that leaves it.
fn rounds(cells: &[Node]) -> Vec<Vec<(Node, Node)>> {
    let mut leaving: BTreeMap<Node, Vec<Node>> = BTreeMap::new();
    for &[x, y] in cells {
        let sides = [
            ([x, y], [1, 0]),
            ([x + 1, y], [0, 1]),
            ([x + 1, y + 1], [-1, 0]),
            ([x, y + 1], [0, -1]),
        ];
        for (node, way) in
            sides.into_iter().filter(|(_, way)| !cells.contains(&[x + way[1], y - way[0]]))
        {
            leaving.entry(node).or_default().push(way);
        }
    }
    let mut rounds = Vec::new();
    for start in Vec::from_iter(leaving.keys().copied()) {
        let (mut node, mut round) = (start, Vec::new());
        while let Some(way) = leaving.get_mut(&node).and_then(Vec::pop) {
            round.push((node, way));
            node = [node[0] + way[0], node[1] + way[1]];
        }
        rounds.push(round);
    }
    rounds
}
