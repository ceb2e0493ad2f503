//! Where count states stand in their picture: a layer for each number of chessmen.

use serde::{Deserialize, Serialize};

use super::Counts;

/// The room left and right of the layers, for their labels.
pub(super) const MARGIN: usize = 34;
/// The room above the first layer, for the headings and the start's label.
const HEAD: usize = 40;
/// The room below the last layer, for a label.
const FOOT: usize = 22;
/// The width of a state that is written out.
const WRITTEN_PITCH: usize = 66;
/// The most layers that are written out.
const WRITTEN_LAYERS: usize = 12;
/// Dots draw closer until the layers are no taller than this, or until they would merge.
const PREFERRED_HEIGHT: usize = 720;
const CLOSE_PITCHES: std::ops::RangeInclusive<usize> = 4..=9;
/// Dots spread out this far, if that adds no row.
const LOOSEST_PITCH: usize = 20;

/// The centre of a state in the picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The state.
    pub state: Counts,
    /// From the left.
    pub x: u16,
    /// From the top.
    pub y: u16,
}

impl Place {
    /// The place nearest to a point, if any is within a fingertip of it.
    pub fn nearest(places: &[Self], x: i32, y: i32) -> Option<Self> {
        let apart = |place: &Self| x.abs_diff(place.x.into()) + y.abs_diff(place.y.into());
        places.iter().copied().filter(|place| apart(place) <= 36).min_by_key(apart)
    }
}

pub(super) struct Spacing {
    pub places: Vec<Place>,
    pub layer_height: usize,
    /// From one state to the next.
    pub pitch: usize,
    pub height: usize,
}

impl Spacing {
    /// Lays out `states`, which come layer by layer, in a picture of this width. Every layer has
    /// as many rows as the largest needs, so that a layer's width shows its size.
    pub fn new(states: &[Counts], width: usize) -> Self {
        let layers: Vec<_> = states.chunk_by(|a, b| a.total() == b.total()).collect();
        let largest = layers.iter().map(|layer| layer.len()).max().unwrap_or(1);
        let room = width.saturating_sub(2 * MARGIN);
        let rows_at = |pitch: usize| largest.div_ceil((room / pitch).max(1));
        let dots_height = |pitch: usize| rows_at(pitch) * pitch + (pitch + 2).max(6);
        let (pitch, layer_height) = if largest * WRITTEN_PITCH <= room
            && layers.len() <= WRITTEN_LAYERS
        {
            (WRITTEN_PITCH, 56)
        } else {
            let fits = |&pitch: &usize| layers.len() * dots_height(pitch) <= PREFERRED_HEIGHT;
            let close = CLOSE_PITCHES.rev().find(fits).unwrap_or(*CLOSE_PITCHES.start());
            let looser = (close..=LOOSEST_PITCH).filter(|&pitch| rows_at(pitch) == rows_at(close));
            let pitch = looser.rev().find(fits).unwrap_or(close);
            (pitch, dots_height(pitch).max(18))
        };
        let mut places = Vec::new();
        for (number, layer) in layers.iter().enumerate() {
            let columns = layer.len().div_ceil(rows_at(pitch));
            let left = (width + pitch).saturating_sub(columns * pitch) / 2;
            for (column, stack) in layer.chunks(rows_at(pitch)).enumerate() {
                let top = Self::top(number, layer_height) + layer_height / 2
                    - (stack.len() - 1) * pitch / 2;
                for (row, &state) in stack.iter().enumerate() {
                    let (x, y) = (left + column * pitch, top + row * pitch);
                    places.push(Place { state, x: x as u16, y: y as u16 });
                }
            }
        }
        Self { places, layer_height, pitch, height: Self::top(layers.len(), layer_height) + FOOT }
    }

    /// Where the layer with this number begins.
    pub fn top(number: usize, layer_height: usize) -> usize {
        HEAD + number * layer_height
    }

    /// Whether there is room to write each state's counts, in place of a dot.
    pub fn is_written(&self) -> bool {
        self.pitch == WRITTEN_PITCH
    }

    pub fn place_of(&self, state: Counts) -> Option<Place> {
        self.places.iter().copied().find(|place| place.state == state)
    }
}
