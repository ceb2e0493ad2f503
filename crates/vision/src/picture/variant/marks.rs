//! What stands on edges and corners: dots, X and V, signs and quadruples.

use samedoku_puzzle::{Colour, Point, Style};

use super::cages::shows_through;
use super::claims::Word;
use super::looks::{Looks, across, likeliest, sides, spot};
use super::sites::edge::{MARKS, Mark};
use super::sites::{TextBox, corner, edge};
use super::texts::Text;
use super::tracing::Tracing;

/// The height of a number in a dot, in cells.
const DOT_PRINT: f32 = 0.19;

pub fn on_edges(looks: &Looks, words: &[Word], tracing: &mut Tracing) {
    let total = |marks: [Mark; 2]| -> f32 {
        let shares = looks.edges().map(|point| looks.shares(point, edge::MARK));
        shares.map(|shares| shares[marks[0] as usize] + shares[marks[1] as usize]).sum()
    };
    // A V looks like a sign that points down, so the grid's other marks decide.
    let (letters, signs) = (total([Mark::X, Mark::V]), total([Mark::SignBack, Mark::SignOnward]));
    let (kept, dropped) =
        if letters > signs { (Mark::V, Mark::SignOnward) } else { (Mark::SignOnward, Mark::V) };
    for point in looks.edges() {
        let (mut shares, runs_down) = (looks.shares(point, edge::MARK), across(point)[1] == 1);
        if !runs_down {
            shares[kept as usize] += std::mem::take(&mut shares[dropped as usize]);
        }
        if signs > 5.0 * letters && shares[Mark::X as usize] < 0.99 {
            // A sign and the grid's line beside it can make an X.
            shares[Mark::X as usize] = 0.0;
        }
        let mark = MARKS[tracing.choose(point, likeliest(&shares))];
        let text = match (mark, runs_down) {
            (Mark::None | Mark::Pill, _) => continue,
            (Mark::Other, _) if sides(point).iter().all(|&it| shows_through(looks, point, it)) => {
                continue;
            }
            (Mark::Other, _) => {
                tracing.unknown.insert(point);
                continue;
            }
            (Mark::WhiteDot | Mark::BlackDot, _) => {
                dot(looks, point, mark, words, tracing);
                continue;
            }
            (Mark::X, _) => "X",
            (Mark::V, _) => "V",
            (Mark::SignBack, true) => "<",
            (Mark::SignBack, false) => "∧",
            (Mark::SignOnward, true) => ">",
            (Mark::SignOnward, false) => "∨",
        };
        tracing.add_shape(point, text, Style { text_size: 35, ..Style::TEXT });
        tracing.cover_disc(point, 0.32);
    }
}

fn dot(looks: &Looks, point: Point, mark: Mark, words: &[Word], tracing: &mut Tracing) {
    let mut number = String::new();
    if tracing.decide(point, looks.at(point, edge::NUMBER)) {
        let text = Text::at(&looks.view, TextBox { centre: spot(point), height: DOT_PRINT }, words);
        number = tracing.choose(point, text.number()).to_string();
    }
    // The networks see the negative of a dark page, on which dots keep their colours.
    let is_white = (mark == Mark::WhiteDot) != looks.view.is_dark;
    let [fill, ink] =
        if is_white { [Colour::WHITE, Colour::BLACK] } else { [Colour::BLACK, Colour::WHITE] };
    tracing.add_shape(point, number, Style { ink, ..Style::circle(fill, 30) });
    tracing.cover_disc(point, 0.26);
}

pub fn on_corners(looks: &Looks, words: &[Word], tracing: &mut Tracing) {
    for point in looks.corners() {
        match tracing.choose(point, looks.class(point, corner::MARK)) {
            0 => {}
            1 => circle(looks, point, words, tracing),
            _ => _ = tracing.unknown.insert(point),
        }
    }
}

fn circle(looks: &Looks, point: Point, words: &[Word], tracing: &mut Tracing) {
    let mut digits: Vec<String> = Vec::new();
    for flag in corner::LINES {
        if tracing.decide(point, looks.at(point, flag)) {
            let text = Text::at(&looks.view, looks.text_box(point, flag), words);
            digits
                .extend(tracing.choose(point, text.number()).to_string().chars().map(String::from));
        }
    }
    tracing.add_shape(point, digits.join(" "), Style::circle(Colour::WHITE, 70));
    tracing.cover_disc(point, 0.46);
}
