//! Reads a number or a letter whose place is roughly known.

use super::claims::Word;
use super::looks::likeliest;
use super::sites::{Site, TextBox, text};
use super::view::View;
use crate::picture::network::shares;

/// A text that is read with less confidence gets more looks.
const SURE: f32 = 0.998;
/// A box is moved to where the network sees the text, so many times.
const MOST_MOVES: usize = 2;
/// The measures by which further looks are moved.
const GLANCES: [[f32; 3]; 4] =
    [[0.0, 0.0, -0.45], [0.0, 0.0, 0.45], [0.35, 0.15, 0.0], [-0.35, -0.15, 0.0]];
/// What a PDF says of a text counts if the pixels give it at least these odds.
const BORNE_OUT: f32 = 0.002;

pub struct Text {
    pub place: TextBox,
    /// Whether a sign of arithmetic follows it.
    pub has_operator: bool,
    /// The share of each class, for the last character and the two digits before it.
    odds: [Vec<f32>; 3],
}

impl Text {
    pub fn read(view: &View, rough: TextBox) -> Self {
        let look = |place: TextBox| Site::Text.look(&text::window(&view.flat, place));
        let (mut place, mut outputs) = (rough, look(rough));
        for _ in 0..MOST_MOVES {
            let is_framed = outputs[text::BOX..][..3].iter().all(|measure| measure.abs() < 0.6);
            if is_framed || !Self::of(place, &outputs).is_legible() {
                break;
            }
            place = place.moved(&outputs[text::BOX..]);
            outputs = look(place);
        }
        if Self::of(place, &outputs).confidence() < SURE {
            for other in GLANCES.map(|measures| look(place.moved(&measures))) {
                outputs.iter_mut().zip(other).for_each(|(sum, output)| *sum += output);
            }
            outputs.iter_mut().for_each(|sum| *sum /= (GLANCES.len() + 1) as f32);
        }
        Self::of(place, &outputs)
    }

    /// What a PDF says, if that is a number or a letter, and plain or borne out by the pixels.
    pub fn claimed(view: &View, word: &Word) -> Option<Self> {
        let classes = classes(&word.characters)?;
        if !word.is_plain && Self::read(view, word.place).odds_of(&word.characters) < BORNE_OUT {
            return None;
        }
        let sure = |class: usize| (0..=text::ILLEGIBLE).map(|it| f32::from(it == class)).collect();
        Some(Self { place: word.place, has_operator: word.has_operator, odds: classes.map(sure) })
    }

    /// As [`Text::read`], but a PDF's word in that place comes first.
    pub fn at(view: &View, rough: TextBox, words: &[Word]) -> Self {
        let is_here = |word: &&Word| {
            let [x, y] = [0, 1].map(|axis| (word.place.centre[axis] - rough.centre[axis]).abs());
            x < 0.4 * rough.height && y < 0.5 * rough.height
        };
        let claimed = words.iter().filter(is_here).find_map(|word| Self::claimed(view, word));
        claimed.unwrap_or_else(|| Self::read(view, rough))
    }

    fn of(place: TextBox, outputs: &[f32]) -> Self {
        let [tens, hundreds] = text::LEADING;
        let odds = [text::LAST, tens, hundreds].map(|classes| shares(&outputs[classes]));
        Self { place, has_operator: outputs[text::OPERATOR] > 0.0, odds }
    }

    /// How likely it is to be this number or letter.
    pub fn odds_of(&self, characters: &str) -> f32 {
        let Some([last, tens, hundreds]) = classes(characters) else { return 0.0 };
        // Only the grid's other symbols tell these apart.
        let alike =
            ["0O", "1I"].into_iter().find(|pair| pair.contains(&text::CHARACTERS[last..=last]));
        let last = alike.map_or(self.odds[0][last], |pair| {
            pair.chars().filter_map(|it| Some(self.odds[0][text::CHARACTERS.find(it)?])).sum()
        });
        last * self.odds[1][tens] * self.odds[2][hundreds]
    }

    /// The likeliest number, and its odds.
    pub fn number(&self) -> (usize, f32) {
        let [tens, hundreds] = [1, 2].map(|place| likeliest(&self.odds[place]).0 % text::ABSENT);
        let number = 100 * hundreds + 10 * tens + likeliest(&self.odds[0][..10]).0;
        (number, self.odds_of(&number.to_string()))
    }

    pub fn is_legible(&self) -> bool {
        self.odds[0][text::ILLEGIBLE] < 0.5
    }

    fn confidence(&self) -> f32 {
        self.odds.iter().map(|odds| likeliest(odds).1).product()
    }
}

/// The class of the last character, and of the two digits before it.
fn classes(characters: &str) -> Option<[usize; 3]> {
    let mut classes = characters.chars().rev().map(|it| text::CHARACTERS.find(it));
    let last = classes.next()??;
    let mut leading = || classes.next().map_or(Some(text::ABSENT), |it| it.filter(|&it| it < 10));
    Some([last, leading()?, leading()?]).filter(|_| characters.len() <= 3)
}
