//! The large symbols in the cells, and which digits they stand for.

use samedoku_puzzle::{Point, Size};

use super::claims::Word;
use super::looks::{LIKELY, Looks, likeliest, spot};
use super::sites::{TextBox, cell, text};
use super::texts::Text;
use super::tracing::Tracing;
use super::view::{Tone, View, chroma};
use crate::picture::pyramid::Pyramid;
use crate::picture::sighting::{Sighting, sightings};

/// Ink with this much hue is a player's, beside print that has little.
const COLOURED: f32 = 95.0;
/// The log odds from which a shape is plainly handwritten.
const HANDWRITTEN: f32 = 4.0;
/// Smaller print than this, in cells, is a pencil mark.
const SMALLEST: f32 = 0.22;
/// A symbol with lower odds of being any digit is none.
const STRAY: f32 = 0.02;

pub struct Givens {
    pub digits: Vec<u8>,
    /// With the digits that a player has entered.
    pub with_entries: Vec<u8>,
    /// The symbols that are no digit of this grid.
    pub strays: usize,
    /// What the digits are written as, if not as numbers from 1.
    pub alphabet: Option<Vec<String>>,
}

/// `small_print` is the ink of the cages' sums, if there are any.
pub fn read(
    looks: &Looks,
    pyramid: Option<&Pyramid>,
    words: &[Word],
    small_print: Option<Tone>,
    tracing: &mut Tracing,
) -> Givens {
    let (view, size) = (&looks.view, looks.size);
    let mut texts: Vec<(usize, Point, Text)> = Vec::new();
    for (index, point) in looks.cells().enumerate() {
        let is_here = |word: &&Word| {
            let TextBox { centre: [x, y], height } = word.place;
            height > SMALLEST
                && (x - spot(point)[0]).abs() < 0.2
                && (y - spot(point)[1]).abs() < 0.2
        };
        if let Some(text) = words.iter().filter(is_here).find_map(|word| Text::claimed(view, word))
        {
            texts.push((index, point, text));
        } else if tracing.decide_gravely(point, looks.at(point, cell::TEXT)) {
            texts.push((index, point, Text::at(view, looks.text_box(point, cell::TEXT), words)));
        }
    }
    let (alphabet, is_usual) = alphabet(size, &Vec::from_iter(texts.iter().map(|it| &it.2)));
    let pyramid = pyramid.filter(|_| size.side() <= 9 && is_usual && !texts.is_empty());
    let by_hand = pyramid.map(|it| sightings(it, &view.lattice, 1.0)).unwrap_or_default();
    let is_played =
        texts.iter().filter(|it| is_handwritten(&by_hand, it.0, HANDWRITTEN)).count() > 2;
    let inks: Vec<Tone> = texts.iter().map(|it| ink(view, it.2.place)).collect();
    let has_plain_print = inks.iter().chain(&small_print).any(|&ink| chroma(ink) < 0.6 * COLOURED);

    let mut digits = vec![0; size.cells()];
    let (mut with_entries, mut strays) = (digits.clone(), 0);
    for ((index, point, text), ink) in texts.into_iter().zip(inks) {
        let mut odds: Vec<f32> = alphabet.iter().map(|symbol| text.odds_of(symbol)).collect();
        if let Some(sighting) = by_hand.get(index).filter(|_| likeliest(&odds).1 < 0.99) {
            // The classic reader knows blur and handwriting better.
            odds.iter_mut()
                .zip(&sighting.classes[1..])
                .for_each(|(own, other)| *own = 0.7 * *own + 0.3 * other);
        }
        let (digit, share) = likeliest(&odds);
        if share < STRAY {
            strays += 1;
            tracing.unknown.insert(point);
            continue;
        }
        tracing.cover_text(text.place, alphabet[digit].len());
        with_entries[index] = digit as u8 + 1;
        tracing.grave_doubts.extend((share < LIKELY).then_some(point));
        if is_played && is_handwritten(&by_hand, index, 0.0) {
            tracing.grave_doubts.insert(point);
        } else if !has_plain_print || chroma(ink) < COLOURED {
            digits[index] = with_entries[index];
        } else if chroma(ink) < 1.4 * COLOURED {
            tracing.grave_doubts.insert(point);
        }
    }
    Givens { digits, with_entries, strays, alphabet: (!is_usual).then_some(alphabet) }
}

fn is_handwritten(sightings: &[Sighting], cell: usize, odds: f32) -> bool {
    sightings.get(cell).is_some_and(|it| it.digit().is_some() && it.handwritten > odds)
}

/// The symbols that suit these texts best, and whether they are the numbers from 1.
fn alphabet(size: Size, texts: &[&Text]) -> (Vec<String>, bool) {
    let side = size.side();
    let numbers = |first: usize| Vec::from_iter((first..first + side).map(|it| it.to_string()));
    let run =
        |first: usize| Vec::from_iter(text::CHARACTERS[first..][..side].chars().map(String::from));
    let mut letters: Vec<String> = text::CHARACTERS[10..].chars().map(String::from).collect();
    let count = |letter: &String| texts.iter().filter(|text| text.odds_of(letter) > 0.5).count();
    letters.sort_by_cached_key(|letter| std::cmp::Reverse(count(letter)));
    letters.truncate(side);
    letters.retain(|letter| count(letter) > 0);
    letters.sort();
    // Each with the log odds that it starts from.
    let choices = [
        (numbers(1), 0.0),
        (run(1), -2.0),
        (run(0), -8.0),
        (numbers(0), -9.0),
        (run(10), -9.0),
        (letters, -25.0),
    ];
    let scores = choices.each_ref().map(|(symbols, prior)| {
        let fit =
            |text: &&Text| symbols.iter().map(|it| text.odds_of(it)).fold(0.01, f32::max).ln();
        prior + texts.iter().map(fit).sum::<f32>()
    });
    let best = likeliest(&scores).0;
    (choices[best].0.clone(), best <= 1)
}

/// The colour of a text's strokes.
pub fn ink(view: &View, TextBox { centre: [x, y], height }: TextBox) -> Tone {
    let along = |step: usize| height * (step as f32 / 15.0 - 0.5);
    let tone = |step: usize| view.tone([x + 0.7 * along(step % 16), y + along(step / 16)]);
    let mut tones: Vec<Tone> = (0..256).map(tone).collect();
    let strength = |tone: &Tone| tone.iter().sum::<f32>() * if view.is_dark { 1.0 } else { -1.0 };
    tones.sort_by(|one, other| strength(other).total_cmp(&strength(one)));
    // A screen's coloured fringes cancel in the mean.
    [0, 1, 2].map(|channel| tones[..24].iter().map(|tone| tone[channel]).sum::<f32>() / 24.0)
}
