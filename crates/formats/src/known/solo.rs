//! Solo, of Simon Tatham's collection: game ids such as `3x3:c8c1a…`, alone or in a link.

use std::collections::BTreeSet;

use samedoku_puzzle::{Clue, ClueKind, Parts, Point, Regions, Rules, Size};

use super::format::Format;
use crate::cause::Cause;
use crate::drawn::enclosed;
use crate::found::{self, Found, Item};
use crate::link::{Link, unescaped};
use crate::variants;

pub(super) const FORMAT: Format =
    Format { link: Some(read_link), line: Some(read_id), ..Format::NONE };

/// What stands before an id's colon.
struct Parameters<'a> {
    size: Size,
    /// None for a jigsaw.
    box_height: Option<usize>,
    options: &'a str,
}

fn read_link(link: &Link) -> Found {
    let fragment = link.rest.split_once('#').filter(|_| link.path().ends_with("solo.html"));
    let id = fragment.and_then(|(_, id)| id.split_whitespace().next());
    id.map(|id| read_id(&unescaped(id))).unwrap_or_default()
}

/// An id is the grid's parameters, a colon and its description.
pub fn read_id(id: &str) -> Found {
    let is_description = |text: &str| {
        text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
            && text.bytes().any(|byte| byte.is_ascii_lowercase())
    };
    let game = parameters(id).filter(|(_, text)| is_description(text));
    Found::from_iter(game.map(|(parameters, text)| read(&parameters, text)))
}

/// The parameters, and what follows their colon.
fn parameters(id: &str) -> Option<(Parameters<'_>, &str)> {
    let (first, rest) = leading_number(id, 2)?;
    let (side, box_height, rest) = match rest.strip_prefix('j') {
        Some(rest) => (first, None, rest),
        None => {
            let (width, rest) = leading_number(rest.strip_prefix('x')?, 2)?;
            (first * width, Some(first), rest)
        }
    };
    let (options, description) = rest.split_once(':')?;
    let parameters = Parameters { size: Size::new(side)?, box_height, options };
    options.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some((parameters, description))
}

/// A number of up to `longest` digits, and what follows it.
fn leading_number(text: &str, longest: usize) -> Option<(usize, &str)> {
    let (digits, rest) =
        text.split_at(text.bytes().take(longest).take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// The givens come first. Commas lead to a jigsaw's regions, then to a killer's cages and their sums.
fn read(&Parameters { size, box_height, options }: &Parameters, description: &str) -> Item {
    let mut fields = description.split(',');
    let mut next = || fields.next().ok_or(Cause::BrokenLink);
    let mut parts = Parts::new(size);
    let longest = if size.side() < 10 { 1 } else { 2 };
    parts.givens = numbers(next()?, size, longest)?.into_iter().map(|given| given as u8).collect();
    let regions = if box_height.is_none() { groups(next()?, size)? } else { Vec::new() };
    parts.regions = Regions::from_labels(size, |cell| match box_height {
        Some(height) => {
            Some((cell / size.side() / height, cell % size.side() / (size.side() / height)))
        }
        None => Some((
            regions.iter().position(|region| region.contains(&Point::of_cell(cell, size)))?,
            0,
        )),
    });
    if let Ok(cages) = next() {
        let sums = numbers(next()?, size, 3)?;
        let cage = |cells: Vec<Point>| {
            let sum: usize = cells.iter().filter_map(|cell| Some(sums[cell.cell(size)?])).sum();
            Clue::new(ClueKind::KILLER_CAGE, cells).with_text(&sum.to_string())
        };
        parts.clues = groups(cages, size)?.into_iter().map(cage).collect();
    }
    // The difficulty comes last, after a `d`, and may be an `x` too.
    if options.split('d').next().is_some_and(|options| options.contains('x')) {
        parts.rules = Rules::new(variants::DIAGONALS, "");
    }
    found::record_of_parts(parts, "Solo game")
}

/// A number for each cell. A letter is a run of blanks, and `_` parts two numbers.
fn numbers(mut text: &str, size: Size, longest: usize) -> Result<Vec<usize>, Cause> {
    let mut numbers = Vec::new();
    while let Some(symbol) = text.bytes().next().filter(|_| numbers.len() <= size.cells()) {
        let (number, rest) = leading_number(text, longest)
            .map_or((None, &text[1..]), |(number, rest)| (Some(number), rest));
        numbers.extend(number);
        if symbol.is_ascii_lowercase() {
            numbers.resize(numbers.len() + usize::from(symbol - b'a') + 1, 0);
        }
        text = rest;
    }
    match numbers.len() {
        count if count == size.cells() => Ok(numbers),
        count if size == Size::CLASSIC => Err(Cause::Length(count)),
        _ => Err(Cause::BrokenLink),
    }
}

/// The groups that walls enclose. The edges are listed along each row, then down each column. A
/// letter is a run of open edges and a wall, and `_` a wall alone. One more wall ends the list.
fn groups(text: &str, size: Size) -> Result<Vec<Vec<Point>>, Cause> {
    let inner = size.side() - 1;
    let (mut walls, mut passed) = (BTreeSet::new(), 0);
    for symbol in text.bytes() {
        passed += match symbol {
            b'_' => 0,
            b'a'..=b'z' => usize::from(symbol.min(b'y') - b'a') + 1,
            _ => return Err(Cause::Stray(symbol.into())),
        };
        // A `z` is the longest run, with no wall after it.
        if symbol != b'z' && passed <= 2 * size.side() * inner {
            let (line, gap) =
                ((passed / inner % size.side() * 2 + 1) as i8, (passed % inner * 2 + 2) as i8);
            let edge = [Point::new(line, gap), Point::new(gap, line)]
                .get(passed / inner / size.side())
                .copied();
            walls.extend(edge);
            passed += 1;
        }
    }
    let is_whole = passed == 2 * size.side() * inner + 1;
    is_whole.then(|| enclosed(&walls, size)).ok_or(Cause::BrokenLink)
}
