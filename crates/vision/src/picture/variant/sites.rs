//! The places of a grid at which a network looks, and what each of its outputs says.
//!
//! A range of outputs scores classes, a flag is log odds, and the rest are measures.

use std::sync::LazyLock;

use super::flat::{Flat, Spot};
use crate::picture::cell::{Pixels, SIDE};
use crate::picture::network::{Layers, Network, layers};

/// A kind of place. Each has a network of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A cell, in the grid or next to it.
    Cell,
    /// The side between two cells.
    Edge,
    /// Where lines cross.
    Corner,
    /// A number or a letter.
    Text,
}

impl Site {
    /// In the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Cell, Self::Edge, Self::Corner, Self::Text];

    /// The name of the file with its weights.
    pub fn name(self) -> &'static str {
        ["cell", "edge", "corner", "text"][self as usize]
    }

    /// The shape of its network.
    pub fn layers(self) -> Layers {
        layers(match self {
            Self::Cell | Self::Corner => [16, 32, 48, 96, 24],
            Self::Edge => [16, 32, 48, 64, 16],
            Self::Text => [24, 48, 64, 96, 64],
        })
    }

    /// What its network makes of a window.
    pub fn look(self, ink: &Pixels) -> Vec<f32> {
        const WEIGHTS: [&[u8]; 4] = [
            include_bytes!("weights/cell.bin"),
            include_bytes!("weights/edge.bin"),
            include_bytes!("weights/corner.bin"),
            include_bytes!("weights/text.bin"),
        ];
        static TRAINED: LazyLock<[Network; 4]> = LazyLock::new(|| {
            Site::ALL.map(|site| Network::from_bytes(site.layers(), WEIGHTS[site as usize]))
        });
        TRAINED[self as usize].run(ink)
    }
}

/// Measures of length are given in this part of a cell.
pub const UNIT: f32 = 0.08;

/// Where a line of text stands.
#[derive(Clone, Copy, Debug)]
pub struct TextBox {
    /// Its middle.
    pub centre: Spot,
    /// The height of its digits, in cells.
    pub height: f32,
}

impl TextBox {
    /// What a network knows of a text at this spot before it has looked.
    pub fn near(centre: Spot) -> Self {
        Self { centre, height: 0.3 }
    }

    /// The three measures that lead from this box to another.
    pub fn measures_to(self, other: Self) -> [f32; 3] {
        let [x, y] =
            [0, 1].map(|axis| 5.0 * (other.centre[axis] - self.centre[axis]) / self.height);
        [x, y, 5.0 * (other.height / self.height).ln()]
    }

    /// The box that three such measures lead to.
    pub fn moved(self, measures: &[f32]) -> Self {
        let centre = [0, 1].map(|axis| self.centre[axis] + measures[axis] * self.height / 5.0);
        Self { centre, height: (self.height * (measures[2] / 5.0).exp()).clamp(0.08, 1.0) }
    }
}

/// A cell.
pub mod cell {
    use super::*;

    /// What is drawn around its middle.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[allow(missing_docs)]
    pub enum Figure {
        #[default]
        None,
        Disc,
        /// A circle, or part of a pill.
        Ring,
        Square,
        Maximum,
        Minimum,
        Other,
    }

    /// The classes of [`FIGURE`].
    pub const FIGURES: [Figure; 7] = {
        use Figure::*;
        [None, Disc, Ring, Square, Maximum, Minimum, Other]
    };
    /// Its figure.
    pub const FIGURE: std::ops::Range<usize> = 0..7;
    /// No small arrow, or one that points along one of the [`corner::WAYS`].
    pub const POINTER: std::ops::Range<usize> = 7..12;
    /// A flag: an arrow ends here.
    pub const HEAD: usize = 12;
    /// How much wider than [`USUAL_SIZE`] its figure is.
    pub const SIZE: usize = 13;
    /// In cells.
    pub const USUAL_SIZE: f32 = 0.75;
    /// A flag and the measures of a box: a given, or a number outside the grid.
    pub const TEXT: usize = 14;

    /// What the network is shown.
    pub fn window(flat: &Flat, centre: Spot) -> Pixels {
        flat.window(centre, [1.15; 2])
    }
}

/// An edge. One that runs down is transposed, so "before" is above it or to its left.
pub mod edge {
    use super::*;

    /// What stands on it.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[allow(missing_docs)]
    pub enum Mark {
        #[default]
        None,
        /// Or a bar.
        WhiteDot,
        BlackDot,
        X,
        V,
        /// A greater-than sign whose tip is in the cell before.
        SignBack,
        SignOnward,
        /// An arrow's bulb covers both cells.
        Pill,
        Other,
    }

    /// The classes of [`MARK`].
    pub const MARKS: [Mark; 9] = {
        use Mark::*;
        [None, WhiteDot, BlackDot, X, V, SignBack, SignOnward, Pill, Other]
    };
    /// Its mark.
    pub const MARK: std::ops::Range<usize> = 0..9;
    /// Flags: a cage's outline runs along it, in the cell before and in the cell after.
    pub const WALLS: [usize; 2] = [9, 10];
    /// A flag: a line joins the two cells.
    pub const LINE: usize = 11;
    /// A flag: its dot holds a number.
    pub const NUMBER: usize = 12;
    /// The ink of the grid's line, by [`weight`].
    pub const WEIGHT: usize = 13;

    /// The measure for a line's width in cells times its darkness. It grows by 2 as that doubles.
    pub fn weight(ink: f32) -> f32 {
        2.0 * ((ink + 0.004) / 0.03).log2()
    }

    /// What the network is shown.
    pub fn window(flat: &Flat, centre: Spot, runs_down: bool) -> Pixels {
        if !runs_down {
            return flat.window(centre, [1.0, 0.56]);
        }
        let ink = flat.window(centre, [0.56, 1.0]);
        std::array::from_fn(|pixel| ink[pixel % SIDE * SIDE + pixel / SIDE])
    }
}

/// A corner.
pub mod corner {
    use super::*;

    /// The four diagonal ways, as `[x, y]`. Opposite ones add up to 3.
    pub const WAYS: [[i8; 2]; 4] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
    /// Four flags: a line leaves it along each of the [`WAYS`].
    pub const ARMS: usize = 0;
    /// Nothing, a white circle, or something else.
    pub const MARK: std::ops::Range<usize> = 4..7;
    /// A flag and the measures of a box: the sum in the cell below and to the right.
    pub const SUM: usize = 7;
    /// The same for the first and the second line of digits in its circle.
    pub const LINES: [usize; 2] = [11, 15];
    /// Two measures: how far across and down the lines really cross.
    pub const OFFSET: usize = 19;

    /// What the network is shown.
    pub fn window(flat: &Flat, [x, y]: Spot) -> Pixels {
        flat.window([x + 0.12, y + 0.05], [1.0, 0.86])
    }
}

/// Up to three digits, or a letter.
pub mod text {
    use super::*;

    /// The classes of [`LAST`], but for [`ILLEGIBLE`].
    pub const CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    /// The class of words, symbols and what is not upright.
    pub const ILLEGIBLE: usize = 36;
    /// Its last character.
    pub const LAST: std::ops::Range<usize> = 0..37;
    /// The digit before that, and the one before that.
    pub const LEADING: [std::ops::Range<usize>; 2] = [37..48, 48..59];
    /// The class of a leading digit that is not there.
    pub const ABSENT: usize = 10;
    /// A flag: a sign of arithmetic follows, as in a calcudoku.
    pub const OPERATOR: usize = 59;
    /// The measures of its true box.
    pub const BOX: usize = 60;

    /// What the network is shown.
    pub fn window(flat: &Flat, TextBox { centre, height }: TextBox) -> Pixels {
        flat.stretched_window(centre, [2.7 * height, 1.7 * height])
    }
}
