use gloo::utils::window;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::anchor::nothing;
use crate::browser::files;

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub multiple: bool,
    /// Opens the camera instead. Such a button is shown only on touch screens.
    #[prop_or_default]
    pub takes_photo: bool,
    pub on_files: Callback<Vec<File>>,
    pub children: Html,
}

/// A button that opens the system's file chooser.
#[component]
pub fn FileButton(props: &Props) -> Html {
    if props.takes_photo && window().navigator().max_touch_points() == 0 {
        return nothing();
    }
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
            <input
                class="unseen"
                type="file"
                multiple={props.multiple}
                accept={props.takes_photo.then_some("image/*")}
                capture={props.takes_photo.then_some("environment")}
                {onchange}
            />
        </label>
    }
}
