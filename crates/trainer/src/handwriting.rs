//! Handwritten digits, as the path of an unsteady pen.

use tiny_skia::{Path, PathBuilder};

use crate::dice::Dice;

/// The ways to write each digit from 1. A point is a column and a row from 0 to 9. The pen passes
/// smoothly through the points, turns sharply at a comma, and is lifted at a semicolon.
const FORMS: [&[&str]; 9] = [
    &[
        "50 55 49",
        "23 42 60, 55 59",
        "22 50, 55 59; 19 59 99",
        "14 33 60, 65 59",
        "32 50, 59; 29 89",
    ],
    &[
        "12 30 70 82 55 09, 49 99",
        "12 40 71 74 48 19 07 26 58 99",
        "11 50 72 46 19, 58 98",
        "23 21 60 82 46 18 39 99",
        "12 31 60 82 64 36 19, 59 99",
        "11 40 71 73 46 09, 49 99",
    ],
    &[
        "11 50 82 44, 75 87 59 18",
        "10 80, 34, 75 87 59 08",
        "21 60 72 34, 64 96 68 19",
        "12 40 71 63 44, 86 78 49 17",
    ],
    &[
        "30 23 06, 46 96; 63 66 69",
        "60 33 06, 96; 60 65 69",
        "10 13 15 45 85; 80 75 79",
        "50 23 16 46 96; 64 59",
        "79 75 70, 33 06, 96",
    ],
    &[
        "90 50 20, 14, 53 85 87 59 08",
        "20 14, 54 86 68 19; 20 60 90",
        "80 30, 23 44 76 68 39 18",
        "31 24, 64 87 49 18; 31 90",
    ],
    &["70 31 15 18 49 88 85 55 17", "60 23 17 39 78 76 45 26", "80 42 16 29 68 86 65 37 39"],
    &[
        "00 40 90, 64 39",
        "10 50 80, 64 49; 25 55 94",
        "12 10, 50 80, 65 59",
        "01 41 80, 65 49; 15 95",
    ],
    &[
        "81 50 11 33 76 88 49 18 26 63 81",
        "70 30 22 55 77 59 28 36 63 90",
        "50 21 33 54 73 71 50; 54 16 28 59 88 86 54",
    ],
    &[
        "81 50 11 13 44 81, 85 79",
        "81 40 12 24 64 81, 85 78 49 18",
        "71 40 12 34 72, 65 49",
        "80 40 12 24 63 80, 86 69 28",
    ],
];

/// A path to stroke, about 1 high and centred on the origin.
pub fn digit(digit: usize, dice: &mut Dice) -> Option<Path> {
    let form = dice.pick(FORMS[digit - 1]);
    let (width, shake) = (dice.between(0.45, 0.85), dice.between(0.015, 0.11));
    let (bend, taper, tilt) = (dice.spread(0.5), dice.spread(0.6), dice.spread(0.35));
    let mut path = PathBuilder::new();
    for stroke in form.split(';') {
        let mut points = Vec::new();
        for curve in stroke.split(',') {
            for point in curve.split_whitespace().map(str::as_bytes) {
                let [x, y] = [point[0], point[1]].map(|place| f32::from(place - b'0') / 9.0 - 0.5);
                let x = (x + dice.spread(shake)) * width * (1.0 + taper * y) + bend * y * y;
                points.push([x, y + tilt * x + dice.spread(shake)]);
            }
            trace(&mut path, &points);
            points.drain(..points.len() - 1);
        }
    }
    path.finish()
}

/// A Catmull-Rom spline through the points.
fn trace(path: &mut PathBuilder, points: &[[f32; 2]]) {
    let slope = |index: usize| {
        let before = points[index.saturating_sub(1)];
        let after = points[(index + 1).min(points.len() - 1)];
        [0, 1].map(|axis| (after[axis] - before[axis]) / 5.5)
    };
    path.move_to(points[0][0], points[0][1]);
    for index in 1..points.len() {
        let ([x0, y0], [x1, y1]) = (points[index - 1], points[index]);
        let (leaving, arriving) = (slope(index - 1), slope(index));
        path.cubic_to(x0 + leaving[0], y0 + leaving[1], x1 - arriving[0], y1 - arriving[1], x1, y1);
    }
}
