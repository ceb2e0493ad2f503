//! The verdict and the headline.

use samedoku_solver::sudoku::comparison::Pair;
use samedoku_solver::sudoku::finding::Finding;
use samedoku_solver::wording::cells;
use yew::prelude::*;

use super::answers::Answers;
use crate::components::calls::verdict;
use crate::components::text::text;

pub fn headline(answers: &Answers) -> String {
    match (answers.statements().first(), answers.examination()) {
        (Some(first), _) => first.headline.clone(),
        (None, Some(known)) if known.exact => format!("{} apart…", cells(known.closest.distance)),
        (None, Some(known)) => format!("At most {} apart…", cells(known.closest.distance)),
        (None, None) => "Measuring…".to_owned(),
    }
}

pub fn finding(answers: Option<&Answers>, is_answered: bool) -> Html {
    let answer = answers.filter(|_| is_answered).map(|answers| answers.verdict.proof.is_ok());
    verdict(answer, answers.map(content).unwrap_or_default())
}

fn content(answers: &Answers) -> Html {
    let strict = match answers.verdict.proof {
        Ok(_) if answers.leads_with(Finding::TooFewGivens) => "Nothing to go on but the givens",
        Ok(_) => "Yes, the same puzzle",
        Err(_) => "No, not an exact disguise",
    };
    let first = answers.statements().first();
    let is_found =
        first.is_some_and(|it| !matches!(it.finding, Finding::None | Finding::TooFewGivens));
    let explanation = match (first, answers.examination()) {
        (Some(first), _) => &first.explanation,
        (None, Some(known)) if known.exact => "Checking whether that could be chance.",
        (None, Some(_)) => "That is only a bound: the search for the exact distance goes on.",
        (None, None) => "Looking for the closest disguise.",
    };
    let fade = |class| if answers.is_stale { classes!(class, "stale") } else { classes!(class) };
    let mut lines = vec![
        text("p", "verdict-strict", strict),
        text(
            "p",
            fade(if is_found { "verdict-headline found" } else { "verdict-headline" }),
            &headline(answers),
        ),
        text("p", fade("verdict-explanation"), explanation),
    ];
    let mut also = |lead: &str, sentence: &str| {
        lines.push(
            html! { <p class="verdict-also">{ text("strong", "", lead) }{ " " }{ sentence }</p> },
        );
    };
    if answers.pair.has_variant() {
        also("Variant.", Pair::VARIANT_NOTE);
    }
    for other in answers.statements().iter().skip(1) {
        also(&[&other.headline, "."].concat(), &other.explanation);
    }
    if let Err(reason) = answers.verdict.proof {
        also("Why not exact?", &reason.to_string());
    }
    lines.into_iter().collect()
}
