//! Where the verdict stands above the grids, its changing length must not move them between keys.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::intake::role_in_focus;
use crate::browser::events::{closest, use_document_event};

/// Gives the element `--held-height` from the first key in a grid until the user does something
/// else. Letting go waits for the end of a click, which a moving page would spoil.
#[hook]
pub fn use_steady_height() -> NodeRef {
    let node = use_node_ref();
    let follow = {
        let node = node.clone();
        Callback::from(move |event: Event| {
            let Some(element) = node.cast::<HtmlElement>() else { return };
            let is_typing = event.type_() != "paste"
                && closest(&event, ".editor, .keypad").is_some()
                && role_in_focus().is_some();
            let _ = if is_typing {
                let height = element.get_bounding_client_rect().height();
                element.set_attribute("style", &format!("--held-height:{height}px"))
            } else {
                element.remove_attribute("style")
            };
        })
    };
    use_document_event("keydown", follow.clone());
    use_document_event("click", follow.clone());
    use_document_event("paste", follow);
    node
}
