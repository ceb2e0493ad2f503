//! What has been drawn at each place of a grid.

use std::collections::BTreeMap;

use samedoku_vision::picture::variant::flat::Spot;
use samedoku_vision::picture::variant::sites::TextBox;
use samedoku_vision::picture::variant::sites::cell::Figure;
use samedoku_vision::picture::variant::sites::edge::Mark;

/// The cells along a side.
pub const SIDE: i32 = 5;

/// As `[x, y]`, in half cells: a cell has two odd numbers, an edge one, and a corner none.
pub type Place = [i32; 2];

#[derive(Default)]
pub struct Truth {
    places: BTreeMap<Place, Drawn>,
    pub texts: Vec<Text>,
}

/// Each place uses the fields of its kind.
#[derive(Clone, Default)]
pub struct Drawn {
    pub figure: Figure,
    pub size: f32,
    pub pointer: Option<usize>,
    pub has_head: bool,
    /// A cell's given, an edge's number, or a corner's sum.
    pub text: Option<TextBox>,
    pub mark: Mark,
    pub walls: [bool; 2],
    pub is_crossed: bool,
    /// The width of the grid's line, times its darkness.
    pub ink: f32,
    pub arms: [bool; 4],
    pub lines: [Option<TextBox>; 2],
}

pub struct Text {
    pub place: TextBox,
    /// Empty for what is no number and no letter.
    pub characters: String,
    pub has_operator: bool,
}

impl Truth {
    pub fn at(&mut self, place: Place) -> &mut Drawn {
        self.places.entry(place).or_default()
    }

    pub fn get(&self, place: Place) -> Drawn {
        self.places.get(&place).cloned().unwrap_or_default()
    }

    /// In cells.
    pub fn smallest_print(&self) -> f32 {
        self.texts.iter().map(|text| text.place.height).fold(0.4, f32::min)
    }
}

pub fn spot(place: Place) -> Spot {
    place.map(|half| half as f32 / 2.0)
}

pub fn is_inside(place: Place) -> bool {
    place.iter().all(|half| (1..2 * SIDE).contains(half))
}

/// The places with so many odd numbers, up to `margin` half cells beyond the frame.
fn places(odd: i32, margin: i32) -> impl Iterator<Item = Place> {
    let span = move || -margin..=2 * SIDE + margin;
    span()
        .flat_map(move |y| span().map(move |x| [x, y]))
        .filter(move |[x, y]| (x & 1) + (y & 1) == odd)
}

pub fn cells() -> impl Iterator<Item = Place> {
    places(2, 0)
}

pub fn outer_cells() -> impl Iterator<Item = Place> {
    places(2, 1).filter(|&cell| !is_inside(cell))
}

pub fn edges() -> impl Iterator<Item = Place> {
    places(1, 0)
}

pub fn corners() -> impl Iterator<Item = Place> {
    places(0, 0)
}

/// The step across an edge, from the cell before it.
pub fn across([x, y]: Place) -> Place {
    [y & 1, x & 1]
}

pub fn moved([x, y]: Place, [right, down]: Place, times: i32) -> Place {
    [x + times * right, y + times * down]
}

/// The spot so many cells along a way, and so many to its side.
pub fn beside([x, y]: Spot, way: Place, along: f32, aside: f32) -> Spot {
    let [right, down] = way.map(|it| it as f32 / (way[0] as f32).hypot(way[1] as f32));
    [x + along * right - aside * down, y + along * down + aside * right]
}
