//! The transform as a picture and as steps, and the cells that still differ after it.

use samedoku_solver::picture::{order_svg, relabelling_svg};
use samedoku_solver::sudoku::Transform;
use samedoku_solver::wording::cells;
use samedoku_workers::jobs::examine::Examination;
use yew::prelude::*;

use super::answers::Answers;
use super::player::Player;
use crate::components::text::{group, markup, text};

pub fn proof(answers: &Answers) -> Html {
    let (title, about, grids, transform, overlay) = match (answers.verdict.proof, &answers.examined)
    {
        (Ok(Transform::IDENTITY), _) | (Err(_), None) => return Html::default(),
        (Ok(transform), _) => {
            let about =
                "These steps turn Original into Suspect. Point at a cell above to see its partner.";
            ("The disguise", about.to_owned(), answers.pair.grids, transform, Html::default())
        }
        (Err(_), Some((pair, known))) => (
            "The closest disguise",
            closeness(known),
            pair.grids,
            known.closest.transform,
            overlay(known),
        ),
    };
    let player = html! { <Player {grids} {transform}>{ overlay }</Player> };
    group(
        "section",
        "section proof",
        [text("h2", "", title), text("p", "soft", &about), picture(&transform), player],
    )
}

fn closeness(known: &Examination) -> String {
    let distance = cells(known.closest.distance);
    if known.exact {
        format!(
            "The distance is {distance}: no disguise of Original comes closer to Suspect than this one."
        )
    } else {
        format!(
            "The best so far differs in {distance}. That is a bound: a closer one may yet be found."
        )
    }
}

fn overlay(known: &Examination) -> Html {
    let key = "The disguise, laid over Suspect. Circled: added. Struck out: removed. Boxed: changed, \
               with the old digit in the corner.";
    group("figure", "overlay", [markup(&known.overlay), text("figcaption", "", key)])
}

pub fn picture(transform: &Transform) -> Html {
    let part = |name, content| group("div", "", [text("dt", "", name), group("dd", "", [content])]);
    group(
        "dl",
        "transform",
        [
            part(
                "Transposed first",
                text("span", "flag", if transform.transpose { "Yes" } else { "No" }),
            ),
            part("Rows, in their new order", markup(&order_svg(&transform.rows))),
            part("Columns, in their new order", markup(&order_svg(&transform.cols))),
            part("Digits, and what they become", markup(&relabelling_svg(&transform.digits))),
        ],
    )
}
