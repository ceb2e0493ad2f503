//! What a page draws, as plain shapes. Lengths are in points, from the page's top left.

use hayro::kurbo::{Line, Point, Rect};

/// Red, green and blue, as they look on white paper.
pub type Colour = [u8; 3];

const PAPER: Colour = [255; 3];
/// Colours that differ by less than this in every channel look the same.
const LEAST_CONTRAST: u8 = 16;

/// One character of text.
#[derive(Clone, Debug)]
pub struct Letter {
    pub character: char,
    /// As wide as its advance, and as high as a capital.
    pub bounds: Rect,
    /// The size of its font.
    pub size: f64,
    /// Quarter turns clockwise from upright.
    pub turns: usize,
    /// `None` for the invisible text that OCR lays over a scan.
    pub colour: Option<Colour>,
    /// How many patches were painted before it.
    pub layer: usize,
}

/// An opaque, filled shape, which may hide text or be its background.
#[derive(Clone, Debug)]
pub struct Patch {
    pub bounds: Rect,
    pub colour: Colour,
    /// Whether it fills its bounds, as a rectangle does.
    pub is_solid: bool,
}

#[derive(Debug, Default)]
pub struct Content {
    pub letters: Vec<Letter>,
    /// Horizontal and vertical lines, also those drawn as the edges of rectangles.
    pub rules: Vec<Line>,
    pub patches: Vec<Patch>,
    /// Small shapes that may be characters: filled outlines, and glyphs that name no character.
    pub outlines: Vec<Rect>,
    /// Dashed, slanted and curved lines and discs, which on a grid are the clues of a variant.
    pub figures: Vec<Rect>,
    pub images: Vec<Rect>,
    /// The pixels of the largest image.
    pub most_pixels: u64,
}

impl Letter {
    pub fn centre(&self) -> Point {
        self.bounds.center()
    }

    /// The digit that it stands for, in full width too.
    pub fn digit(&self) -> Option<u8> {
        match self.character {
            '0'..='9' => Some(self.character as u8 - b'0'),
            '０'..='９' => Some((u32::from(self.character) - u32::from('０')) as u8),
            _ => None,
        }
    }
}

impl Content {
    /// Whether a reader sees the letter. Some books print the whole solution, and hide most of it
    /// under white squares or in white ink.
    pub fn shows(&self, letter: &Letter) -> bool {
        let Some(ink) = letter.colour else { return false };
        let is_there = |patch: &&Patch| patch.bounds.contains(letter.centre());
        let (below, above) = self.patches.split_at(letter.layer);
        let ground = below.iter().rfind(is_there).map_or(PAPER, |patch| patch.colour);
        let stands_out =
            ink.iter().zip(ground).any(|(ink, ground)| ink.abs_diff(ground) >= LEAST_CONTRAST);
        let may_lie_on_image = || self.images.iter().any(|image| image.contains(letter.centre()));
        !above.iter().filter(is_there).any(|patch| patch.is_solid)
            && (stands_out || may_lie_on_image())
    }

    /// The way that most digits are turned.
    pub fn turns(&self) -> usize {
        let mut counts = [0usize; 4];
        for letter in self.letters.iter().filter(|letter| letter.digit().is_some()) {
            counts[letter.turns] += 1;
        }
        // In reverse, so that a tie leaves the page upright.
        (0..4).rev().max_by_key(|&turns| counts[turns]).unwrap_or(0)
    }

    /// How many things are drawn.
    pub fn len(&self) -> usize {
        let shapes = self.patches.len() + self.outlines.len() + self.figures.len();
        self.letters.len() + self.rules.len() + self.images.len() + shapes
    }
}
