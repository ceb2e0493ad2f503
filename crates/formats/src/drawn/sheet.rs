//! All that a reader finds in an editor's data, and the puzzle that it makes.

use std::collections::{BTreeSet, HashSet};

use samedoku_puzzle::{
    Bulb, Class, Clue, ClueKind, Colour, Details, Look, Parts, Point, Puzzle, PuzzleError, Regions,
    Rule, Rules, Style,
};

use super::frame::{Canvas, GridFrame};
use super::ink::{Shape, Stroke, shows};
use super::symbols::{self, Symbol};
use super::{areas, lines, marks};
use crate::cause::Cause;
use crate::found::{self, Item};
use crate::{cells, details, variants};

/// The most clues and drawings that are taken, before pieces are joined.
const MOST_PIECES: usize = 2 * Parts::MOST_CLUES;
/// The most phrases about what was not understood.
const MOST_PHRASES: usize = 30;

/// Everything on it is placed by its [`GridFrame`].
pub struct Sheet {
    pub frame: GridFrame,
    pub details: Details,
    pub prose: String,
    pub rules: Vec<Rule>,
    /// The least digit, where the data names it.
    pub least_digit: Option<usize>,
    /// Whether its words speak of sandwiches, so that numbers outside are their sums.
    pub has_sandwiches: bool,
    /// The solution that the data gives, a text for each cell of the canvas or of the grid.
    pub solution: Vec<String>,
    /// Clues whose kind the data names.
    pub named: Vec<Clue>,
    /// Clues that the solver does not see. They count only where nothing is drawn in their place.
    pub unseen: Vec<Clue>,
    /// They are taken for a solver's, unless the grid has next to nothing else.
    pub pencil_marks: Vec<Clue>,
    pub strokes: Vec<Stroke>,
    pub shapes: Vec<Shape>,
    canvas: Canvas,
    not_understood: Vec<String>,
    has_unread_drawing: bool,
}

impl Sheet {
    pub fn new(canvas: Canvas) -> Result<Self, Cause> {
        Ok(Self {
            frame: GridFrame::of(&canvas)?,
            details: Details::default(),
            prose: String::new(),
            rules: Vec::new(),
            least_digit: None,
            has_sandwiches: false,
            solution: Vec::new(),
            named: Vec::new(),
            unseen: Vec::new(),
            pencil_marks: Vec::new(),
            strokes: Vec::new(),
            shapes: Vec::new(),
            canvas,
            not_understood: Vec::new(),
            has_unread_drawing: false,
        })
    }

    /// Lists something on the grid that is left out, as a phrase.
    pub fn leave_out(&mut self, phrase: &str) {
        self.has_unread_drawing = true;
        self.leave_out_rule(phrase);
    }

    /// The same for what is not drawn, such as a script.
    pub fn leave_out_rule(&mut self, phrase: &str) {
        let is_full = self.not_understood.len() >= MOST_PHRASES;
        let phrase = details::one_line(if is_full { "more besides" } else { phrase });
        if let Some(phrase) = phrase.filter(|phrase| !self.not_understood.contains(phrase)) {
            self.not_understood.push(phrase);
        }
    }

    /// Adds a named clue. Editors keep unfinished ones, which count for what they show.
    pub fn add_named(&mut self, clue: Clue) {
        let is_only_text = clue.kind() == ClueKind::XV || !clue.kind().style().has_shape();
        match clue.kind().look() {
            Look::Line(bulb) if clue.paths().is_empty() => {
                let colour = clue.style().stroke;
                let fill = if bulb == Bulb::Disc { colour } else { Some(Colour::WHITE) };
                let style = Style { fill, stroke: colour, ..Style::circle(Colour::WHITE, 82) };
                for [first, last] in clue.bulbs() {
                    let (centre, style) = style.stretched(first, last);
                    self.shapes.push(Shape::plain(centre.into(), style));
                }
            }
            Look::Mark | Look::Outside { arrow: false }
                if is_only_text && clue.text().is_empty() => {}
            _ => self.named.push(clue),
        }
    }

    /// Adds a shape or a text, which may be a sandwich sum.
    pub fn add_shape(&mut self, shape: Shape) {
        let may_be_sum = self.has_sandwiches && shape.text.parse::<u32>().is_ok();
        match self.sandwich(&shape).filter(|_| may_be_sum) {
            Some(sandwich) => self.add_named(sandwich),
            None => self.shapes.push(shape),
        }
    }

    /// The sandwich sum that a bare text would be, if it stands beside a row or a column.
    pub fn sandwich(&self, shape: &Shape) -> Option<Clue> {
        let sandwich = self.clue_at(ClueKind::SANDWICH, shape.point()).with_text(&shape.text);
        let path = sandwich.paths().first()?;
        (path[0].offset_to(path[1]).contains(&0) && !shape.has_body()).then_some(sandwich)
    }

    /// Adds the pencil marks of the canvas's cell with this number, if it has any.
    pub fn add_candidates(&mut self, number: usize, digits: &str, are_given: bool) {
        let list = if are_given { &mut self.named } else { &mut self.pencil_marks };
        let clue = Clue::new(ClueKind::CANDIDATES, [self.frame.cell(number)]).with_text(digits);
        list.extend((!digits.is_empty()).then_some(clue));
    }

    /// A clue of this kind at one point. One that stands outside looks straight into the grid.
    pub fn clue_at(&self, kind: ClueKind, point: Point) -> Clue {
        let size = self.frame.size;
        let inward = |at: i8| i8::from(at < 0) - i8::from(at > size.span());
        match kind.look() {
            Look::Outside { .. } => {
                Clue::outside(kind, point, [point.row, point.column].map(inward), size)
            }
            _ => Clue::new(kind, [point]),
        }
    }

    /// The record, in the format of this name.
    pub fn finish(mut self, format: &'static str) -> Item {
        let pieces = self.named.len() + self.unseen.len() + self.strokes.len() + self.shapes.len();
        let points = self.named.iter().chain(&self.unseen).flat_map(Clue::all_points).count()
            + self.strokes.iter().map(|stroke| stroke.spots.len()).sum::<usize>();
        if pieces > MOST_PIECES || points > Parts::MOST_POINTS {
            return Err(PuzzleError::TooLarge.into());
        }
        let size = self.frame.size;
        let (givens, least_digit) = self.take_givens()?;
        let (mut clues, regions) = self.take_clues();
        let has_few_givens = givens.iter().filter(|&&digit| digit != 0).count() < size.side();
        if clues.is_empty() && has_few_givens && self.pencil_marks.len() > size.side() {
            clues = std::mem::take(&mut self.pencil_marks);
        }
        let shift =
            format!("the digits from {least_digit}, which are read as 1 to {}", size.side());
        if least_digit != 1 && clues.iter().any(Clue::depends_on_values) {
            self.leave_out_rule(&shift);
        }
        let is_bare = clues.is_empty() && self.rules.is_empty() && self.not_understood.is_empty();
        let lacks_boxes =
            regions.is_none() && is_bare && Regions::usual(size).box_shape().is_some();
        let parts = Parts {
            givens,
            solution: self.solution_digits(least_digit).unwrap_or_default(),
            regions: regions.unwrap_or(if is_bare {
                Regions::usual(size)
            } else {
                Regions::none(size)
            }),
            clues,
            rules: Rules::new(self.rules, &self.prose),
            not_understood: self.not_understood,
            has_unread_drawing: self.has_unread_drawing,
            has_unread_clues: false,
        };
        let mut record = found::record(Puzzle::new(parts)?, format);
        if lacks_boxes {
            record.warn(variants::NO_BOXES);
        }
        if least_digit != 1 {
            record.warn(format!("It uses {shift}."));
        }
        variants::warn_of_rules(&mut record, &self.prose);
        Ok(record.with_details(self.details))
    }

    /// The grid's part of the solution, from 1.
    fn solution_digits(&self, least: usize) -> Option<Vec<u8>> {
        let (size, is_cropped) = (self.frame.size, self.solution.len() == self.frame.size.cells());
        let digit = |(_, text): (usize, &String)| {
            let digit = text.parse().ok().or_else(|| letter_digit(text))?.checked_sub(least)?;
            (digit < size.side()).then(|| digit as u8 + 1)
        };
        let texts = self.solution.iter().enumerate();
        let inside = texts.filter(|&(cell, _)| is_cropped || self.frame.cell(cell).is_inside(size));
        inside.map(digit).collect::<Option<Vec<u8>>>().filter(|it| it.len() == size.cells())
    }

    /// The givens from 1, and the digit that 1 stands for. Any other text in a cell becomes a mark.
    fn take_givens(&mut self) -> Result<(Vec<u8>, usize), Cause> {
        let (size, texts) = (self.frame.size, std::mem::take(&mut self.canvas.givens));
        let inside =
            (0..).zip(&texts).filter(|(number, _)| self.frame.cell(*number).is_inside(size));
        let count = |text: &str| inside.clone().filter(|(_, found)| *found == text).count();
        // Where no cell is empty, or on a 9×9, zeros are the blanks.
        let starts_at_zero = size.side() != 9
            && (1..=size.side()).contains(&count("0"))
            && count("") > 0
            && count(&size.side().to_string()) == 0;
        let least = self.least_digit.unwrap_or(usize::from(!starts_at_zero));
        let mut givens = vec![0; size.cells()];
        for (number, text) in texts.into_iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            let point = self.frame.cell(number);
            let written = text.parse().ok().or_else(|| letter_digit(&text));
            let digit = written
                .and_then(|digit| digit.checked_sub(least))
                .filter(|&digit| digit < size.side());
            let is_blank = matches!(text.as_bytes(), &[symbol] if cells::cell(symbol) == Some(0));
            match (point.cell(size), digit) {
                (Some(cell), Some(digit)) => givens[cell] = digit as u8 + 1,
                (Some(_), None) if is_blank && !text.starts_with(char::is_alphabetic) => {}
                (Some(_), None) if self.least_digit.is_none() && text.parse::<f64>().is_ok() => {
                    return Err(Cause::unreadable_cell());
                }
                _ => self.shapes.push(Shape {
                    centre: point.into(),
                    text,
                    style: Style { text_size: 60, ..Style::TEXT },
                }),
            }
        }
        Ok((givens, least))
    }

    /// The clues, and the regions if the data shows any.
    fn take_clues(&mut self) -> (Vec<Clue>, Option<Regions>) {
        let size = self.frame.size;
        let mut clues = std::mem::take(&mut self.named);
        let pills = lines::take_bent_pills(&mut self.strokes);
        let (drawn, pointers) = self.take_strokes(&mut clues);
        let mut drawn: Vec<Clue> =
            drawn.into_iter().map(|it| lines::with_pill(it, &pills)).collect();
        let regions = self.take_regions(&mut drawn, &mut clues);
        let houses = regions.clone().unwrap_or(Regions::usual(size));
        self.rules.extend(lines::take_diagonals(&mut drawn, size));
        drawn.retain(|line| !lines::redraws_grid(line, &houses));
        let mut unseen = self.take_unseen(&houses, &mut clues);

        let mut shapes = std::mem::take(&mut self.shapes);
        shapes.retain(|shape| shape.has_body() || !shape.text.is_empty());
        shapes.retain(|shape| areas::shading(shape).map(|shading| clues.push(shading)).is_none());
        let mut drawn = lines::join(lines::take_bulbs(lines::join(drawn), &mut shapes));
        let named_lines =
            lines::join(clues.extract_if(.., |clue| clue.class() == Class::Line).collect());
        lines::drop_twins(&mut drawn, &named_lines);
        let drawn = drawn.into_iter().map(Clue::guessed);
        clues.extend(
            named_lines.into_iter().chain(drawn).chain(marks::clues_of(shapes, pointers, size)),
        );

        let covered: BTreeSet<Point> = clues.iter().flat_map(Clue::all_points).collect();
        unseen.retain(|clue| !clue.all_points().any(|point| covered.contains(&point)));
        clues.append(&mut unseen);
        symbols::drop_shading_under_chevrons(&mut clues);
        areas::join_patches(&mut clues);
        clues.retain(|clue| areas::highlights(clue) || !areas::restates_house(clue, &houses));
        (self.sound_and_distinct(clues), regions)
    }

    /// The drawn lines, and the small arrows. Other symbols join the clues and the shapes.
    fn take_strokes(&mut self, clues: &mut Vec<Clue>) -> (Vec<Clue>, Vec<symbols::Pointer>) {
        let (mut drawn, mut pointers) = (Vec::new(), Vec::new());
        for stroke in std::mem::take(&mut self.strokes) {
            // White lines only erase parts of the grid.
            let Some(colour) = stroke.colour.filter(|_| shows(stroke.colour)) else { continue };
            match symbols::symbol_of(&stroke, colour) {
                Some(Symbol::Pointer(pointer)) => pointers.push(pointer),
                Some(Symbol::Clue(clue)) => clues.push(clue),
                Some(Symbol::Shapes(shapes)) => self.shapes.extend(shapes),
                None => drawn.push(lines::line_of(&stroke, colour)),
            }
        }
        drawn.retain(|line| self.admits(line));
        (drawn, pointers)
    }

    /// The regions as the data names them, or else as cages or thick lines show them.
    fn take_regions(&mut self, drawn: &mut Vec<Clue>, clues: &mut Vec<Clue>) -> Option<Regions> {
        let size = self.frame.size;
        let named = self.canvas.regions.as_ref().map(|labels| self.frame.regions(labels));
        if named.as_ref().is_some_and(|regions| *regions != Regions::none(size)) {
            return named;
        }
        lines::take_walled_regions(drawn, size)
            .or_else(|| areas::take_caged_regions(clues, size))
            .or_else(|| areas::take_caged_regions(&mut self.unseen, size))
            .or(named)
    }

    /// The unseen clues that stand for no house, no global rule and no painted region.
    fn take_unseen(&mut self, houses: &Regions, clues: &mut Vec<Clue>) -> Vec<Clue> {
        let mut rest = Vec::new();
        for clue in std::mem::take(&mut self.unseen) {
            if areas::restates_house(&clue, houses) {
                continue;
            }
            let is_plain_cage = clue.kind() == ClueKind::KILLER_CAGE && clue.text().is_empty();
            if let Some(rule) = areas::rule_of_cage(&clue, houses) {
                self.rules.push(rule);
            } else if is_plain_cage
                && let Some(region) = areas::take_painted_region(&clue, &mut self.shapes)
            {
                clues.push(region);
            } else {
                rest.push(clue);
            }
        }
        rest
    }

    /// Of clues with one figure the first stays, so that a named clue outlives its drawn twin.
    fn sound_and_distinct(&mut self, mut clues: Vec<Clue>) -> Vec<Clue> {
        clues.retain(|clue| clue.all_points().next().is_some() && self.admits(clue));
        let mut seen = HashSet::new();
        let clues = clues.into_iter().map(|clue| areas::as_extra_region(clue, self.frame.size));
        clues.filter(|clue| seen.insert((clue.figure(), clue.style().nudge))).collect()
    }

    /// Whether a clue has a sound place. If it has none, that is listed.
    fn admits(&mut self, clue: &Clue) -> bool {
        let fits = clue.fits(self.frame.size);
        if !fits {
            self.leave_out(&format!(
                "a clue with no sound place ({})",
                clue.kind().name().to_lowercase()
            ));
        }
        fits
    }
}

/// On large grids the digits from 10 are written from A.
pub fn letter_digit(text: &str) -> Option<usize> {
    usize::from_str_radix(text, 17).ok().filter(|_| text.len() == 1)
}
