//! Numbers around the grid, with their small arrows.

use samedoku_formats::drawn::{Position, Stroke};
use samedoku_puzzle::{Colour, Point, Style};

use super::claims::Word;
use super::lines::way;
use super::looks::Looks;
use super::sites::cell;
use super::sites::cell::Figure;
use super::texts::Text;
use super::tracing::Tracing;

/// They are kept apart, since a caption may pass for them.
pub fn read(looks: &Looks, words: &[Word]) -> Tracing {
    let mut tracing = Tracing::default();
    let mut numbers: Vec<(Point, (usize, f32))> = Vec::new();
    for point in looks.outer_cells().filter(|&point| looks.at(point, cell::TEXT) > 0.0) {
        let text = Text::at(&looks.view, looks.text_box(point, cell::TEXT), words);
        numbers.extend((text.number().1 > 0.1).then(|| (point, text.number())));
    }
    let span = looks.size.span();
    for margin in [-1, span + 1] {
        drop_labels(&mut numbers, looks.size.side(), |point| point.row == margin);
        drop_labels(&mut numbers, looks.size.side(), |point| point.column == margin);
    }
    let is_alone = numbers.len() == 1;
    for (point, number) in numbers {
        let (class, share) = looks.class(point, cell::POINTER);
        let leads_in = |way: &[i8; 2]| point.shifted(*way).shifted(*way).is_inside(looks.size);
        let pointer = class.checked_sub(1).map(way).filter(leads_in);
        let faces_a_line = [point.row, point.column].iter().any(|at| (0..span).contains(at));
        if pointer.is_none() && (is_alone || !faces_a_line) {
            continue;
        }
        tracing.decide(point, looks.at(point, cell::TEXT));
        if let Some(way) = tracing.choose(point, (pointer, share)) {
            let at =
                |reach: f64| Position::from(point).shifted(way.map(|it| reach * f64::from(it)));
            let (spots, colour) = (vec![at(0.25), at(0.45)], Some(Colour::BLACK));
            tracing.strokes.push(Stroke { spots, colour, thickness: 3, has_head: true });
        }
        let has_ring = looks.class(point, cell::FIGURE).0 == Figure::Ring as usize;
        let ring = Style { text_size: 40, ..Style::circle(Colour::WHITE, 70) };
        let text = tracing.choose(point, number).to_string();
        tracing.add_shape(point, text, if has_ring { ring } else { Style::TEXT });
    }
    tracing
}

/// Drops the numbers along one side if they only count the rows or the columns.
fn drop_labels(
    numbers: &mut Vec<(Point, (usize, f32))>,
    side: usize,
    is_there: impl Fn(&Point) -> bool,
) {
    let there: Vec<usize> = numbers.iter().filter(|it| is_there(&it.0)).map(|it| it.1.0).collect();
    let counts = there.array_windows().filter(|[one, next]| one.abs_diff(*next) == 1).count();
    if counts + 2 >= side && (there.is_sorted() || there.iter().rev().is_sorted()) {
        numbers.retain(|it| !is_there(&it.0));
    }
}
