use yew::prelude::*;

use super::button::Button;
use crate::state::history::Direction;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_travel: Callback<Direction>,
}

#[component]
pub fn UndoButtons(props: &Props) -> Html {
    let travel = |direction| props.on_travel.reform(move |_| direction);
    html! {
        <>
            <Button class="quiet" repeats=true enabled={props.can_undo} onclick={travel(Direction::Undo)}>
                { "Undo" }
            </Button>
            <Button class="quiet" repeats=true enabled={props.can_redo} onclick={travel(Direction::Redo)}>
                { "Redo" }
            </Button>
        </>
    }
}
