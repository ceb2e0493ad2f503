use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Adds to its look: `primary`, `quiet` or `danger`.
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub id: Option<AttrValue>,
    #[prop_or(true)]
    pub enabled: bool,
    /// Whether each of a quick run of clicks counts, as on Next. Else a double click acts once.
    #[prop_or_default]
    pub repeats: bool,
    pub onclick: Callback<MouseEvent>,
    pub children: Html,
}

/// When out of use it keeps the keyboard's focus, which `disabled` would drop.
#[component]
pub fn Button(props: &Props) -> Html {
    html! {
        <button
            type="button"
            id={props.id.clone()}
            class={props.class.clone()}
            aria-disabled={(!props.enabled).then_some("true")}
            data-repeats={props.repeats.then_some("")}
            onclick={props.enabled.then(|| props.onclick.clone())}
        >{ props.children.clone() }</button>
    }
}
