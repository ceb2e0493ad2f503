//! Saving the evidence report.

use samedoku_workers::jobs::report::WriteReport;
use yew::prelude::*;

use super::{Evidence, sides};
use crate::browser::job::use_job;
use crate::browser::{address, files};
use crate::components::button::Button;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub evidence: Evidence,
    pub label: AttrValue,
}

/// Saves the report once it is asked for and the examination has finished.
#[component]
pub fn SaveReport(props: &Props) -> Html {
    let known = &props.evidence.0;
    let asked_for = use_state(|| None);
    let wanted = asked_for
        .as_ref()
        .filter(|_| *asked_for == known.records && known.examined.failure.is_none());
    let finished = known.examined.reply.as_ref().filter(|_| known.examined.done);
    let written = use_job(wanted.zip(finished).map(|(records, examination)| {
        WriteReport {
            sides: sides(records),
            warnings: [&records.original, &records.suspect]
                .map(|record| record.warnings().iter().map(ToString::to_string).collect()),
            closest: examination.closest,
            samples: examination.samples.clone(),
            app_address: address::base(),
        }
    }));
    let (finish, ask) = (asked_for.setter(), asked_for.setter());
    let is_dropped = (asked_for.is_some() && wanted.is_none()) || written.failure.is_some();
    use_effect_with((written.reply, is_dropped), move |(html, is_dropped)| {
        html.as_ref().inspect(|html| files::save_text("samedoku-report.html", html, "text/html"));
        if html.is_some() || *is_dropped {
            finish.set(None);
        }
    });
    let next = known.records.clone().filter(|_| wanted.is_none());
    html! {
        <Button class="primary" onclick={move |_| ask.set(next.clone())}>
            { if wanted.is_some() { "Finishing… Cancel" } else { &props.label } }
        </Button>
    }
}
