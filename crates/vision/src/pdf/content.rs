//! What a page draws, as plain shapes. Lengths are in points, from the page's top left.

use std::rc::Rc;

use hayro::kurbo::{Line, Point, Rect};

use super::glyphs::Look;

/// Red, green and blue, as they look on white paper.
pub type Colour = [u8; 3];

const PAPER: Colour = [255; 3];
/// Colours that differ by this much in some channel are told apart at a glance.
const PLAIN_CONTRAST: u8 = 64;

/// The zeros of the digits that look Western: ASCII, in full width, and the mathematical styles.
const WESTERN_ZEROS: [char; 7] = ['0', '０', '𝟎', '𝟘', '𝟢', '𝟬', '𝟶'];
/// The zeros of Arabic and Persian, and of the scripts of South, Central and South-East Asia.
const OTHER_ZEROS: [u32; 19] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x17e0, 0x1810,
];
/// Sets of 1 to 9 that have no zero before them.
const NINES: [&str; 3] = ["一二三四五六七八九", "①②③④⑤⑥⑦⑧⑨", "❶❷❸❹❺❻❼❽❾"];

/// One character of text.
#[derive(Clone, Debug)]
pub struct Letter {
    /// What its font says that it is.
    pub character: char,
    /// Unknown where its font draws by commands of its own.
    pub look: Option<Rc<Look>>,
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
    /// Whether only the pixels can tell that it shows.
    pub is_doubtful: bool,
}

/// A filled shape, a broad line or an image, which may hide text or be its background.
#[derive(Clone, Debug)]
pub struct Patch {
    pub bounds: Rect,
    /// Unknown for an image, a pattern or what is not opaque.
    pub colour: Option<Colour>,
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

    /// The digit that it stands for, in any script.
    pub fn digit(&self) -> Option<u8> {
        digit(self.character)
    }

    /// Whether it is a digit that the picture reader does not know.
    pub fn is_foreign_digit(&self) -> bool {
        self.digit().is_some() && after(self.character, WESTERN_ZEROS.map(u32::from)).is_none()
    }

    /// The digit from 1 to 9 that its glyph surely looks like.
    pub fn seen_digit(&self) -> Option<u8> {
        self.look.as_ref()?.digit()
    }

    /// With the ASCII digit that it shows, if it shows one.
    pub fn as_seen(&self) -> Self {
        let digit = if self.is_foreign_digit() { self.digit() } else { self.seen_digit() };
        let character = digit.map_or(self.character, |digit| char::from(b'0' + digit));
        Self { character, ..self.clone() }
    }

    /// Whether its glyph is known to be the digit that it stands for, or like it no digit.
    pub fn looks_right(&self) -> bool {
        let claimed = self.digit().filter(|&digit| digit != 0);
        self.is_foreign_digit() || self.look.is_some() && self.seen_digit() == claimed
    }
}

/// The digit that a character stands for, in any script.
pub fn digit(character: char) -> Option<u8> {
    if character.is_ascii() {
        return after(character, ['0'.into()]);
    }
    let among_nine = |nine: &&str| Some(nine.chars().position(|it| it == character)? as u8 + 1);
    after(character, WESTERN_ZEROS.map(u32::from))
        .or_else(|| after(character, OTHER_ZEROS))
        .or_else(|| NINES.iter().find_map(among_nine))
}

fn after<const N: usize>(character: char, zeros: [u32; N]) -> Option<u8> {
    let steps = zeros.map(|zero| u32::from(character).wrapping_sub(zero));
    steps.into_iter().find(|&step| step < 10).map(|step| step as u8)
}

impl Content {
    /// Doubts each letter that is painted over, or that may not stand out from what is under it.
    pub fn doubt_unclear_letters(&mut self) {
        for letter in &mut self.letters {
            let Some(ink) = letter.colour else { continue };
            let centre = letter.centre();
            let is_there = |patch: &&Patch| patch.bounds.contains(centre);
            let stands_out = |ground: Colour| {
                ink.iter().zip(ground).any(|(ink, ground)| ink.abs_diff(ground) >= PLAIN_CONTRAST)
            };
            let (below, above) = self.patches.split_at(letter.layer);
            let ground = below.iter().rposition(|patch| patch.is_solid && is_there(&patch));
            let mut grounds = below[ground.unwrap_or(0)..].iter().filter(is_there);
            letter.is_doubtful |= above.iter().any(|patch| is_there(&patch))
                || !grounds.all(|patch| patch.colour.is_some_and(stands_out))
                || ground.is_none() && !stands_out(PAPER);
        }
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
