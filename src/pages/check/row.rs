//! One suspect: its match lined up with it, and the user's marks.

use samedoku_compare::Stock;
use samedoku_library::case::{CaseFinding, Change, Decision, Entry, Standing};
use samedoku_library::{Home, Placed};
use samedoku_puzzle::{Both, Role};
use samedoku_render::line_up::LineUp;
use yew::prelude::*;

use crate::browser::events::value_of;
use crate::components::button::Button;
use crate::components::puzzle_view::PuzzleView;
use crate::components::record_link::{LinkTarget, RecordLink};
use crate::components::svg::Svg;
use crate::components::user_text::UserText;
use crate::state::library::{CaseAction, CaseDialog, FocusTarget};

/// With more, the list of sources starts folded.
const MOST_UNFOLDED: usize = 3;

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub number: usize,
    pub entry: Entry,
    /// The title of the earlier suspect that it copies.
    pub repeated: Option<String>,
    pub can_mark: bool,
    pub is_submission: bool,
    /// Whether it is from a dossier that was sent to the user, and what their sources say to it.
    pub is_exhibit: bool,
    pub answer: Option<String>,
    /// Those of its puzzles that can be checked against their pictures.
    pub to_review: Vec<Home>,
    pub send: Callback<CaseAction>,
    pub on_review: Callback<Home>,
}

#[component]
pub fn Row(props: &RowProps) -> Html {
    let RowProps { number, entry, .. } = props;
    let decision = match entry.decision {
        Decision::Open => "open",
        Decision::Confirmed => "confirmed",
        Decision::Dismissed => "dismissed",
    };
    html! {
        <article
            id={FocusTarget::Row(*number).id()}
            class={classes!("case-row", decision)}
            tabindex="-1"
            data-number={number.to_string()}
            aria-label={entry.suspect.title()}
        >
            if let Some(found) = &entry.found {
                { matched(props, found) }
            } else {
                <figure>
                    <PuzzleView puzzle={entry.suspect.record.puzzle().clone()} />
                    <figcaption>{ caption(props, &entry.suspect) }{ badges(props) }</figcaption>
                </figure>
                if !entry.note.is_empty() {
                    { note(props) }
                }
            }
        </article>
    }
}

fn matched(props: &RowProps, found: &CaseFinding) -> Html {
    let RowProps { number, entry, send, .. } = props;
    let (number, words) = (*number, &found.finding.words);
    let placed = Both::new(&found.original, &entry.suspect);
    let line_up = LineUp::of_entry(entry);
    let decide = |decision: Decision, [to_do, done]: [&'static str; 2]| {
        let is_made = entry.decision == decision;
        html! {
            <button type="button" aria-pressed={is_made.to_string()} onclick={send.reform(move |_| CaseAction::Toggle(number, decision))}>
                { if is_made { done } else { to_do } }
            </button>
        }
    };
    html! {
        <>
            <div class="case-finding">
                <h3>{ &words.headline }</h3>
                if let Some(answer) = props.answer.clone() {
                    <p><strong><UserText text={answer} /></strong></p>
                }
                if entry.asks_for_a_look() {
                    <p class="case-caution">{ "Look at this one: in a shorter book it would be a copy." }</p>
                }
                // Whether a public source excuses an exhibit is for its answer to say, which heeds the dates.
                if !props.is_exhibit || found.finding.stock != Some(Stock::Public) {
                    <p>{ &words.rarity }</p>
                    if !found.finding.copy {
                        <p class="soft">{ &words.explanation }</p>
                    }
                }
                if let Some(dates) = &found.dates {
                    <p class={classes!((dates.earlier == Some(Role::Suspect)).then_some("case-caution"))}>{ &dates.sentence }</p>
                }
                if found.sources.len() > 1 {
                    <details class="case-sources" open={found.sources.len() <= MOST_UNFOLDED}>
                        <summary>{ format!("{} sources, the oldest first", found.sources.len()) }</summary>
                        <ol>for source in &found.sources { <li><UserText text={source.citation()} /></li> }</ol>
                    </details>
                }
                for note in &found.notes {
                    <p class="soft">{ note.sentence() }</p>
                }
                if let Some(line_up) = &line_up {
                    <ul class="case-legend">
                        for (mark, count) in line_up.clue_legend() {
                            { legend_item(mark.sample().into_string(), mark.name(), count) }
                        }
                        for (mark, count) in line_up.legend() {
                            { legend_item(mark.sample().into_string(), mark.name(), count) }
                        }
                    </ul>
                }
            </div>
            <div class="case-pair">
                for role in Role::ALL {
                    <figure>
                        if let Some(line_up) = &line_up {
                            <p class="case-role">{ side_name(line_up, role) }</p>
                            <Svg markup={line_up.drawing(role).svg()} />
                        }
                        <figcaption>
                            { caption(props, placed[role]) }
                            if role == Role::Suspect {
                                { badges(props) }
                            }
                        </figcaption>
                    </figure>
                }
            </div>
            if props.can_mark {
                <div class="case-marking">
                    <div class="toolbar">
                        if props.is_exhibit {
                            { decide(Decision::Dismissed, ["Dispute", "Disputed"]) }
                        } else {
                            { decide(Decision::Confirmed, ["Confirm", "Confirmed"]) }
                            { decide(Decision::Dismissed, ["Dismiss", "Dismissed"]) }
                        }
                        <RecordLink
                            class="button quiet"
                            to={LinkTarget::Compare(placed.map(Placed::cited).into())}
                            on_follow={send.reform(move |()| CaseAction::OpenedInCompare(number))}
                        >{ "See the steps" }</RecordLink>
                        if props.is_submission && entry.standing() == Standing::Copy {
                            <Button class="quiet" onclick={send.reform(move |_| CaseAction::SetDialog(Some(CaseDialog::Letter(number))))}>
                                { "Write to the entrant" }
                            </Button>
                        }
                    </div>
                    { note(props) }
                </div>
            }
        </>
    }
}

fn side_name(line_up: &LineUp, role: Role) -> String {
    let moved = if line_up.edits_first() { Role::Suspect } else { Role::Original };
    line_up.name(role) + if role == moved && line_up.moves() { ", lined up" } else { "" }
}

fn legend_item(sample: String, name: &str, count: usize) -> Html {
    html! { <li><Svg markup={sample} />{ format!("{name}: {count}") }</li> }
}

fn note(RowProps { number, entry, send, .. }: &RowProps) -> Html {
    let number = *number;
    html! {
        <textarea
            id={FocusTarget::Note(number).id()}
            rows="1"
            aria-label="Note"
            placeholder="Add a note"
            value={entry.note.clone()}
            oninput={send.reform(move |event: InputEvent| CaseAction::Change(Change::Note(number, value_of(&event))))}
        />
    }
}

fn caption(props: &RowProps, placed: &Placed) -> Html {
    html! {
        <>
            <strong><UserText text={placed.title()} /></strong>
            <p class="soft">
                for line in placed.caption() {
                    <UserText text={line} />
                }
            </p>
            if placed.record.needs_a_look() {
                <p class="case-caution">{ "May be misread" }</p>
            }
            if let Some(home) = placed.home.filter(|home| props.to_review.contains(home)) {
                <Button class="quiet" onclick={props.on_review.reform(move |_| home)}>
                    { "See picture" }
                </Button>
            }
        </>
    }
}

fn badges(RowProps { entry, repeated, can_mark, .. }: &RowProps) -> Html {
    let unchecked =
        entry.unchecked.filter(|_| *can_mark && entry.standing() == Standing::NotChecked);
    html! {
        <>
            if let Some(unchecked) = unchecked {
                <p class="case-caution">{ unchecked.reason() }</p>
            }
            if let Some(earlier) = repeated {
                <p class="case-caution">{ "Repeats " }<UserText text={earlier.clone()} /></p>
            }
            if let Some(flaw) = entry.flaw.filter(|_| unchecked.is_none()) {
                <p class="case-caution">{ flaw.label() }</p>
            }
            if let Some(archive) = &entry.archived_in {
                <p class="case-accepted">{ "Accepted into " }<UserText text={archive.clone()} /></p>
            }
        </>
    }
}
