//! Originals that share most of their shapes with a suspect, turned or mirrored.

use std::collections::{BTreeMap, HashMap};

use samedoku_compare::variant::{fewest_related, layout_images};

use super::{Filter, FilterRun};
use crate::check::candidates::{Candidate, Candidates, Test};
use crate::check::suspect::Suspect;
use crate::part::Part;

/// The originals that one step looks up.
const STEP: usize = 128;

#[derive(Default)]
pub struct Layouts {
    /// For each image of a suspect's layout, that suspect and its number of shapes.
    images: Vec<(usize, usize)>,
    /// The images that have a shape in each place.
    by_place: HashMap<u32, Vec<u32>>,
}

impl Layouts {
    /// The filter, if any suspect has shapes.
    pub fn new(suspects: &[Suspect]) -> Option<Self> {
        let mut layouts = Self::default();
        for (number, suspect) in suspects.iter().enumerate() {
            if suspect.clues().is_none_or(|clues| clues.layout.is_empty()) {
                continue;
            }
            for (_, places) in layout_images(&suspect.puzzle) {
                let image = layouts.images.len() as u32;
                places.iter().for_each(|&it| layouts.by_place.entry(it).or_default().push(image));
                layouts.images.push((number, places.len()));
            }
        }
        (!layouts.images.is_empty()).then_some(layouts)
    }
}

impl Filter<Candidates> for Layouts {
    fn cost(&self) -> f64 {
        3.0 * self.images.len() as f64
    }

    fn start<'a>(&'a self, part: &'a Part) -> Box<dyn FilterRun<Candidates> + 'a> {
        Box::new(LayoutsRun { filter: self, part, done: 0 })
    }
}

struct LayoutsRun<'a> {
    filter: &'a Layouts,
    part: &'a Part<'a>,
    done: usize,
}

impl FilterRun<Candidates> for LayoutsRun<'_> {
    fn step(&mut self, found: &mut Candidates) -> Option<f64> {
        let (Layouts { images, by_place }, variants) = (self.filter, self.part.variants);
        for variant in variants.iter().skip(self.done).take(STEP) {
            let Some(layout) = variant.clues.as_ref().map(|it| &it.layout) else { continue };
            if layout.is_empty() {
                continue;
            }
            let mut shared = vec![0_u16; images.len()];
            for &image in layout.iter().filter_map(|place| by_place.get(place)).flatten() {
                shared[image as usize] = shared[image as usize].saturating_add(1);
            }
            let mut most = BTreeMap::new();
            for (&(suspect, shapes), shared) in images.iter().zip(shared) {
                if usize::from(shared) >= fewest_related(shapes, layout.len()) {
                    let most = most.entry(suspect).or_insert(shared);
                    *most = shared.max(*most);
                }
            }
            for (suspect, shared) in most {
                let (number, rank) = (self.part.first + variant.place, -f64::from(shared));
                if found.has_room(suspect, Test::Layout, rank, number) {
                    let candidate = Candidate { number, puzzle: variant.puzzle(), rank };
                    found.offer(suspect, Test::Layout, [candidate]);
                }
            }
        }
        self.done += STEP;
        (self.done < variants.len()).then(|| self.done as f64 / variants.len() as f64)
    }
}
