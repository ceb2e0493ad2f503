//! What the page has to say of links, pastes and files.

use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::chooser::Chooser;
use super::pictures::corners_button;
use crate::browser::store::{Handle, PageProps};
use crate::components::button::Button;
use crate::components::cause::Cause;
use crate::components::damaged_link::DamagedLinkNotice;
use crate::components::notice::{Notice, Tone};
use crate::components::short_links::ShortLinkList;
use crate::components::user_text::UserText;
use crate::state::compare::CompareState;
use crate::state::compare::action::{Action, IntakeAction};
use crate::state::compare::intake::{Input, List, Refusal};

#[component]
pub fn Messages(PageProps { store }: &PageProps<CompareState>) -> Html {
    let intake = &store.intake;
    let on_dismiss = store.on(|_| IntakeAction::DismissMessages);
    html! {
        <div class="messages">
            if let Some(link) = store.damaged_link.clone() {
                <DamagedLinkNotice {link} on_dismiss={store.on(|_| Action::DismissDamagedLink)} />
            }
            if let Some((input, advance)) = intake.reading() {
                <div class="notice reading">
                    <div>
                        { "Reading " }<UserText text={input.file.clone().unwrap_or("the paste".into())} />
                        { advance.page_words().map_or("…".to_owned(), |page| format!(", {page}")) }
                    </div>
                    <progress aria-label="Reading" value={advance.share.to_string()} />
                    <Button class="quiet" onclick={store.on(|_| IntakeAction::Cancel)}>{ "Cancel" }</Button>
                </div>
            }
            if !intake.refusals.is_empty() && intake.paste_box.is_none() {
                <Notice tone={Tone::Error} on_dismiss={&on_dismiss}>
                    { for intake.refusals.iter().map(refusal) }
                    for input in intake.refusals.iter().filter_map(|refusal| refusal.picture.clone()) {
                        { corners_button(store, "Show where the grid is", input) }
                    }
                </Notice>
            }
            if !intake.notes.is_empty() {
                <Notice {on_dismiss}>
                    for note in &intake.notes {
                        <p><UserText text={format!("{note}.")} /></p>
                    }
                </Notice>
            }
            if let Some(links) = intake.short_links.clone() {
                <ShortLinkList
                    {links}
                    on_answers={store.on(|text| IntakeAction::Give(vec![Input::text(text, None)]))}
                    on_dismiss={store.on(|_| IntakeAction::DismissShortLinks)}
                />
            }
            for (place, list) in intake.lists.iter().enumerate() {
                { offer(store, place, list) }
            }
        </div>
    }
}

pub fn refusal(Refusal { file, aim, cause, is_overtaken, .. }: &Refusal) -> Html {
    let unchanged = aim.map_or("The grids are".to_owned(), |role| format!("{} is", role.name()));
    html! {
        <p>
            <UserText text={file.clone().unwrap_or("The paste".into())} />
            { " was not loaded: " }<Cause text={cause.clone()} />
            { if *is_overtaken { ".".to_owned() } else { format!(". {unchanged} unchanged.") } }
        </p>
    }
}

fn offer(store: &Handle<CompareState>, place: usize, list: &List) -> Html {
    let count = list.contents.records.len();
    let is_pair = count == 2 && list.contents.damage().is_none();
    let on = |action: fn(usize) -> IntakeAction| store.on(move |_| action(place));
    html! {
        <div>
            <Notice on_dismiss={on(IntakeAction::DismissList)}>
                <UserText text={list.name()} />
                { format!(" holds {}. ", counted(count, "readable puzzle", "readable puzzles")) }
                if is_pair {
                    <Button class="quiet" onclick={on(IntakeAction::ChooseBoth)}>{ "Compare those two" }</Button>
                }
                <Button class="quiet" onclick={on(|place| IntakeAction::ShowList(Some(place)))}>
                    { "Show the list" }
                </Button>
            </Notice>
            if list.is_open {
                <Chooser {store} {place} />
            }
        </div>
    }
}
