use yew::prelude::*;

use super::button::Button;
use super::notice::{Notice, Tone};
use crate::browser::address;
use crate::browser::worker::{self, Trouble};
use crate::state::failure::Failure;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Called when a worker that could not be fetched is to be tried again, or has come after all.
    pub ask_again: Callback<()>,
}

/// The one message for a worker that failed, however many jobs it had.
#[component]
pub fn WorkerTrouble(Props { ask_again }: &Props) -> Html {
    let trouble = use_state_eq(worker::trouble);
    use_effect_with(trouble.setter(), |set_trouble| {
        let set_trouble = set_trouble.clone();
        worker::report_trouble_to(Callback::from(move |trouble| set_trouble.set(trouble)));
    });
    let is_missing = matches!(*trouble, Some(Trouble::NotLoaded(_)));
    let (was_missing, ask_again) = (use_mut_ref(|| is_missing), ask_again.clone());
    use_effect_with(is_missing, move |&is_missing| {
        if was_missing.replace(is_missing) && !is_missing {
            ask_again.emit(());
        }
    });
    let dismiss = Callback::from(|_| worker::forget_trouble());
    let retry = Callback::from(|_| {
        worker::forget_trouble();
        address::arrive_again();
    });
    html! {
        <div class="alerts">
            if is_missing {
                <Notice tone={Tone::Error}>
                    <p>{ Failure::NotLoaded.to_string() }</p>
                    <Button onclick={retry}>{ "Retry" }</Button>
                </Notice>
            } else if let Some(Trouble::Crashed(cause)) = &*trouble {
                <Notice tone={Tone::Error} on_dismiss={dismiss}>
                    { format!("The solver stopped and was restarted. The cause: {cause}.") }
                </Notice>
            }
        </div>
    }
}
