//! Text that users or their files wrote. It stands in `<bdi>`, where it cannot turn our words round.

use samedoku_puzzle::{Detail, Details};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn UserText(props: &Props) -> Html {
    html! { <bdi class={props.class.clone()}>{ props.text.replace(steers_direction, "") }</bdi> }
}

/// A stray one of these can end the isolation that `<bdi>` gives.
fn steers_direction(character: char) -> bool {
    matches!(character, '\u{2029}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[derive(Properties, PartialEq)]
pub struct CreditsProps {
    pub details: Details,
    /// The file and line, where they are to be shown and the source does not name them.
    #[prop_or_default]
    pub place: Option<String>,
}

/// A puzzle's title, author, date and source on one line.
#[component]
pub fn Credits(props: &CreditsProps) -> Html {
    let source = props.details.get(Detail::Source).unwrap_or_default();
    html! {
        <p class="credits">
            for (detail, text) in props.details.iter() {
                <UserText
                    class={classes!((detail == Detail::Title).then_some("title"))}
                    text={text.to_owned()}
                />
            }
            if let Some(place) = props.place.as_ref().filter(|place| !source.ends_with(*place)) {
                <UserText text={place.clone()} />
            }
        </p>
    }
}
