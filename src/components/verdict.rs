use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum StrictAnswer {
    Yes,
    No,
    /// What could decide was not read.
    Unknown,
}

impl From<bool> for StrictAnswer {
    fn from(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// `None` until the question on the page is answered. The children may then still be the last
    /// answer, and fade if the wait is long enough to see.
    pub answer: Option<StrictAnswer>,
    pub children: Html,
}

/// The page's live answer.
#[component]
pub fn Verdict(props: &Props) -> Html {
    let answer = props.answer.map(|answer| match answer {
        StrictAnswer::Yes => "yes",
        StrictAnswer::No => "no",
        StrictAnswer::Unknown => "unknown",
    });
    html! {
        <div class="verdict" role="status" data-testid="verdict" data-answer={answer}>
            { props.children.clone() }
        </div>
    }
}
