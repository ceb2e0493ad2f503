//! Random cells, with what the network should say of them.

use samedoku_vision::picture::cell::{Cell, Pixels, Print};
use samedoku_vision::picture::network::{CLASSES, DECORATED, HANDWRITTEN, OTHER};
use tiny_skia::Transform;

use crate::camera;
use crate::canvas::Canvas;
use crate::dice::Dice;
use crate::fonts::Fonts;
use crate::lesson::{Lesson, Target};
use crate::scene::Scene;

pub struct Example {
    pub ink: Pixels,
    pub class: usize,
    pub handwritten: bool,
    pub decorated: bool,
}

impl From<Example> for Lesson {
    fn from(Example { ink, class, handwritten, decorated }: Example) -> Self {
        let is_digit = (1..OTHER).contains(&class);
        let targets = vec![
            Target::Class { outputs: 0..CLASSES, truth: class },
            Target::Flag { output: HANDWRITTEN, truth: handwritten, weight: f32::from(is_digit) },
            Target::Flag { output: DECORATED, truth: decorated, weight: 0.5 },
        ];
        Self { ink, targets }
    }
}

pub struct Artist {
    pub print: Fonts,
    pub script: Fonts,
}

/// What stands in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Blank,
    Printed,
    Handwritten,
    Other,
}

impl Content {
    fn random(dice: &mut Dice) -> Self {
        match dice.below(100) {
            0..20 => Self::Blank,
            20..77 => Self::Printed,
            77..94 => Self::Handwritten,
            _ => Self::Other,
        }
    }
}

impl Artist {
    pub fn example(&self, dice: &mut Dice) -> Example {
        let (paper, content) = (dice.between(0.6, 0.95), Content::random(dice));
        let ink = paper * dice.between(0.05, 0.7);
        let handwritten = content == Content::Handwritten;
        let on_paper = handwritten || dice.chance(0.7);
        let decorated =
            !handwritten && dice.chance(if content == Content::Blank { 0.2 } else { 0.08 });
        let height = 0.56 + dice.spread(0.27);
        let finely = handwritten || decorated;
        let side = dice.between(if finely { 32.0 } else { 10.0 / height }, 56.0) as u32;
        let canvas = Canvas::new(side, paper, misfit(dice));
        let mut scene = Scene { canvas, font: self.print.pick(dice), dice, paper, ink };
        surroundings(&mut scene, on_paper, decorated);

        let digit = scene.dice.digit();
        let class = match content {
            Content::Blank => {
                player_marks(&mut scene, on_paper);
                0
            }
            Content::Printed => {
                scene.digit(digit, height, 0.0);
                digit
            }
            Content::Handwritten => {
                let script = self.script.pick(scene.dice);
                if scene.dice.chance(0.06) {
                    let mistake = scene.dice.digit();
                    scene.handwritten(mistake, script);
                }
                scene.handwritten(digit, script);
                digit
            }
            Content::Other => {
                no_upright_digit(&mut scene, digit, height);
                OTHER
            }
        };
        if class != 0 && on_paper && scene.dice.chance(0.03) {
            scene.pencil_marks();
        }

        let canvas = scene.canvas;
        let contrast = 255.0 * (paper - ink);
        let blur = dice.between(0.0, 1.0).powf(1.2) * if finely { 0.04 } else { 0.125 * height };
        let cell = Cell::new(if on_paper {
            camera::photo(&canvas, blur, contrast, dice)
        } else {
            camera::screenshot(&canvas, dice)
        });
        // Blur pales the other digits of a grid too.
        let usual = contrast / (1.0 + 15.0 * blur * f32::from(on_paper));
        // Answer grids and apps set some digits much paler than the rest.
        let palest = if !handwritten && blur < 0.02 && dice.chance(0.5) { 5.0 } else { 2.4 };
        let paler = if class != 0 && dice.chance(0.2) { palest } else { 1.2 };
        let print = Print { dark: true, contrast: usual * dice.between(0.75, paler) };
        Example { ink: cell.ink(print), class, handwritten, decorated }
    }
}

fn misfit(dice: &mut Dice) -> Transform {
    let reach = if dice.chance(0.2) { 0.11 } else { 0.04 };
    let [a, b, c, d, x, y] = [(); 6].map(|()| dice.spread(reach));
    Transform::from_row(1.0 + a, b, c, 1.0 + d, x, y)
}

fn surroundings(scene: &mut Scene, on_paper: bool, decorated: bool) {
    if on_paper && scene.dice.chance(0.25) {
        scene.show_through();
    }
    if on_paper && scene.dice.chance(0.2) {
        scene.dirt();
    }
    if !on_paper && scene.dice.chance(0.15) {
        scene.highlight();
    }
    match scene.dice.below(20) {
        0 => {}
        1..3 if !on_paper && !decorated => scene.tile(),
        _ => scene.grid_lines(),
    }
    if !decorated && scene.dice.chance(0.1) {
        scene.inner_lines();
    }
    if decorated {
        match scene.dice.below(7) {
            0..3 => scene.cage(),
            3..6 => scene.clue_line(),
            _ => scene.clue_dot(),
        }
    }
}

fn player_marks(scene: &mut Scene, on_paper: bool) {
    match scene.dice.below(10) {
        0..3 => scene.candidates(),
        3..5 if on_paper => scene.pencil_marks(),
        _ => {}
    }
}

fn no_upright_digit(scene: &mut Scene, digit: usize, height: f32) {
    match scene.dice.below(10) {
        0 => scene.letter(height),
        1..3 => scene.two_digits(height),
        // The other digits look like digits upside down.
        3..6 if [2, 3, 4, 5, 7].contains(&digit) => scene.digit(digit, height, 180.0),
        turn => scene.digit(digit, height, if turn.is_multiple_of(2) { 90.0 } else { 270.0 }),
    }
}
