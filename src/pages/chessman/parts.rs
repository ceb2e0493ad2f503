//! Small pieces that the page's sections share.

use std::rc::Rc;

use samedoku_solver::chessman::Case;
use samedoku_workers::jobs::chessman_moves::Outcome;
use yew::prelude::*;

use crate::browser::store::Handle;
use crate::state::chessman::ChessmanState;

/// A case and what the worker found for it.
#[derive(Clone, PartialEq)]
pub struct Solved {
    pub case: Case,
    pub outcome: Rc<Outcome>,
    /// Whether the page has moved on to another case.
    pub is_stale: bool,
}

#[derive(Properties, PartialEq)]
pub struct SolvedProps {
    pub store: Handle<ChessmanState>,
    pub solved: Solved,
}

#[derive(Properties, PartialEq)]
pub struct SectionProps {
    pub id: &'static str,
    pub title: &'static str,
    /// Whether it still shows the answer to the question before.
    #[prop_or_default]
    pub is_stale: bool,
    #[prop_or_default]
    pub onkeydown: Option<Callback<KeyboardEvent>>,
    pub children: Html,
}

/// A titled part of the page. A click anywhere in it gives it the keyboard's focus.
#[component]
pub fn Section(props: &SectionProps) -> Html {
    html! {
        <section
            id={props.id}
            class="section"
            aria-label={props.title}
            aria-busy={props.is_stale.then_some("true")}
            tabindex="-1"
            onkeydown={props.onkeydown.clone()}
        >
            <h2>{ props.title }</h2>
            { props.children.clone() }
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct CaptionProps {
    pub headline: AttrValue,
    pub detail: AttrValue,
    /// Whether a screen reader speaks the words when they change.
    #[prop_or(true)]
    pub is_spoken: bool,
}

#[component]
pub fn Caption(props: &CaptionProps) -> Html {
    html! {
        <div class="caption" aria-live={if props.is_spoken { "polite" } else { "off" }} aria-atomic="true">
            <p class="caption-headline">{ &props.headline }</p>
            <p class="soft small">{ &props.detail }</p>
        </div>
    }
}
