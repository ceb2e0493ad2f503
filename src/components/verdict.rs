use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// `None` until the question on the page is answered. The children may then still be the last
    /// answer, and fade if the wait is long enough to see.
    pub answer: Option<bool>,
    pub children: Html,
}

/// The page's live answer.
#[component]
pub fn Verdict(props: &Props) -> Html {
    let answer = props.answer.map(|yes| if yes { "yes" } else { "no" });
    html! {
        <div class="verdict" role="status" data-testid="verdict" data-answer={answer}>
            { props.children.clone() }
        </div>
    }
}
