//! The pictures that the grids were read from.

use samedoku_puzzle::{Disguise, Role};
use yew::prelude::*;

use super::corners::CornerPicker;
use crate::browser::store::Handle;
use crate::components::anchor::anchored;
use crate::components::button::Button;
use crate::components::picture_review::PictureReview;
use crate::state::compare::action::{Action, IntakeAction};
use crate::state::compare::intake::Input;
use crate::state::compare::{CompareState, review_id};
use crate::state::proposal::MatchedOriginal;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    /// Lines Original up with Suspect, where the two match.
    pub disguise: Option<Disguise>,
}

#[component]
pub fn Pictures(Props { store, disguise }: &Props) -> Html {
    let puzzle = store.records().original.puzzle().clone();
    let original = disguise.clone().map(|disguise| MatchedOriginal { puzzle, disguise });
    anchored(html! {
        <>
            for role in Role::ALL {
                { review(store, role, original.clone().filter(|_| role == Role::Suspect)) }
            }
            if let Some(input) = &store.intake.placing_corners {
                if let Some(picture) = input.picture() {
                    <CornerPicker
                        picture={picture.clone()}
                        corners={input.corners}
                        on_read={store.on(IntakeAction::ReadWithin)}
                        on_close={store.on(|()| IntakeAction::PlaceCorners(None))}
                    />
                }
            }
        </>
    })
}

fn review(store: &Handle<CompareState>, role: Role, original: Option<MatchedOriginal>) -> Html {
    let record = &store.records()[role];
    let title = format!("{}’s picture", role.name());
    html! {
        if record.origin().picture().is_some() {
            <section class="section" id={review_id(role)} tabindex="-1" aria-label={title.clone()} data-role={role.name()}>
                <h2>{ title }</h2>
                <PictureReview record={record.clone()} {original} on_change={store.on(move |record| Action::Review { role, record })}>
                    if let Some(input) = store.intake.picture_of(record) {
                        { corners_button(store, "Move the corners", Input { aim: Some(role), ..input.clone() }) }
                    }
                </PictureReview>
            </section>
        }
    }
}

pub fn corners_button(store: &Handle<CompareState>, label: &'static str, input: Input) -> Html {
    let onclick = store.on(move |_| IntakeAction::PlaceCorners(Some(input.clone())));
    html! { <Button class="quiet" {onclick}>{ label }</Button> }
}
