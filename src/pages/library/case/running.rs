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
                <ProgressBar progress={check.progress} />
                <Button onclick={on_case(store, |_| CaseAction::Cancel)}>{ "Cancel the check" }</Button>
            </div>
        }
    }
}
