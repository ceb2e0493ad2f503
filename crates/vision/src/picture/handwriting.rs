//! Tells handwriting from print.

use samedoku_solver::sudoku::FEWEST_GIVENS;

use super::style::Digit;

/// The log odds from which a shape is plainly handwritten.
const PLAINLY: f32 = 4.0;
/// The log odds that are added on a page with plain handwriting, and on one without.
const PRIOR_IF_PLAYED: f32 = 1.0;
const PRIOR_IF_CLEAN: f32 = -4.0;

/// For each digit, the chance that it is handwritten. Its shape speaks first, and then how it
/// differs from the digits that look most like print. There is no answer if none looks like print.
pub fn chances(digits: &[Digit]) -> Option<Vec<f32>> {
    let mut print = digits.to_vec();
    print.sort_by(|a, b| a.handwritten.total_cmp(&b.handwritten));
    print.truncate(FEWEST_GIVENS);
    if print.len() == FEWEST_GIVENS && print[FEWEST_GIVENS / 3].handwritten > 0.0 {
        return None;
    }
    print.retain(|digit| digit.handwritten < 0.0);
    let usual = Digit::usual_style(&print);
    let is_played = digits.iter().any(|digit| digit.is_dark && digit.handwritten > PLAINLY);
    let odds = |digit: &Digit| {
        let ink = (25.0 * (digit.style.ink_distance(&usual) - 0.14)).clamp(-3.0, 7.0);
        let height = (1.2 * ((digit.style.height - usual.height).abs() - 1.5)).clamp(-1.5, 4.0);
        if is_played {
            digit.handwritten + PRIOR_IF_PLAYED + ink + height
        } else {
            // An odd look is then more likely a smudge or an app's colour.
            digit.handwritten + PRIOR_IF_CLEAN + ink.min(1.0) + height.min(1.0)
        }
    };
    Some(digits.iter().map(|digit| 1.0 / (1.0 + (-odds(digit)).exp())).collect())
}
