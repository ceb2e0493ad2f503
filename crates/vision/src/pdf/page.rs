//! Gathers the puzzles of one page: from its tables, from its running text and from its pixels.

use hayro::kurbo::{Point, Rect};
use samedoku_classic::FEWEST_GIVENS;
use samedoku_formats::import::{self, Options};
use samedoku_formats::pages::{PageGrid, PageReading};
use samedoku_puzzle::Detail;

use super::cells::{self, TableKind};
use super::content::{Content, Letter};
use super::recorder::MOST_SHAPES;
use super::upright::UprightPage;
use super::{tables, text, titles};
use crate::grids::{self, other_size};
use crate::order::in_reading_order;
use crate::picture::{self, Corners, MOST_PIXELS};

/// No grid is smaller, in points: its cells would be under 3 mm.
const SMALLEST_GRID: f64 = 70.0;

/// What has been found so far, each thing with its place.
#[derive(Default)]
struct FoundOnPage {
    grids: Vec<(Rect, PageGrid)>,
    faults: Vec<String>,
    /// The tables that their text has explained, puzzles or not.
    understood: Vec<Rect>,
    has_unreadable_table: bool,
}

pub fn read(mut upright: UprightPage<'_, '_>) -> PageReading {
    let content = upright.turn_and_record();
    let mut found = FoundOnPage::default();
    found.read_tables(&content);
    let letters: Vec<&Letter> =
        content.letters.iter().filter(|letter| found.is_open(letter.centre())).collect();
    let shown: Vec<&Letter> =
        letters.iter().copied().filter(|letter| content.shows(letter)).collect();
    found.read_running_text(&shown);
    if found.needs_pixels(&content, &shown) {
        found.read_pixels(&upright, &content);
    }
    found.add_titles(&letters);
    in_reading_order(&mut found.grids, |(bounds, _)| *bounds);
    let grids = found.grids.into_iter().map(|(_, grid)| grid).collect();
    PageReading { grids, faults: found.faults }
}

impl FoundOnPage {
    fn is_open(&self, point: Point) -> bool {
        !self.understood.iter().any(|table| table.contains(point))
    }

    fn read_tables(&mut self, content: &Content) {
        for table in tables::find(&content.rules) {
            let bounds = table.bounds();
            match cells::read(&table, content) {
                TableKind::Puzzle(printed) if self.is_open(bounds.center()) => {
                    self.grids.push((
                        bounds,
                        grids::printed(printed.givens, printed.has_clues, &printed.warnings),
                    ));
                }
                TableKind::OtherSize(size) => self.faults.push(other_size(size.side())),
                TableKind::Unreadable => {
                    self.has_unreadable_table = true;
                    continue;
                }
                TableKind::Puzzle(_) | TableKind::NoPuzzle => continue,
                TableKind::Decoy => {}
            }
            self.understood.push(bounds);
        }
    }

    /// Grids typed without lines, lines of 81 cells and links are read as any text is.
    fn read_running_text(&mut self, letters: &[&Letter]) {
        if letters.iter().filter(|letter| letter.digit().is_some()).count() < FEWEST_GIVENS {
            return;
        }
        let lines = text::lines(letters);
        let page: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
        for record in import::read(None, page.join("\n").as_bytes(), &Options::default()).records {
            let first = record.origin().line() - 1;
            let is_one_line = lines.get(first).is_some_and(|line| line.text.len() > 80);
            let rows = lines.iter().skip(first).take(if is_one_line { 1 } else { 9 });
            let bounds = rows.map(|line| line.bounds).reduce(|a, b| a.union(b));
            // A page's prose is full of numbers, so only a sound puzzle counts.
            let givens = record
                .puzzle()
                .as_classic()
                .filter(|grid| grid.givens() >= FEWEST_GIVENS && grid.obeys_rules());
            if let Some((bounds, givens)) = bounds.zip(givens) {
                self.grids.push((bounds, grids::printed(givens, false, &[])));
                self.understood.push(bounds);
            }
        }
    }

    /// Rendering takes many times as long as all the rest, so it needs a sign of a missed grid.
    fn needs_pixels(&self, content: &Content, letters: &[&Letter]) -> bool {
        let open =
            |shapes: &[Rect]| shapes.iter().filter(|shape| self.is_open(shape.center())).count();
        let has_large_image = content
            .images
            .iter()
            .any(|image| image.size().min_side() >= SMALLEST_GRID && self.is_open(image.center()));
        let lone_digits = || {
            let is_lone_digit = |phrase: &&text::TextLine| {
                phrase.text.split(' ').all(|word| matches!(word.as_bytes(), [b'1'..=b'9']))
            };
            let letters: Vec<&Letter> =
                letters.iter().copied().filter(|letter| self.is_open(letter.centre())).collect();
            text::phrases(&letters)
                .iter()
                .filter(is_lone_digit)
                .map(|phrase| phrase.text.len().div_ceil(2))
                .sum::<usize>()
        };
        self.has_unreadable_table
            || has_large_image
            || content.len() >= MOST_SHAPES
            || lone_digits() >= FEWEST_GIVENS
            || (self.grids.is_empty()
                && open(&content.outlines) + open(&content.images) >= FEWEST_GIVENS)
    }

    fn read_pixels(&mut self, upright: &UprightPage<'_, '_>, content: &Content) {
        if content.most_pixels > MOST_PIXELS {
            let limit = MOST_PIXELS / 1_000_000;
            let fault = format!("it holds a picture over the limit of {limit} million pixels");
            return self.faults.push(fault);
        }
        let reading = picture::read(&upright.render());
        let bounds_of = |corners: Corners| {
            let points = corners.map(|[x, y]| Point::new(x.into(), y.into()));
            let bounds =
                points.iter().fold(Rect::from_points(points[0], points[0]), |bounds, &point| {
                    bounds.union_pt(point)
                });
            bounds.scale_from_origin(upright.scale().recip())
        };
        for grid in reading.grids {
            let bounds = bounds_of(grid.corners);
            if self.is_open(bounds.center()) {
                self.grids.push((bounds, grid.into()));
            }
        }
        for other in reading.other_sizes {
            if self.is_open(bounds_of(other.corners).center()) {
                self.faults.push(other_size(other.size));
            }
        }
        let gave_nothing = |image: &Rect| {
            image.size().min_side() >= SMALLEST_GRID
                && !self.grids.iter().any(|(grid, _)| grid.inflate(9.0, 9.0).contains_rect(*image))
        };
        if content.images.iter().any(gave_nothing)
            && upright.undecodable_images().iter().any(gave_nothing)
        {
            self.faults.push("it holds a picture that is damaged or cannot be decoded".into());
        }
    }

    fn add_titles(&mut self, letters: &[&Letter]) {
        let places: Vec<Rect> = self.grids.iter().map(|(bounds, _)| *bounds).collect();
        let is_outside =
            |letter: &&Letter| !places.iter().any(|grid| grid.contains(letter.centre()));
        let phrases =
            text::phrases(&letters.iter().copied().filter(is_outside).collect::<Vec<_>>());
        for ((_, grid), title) in self.grids.iter_mut().zip(titles::find(&places, &phrases)) {
            grid.record.details_mut().set(Detail::Title, title.unwrap_or_default());
        }
    }
}
