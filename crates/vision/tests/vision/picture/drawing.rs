//! Draws pages of grids, in fonts that the reader was not trained on.

use std::fmt::Write;

use hayro::hayro_syntax::Pdf;
use hayro::{PixmapSettings, RenderCache};
use image::{Rgb, RgbImage};
use samedoku_solver::Random;
use samedoku_solver::sudoku::Grid;

pub type Colour = [f32; 3];

pub const BLACK: Colour = [0.0; 3];
pub const WHITE: Colour = [1.0; 3];
pub const BLUE: Colour = [0.15, 0.35, 0.85];
/// The side of a cell, in pixels.
pub const CELL: f32 = 40.0;

/// A page whose lengths are in cells, from its top left.
pub struct Page {
    size: [f32; 2],
    operators: String,
    pub ink: Colour,
    pub font: &'static str,
    /// Where the current grid starts.
    pub origin: [f32; 2],
}

impl Page {
    pub fn new(size: [f32; 2], paper: Colour) -> Self {
        let mut page = Self {
            size,
            operators: String::new(),
            ink: paper,
            font: "Helvetica",
            origin: [0.0; 2],
        };
        page.fill([0.0; 2], size);
        Self { ink: BLACK, origin: [1.0; 2], ..page }
    }

    /// One puzzle with a margin of a cell.
    pub fn with(puzzle: &Grid) -> Self {
        let mut page = Self::new([11.0; 2], WHITE);
        page.puzzle(puzzle);
        page
    }

    pub fn puzzle(&mut self, puzzle: &Grid) {
        self.lines(9, [3, 3]);
        self.digits(puzzle);
    }

    pub fn digits(&mut self, grid: &Grid) {
        for (cell, digit) in grid.cells().iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            self.text(middle(cell), 0.72, &digit.to_string());
        }
    }

    /// A square table, with heavy lines around boxes of this width and height.
    pub fn lines(&mut self, size: usize, [width, height]: [usize; 2]) {
        for line in 0..=size {
            let weight = |period| if line.is_multiple_of(period) { 0.08 } else { 0.025 };
            let (at, end) = (line as f32, size as f32);
            self.line(&[[at, 0.0], [at, end]], weight(width));
            self.line(&[[0.0, at], [end, at]], weight(height));
        }
    }

    pub fn line(&mut self, points: &[[f32; 2]], width: f32) {
        self.path(points, &format!("[] 0 d {width} w 1 J 1 j"), "S");
    }

    pub fn disc(&mut self, [x, y]: [f32; 2], width: f32) {
        self.line(&[[x, y], [x + 0.001, y]], width);
    }

    pub fn dashes(&mut self, points: &[[f32; 2]]) {
        self.path(points, "[0.08 0.06] 0 d 0.025 w 0 J", "S");
    }

    pub fn fill(&mut self, [left, top]: [f32; 2], [right, bottom]: [f32; 2]) {
        self.path(&[[left, top], [right, top], [right, bottom], [left, bottom]], "", "f");
    }

    pub fn text(&mut self, [x, y]: [f32; 2], size: f32, text: &str) {
        let (x, y) = self.place([x - 0.27 * size * text.len() as f32, y + 0.35 * size]);
        let (colour, font) = (self.colour(), self.font);
        writeln!(self.operators, "{colour} BT /{font} {size} Tf {x} {y} Td ({text}) Tj ET")
            .unwrap();
    }

    pub fn pdf(&self) -> Vec<u8> {
        let [width, height] = self.size.map(|cells| cells * CELL);
        let stream = format!("{CELL} 0 0 {CELL} 0 0 cm\n{}", self.operators);
        let fonts = ["Helvetica", "Helvetica-Bold", "Times-Roman", "Courier-Bold"]
            .map(|name| format!("/{name} << /Type /Font /Subtype /Type1 /BaseFont /{name} >>"))
            .concat();
        let file = format!(
            "%PDF-1.4\n1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj\n\
             2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj\n\
             3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 {width} {height}] \
             /Resources << /Font << {fonts} >> >> /Contents 4 0 R >> endobj\n\
             4 0 obj << /Length {} >> stream\n{stream}\nendstream endobj\n\
             trailer << /Root 1 0 R >>\nstartxref\n9\n%%EOF",
            stream.len()
        );
        file.into_bytes()
    }

    pub fn render(&self) -> RgbImage {
        self.render_enlarged(1.0)
    }

    pub fn render_enlarged(&self, scale: f32) -> RgbImage {
        let pdf = Pdf::new(self.pdf()).unwrap();
        let size = PixmapSettings { x_scale: scale, y_scale: scale, ..Default::default() };
        let cache = RenderCache::default();
        let pixmap =
            hayro::render(&pdf.pages()[0], &cache, &Default::default(), &Default::default(), &size);
        let colours = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
        RgbImage::from_raw(pixmap.width().into(), pixmap.height().into(), colours).unwrap()
    }

    fn path(&mut self, points: &[[f32; 2]], style: &str, paint: &str) {
        let colour = self.colour();
        write!(self.operators, "{colour} {style}").unwrap();
        for (index, &point) in points.iter().enumerate() {
            let (x, y) = self.place(point);
            write!(self.operators, " {x} {y} {}", if index == 0 { "m" } else { "l" }).unwrap();
        }
        writeln!(self.operators, " {paint}").unwrap();
    }

    fn place(&self, [x, y]: [f32; 2]) -> (f32, f32) {
        (self.origin[0] + x, self.size[1] - self.origin[1] - y)
    }

    fn colour(&self) -> String {
        let [red, green, blue] = self.ink;
        format!("{red} {green} {blue} rg {red} {green} {blue} RG")
    }
}

/// The middle of a cell of a 9×9 grid.
pub fn middle(cell: usize) -> [f32; 2] {
    [cell % 9, cell / 9].map(|place| place as f32 + 0.5)
}

/// A square page on a dark table: turned, tilted away, curved, and partly in shadow.
pub fn photograph(page: &RgbImage, degrees: f32) -> RgbImage {
    const SIDE: u32 = 600;
    let (sin, cos) = degrees.to_radians().sin_cos();
    RgbImage::from_fn(SIDE, SIDE, |x, y| {
        let [x, y] = [x, y].map(|place| place as f32 / SIDE as f32 - 0.5);
        let light = 0.85 - 0.4 * (4.0 * (x + y)).clamp(0.0, 1.0);
        let distance = 1.3 / (1.0 + 0.3 * y);
        let (across, down) = (distance * (x * cos + y * sin), distance * (y * cos - x * sin));
        let down = down + 0.025 * (6.0 * across).sin();
        let colour = image::imageops::sample_bilinear(page, across + 0.5, down + 0.5);
        Rgb(colour
            .map_or([70, 50, 30], |colour| colour.0)
            .map(|level| (f32::from(level) * light) as u8))
    })
}

/// The page on thin paper whose back has the same print, so many pixels aside, and with grain.
pub fn scan(page: &RgbImage, shift: u32) -> RgbImage {
    let mut random = Random::new(1);
    RgbImage::from_fn(page.width(), page.height(), |x, y| {
        let back = page.get_pixel((page.width() - 1 - x).saturating_sub(shift), y)[1];
        let light = 0.8 * (0.9 + 0.1 * f32::from(back) / 255.0);
        Rgb([25 + (light * f32::from(page.get_pixel(x, y)[1])) as u8 + random.below(8) as u8; 3])
    })
}
