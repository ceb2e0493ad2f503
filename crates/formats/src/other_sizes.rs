//! Grids of other sizes than 9×9 in plain text, where nothing declares the size.
//!
//! One counts only if it is beyond doubt: square, of a usual size, well filled, with nearly all of
//! its digits in use, and true to the rules. A damaged 9×9 or a table of figures is not.

use std::collections::HashSet;

use samedoku_puzzle::{Parts, Puzzle, Regions, Size};
use samedoku_solver::sudoku::CELLS;

use crate::cause::Cause;
use crate::cells::{cell, grid_of};

/// The sides that are read.
pub const SIDES: [usize; 6] = [4, 6, 8, 10, 12, 16];
/// On one line, fewer cells could be any number, or a part of 81.
const SIDES_ON_ONE_LINE: [usize; 2] = [12, 16];
/// At least one cell in so many is filled.
const SPARSEST: usize = 5;
/// The choices that the search for a small grid's solutions may try.
const MOST_GUESSES: usize = 2000;

/// The puzzle of a line that starts with all its cells, a character for each.
pub fn from_line(line: &str) -> Option<Puzzle> {
    let ends_at =
        |cells: &usize| line.as_bytes().get(*cells).is_none_or(|next| b" \t,;#".contains(next));
    let cells = SIDES_ON_ONE_LINE.map(|side| side * side).into_iter().find(ends_at)?;
    from_symbols(&characters(line.get(..cells)?))
}

pub fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).collect()
}

/// Whether a word could be a cell of a grid with this side.
pub fn is_symbol(word: &str, side: usize) -> bool {
    match word.as_bytes() {
        [] => true,
        &[symbol] => {
            cell(symbol).is_some() || (side > 9 && matches!(symbol, b'A'..=b'P' | b'a'..=b'p'))
        }
        [b'0' | b'1', b'0'..=b'9'] | b".." | b"__" => side > 9,
        _ => false,
    }
}

/// The puzzle of all these cells.
pub fn from_symbols(symbols: &[impl AsRef<str>]) -> Option<Puzzle> {
    from_digits(digits(symbols).into_iter().collect::<Option<_>>()?)
}

/// The digits of numbers, or of 1 to 9 and then letters, or of 0 to F, or of letters alone.
pub fn digits(symbols: &[impl AsRef<str>]) -> Vec<Option<u8>> {
    let symbols = || symbols.iter().map(AsRef::as_ref);
    let is_blank = |symbol: &str| symbol != "0" && symbol.bytes().all(|byte| cell(byte) == Some(0));
    let has = |wanted: fn(u8) -> bool| symbols().flat_map(str::bytes).any(wanted);
    let has_letters = has(|byte| byte.is_ascii_alphabetic() && cell(byte).is_none());
    let counts_from_zero = has_letters && symbols().any(is_blank) && has(|byte| byte == b'0');
    let has_letters_alone = !has(|byte| matches!(byte, b'1'..=b'9'));
    let digit =
        |symbol: &str| match u8::from_str_radix(symbol, if symbol.len() == 1 { 36 } else { 10 }) {
            _ if is_blank(symbol) => Some(0),
            Ok(value) if has_letters_alone => Some(value.saturating_sub(9)),
            value => value.ok()?.checked_add(counts_from_zero.into()),
        };
    symbols().map(digit).collect()
}

pub fn from_digits(givens: Vec<u8>) -> Option<Puzzle> {
    let regions = usual_regions(givens.len())?;
    with_regions(givens, regions)
}

fn usual_regions(cells: usize) -> Option<Regions> {
    Some(Regions::usual(Size::new(SIDES.into_iter().find(|side| side * side == cells)?)?))
}

pub fn with_regions(givens: Vec<u8>, regions: Regions) -> Option<Puzzle> {
    let side = regions.size().side();
    let filled = || givens.iter().copied().filter(|&digit| digit != 0);
    let digits: HashSet<u8> = filled().collect();
    let is_well_filled = filled().count() * SPARSEST >= side * side && digits.len() + 1 >= side;
    let may_be_classic_with_margin = side > 9 && digits.iter().all(|&digit| digit <= 9);
    let is_beyond_doubt =
        is_well_filled && !may_be_classic_with_margin && repeats(&givens, &regions).is_empty();
    let parts = Parts { givens, ..Parts::new(regions.size()) };
    is_beyond_doubt.then(|| Puzzle::new(Parts { regions, ..parts }).ok())?
}

/// The cells whose digits stand earlier in one of their houses, each with the name of that house.
fn repeats(givens: &[u8], regions: &Regions) -> Vec<(usize, &'static str)> {
    let (side, mut seen) = (regions.size().side(), HashSet::new());
    let filled = givens.iter().enumerate().filter(|&(_, &digit)| digit != 0);
    let repeat = |(cell, digit)| {
        let houses =
            [("row", Some(cell / side)), ("column", Some(cell % side)), ("box", regions.of(cell))];
        let shared = houses.into_iter().find(|&house| seen.contains(&(house, digit)));
        seen.extend(houses.map(|house| (house, digit)).into_iter().filter(|_| shared.is_none()));
        Some((cell, shared?.0))
    };
    filled.filter_map(repeat).collect()
}

/// The first bad cell of a grid that would be sound but for very few, and what is wrong with it.
pub fn damage(symbols: &[impl AsRef<str>]) -> Option<(usize, Cause)> {
    let regions = usual_regions(symbols.len())?;
    let side = regions.size().side();
    let digits = digits(symbols).into_iter().map(|it| it.filter(|&it| usize::from(it) <= side));
    let mut faults: Vec<_> =
        (0..).zip(digits.clone()).filter(|it| it.1.is_none()).map(|it| (it.0, "")).collect();
    let mut givens: Vec<u8> = digits.map(Option::unwrap_or_default).collect();
    faults.extend(repeats(&givens, &regions));
    faults.iter().for_each(|&(cell, _)| givens[cell] = 0);
    // One wrong digit can clash in its row, its column and its box.
    let &(cell, house) = faults.first().filter(|_| faults.len() <= (side / 2 - 1).min(3))?;
    with_regions(givens, regions)?;
    let symbol = symbols[cell].as_ref();
    Some((
        cell,
        fault(
            side,
            &match house {
                "" => format!("“{symbol}” is neither one of its digits nor a blank"),
                _ => format!("“{symbol}” stands twice in this {house}"),
            },
        ),
    ))
}

/// What is wrong with a grid whose size is plain to see.
pub fn fault(side: usize, clause: &str) -> Cause {
    Cause::Malformed(format!("the grid is {side}×{side}, but {clause}"))
}

/// Whether the cells of a sound grid, written on one line, cannot be what is left of a 9×9.
pub fn is_no_fragment(puzzle: &Puzzle) -> bool {
    let cells = puzzle.givens();
    if cells.len() > CELLS {
        return true;
    }
    let lost = CELLS - cells.len();
    let fits = |pieces: [&[u8]; 3]| grid_of(&pieces.concat()).is_ok_and(|grid| grid.obeys_rules());
    let blanks = [0; CELLS];
    let fits_at = |start: usize| fits([&blanks[..start], cells, &blanks[start..lost]]);
    let fits_round = |gap: usize| fits([&cells[..gap], &blanks[..lost], &cells[gap..]]);
    // The fewer the cells, the sooner they have one solution by chance.
    match (
        solutions(&mut cells.to_vec(), &puzzle.regions(), &mut { MOST_GUESSES }),
        puzzle.size().side(),
    ) {
        (0, _) => false,
        (1, 8) => true,
        (1, 6) => !fits_at(0) && !fits_at(lost),
        _ => !(0..=lost).any(fits_at) && !(0..cells.len()).any(fits_round),
    }
}

/// None, one, or two for more. A search that runs out of guesses says two.
fn solutions(cells: &mut [u8], regions: &Regions, guesses: &mut usize) -> usize {
    let side = regions.size().side();
    let houses =
        |cell: usize| [cell / side, side + cell % side, 2 * side + regions.of(cell).unwrap_or(0)];
    let mut used = vec![0u32; 3 * side];
    for (cell, &digit) in cells.iter().enumerate() {
        houses(cell).into_iter().for_each(|house| used[house] |= 1 << digit);
    }
    let taken = |cell: usize| houses(cell).into_iter().fold(1, |bits, house| bits | used[house]);
    let empty = (0..cells.len()).filter(|&cell| cells[cell] == 0);
    let Some(cell) = empty.max_by_key(|&cell| taken(cell).count_ones()) else { return 1 };
    let (taken, mut count) = (taken(cell), 0);
    for digit in (1..=side as u8).filter(|digit| taken >> digit & 1 == 0) {
        if count > 1 || *guesses == 0 {
            count = 2;
            break;
        }
        (cells[cell], *guesses) = (digit, *guesses - 1);
        count += solutions(cells, regions, guesses);
    }
    cells[cell] = 0;
    count.min(2)
}
