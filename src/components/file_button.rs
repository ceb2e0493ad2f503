use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::browser::files;

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub multiple: bool,
    pub on_files: Callback<Vec<File>>,
    pub children: Html,
}

/// A button that opens the system's file chooser.
#[component]
pub fn FileButton(props: &Props) -> Html {
    let onchange = props.on_files.reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let chosen = files::listed(input.files());
        // Or choosing the same file again would be no change.
        input.set_value("");
        chosen
    });
    html! {
        <label class={classes!("button", props.class.clone())}>
            { props.children.clone() }
            <input class="unseen" type="file" multiple={props.multiple} {onchange} />
        </label>
    }
}
