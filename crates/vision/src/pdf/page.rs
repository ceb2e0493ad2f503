//! Gathers the puzzles of one page: from its tables, running text, pixels, fields and links.

use hayro::kurbo::{Point, Rect};
use samedoku_formats::import::{self, Options};
use samedoku_formats::pages::{PageGrid, PageReading};
use samedoku_formats::readers::FRONT_PAGES;
use samedoku_puzzle::{Detail, Record, Size};
use samedoku_solver::sudoku::{FEWEST_GIVENS, Grid};

use super::annotations::Field;
use super::cells::{self, TableKind};
use super::content::{Content, Letter};
use super::links::Links;
use super::recorder::MOST_SHAPES;
use super::tables::PrintedTable;
use super::text::TextLine;
use super::upright::UprightPage;
use super::{cut_outs, fields, front_matter, numbering, tables, text, titles};
use crate::grids::{self, UNREAD};
use crate::order::in_reading_order;
use crate::picture::{self, Corners, MOST_PIXELS, Seen, Verdict};

/// No grid is smaller, in points: its cells would be under 3 mm.
const SMALLEST_GRID: f64 = 70.0;
/// So many of a page's figures are asked whether they lie on a grid.
const MOST_FIGURES: usize = 100;
/// The cells in which two readings of a grid may differ, if one is from pixels.
const MISREAD: usize = 3;

/// What has been found so far, each thing with its place.
#[derive(Default)]
struct FoundOnPage {
    grids: Vec<(Rect, PageGrid)>,
    faults: Vec<(Rect, String)>,
    /// The tables that their text has explained, puzzles or not.
    understood: Vec<Rect>,
    unreadable: Vec<PrintedTable>,
}

/// `number` counts the pages from 1.
pub fn read(page: &UprightPage<'_, '_>, number: usize, wants_cut_outs: bool) -> PageReading {
    let annotations = page.annotations();
    let mut found = FoundOnPage::on(page);
    found.read_fields(&page.content, &annotations.fields);
    if annotations.are_worth_drawing {
        found.overlay(FoundOnPage::on(&page.annotated()));
    }

    // A scan's words are known only from the invisible text that OCR has laid over it.
    let is_word = |letter: &&Letter| {
        let is_on_scan = || page.content.images.iter().any(|it| it.contains(letter.centre()));
        found.is_open(letter.centre())
            && !found.has_grid_at(letter.centre())
            && (page.shows(letter) || letter.colour.is_none() && is_on_scan())
    };
    let mut phrases =
        text::phrases(&page.content.letters.iter().filter(is_word).collect::<Vec<_>>());
    let places: Vec<Rect> = found.grids.iter().map(|(bounds, _)| *bounds).collect();
    let folio = numbering::folio(page.bounds, &places, &phrases);
    let printed = folio.map(|(place, number)| {
        phrases.remove(place);
        number
    });
    let imprint = (number <= FRONT_PAGES)
        .then(|| front_matter::of_page(&phrases, number == 1 && places.is_empty()).into());
    let titles = titles::find(&places, &phrases);
    for ((_, grid), title) in found.grids.iter_mut().zip(&titles) {
        grid.record.details_mut().set(Detail::Title, title.map_or("", |line| &line.text));
    }
    found.add_links(Links::of(&annotations.links, &phrases));
    if wants_cut_outs {
        found.cut_out(page, &titles);
    }

    in_reading_order(&mut found.grids, |(bounds, _)| *bounds);
    PageReading {
        grids: found.grids.into_iter().map(|(_, grid)| grid).collect(),
        faults: found.faults.into_iter().map(|(_, fault)| fault).collect(),
        printed,
        imprint,
    }
}

impl FoundOnPage {
    /// What the page shows.
    fn on(page: &UprightPage<'_, '_>) -> Self {
        let mut found = Self::default();
        let mut shown: Vec<&Letter> =
            page.content.letters.iter().filter(|letter| page.shows(letter)).collect();
        found.read_tables(page, &shown);
        let is_in_table = |found: &Self, letter: &Letter| {
            let mut unreadable = found.unreadable.iter();
            !found.is_open(letter.centre())
                || unreadable.any(|it| it.bounds().contains(letter.centre()))
        };
        shown.retain(|letter| !is_in_table(&found, letter));
        found.read_running_text(&shown);
        if found.needs_pixels(&page.content, &shown) {
            found.read_pixels(page);
            found.list_unread(page);
        }
        found
    }

    fn is_open(&self, point: Point) -> bool {
        !self.understood.iter().any(|table| table.contains(point))
    }

    fn has_grid_at(&self, point: Point) -> bool {
        self.grids.iter().any(|(grid, _)| grid.contains(point))
    }

    fn read_tables(&mut self, page: &UprightPage<'_, '_>, shown: &[&Letter]) {
        for table in tables::find(&page.content.rules) {
            let bounds = table.bounds();
            let mut kind = cells::read(&table, page, shown);
            if self.is_open(bounds.center())
                && cells::may_be_variant(&table, &kind, &page.content, shown)
            {
                match page.variant(&table, shown) {
                    // Its text says more of a classic than its pixels do.
                    Some(Verdict::Sudoku(grid)) if grid.adds_to_classic() => {
                        self.grids.push((bounds, grid.into()));
                        self.understood.push(bounds);
                        continue;
                    }
                    Some(Verdict::OtherPuzzle) if !kind.is_proper_classic() => {
                        self.understood.push(bounds);
                        continue;
                    }
                    Some(Verdict::Unread) if matches!(kind, TableKind::NoPuzzle) => {
                        kind = TableKind::Refused(UNREAD.into());
                    }
                    _ => {}
                }
            }
            match kind {
                TableKind::Puzzle(printed) if self.is_open(bounds.center()) => {
                    self.grids.push((
                        bounds,
                        grids::printed(printed.givens, printed.has_clues, &printed.warnings),
                    ));
                }
                TableKind::Refused(fault) => self.faults.push((bounds, fault)),
                TableKind::Unreadable => {
                    self.unreadable.push(table);
                    continue;
                }
                TableKind::Puzzle(_) | TableKind::NoPuzzle => continue,
                TableKind::Decoy => {}
            }
            self.understood.push(bounds);
        }
    }

    /// Grids typed without lines, and lines of 81 cells, are read as any text is.
    fn read_running_text(&mut self, letters: &[&Letter]) {
        let digits = || letters.iter().filter(|letter| letter.digit().is_some());
        if digits().count() < FEWEST_GIVENS {
            return;
        }
        let mut found = typed_grids(letters);
        if digits().any(|digit| !digit.looks_right() || digit.is_foreign_digit()) {
            let seen: Vec<Letter> = letters.iter().map(|&letter| letter.as_seen()).collect();
            let seen = typed_grids(&seen.iter().collect::<Vec<_>>());
            if seen.len() >= found.len() {
                found = seen;
            }
        }
        for (bounds, givens) in found {
            self.grids.push((bounds, grids::printed(givens, false, &[])));
            self.understood.push(bounds);
        }
    }

    /// Reading pixels takes many times as long as all the rest, so it needs a sign of a missed grid.
    fn needs_pixels(&self, content: &Content, letters: &[&Letter]) -> bool {
        let open =
            |shapes: &[Rect]| shapes.iter().filter(|shape| self.is_open(shape.center())).count();
        let lone_digits = || {
            let letters: Vec<&Letter> =
                letters.iter().copied().filter(|letter| self.is_open(letter.centre())).collect();
            let is_digit =
                |letter: &&&Letter| letter.digit().or_else(|| letter.seen_digit()).is_some();
            text::loners(&letters).iter().filter(is_digit).count()
        };
        let figures = content.figures.iter().map(Rect::center).filter(|&it| self.is_open(it));
        !self.unreadable.is_empty()
            || figures
                .take(MOST_FIGURES)
                .any(|it| !self.has_grid_at(it) && is_among_lines(it, content))
            || content.images.iter().any(|image| self.may_hold_a_grid(image))
            || content.len() >= MOST_SHAPES
            || lone_digits() >= FEWEST_GIVENS
            || (self.grids.is_empty()
                && open(&content.outlines) + open(&content.images) >= FEWEST_GIVENS)
    }

    fn may_hold_a_grid(&self, image: &Rect) -> bool {
        let mut known = self.understood.iter().chain(self.grids.iter().map(|(grid, _)| grid));
        let explains = |table: &Rect| table.intersect(*image).area() > image.area() / 2.0;
        image.size().min_side() >= SMALLEST_GRID && !known.any(explains)
    }

    fn read_pixels(&mut self, page: &UprightPage<'_, '_>) {
        let Some(pixels) = page.pixels() else {
            let limit = MOST_PIXELS / 1_000_000;
            let fault = format!("it holds a picture over the limit of {limit} million pixels");
            return self.faults.push((page.bounds, fault));
        };
        let mut reading = picture::read(pixels);
        let bounds_of = |corners: Corners| {
            let points = corners.map(|[x, y]| Point::new(x.into(), y.into()));
            let bounds =
                points.iter().fold(Rect::from_points(points[0], points[0]), |bounds, &point| {
                    bounds.union_pt(point)
                });
            bounds.scale_from_origin(page.scale().recip())
        };
        for &corners in &reading.unread {
            if self.is_open(bounds_of(corners).center()) {
                self.faults.push((bounds_of(corners), UNREAD.into()));
            }
        }
        for grid in &mut reading.grids {
            let bounds = bounds_of(grid.corners);
            let mut tables =
                self.unreadable.iter().filter(|it| it.bounds().contains(bounds.center()));
            grid.variant |= grid.solutions.unique().is_none()
                && tables.any(|table| cells::has_clues(table, &page.content));
        }
        for (corners, grid) in grids::of_picture(reading) {
            if self.is_open(bounds_of(corners).center()) {
                self.grids.push((bounds_of(corners), grid));
            }
        }
    }

    /// Lists the tables and images that neither their text nor their pixels have explained.
    fn list_unread(&mut self, page: &UprightPage<'_, '_>) {
        for table in &self.unreadable {
            let (bounds, side) = (table.bounds(), table.side());
            if self.has_grid_at(bounds.center())
                || self.faults.iter().any(|(place, _)| place.contains(bounds.center()))
                || table.is_guess
                || Size::new(side).is_none()
                || !(0.8..1.25).contains(&bounds.aspect_ratio_width())
            {
                continue;
            }
            let cells = page.glance(table).map(|glance| glance.cells).unwrap_or_default();
            let filled = cells.iter().filter(|&&cell| cell != Seen::Nothing).count();
            // A full one is an answer, or a table of hints.
            if (side..side * (side - 1)).contains(&filled) || cells::has_clues(table, &page.content)
            {
                self.faults.push((bounds, UNREAD.into()));
            }
        }
        let gave_nothing = |image: &Rect| self.may_hold_a_grid(image);
        if page.pixels().is_some()
            && page.content.images.iter().any(gave_nothing)
            && let Some(image) = page.undecodable_images().into_iter().find(gave_nothing)
        {
            self.faults
                .push((image, "it holds a picture that is damaged or cannot be decoded".into()));
        }
    }

    /// Fields count only where nothing is printed. Elsewhere they hold a solver's typing.
    fn read_fields(&mut self, content: &Content, fields: &[Field]) {
        if fields.len() < FEWEST_GIVENS {
            return;
        }
        let tables = [&content.rules, &fields::borders(fields)].map(|rules| tables::find(rules));
        for table in tables.iter().flatten().filter(|table| table.side() == 9) {
            let centre = table.bounds().center();
            if self.is_open(centre)
                && !self.has_grid_at(centre)
                && let Some(givens) = fields::givens(table, fields)
            {
                let has_clues = cells::has_clues(table, content);
                self.grids.push((table.bounds(), grids::printed(givens, has_clues, &[])));
            }
        }
    }

    /// Takes what the page shows with its notes and stamps. What they add to a puzzle is a solver's,
    /// but they may also hide digits, or be a puzzle themselves.
    fn overlay(&mut self, annotated: Self) {
        for (bounds, grid) in annotated.grids {
            let under = self.grids.iter().position(|(place, _)| place.contains(bounds.center()));
            let Some(under) = under else {
                self.grids.push((bounds, grid));
                continue;
            };
            let printed = self.grids[under].1.record.puzzle().givens().iter();
            let lost = printed.zip(&grid.with_entries).filter(|&(&a, &b)| a != 0 && a != b);
            if lost.count() > leeway(&grid) {
                self.grids[under] = (bounds, grid);
            }
        }
        for (bounds, fault) in annotated.faults {
            let is_known = self.faults.iter().any(|(place, _)| place.contains(bounds.center()));
            if !is_known && !self.has_grid_at(bounds.center()) {
                self.faults.push((bounds, fault));
            }
        }
    }

    /// Gives a cut-out to each puzzle that the page shows and that has none. `titles` has one
    /// for each grid that is shown, and those come first.
    fn cut_out(&mut self, page: &UprightPage<'_, '_>, titles: &[Option<&TextLine>]) {
        let shown = self.grids.iter_mut().zip(titles);
        let (places, records): (Vec<_>, Vec<_>) = shown
            .filter(|((_, grid), _)| {
                grid.record.origin().picture().is_none() && grid.with_entries.contains(&0)
            })
            .map(|((bounds, grid), title)| {
                (title.map_or(*bounds, |title| bounds.union(title.ink())), &mut grid.record)
            })
            .unzip();
        let jpegs = cut_outs::of(page, &places).unwrap_or_default();
        for (place, jpeg) in records.into_iter().filter_map(Record::cut_out_mut).zip(jpegs) {
            *place = Some(jpeg);
        }
    }

    /// A link to a grid of the page is that puzzle, and knows it better than the page does.
    fn add_links(&mut self, links: Links) {
        let things = self.grids.len() + self.faults.len();
        let mut unlinked: Vec<usize> = (0..self.grids.len()).collect();
        for (place, mut record) in links.puzzles {
            let puzzle = record.puzzle();
            let distance = |bounds: &Rect| bounds.center().distance(place.center()) as u32;
            let is_same = |index: &&usize| {
                let grid = &self.grids[**index].1;
                let shown = grid.record.puzzle();
                let differences =
                    shown.givens().iter().zip(puzzle.givens()).filter(|(a, b)| a != b);
                shown.size() == puzzle.size() && differences.count() <= leeway(grid)
            };
            let same =
                unlinked.iter().filter(is_same).min_by_key(|&&it| distance(&self.grids[it].0));
            let Some(&index) = same else {
                let faults = self.faults.iter().enumerate().filter(|(_, it)| it.1 == UNREAD);
                let nearest = faults.min_by_key(|(_, it)| distance(&it.0)).map(|(index, _)| index);
                let place = nearest.map_or(place, |index| self.faults.remove(index).0);
                self.grids.push((place, grids::linked(record)));
                continue;
            };
            unlinked.retain(|&other| other != index);
            let grid = &mut self.grids[index].1;
            // A link that has only the givens of a variant knows less.
            if puzzle.is_variant() || !grid.record.puzzle().is_variant() {
                let mut details = grid.record.details().clone();
                details.complete_from(record.details());
                record = record.with_details(details);
                grid.record = grids::linked(record).record;
            }
        }
        // As many links as there are grids lead to those.
        self.faults.extend(links.faults.into_iter().skip(things).map(|fault| (Rect::ZERO, fault)));
    }
}

/// Whether a grid's worth of lines pass on all sides of a point. Clues can hide a table that way.
fn is_among_lines(point: Point, content: &Content) -> bool {
    let mut sides = [0; 4];
    for rule in content.rules.iter().map(|rule| Rect::from_points(rule.p0, rule.p1)) {
        if rule.width() > rule.height() && (rule.x0..rule.x1).contains(&point.x) {
            sides[usize::from(rule.y0 > point.y)] += 1;
        } else if (rule.y0..rule.y1).contains(&point.y) {
            sides[2 + usize::from(rule.x0 > point.x)] += 1;
        }
    }
    !sides.contains(&0) && (sides[0] + sides[1]).min(sides[2] + sides[3]) >= 5
}

/// The cells in which a grid may differ from another reading of it.
fn leeway(grid: &PageGrid) -> usize {
    match grid.record.origin().picture() {
        None => 0,
        // Bulbs and sums can pass for digits.
        Some(_) if grid.record.puzzle().is_variant() => grid.with_entries.len() / 8,
        Some(_) => MISREAD,
    }
}

fn typed_grids(letters: &[&Letter]) -> Vec<(Rect, Grid)> {
    let lines = text::lines(letters);
    let page: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    let records = import::read(None, page.join("\n").as_bytes(), &Options::default()).records;
    let placed = records.iter().filter_map(|record| {
        let first = record.origin().line() - 1;
        let start = lines.get(first).filter(|line| !line.text.contains("://"))?;
        let rows = lines.iter().skip(first).take(if start.text.len() > 80 { 1 } else { 9 });
        let bounds = rows.map(|line| line.bounds).reduce(|a, b| a.union(b));
        // A page's prose is full of numbers, so only a sound puzzle counts.
        let is_sound = |grid: &Grid| grid.givens() >= FEWEST_GIVENS && grid.obeys_rules();
        bounds.zip(record.puzzle().as_classic().filter(is_sound))
    });
    placed.collect()
}
