//! The minlex form of each grid.

use samedoku_puzzle::{Both, Role};
use samedoku_solver::sudoku::minlex::Canonical;
use samedoku_solver::wording::counted;
use yew::prelude::*;

use crate::components::copy_button::CopyButton;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub forms: Both<Canonical>,
}

#[component]
pub fn Forms(Props { forms }: &Props) -> Html {
    html! {
        <details class="forms">
            <summary>{ "Minlex forms and symmetries" }</summary>
            <p class="soft">{
                "Collectors name a puzzle by the least of all its disguises, so similar puzzles \
                 share one form. Symmetries count the disguises that leave a grid as it is, of \
                 which doing nothing is one."
            }</p>
            <div class="halves">
                for role in Role::ALL {
                    <div class="export">
                        <div class="toolbar">
                            <h3>{ role.name() }</h3>
                            <span class="soft small">{ counted(forms[role].symmetries as usize, "symmetry", "symmetries") }</span>
                            <CopyButton class="quiet" label="Copy form" text={forms[role].form.to_string()} />
                        </div>
                        <code>{ forms[role].form.to_string() }</code>
                    </div>
                }
            </div>
        </details>
    }
}
