use samedoku_solver::wording::time_left;
use yew::prelude::*;

use super::props::on_case;
use crate::components::button::Button;
use crate::pages::library::parts::{ProgressBar, Props};
use crate::state::library::CaseAction;

/// How far the check under way has come.
#[component]
pub fn Running(Props { store }: &Props) -> Html {
    html! {
        if let Some(check) = &store.cases.check {
            <div class="library-task case-running">
                <ProgressBar progress={check.progress} page={check.seconds_left.map(time_left)} />
                <div class="toolbar">
                    if store.can_stop_check() {
                        <Button onclick={on_case(store, |_| CaseAction::Stop)}>{ "Stop and keep the findings" }</Button>
                    }
                    <Button class="quiet" onclick={on_case(store, |_| CaseAction::Cancel)}>{ "Cancel the check" }</Button>
                </div>
            </div>
        }
    }
}
