//! Changes to a puzzle that leave it as a reader would give it, so that it matches its own link.

use samedoku_puzzle::{Bulb, Class, Clue, ClueKind, Look, Parts, Point, Puzzle, Rule, Rules, Size};

use super::tools::looking_in;

/// The parts with one more clue, and its place among them. A clue that is there already stays one.
pub fn with_clue(mut parts: Parts, clue: Clue) -> (Parts, usize) {
    let is_same = |other: &Clue| {
        other.kind() == clue.kind()
            && other.points() == clue.points()
            && other.figure().place == clue.figure().place
            && ["", other.text()].contains(&clue.text())
    };
    if let Some(index) = parts.clues.iter().position(is_same) {
        return (parts, index);
    }
    let clue = match clue.class() {
        Class::Line => joined_line(&mut parts.clues, clue),
        Class::Patch if clue.kind() == ClueKind::SHADING => joined_patch(&mut parts.clues, clue),
        Class::Cage | Class::Patch => clue,
        Class::Mark | Class::Outside => {
            let is_mark = |other: &Clue| matches!(other.class(), Class::Mark | Class::Outside);
            parts.clues.retain(|other| !is_mark(other) || other.points() != clue.points());
            clue
        }
    };
    parts.clues.push(clue);
    let last = parts.clues.len() - 1;
    (parts, last)
}

/// Lines of one kind that touch are one clue. Plain ones must also look alike.
fn joined_line(clues: &mut Vec<Clue>, line: Clue) -> Clue {
    let touches = |other: &mut Clue| {
        other.kind() == line.kind()
            && (line.kind() != ClueKind::LINE || other.style() == line.style())
            && other.all_points().any(|point| line.all_points().any(|own| own == point))
    };
    let mut pieces: Vec<Clue> = clues.extract_if(.., touches).collect();
    pieces.push(as_branch(&line, &pieces).unwrap_or(line));
    let bulbs = pieces.iter().flat_map(Clue::points).copied();
    let start = Clue::new(pieces[0].kind(), bulbs)
        .with_style(pieces[0].style())
        .with_text(pieces[0].text());
    pieces.iter().flat_map(Clue::paths).fold(start, |line, path| line.with_path(path))
}

/// A thermometer or an arrow that starts on another has no bulb of its own, and leads on from that one's.
fn as_branch(line: &Clue, others: &[Clue]) -> Option<Clue> {
    let (&[start], Look::Line(Bulb::Disc | Bulb::Arrow)) = (line.points(), line.kind().look())
    else {
        return None;
    };
    let mut paths = others.iter().flat_map(Clue::paths);
    let stem =
        paths.find_map(|path| Some(&path[..path.iter().position(|&point| point == start)?]))?;
    Some(Clue::new(line.kind(), []).with_path(&[stem, line.paths().first()?].concat()))
}

/// Shaded cells of one colour that touch are one patch.
fn joined_patch(clues: &mut Vec<Clue>, patch: Clue) -> Clue {
    let are_near =
        |one: Point, other: Point| matches!(one.offset_to(other), [0, -2..=2] | [-2..=2, 0]);
    let touches = |other: &mut Clue| {
        (other.kind(), other.style().fill) == (patch.kind(), patch.style().fill)
            && other.all_points().any(|cell| patch.all_points().any(|own| are_near(cell, own)))
    };
    let others: Vec<Clue> = clues.extract_if(.., touches).collect();
    Clue::new(patch.kind(), others.iter().chain([&patch]).flat_map(Clue::all_points))
}

/// A sign, a thermometer or a little killer that goes the other way, if there is one.
pub fn turned(clue: &Clue, puzzle: &Puzzle) -> Option<Clue> {
    match clue.kind().look() {
        Look::Sign | Look::Line(Bulb::Disc) => clue.reversed(&puzzle.regions()),
        Look::Outside { arrow: true } => {
            looking_in(clue.kind(), *clue.points().first()?, puzzle.size())
                .find(|other| other.paths() != clue.paths())
                .map(|other| other.with_text(clue.text()))
        }
        _ => None,
    }
}

/// A grid of another size with its usual boxes, and whatever lies within both grids and still fits.
pub fn resized(puzzle: &Puzzle, size: Size) -> Parts {
    let (former, old) = (puzzle.to_parts(), puzzle.size());
    let given = |cell| Point::of_cell(cell, size).cell(old).map_or(0, |cell| former.givens[cell]);
    let fitting = |digit: u8| if usize::from(digit) <= size.side() { digit } else { 0 };
    let stays = |clue: &Clue| clue.all_points().all(|it| it.is_inside(old) && it.is_inside(size));
    Parts {
        givens: (0..size.cells()).map(given).map(fitting).collect(),
        clues: former.clues.into_iter().filter(stays).collect(),
        rules: former.rules,
        not_understood: former.not_understood,
        has_unread_drawing: former.has_unread_drawing,
        has_unread_clues: former.has_unread_clues,
        ..Parts::new(size)
    }
}

pub fn with_rule(mut parts: Parts, rule: Rule, holds: bool) -> Parts {
    let others = parts.rules.global().iter().copied().filter(|&other| other != rule);
    parts.rules = Rules::new(others.chain(holds.then_some(rule)), parts.rules.prose());
    parts
}

/// A person has said that all which was not read is drawn now.
pub fn completed(mut parts: Parts) -> Parts {
    if parts.has_unread_drawing {
        parts.not_understood.clear();
    }
    Parts { has_unread_drawing: false, has_unread_clues: false, ..parts }
}
