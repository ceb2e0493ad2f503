//! Small PDFs of our own making. Coordinates are in points from the bottom left of an A4 page.

use samedoku_solver::sudoku::{CELLS, Grid};

/// The side of a cell.
pub const CELL: f64 = 20.0;

/// A PDF with these content streams as its pages, and Helvetica as `/F`.
pub fn document(pages: &[String]) -> Vec<u8> {
    document_with(pages, &Extras::default())
}

/// What a PDF has beyond its pages' content, as entries of its dictionaries.
#[derive(Default)]
pub struct Extras<'a> {
    pub catalogue: &'a str,
    pub font: &'a str,
    /// A standard font to stand in Helvetica's place.
    pub typeface: Option<&'a str>,
    /// These two go to every page.
    pub page: &'a str,
    pub resources: &'a str,
    /// Numbered from 4 on.
    pub objects: &'a [String],
}

/// An object with these entries and this data.
pub fn stream(entries: &str, data: &str) -> String {
    format!("<<{entries}/Length {}>>\nstream\n{data}\nendstream", data.len())
}

pub fn document_with(pages: &[String], extras: &Extras<'_>) -> Vec<u8> {
    let Extras { catalogue, font, typeface, page, resources, objects: further } = extras;
    let typeface = typeface.unwrap_or("Helvetica");
    let kids: Vec<String> =
        (0..pages.len()).map(|page| format!("{} 0 R", 4 + further.len() + 2 * page)).collect();
    let mut objects = vec![
        format!("<</Type/Catalog/Pages 2 0 R{catalogue}>>"),
        format!(
            "<</Type/Pages/Count {}/Kids[{}]/MediaBox[0 0 595 842]>>",
            pages.len(),
            kids.join(" ")
        ),
        format!("<</Type/Font/Subtype/Type1/BaseFont/{typeface}{font}>>"),
    ];
    objects.extend_from_slice(further);
    for content in pages {
        let number = objects.len() + 2;
        objects.push(format!(
            "<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>{resources}>>/Contents {number} 0 R{page}>>"
        ));
        objects.push(stream("", content));
    }
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), "0000000000 65535 f \n".to_owned());
    for (index, object) in objects.iter().enumerate() {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{} 0 obj\n{object}\nendobj\n", index + 1);
    }
    let (size, start) = (objects.len() + 1, file.len());
    format!("{file}xref\n0 {size}\n{table}trailer\n<</Size {size}/Root 1 0 R>>\nstartxref\n{start}\n%%EOF\n").into_bytes()
}

pub fn text(x: f64, y: f64, size: f64, text: &str) -> String {
    format!("BT /F {size} Tf {x} {y} Td ({text}) Tj ET\n")
}

/// Draws `content` with its origin at this place.
pub fn at(x: f64, y: f64, content: &str) -> String {
    format!("q 1 0 0 1 {x} {y} cm\n{content}Q\n")
}

/// The bottom left corner of a cell.
pub fn corner(cell: usize) -> (f64, f64) {
    ((cell % 9) as f64 * CELL, (8 - cell / 9) as f64 * CELL)
}

/// The lines of a table, every third one thick.
pub fn lattice(side: usize) -> String {
    let length = side as f64 * CELL;
    let line = |line: usize| {
        let (at, width) = (line as f64 * CELL, if line.is_multiple_of(3) { 1.5 } else { 0.5 });
        format!("{width} w {at} 0 m {at} {length} l 0 {at} m {length} {at} l S\n")
    };
    (0..=side).map(line).collect()
}

pub fn digits(grid: &Grid) -> String {
    let digit = |cell: usize| {
        let (x, y) = corner(cell);
        text(x + 6.0, y + 5.0, 14.0, &grid.cells()[cell].to_string())
    };
    (0..CELLS).filter(|&cell| grid.cells()[cell] != 0).map(digit).collect()
}

/// A puzzle as most programs print it.
pub fn puzzle(grid: &Grid) -> String {
    lattice(9) + &digits(grid)
}
