use yew::prelude::*;

use super::anchor::anchored;
use super::button::Button;
use crate::state::failure::Failure;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Info,
    Warning,
    Error,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    #[prop_or_default]
    pub tone: Tone,
    #[prop_or_default]
    pub on_dismiss: Option<Callback<MouseEvent>>,
    pub children: Html,
}

/// A message in a box. Screen readers speak an error at once.
#[component]
pub fn Notice(props: &Props) -> Html {
    let (class, role) = match props.tone {
        Tone::Info => ("notice", "note"),
        Tone::Warning => ("notice warning", "note"),
        Tone::Error => ("notice error", "alert"),
    };
    html! {
        <div {class} {role}>
            <div>{ props.children.clone() }</div>
            if let Some(onclick) = &props.on_dismiss {
                <Button class="quiet" {onclick}>{ "Dismiss" }</Button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FailureProps {
    pub failure: Option<Failure>,
}

/// Why a job failed, unless the frame has said so already.
#[component]
pub fn FailureNotice(props: &FailureProps) -> Html {
    anchored(html! {
        if let Some(Failure::Other(sentence)) = &props.failure {
            <Notice tone={Tone::Error}>{ sentence.clone() }</Notice>
        }
    })
}
