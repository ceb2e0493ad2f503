//! The windows of a scanned grid, each with what its network should say.

use samedoku_vision::picture::variant::flat::Spot;
use samedoku_vision::picture::variant::sites::cell::Figure;
use samedoku_vision::picture::variant::sites::edge::Mark;
use samedoku_vision::picture::variant::sites::{Site, TextBox, UNIT, cell, corner, edge, text};

use super::scan::Scan;
use super::truth::{
    Place, Text, Truth, across, cells, corners, edges, is_inside, outer_cells, spot,
};
use crate::dice::Dice;
use crate::lesson::{Lesson, Target};

type Teaching = fn(&Scan, &Truth, Place, &mut Dice) -> Lesson;

pub fn lessons(site: Site, scan: &Scan, truth: &Truth, dice: &mut Dice) -> Vec<Lesson> {
    let (places, lesson): (Vec<Place>, Teaching) = match site {
        Site::Cell => {
            let is_wanted = |&cell: &Place| truth.get(cell).text.is_some() || dice.chance(0.3);
            let outer = outer_cells().filter(|_| scan.border > 1.0).filter(is_wanted);
            (cells().chain(outer).collect(), of_cell)
        }
        Site::Edge => (edges().filter(|&it| is_inside(it) || dice.chance(0.5)).collect(), of_edge),
        Site::Corner => {
            let is_busy = |&corner: &Place| {
                truth.get(corner).text.is_some() || truth.get(corner).mark != Mark::None
            };
            (corners().chain(corners().filter(is_busy)).collect(), of_corner)
        }
        Site::Text => {
            let is_in_view = |text: &&Text| {
                scan.border > 1.0
                    || is_inside(text.place.centre.map(|at| (2.0 * at).floor() as i32 | 1))
            };
            // Small print is the hardest, so it is seen more often.
            let small = truth.texts.iter().filter(|text| text.place.height < 0.3);
            let texts = truth.texts.iter().chain(small).chain(&truth.texts).filter(is_in_view);
            return texts.map(|text| of_text(scan, text, dice)).collect();
        }
    };
    places.into_iter().map(|place| lesson(scan, truth, place, dice)).collect()
}

/// Where the reader takes a place to be.
fn misplaced(place: Place, worst: f32, dice: &mut Dice) -> Spot {
    let reach = if dice.chance(0.25) { worst } else { 0.035 };
    spot(place).map(|at| at + dice.spread(reach))
}

fn flag(output: usize, truth: bool) -> Target {
    Target::Flag { output, truth, weight: 1.0 }
}

fn measures(first: usize, truths: impl IntoIterator<Item = f32>) -> impl Iterator<Item = Target> {
    (first..).zip(truths).map(|(output, truth)| Target::Measure { output, truth })
}

fn text_box(output: usize, from: Spot, truth: Option<TextBox>) -> impl Iterator<Item = Target> {
    let truths = truth.into_iter().flat_map(move |it| TextBox::near(from).measures_to(it));
    measures(output + 1, truths).chain([flag(output, truth.is_some())])
}

fn of_cell(scan: &Scan, truth: &Truth, place: Place, dice: &mut Dice) -> Lesson {
    let (drawn, centre) = (truth.get(place), misplaced(place, 0.08, dice));
    let mut targets = vec![
        Target::Class { outputs: cell::FIGURE, truth: drawn.figure as usize },
        Target::Class { outputs: cell::POINTER, truth: drawn.pointer.map_or(0, |arm| arm + 1) },
        flag(cell::HEAD, drawn.has_head),
    ];
    let has_size = matches!(drawn.figure, Figure::Disc | Figure::Ring | Figure::Square);
    targets
        .extend(measures(cell::SIZE, has_size.then_some((drawn.size - cell::USUAL_SIZE) / UNIT)));
    targets.extend(text_box(cell::TEXT, centre, drawn.text));
    Lesson { ink: cell::window(&scan.flat, centre), targets }
}

fn of_edge(scan: &Scan, truth: &Truth, place: Place, dice: &mut Dice) -> Lesson {
    let (drawn, centre) = (truth.get(place), misplaced(place, 0.07, dice));
    let mut targets = vec![
        Target::Class { outputs: edge::MARK, truth: drawn.mark as usize },
        flag(edge::WALLS[0], drawn.walls[0]),
        flag(edge::WALLS[1], drawn.walls[1]),
        flag(edge::LINE, drawn.is_crossed),
        flag(edge::NUMBER, drawn.text.is_some()),
    ];
    let ink = drawn.ink * 200.0 / scan.flat.contrast;
    targets.extend(measures(edge::WEIGHT, [edge::weight(ink)]));
    Lesson { ink: edge::window(&scan.flat, centre, across(place)[0] == 1), targets }
}

fn of_corner(scan: &Scan, truth: &Truth, place: Place, dice: &mut Dice) -> Lesson {
    let (drawn, centre) = (truth.get(place), misplaced(place, 0.2, dice));
    let mark = match drawn.mark {
        Mark::None => 0,
        Mark::WhiteDot => 1,
        _ => 2,
    };
    let mut targets = vec![Target::Class { outputs: corner::MARK, truth: mark }];
    // A circle hides most of a line that passes under it.
    let weight = if mark == 0 { 1.0 } else { 0.3 };
    let arms = (corner::ARMS..).zip(drawn.arms);
    targets.extend(arms.map(|(output, truth)| Target::Flag { output, truth, weight }));
    targets.extend(text_box(corner::SUM, centre, drawn.text));
    for (output, line) in corner::LINES.into_iter().zip(drawn.lines) {
        targets.extend(text_box(output, centre, line));
    }
    targets.extend(measures(
        corner::OFFSET,
        [0, 1].map(|axis| (spot(place)[axis] - centre[axis]) / UNIT),
    ));
    Lesson { ink: corner::window(&scan.flat, centre), targets }
}

fn of_text(
    scan: &Scan,
    Text { place, characters, has_operator }: &Text,
    dice: &mut Dice,
) -> Lesson {
    let reach = if dice.chance(0.3) { 2.2 } else { 0.8 };
    let seen = place.moved(&[reach, 0.7 * reach, 0.8 * reach].map(|reach| dice.spread(reach)));
    let mut classes = characters.chars().rev().filter_map(|it| text::CHARACTERS.find(it));
    let last = classes.next().unwrap_or(text::ILLEGIBLE);
    let mut targets = vec![Target::Class { outputs: text::LAST, truth: last }];
    if last != text::ILLEGIBLE {
        for outputs in text::LEADING {
            targets.push(Target::Class { outputs, truth: classes.next().unwrap_or(text::ABSENT) });
        }
        targets.push(flag(text::OPERATOR, *has_operator));
        targets.extend(measures(text::BOX, seen.measures_to(*place)));
    }
    Lesson { ink: text::window(&scan.flat, seen), targets }
}
