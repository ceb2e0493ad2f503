//! One proof: the grids lined up, and the disguise as a picture and as steps.

use samedoku_compare::Likeness;
use samedoku_puzzle::{Disguise, Role};
use samedoku_render::chart::{digit_wiring, line_wiring};
use samedoku_render::line_up::LineUp;
use samedoku_solver::wording::cells;
use yew::prelude::*;

use super::player::Player;
use crate::components::anchor::nothing;
use crate::components::svg::Svg;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub line_up: LineUp,
    /// Whether it is the headline's. Only that one is played step by step.
    pub leads: bool,
    /// Whether a closer disguise may yet be found.
    pub is_bound: bool,
}

#[component]
pub fn Proof(Props { line_up, leads, is_bound }: &Props) -> Html {
    let shows_grids = !line_up.is_exact() || line_up.is_of_solutions();
    if !shows_grids && !line_up.moves() {
        return nothing();
    }
    html! {
        <section class={classes!("section", if line_up.is_of_solutions() { "solutions" } else { "proof" })}>
            <h2>{ line_up.title() }</h2>
            <p class="soft">{ introduction(line_up, *is_bound) }</p>
            if shows_grids {
                { lined_up(line_up) }
            }
            if line_up.moves() {
                { disguise(line_up.disguise()) }
            }
            if *leads && (line_up.moves() || !line_up.is_exact()) {
                <Player line_up={line_up.clone()} />
            }
        </section>
    }
}

fn introduction(line_up: &LineUp, is_bound: bool) -> String {
    if let Some(overlay) =
        line_up.overlay().filter(|_| !line_up.is_exact() && !line_up.is_of_solutions())
    {
        let differences = overlay.differences(is_bound);
        return [vec![differences.sentence()], differences.rule_sentences()].concat().join(" ");
    }
    let distance = cells(line_up.legend().iter().map(|(_, count)| count).sum());
    match line_up.likeness() {
        _ if line_up.is_exact() && !line_up.moves() => "They are the same as they stand.".into(),
        Some(Likeness::SameSolution) => {
            "This disguise turns Original’s solution into Suspect’s.".into()
        }
        Some(Likeness::NearSolution { .. }) => {
            format!("This disguise leaves the solutions {distance} apart.")
        }
        Some(Likeness::KeepsGivens { .. }) => {
            "Under no disguise do the two share more givens than under this one.".into()
        }
        _ if line_up.is_exact() => {
            "These steps turn Original into Suspect. Point at a cell above to see its partner."
                .into()
        }
        _ if is_bound => {
            format!(
                "The best so far differs in {distance}. That is a bound: a closer one may yet be found."
            )
        }
        _ => format!(
            "The distance is {distance}: no disguise of Original comes closer to Suspect than this one."
        ),
    }
}

fn lined_up(line_up: &LineUp) -> Html {
    let of_clues =
        line_up.clue_legend().into_iter().map(|(it, count)| (it.sample(), it.name(), count));
    let of_cells = line_up.legend().into_iter().map(|(it, count)| (it.sample(), it.name(), count));
    let legend: Vec<_> = of_clues.chain(of_cells).collect();
    html! {
        <div class="lined-up">
            for role in Role::ALL {
                <figure>
                    <figcaption>{ line_up.caption(role) }</figcaption>
                    <Svg markup={line_up.drawing(role).svg()} />
                </figure>
            }
            if !legend.is_empty() {
                <ul class="legend">
                    for (sample, name, count) in legend {
                        <li><Svg markup={sample.into_string()} />{ format!(" {name}: {count}") }</li>
                    }
                </ul>
            }
        </div>
    }
}

fn disguise(disguise: &Disguise) -> Html {
    let wirings = [
        ("Rows, in their new order", line_wiring(disguise.rows())),
        ("Columns, in their new order", line_wiring(disguise.cols())),
        ("Digits, and what they become", digit_wiring(disguise.digits())),
    ];
    html! {
        <dl class="transform">
            <div>
                <dt>{ "Transposed first" }</dt>
                <dd><span class="flag">{ if disguise.transposes() { "Yes" } else { "No" } }</span></dd>
            </div>
            for (name, wiring) in wirings {
                <div><dt>{ name }</dt><dd><Svg markup={wiring.into_string()} /></dd></div>
            }
        </dl>
    }
}
