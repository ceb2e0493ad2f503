use std::fmt;

use crate::Point;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(0xffffff);
    /// The grey of thermometers and shaded cells.
    pub const GREY: Self = Self::rgb(0xcfcfcf);

    /// An opaque colour, written as `0xrrggbb`.
    pub const fn rgb(code: u32) -> Self {
        Self((code << 8 | 0xff).to_be_bytes())
    }

    /// Red, green and blue as they show on white paper.
    pub fn on_white(self) -> [u8; 3] {
        let [red, green, blue, opacity] = self.0.map(u32::from);
        [red, green, blue].map(|part| (255 - (255 - part) * opacity / 255) as u8)
    }

    /// How bright it looks on white paper, from 0 to 255.
    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.on_white().map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }

    /// Whether it is dark, which is all that a comparison asks of a colour.
    pub fn is_dark(self) -> bool {
        self.brightness() < 80
    }

    /// Whether it cannot be told from white paper.
    pub fn is_blank(self) -> bool {
        self.on_white().iter().all(|&part| part >= 250)
    }

    /// Whether it has next to no hue.
    pub fn is_grey(self) -> bool {
        let [red, green, blue] = self.on_white();
        red.max(green).max(blue) - red.min(green).min(blue) < 20
    }
}

/// As in CSS: `#rrggbb`, or `#rrggbbaa`.
impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u32::from_be_bytes(self.0) {
            code if self.0[3] == 0xff => write!(out, "#{:06x}", code >> 8),
            code => write!(out, "#{code:08x}"),
        }
    }
}

/// How a clue is painted. Lengths are in hundredths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Style {
    /// The inside of a mark or patch.
    pub fill: Option<Colour>,
    /// A line, or the outline of a cage or mark.
    pub stroke: Option<Colour>,
    /// The text.
    pub ink: Colour,
    /// A mark's width, or a line's thickness.
    pub width: u16,
    /// A mark's height.
    pub height: u16,
    /// Whether a mark is a circle or a pill, and not a rectangle.
    pub round: bool,
    /// The size of a mark's text.
    pub text_size: u16,
    /// The degrees by which a mark is turned clockwise.
    pub angle: i16,
    /// How far below and to the right of its point a mark stands.
    pub nudge: [i8; 2],
}

impl Style {
    /// Black text and nothing else.
    pub const TEXT: Self = Self {
        fill: None,
        stroke: None,
        ink: Colour::BLACK,
        width: 0,
        height: 0,
        round: false,
        text_size: 50,
        angle: 0,
        nudge: [0, 0],
    };

    /// Whether a mark shows anything but its text, on white paper.
    pub fn has_shape(&self) -> bool {
        let shows = [self.fill, self.stroke].iter().flatten().any(|paint| !paint.is_blank());
        shows && self.width > 0 && self.height > 0
    }

    /// The half cells that its shape reaches down and to the right of its middle. One that only
    /// fills its cell reaches none.
    pub(crate) fn reach(&self) -> [i8; 2] {
        const SLACK: u32 = 20;
        let (width, height) = (u32::from(self.width), u32::from(self.height));
        let lengths = match self.angle.rem_euclid(180) {
            0 => [height, width],
            90 => [width, height],
            _ if self.round => [width.max(height) * 7 / 10 + width.min(height) * 3 / 10; 2],
            _ => [(width + height) * 7 / 10; 2],
        };
        lengths.map(|length| (length.saturating_sub(SLACK) / 100).min(32) as i8)
    }

    /// This shape drawn out from the cell `first` to the cell `last`, and its middle.
    pub fn stretched(self, first: Point, last: Point) -> (Point, Self) {
        let offset = first.offset_to(last);
        let [down, right] = offset.map(|halves| 50 * u16::from(halves.unsigned_abs()));
        let (width, height) = (self.width.saturating_add(right), self.height.saturating_add(down));
        (first.shifted(offset.map(|halves| halves / 2)), Self { width, height, ..self })
    }

    /// A line or an outline.
    pub const fn line(colour: Colour, thickness: u16) -> Self {
        Self { stroke: Some(colour), width: thickness, ..Self::TEXT }
    }

    /// Whole cells in one colour.
    pub const fn shade(colour: Colour) -> Self {
        Self { fill: Some(colour), ..Self::TEXT }
    }

    /// A square with no outline.
    pub const fn square(fill: Colour, side: u16) -> Self {
        Self { width: side, height: side, ..Self::shade(fill) }
    }

    /// A circle with a black outline and small text.
    pub const fn circle(fill: Colour, diameter: u16) -> Self {
        Self {
            stroke: Some(Colour::BLACK),
            round: true,
            text_size: 26,
            ..Self::square(fill, diameter)
        }
    }
}
