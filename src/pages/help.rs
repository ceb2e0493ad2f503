use yew::prelude::*;

use crate::components::text::markup;

pub fn help() -> Html {
    markup(include_str!("help.html"))
}
