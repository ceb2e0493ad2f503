use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::browser::files;

/// A button that opens the system's file chooser.
pub fn file_button(
    class: &'static str,
    label: &'static str,
    multiple: bool,
    on_files: Callback<Vec<File>>,
) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let chosen = files::listed(input.files());
        // Or choosing the same file again would be no change.
        input.set_value("");
        on_files.emit(chosen);
    };
    html! {
        <label class={classes!("button", class)}>
            { label }
            <input class="unseen" type="file" {multiple} {onchange} />
        </label>
    }
}
