//! No component may draw nothing at all.
//!
//! Yew places a new node before its next sibling. It finds the place of an empty component by the node
//! after that, and learns too late if this has just been removed. It then panics, or misplaces the node.

use yew::prelude::*;

/// For the whole of a component whose `content` may be empty. An empty text holds its place.
pub fn anchored(content: Html) -> Html {
    html! { <>{ content }{ "" }</> }
}

/// For a component that has nothing to show.
pub fn nothing() -> Html {
    anchored(Html::default())
}
