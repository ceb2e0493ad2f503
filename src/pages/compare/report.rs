//! Filling in and saving the evidence report.

use std::rc::Rc;

use samedoku_workers::jobs::examine::Examination;
use samedoku_workers::jobs::report::WriteReport;
use yew::prelude::*;

use super::Act;
use crate::browser::job::use_job;
use crate::browser::{address, events::value_of, files};
use crate::components::calls::button;
use crate::components::calls::notice;
use crate::components::notice::Tone;
use crate::components::text::{group, text};
use crate::state::compare::slot::{DETAILS, Slot};
use crate::state::compare::{Action, NAMES};

pub struct Saver {
    is_waiting: bool,
    failure: Option<String>,
    flip: Callback<MouseEvent>,
}

/// Saves the report once it is asked for and the examination has `finished`.
#[hook]
pub fn use_report(slots: &Rc<[Slot; 2]>, finished: Option<&Rc<Examination>>) -> Saver {
    let asked_for = use_state(|| None::<Rc<[Slot; 2]>>);
    let is_waiting = asked_for.as_ref().is_some_and(|asked| Rc::ptr_eq(asked, slots));
    let written = use_job(finished.filter(|_| is_waiting).map(|known| WriteReport {
        sides: slots.each_ref().map(|slot| slot.side.clone()),
        warnings: slots.each_ref().map(|slot| slot.warnings.clone()),
        closest: known.closest,
        samples: known.samples.clone(),
        app_address: address::base(),
    }));
    let (finish, ask) = (asked_for.setter(), asked_for.setter());
    let is_dropped = asked_for.is_some() && !is_waiting;
    use_effect_with((written.reply, is_dropped), move |(html, is_dropped)| {
        html.as_ref().inspect(|html| files::save_text("samedoku-report.html", html, "text/html"));
        if html.is_some() || *is_dropped {
            finish.set(None);
        }
    });
    let wanted = (!is_waiting).then(|| slots.clone());
    Saver {
        is_waiting,
        failure: written.failure.map(|it| it.to_string()),
        flip: Callback::from(move |_| ask.set(wanted.clone())),
    }
}

impl Saver {
    pub fn button(&self, label: &'static str) -> Html {
        let label = if self.is_waiting { "Finishing… Cancel" } else { label };
        let failure =
            self.failure.as_ref().map(|cause| notice(Tone::Error, cause.to_string().into(), None));
        html! { <>{ button("primary", label, self.flip.clone()) }{ failure.unwrap_or_default() }</> }
    }
}

pub fn form(slots: &[Slot; 2], saver: &Saver, act: &Act) -> Html {
    let about = "The report is one file with both puzzles, the finding, and a grid after each \
                 stage, for an editor to check with a pencil. What you enter here goes into the \
                 report and the link.";
    let sides = [0, 1].map(|side| fields(side, slots[side].clone(), act));
    group(
        "section",
        "section",
        [
            text("h2", "", "For the report"),
            text("p", "soft", about),
            group("div", "halves", sides),
            group("div", "toolbar", [saver.button("Save with these details")]),
        ],
    )
}

fn fields(side: usize, mut slot: Slot, act: &Act) -> Html {
    let mut parts = vec![text("legend", "", NAMES[side])];
    for (detail, name) in DETAILS.into_iter().enumerate() {
        let oninput = act.reform(move |event: InputEvent| {
            let text = value_of(&event);
            Action::Describe { side, detail, text }
        });
        let value = slot.detail(detail).take().unwrap_or_default();
        let input = html! { <input type="text" maxlength="600" {value} {oninput} /> };
        parts.push(group("label", "field", [text("span", "", name), input]));
    }
    let onclick = act.reform(move |_| Action::FlipVariant(side));
    let tick = html! { <input type="checkbox" checked={slot.side.variant} {onclick} /> };
    parts.push(group(
        "label",
        "tick",
        [tick, "A variant, with rules beyond the classic ones".into()],
    ));
    group("fieldset", "", parts)
}
