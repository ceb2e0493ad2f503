//! The Chessman page: two strips, the verdict, the moves, play by hand and the count states.

mod answer;
mod cases;
mod cells;
mod hand;
mod jobs;
mod parts;
mod pasting;
mod player;
mod states;
mod strips;
mod table;

use samedoku_workers::jobs::chessman_moves::{Outcome, Solve};
use samedoku_workers::jobs::chessman_verdict::Reachable;
use yew::prelude::*;

use self::answer::{NearestTarget, verdict};
use self::cases::CaseList;
use self::hand::Hand;
pub use self::jobs::Jobs;
use self::parts::Solved;
use self::pasting::{Messages, TextBox};
use self::player::Player;
use self::states::CountStates;
use self::strips::Strips;
use crate::browser::job::use_job;
use crate::browser::store::PageProps;
use crate::components::button::Button;
use crate::components::notice::FailureNotice;
use crate::state::chessman::ChessmanState;
use crate::state::chessman::action::Action;

#[component]
pub fn Chessman(PageProps { store }: &PageProps<ChessmanState>) -> Html {
    let (case, is_asking) = (store.case(), !store.is_at_damaged_link());
    let (start, target) = (case.start.counts(), case.target.counts());
    let judged = use_job(is_asking.then_some(Reachable { start, target }));
    // Even the download of the larger worker waits for the first verdict.
    let moves = use_job(judged.last.is_some().then(|| Solve { case, made: Vec::new() }));
    let solved =
        moves.last.filter(|_| is_asking && moves.failure.is_none()).map(|(asked, outcome)| {
            Solved { case: asked.case, outcome, is_stale: moves.reply.is_none() }
        });
    html! {
        <div class="chessman">
            <header class="page-head">
                <h1>{ "Can one strip become another?" }</h1>
                <p>
                    { "Click, drag, type or paste. Each chessman shows its lane. " }
                    <Button class="quiet inline" onclick={store.on(|_| Action::ShowRules)}>
                        { "Read the three rules" }
                    </Button>
                </p>
            </header>
            <Messages {store} />
            <Strips {store} />
            <FailureNotice failure={judged.failure.clone().or(moves.failure)} />
            { verdict(&judged, store) }
            if !store.cases.is_empty() {
                <CaseList {store} reason={judged.reply.as_ref().and_then(|it| it.reason.clone())} />
            }
            if let Some(solved) = solved.clone() {
                if let Outcome::Nearest(nearest) = *solved.outcome {
                    <NearestTarget {store} {solved} {nearest} />
                } else {
                    <Player {store} {solved} />
                }
            }
            if is_asking {
                <Hand {store} />
            }
            if let Some(solved) = solved {
                <CountStates {store} {solved} />
            }
            { Html::from_html_unchecked(include_str!("rules.html").into()) }
            if store.is_text_box_open {
                <TextBox {store} />
            }
        </div>
    }
}
