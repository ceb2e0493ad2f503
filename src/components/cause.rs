use yew::prelude::*;

use super::user_text::UserText;

/// A reader sends the user here for the puzzle behind a short link.
pub const SUDOKUPAD_API: &str = "https://sudokupad.app/api/puzzle/";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
}

/// A reader's words on why it refused some input. They may quote that input.
#[component]
pub fn Cause(Props { text }: &Props) -> Html {
    let (before, rest) = text.split_at(text.find(SUDOKUPAD_API).unwrap_or(text.len()));
    let (address, after) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    html! {
        <>
            <UserText text={before.to_owned()} />
            if !address.is_empty() {
                <a href={address.to_owned()} target="_blank" rel="noreferrer">
                    <UserText text={address.to_owned()} />
                </a>
                <UserText text={after.to_owned()} />
            }
        </>
    }
}
