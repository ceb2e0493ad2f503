//! The evidence below the grids: the proof, chance, the solutions and the minlex forms.

use samedoku_solver::sudoku::chance::SAMPLES;
use samedoku_solver::sudoku::finding::Finding;
use samedoku_solver::sudoku::solve::Solutions;
use samedoku_solver::sudoku::steps::steps;
use samedoku_solver::wording::grouped;
use samedoku_workers::jobs::examine::Examination;
use yew::prelude::*;

use super::answers::Answers;
use super::proof::{picture, proof};
use crate::components::calls::preview;
use crate::components::copy_button::CopyButton;
use crate::components::text::{group, markup, text};
use samedoku_solver::formats::own_link::NAMES;

/// What bears out the headline comes first.
pub fn evidence(answers: &Answers) -> Html {
    let part = |draw: fn(&Examination) -> Html| answers.examination().map(draw).unwrap_or_default();
    let (mut early, mut late) = (Html::default(), part(solutions));
    if answers.leads_with(Finding::SameSolution) {
        std::mem::swap(&mut early, &mut late);
    }
    [early, proof(answers), late, part(chance), part(forms)].into_iter().collect()
}

fn chance(known: &Examination) -> Html {
    if !known.exact {
        return Html::default();
    }
    let about = "Puzzles on one layout are close whoever set them. So Original is also measured \
                 against unrelated puzzles, made by filling Suspect’s layout at random.";
    let standing = match known.samples.len() {
        SAMPLES => known.chance.clone(),
        some => format!("Measuring: {some} of {SAMPLES} so far."),
    };
    let words = group("div", "stack", [text("p", "soft", about), text("p", "", &standing)]);
    let halves = group("div", "halves", [words, markup(&known.histogram)]);
    group("section", "section chance", [text("h2", "", "Could it be chance?"), halves])
}

/// Similar puzzles have similar solutions as a matter of course, so theirs are left out.
fn solutions(Examination { solutions, closest, .. }: &Examination) -> Html {
    let (Solutions::One(p), Solutions::One(q), Some(transform), 1..) =
        (solutions.p, solutions.q, solutions.transform, closest.distance)
    else {
        return Html::default();
    };
    let figure = |name: &str, grid| {
        group(
            "figure",
            "",
            [preview(grid, &[]), text("figcaption", "", &[name, "’s solution"].concat())],
        )
    };
    let list: Vec<Html> =
        steps(&transform).iter().map(|step| text("li", "", &step.to_string())).collect();
    let about = if list.is_empty() {
        "The two solutions are the same as they stand."
    } else {
        "This disguise turns Original’s solution into Suspect’s."
    };
    let way = group("div", "", [group("ol", "steps", list)]);
    group(
        "section",
        "section solutions",
        [
            text("h2", "", "The solutions"),
            text("p", "soft", about),
            picture(&transform),
            group("div", "player", [figure(NAMES[0], &p), way, figure(NAMES[1], &q)]),
        ],
    )
}

fn forms(known: &Examination) -> Html {
    let about = "Collectors name a puzzle by the least of all its disguises, so similar puzzles share \
                 one form. Symmetries count the disguises that leave a grid as it is, \
                 of which doing nothing is one.";
    let halves = [0, 1].map(|side| {
        let (form, symmetries) = known.forms[side];
        let symmetries = match symmetries {
            1 => "1 symmetry".to_owned(),
            many => format!("{} symmetries", grouped(many as usize)),
        };
        let copy = html! { <CopyButton class="quiet" label="Copy form" text={form.to_string()} /> };
        group(
            "div",
            "export",
            [
                group(
                    "div",
                    "toolbar",
                    [text("h3", "", NAMES[side]), text("span", "soft small", &symmetries), copy],
                ),
                text("code", "", &form.to_string()),
            ],
        )
    });
    group(
        "section",
        "section forms",
        [text("h2", "", "Minlex forms"), text("p", "soft", about), group("div", "halves", halves)],
    )
}
