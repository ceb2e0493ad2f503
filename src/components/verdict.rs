use yew::prelude::*;

/// The page's live answer. `answer` is `None` until the question on the page is answered; the
/// `content` may then still be the last answer, and fades if the wait is long enough to see.
pub fn verdict(answer: Option<bool>, content: Html) -> Html {
    let answer = answer.map(|yes| if yes { "yes" } else { "no" });
    html! {
        <div class="verdict" role="status" data-testid="verdict" data-answer={answer}>
            { content }
        </div>
    }
}
