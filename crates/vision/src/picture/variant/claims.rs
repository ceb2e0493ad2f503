//! What a PDF's own text says stands on a grid.

use super::flat::Spot;
use super::sites::TextBox;

/// One character.
#[derive(Clone, Copy)]
pub struct Claim {
    pub character: char,
    pub centre: Spot,
    /// In cells, as is its height.
    pub advance: f32,
    pub height: f32,
    /// Whether it surely shows, and looks as its font says. Any other must be borne out.
    pub is_plain: bool,
}

/// Characters that stand side by side.
pub struct Word {
    /// In capitals, and without a sign of arithmetic at the end.
    pub characters: String,
    pub has_operator: bool,
    pub place: TextBox,
    pub left: f32,
    pub is_plain: bool,
}

pub fn words(claims: &[Claim]) -> Vec<Word> {
    let mut claims: Vec<&Claim> =
        claims.iter().filter(|it| !it.character.is_whitespace()).collect();
    claims.sort_by(|one, other| one.centre[0].total_cmp(&other.centre[0]));
    let mut runs: Vec<Vec<&Claim>> = Vec::new();
    for claim in claims {
        let gap = |run: &[&Claim]| {
            let last = run[run.len() - 1];
            let is_level = (claim.centre[1] - last.centre[1]).abs() < 0.2 * last.height
                && (claim.height - last.height).abs() < 0.2 * last.height;
            let gap = claim.centre[0] - last.centre[0] - claim.advance.midpoint(last.advance);
            (is_level && gap < 0.2 * last.height).then_some(gap / claim.advance)
        };
        match runs.iter_mut().rev().find_map(|run| Some((gap(run)?, run))) {
            // An outline or a bolder look is made by printing twice.
            Some((gap, run)) if gap < -0.6 => {
                run.pop();
                run.push(claim);
            }
            Some((_, run)) => run.push(claim),
            None => runs.push(vec![claim]),
        }
    }
    runs.iter().map(|run| word(run)).collect()
}

fn word(run: &[&Claim]) -> Word {
    let (first, last) = (run[0], run[run.len() - 1]);
    let (left, right) =
        (first.centre[0] - first.advance / 2.0, last.centre[0] + last.advance / 2.0);
    let text: String = run.iter().map(|it| it.character.to_ascii_uppercase()).collect();
    let number = text.trim_end_matches(['+', '-', '−', '–', '×', 'X', '*', '÷', '/', ':']);
    let has_operator = number != text && number.parse::<u32>().is_ok();
    Word {
        characters: if has_operator { number.into() } else { text.clone() },
        has_operator,
        place: TextBox { centre: [left.midpoint(right), first.centre[1]], height: first.height },
        left,
        is_plain: run.iter().all(|it| it.is_plain),
    }
}
