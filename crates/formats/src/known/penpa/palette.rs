//! What Penpa+'s numbered styles look like.

use samedoku_puzzle::{Colour, Style};

pub const LIGHT_GREY: Colour = Colour::rgb(0xcccccc);
pub const GREY: Colour = Colour::rgb(0x999999);
const DARK_GREY: Colour = Colour::rgb(0x777777);
pub const CHARCOAL: Colour = Colour::rgb(0x444444);
pub const ARROW_GREY: Colour = Colour::rgb(0xb3b3b3);
pub const GREEN: Colour = Colour::rgb(0x208020);
const RED: Colour = Colour::rgb(0xff0000);
const BLUE: Colour = Colour::rgb(0x187bcd);

pub fn shading(style: usize) -> Option<Colour> {
    let codes = [
        0x444444, 0xb3ffb3, 0xcccccc, 0x000000, 0xc0e0ff, 0xffa3a3, 0xffffa3, 0x999999, 0xffb3ff,
        0xffcc80, 0xcc99ff, 0xeecab1, 0xffa466,
    ];
    codes.get(style.checked_sub(1)?).map(|&code| Colour::rgb(code))
}

/// Its colour, and its thickness in hundredths of a cell.
pub fn line(style: usize) -> (Colour, u16) {
    match style {
        1 | 10 | 11 | 16 | 80 => (Colour::BLACK, 3),
        2 | 13 | 17 => (Colour::BLACK, 8),
        21 => (Colour::BLACK, 13),
        3 | 30 => (GREEN, 8),
        5 => (GREY, 8),
        6 => (GREY, 32),
        7 | 15 => (DARK_GREY, 3),
        // Pure red would count as dark, which it is not once it is converted for SudokuPad.
        8 => (Colour::rgb(0xff2020), 8),
        9 => (BLUE, 8),
        12 => (CHARCOAL, 3),
        14 => (DARK_GREY, 5),
        20 => (Colour::WHITE, 3),
        40 => (GREY, 5),
        _ => (Colour::BLACK, 5),
    }
}

/// The colour of a number, and that of the circle behind it.
pub fn writing(style: usize) -> (Colour, Option<Colour>) {
    match style {
        2 => (Colour::rgb(0x4c9900), None),
        3 => (GREY, None),
        4 => (Colour::WHITE, None),
        6 => (Colour::BLACK, Some(Colour::WHITE)),
        7 => (Colour::WHITE, Some(Colour::BLACK)),
        8 => (BLUE, None),
        9 => (Colour::rgb(0x0000ff), None),
        10 => (RED, None),
        11 => (Colour::WHITE, Some(RED)),
        _ => (Colour::BLACK, None),
    }
}

/// The paint of a circle or a square. The setter's colour fills it, or else draws its outline.
pub fn shape(style: usize, own: Option<Colour>) -> Style {
    let (fill, stroke) = match style {
        0 | 1 | 8 => (Some(Colour::WHITE), Some(Colour::BLACK)),
        2 => (Some(Colour::BLACK), own.or(Some(Colour::BLACK))),
        3 => (Some(LIGHT_GREY), None),
        5 | 9 => (Some(LIGHT_GREY), Some(Colour::BLACK)),
        6 => (Some(Colour::WHITE), Some(GREY)),
        7 => (Some(Colour::WHITE), None),
        _ => (None, own.or(Some(Colour::BLACK))),
    };
    Style { fill: fill.map(|fill| own.unwrap_or(fill)), stroke, text_size: 30, ..Style::TEXT }
}
