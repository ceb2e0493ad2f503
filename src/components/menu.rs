use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// For screen readers.
    pub label: AttrValue,
    pub entries: Vec<String>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

/// A choice of one entry, by its place. With nothing to choose between, it looks out of use.
#[component]
pub fn Menu(Props { label, entries, chosen, on_choose }: &Props) -> Html {
    let node = use_node_ref();
    // Once a person has used the menu, its options' attributes no longer move it.
    use_effect({
        let (node, chosen) = (node.clone(), *chosen as i32);
        move || {
            node.cast::<HtmlSelectElement>().iter().for_each(|menu| menu.set_selected_index(chosen))
        }
    });
    let onchange = on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <select ref={node} aria-label={label} aria-disabled={(entries.len() < 2).then_some("true")} {onchange}>
            for entry in entries {
                <option>{ entry.clone() }</option>
            }
        </select>
    }
}
