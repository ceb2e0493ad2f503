use samedoku_solver::wording::time_left;
use yew::prelude::*;

use crate::components::anchor::anchored;
use crate::components::button::Button;
use crate::pages::library::parts::{ProgressBar, Props};
use crate::state::library::CheckAction;

/// How far the check under way has come.
#[component]
pub fn Running(Props { store }: &Props) -> Html {
    anchored(html! {
        if let Some(check) = &store.check.running {
            <div class="library-task case-running">
                <ProgressBar progress={check.progress} page={check.seconds_left.map(time_left)} />
                <div class="toolbar">
                    if check.can_stop {
                        <Button onclick={store.on(|_| CheckAction::Stop)}>{ "Stop and keep the findings" }</Button>
                    }
                    <Button class="quiet" onclick={store.on(|_| CheckAction::Cancel)}>{ "Cancel the check" }</Button>
                </div>
            </div>
        }
    })
}
