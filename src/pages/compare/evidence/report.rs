//! Saving the evidence report.

use std::rc::Rc;

use samedoku_puzzle::{Both, Record};
use samedoku_workers::jobs::report::WriteReport;
use yew::prelude::*;

use super::known::PairAnswers;
use crate::browser::job::use_job;
use crate::browser::{address, files};
use crate::components::button::Button;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub evidence: PairAnswers,
    pub label: AttrValue,
}

/// Saves the report once it is asked for and the examination has finished.
#[component]
pub fn SaveReport(Props { evidence, label }: &Props) -> Html {
    let asked_for = use_state(|| None::<Rc<Both<Record>>>);
    let wanted = asked_for
        .as_ref()
        .filter(|&asked| Some(asked) == evidence.records() && evidence.failure().is_none());
    let written =
        use_job(wanted.zip(evidence.finished()).map(|(records, comparison)| WriteReport {
            records: (**records).clone(),
            comparison: comparison.clone(),
            app_address: address::base(),
        }));
    let (finish, ask) = (asked_for.setter(), asked_for.setter());
    let is_dropped = (asked_for.is_some() && wanted.is_none()) || written.failure.is_some();
    use_effect_with((written.reply, is_dropped), move |(html, is_dropped)| {
        html.as_ref().inspect(|html| files::save_text("samedoku-report.html", html, "text/html"));
        if html.is_some() || *is_dropped {
            finish.set(None);
        }
    });
    let next = evidence.records().cloned().filter(|_| wanted.is_none());
    let enabled = evidence.records().is_some()
        && evidence.request().is_none()
        && evidence.failure().is_none();
    html! {
        <Button class="primary" {enabled} onclick={move |_| ask.set(next.clone())}>
            { if wanted.is_some() { "Finishing… Cancel" } else { label } }
        </Button>
    }
}
