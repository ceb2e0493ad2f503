//! One side of the page: a grid, its buttons, and what is known of it.

use std::rc::Rc;

use samedoku_constraints::Answer;
use samedoku_formats::write;
use samedoku_puzzle::{Known, Puzzle, Role, Size};
use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::export::ExportBox;
use super::intake::give_files;
use super::rules::RuleNotes;
use crate::browser::address;
use crate::browser::store::Handle;
use crate::components::button::Button;
use crate::components::copy_button::CopyButton;
use crate::components::file_button::FileButton;
use crate::components::record_link::{LinkTarget, RecordLink};
use crate::components::user_text::{Credits, UserText};
use crate::state::compare::action::{Action, IntakeAction};
use crate::state::compare::version::{Remark, Version, Way};
use crate::state::compare::{CompareState, panel_id};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub store: Handle<CompareState>,
    pub role: Role,
    pub solutions: Option<Rc<Answer>>,
    /// The grid.
    pub children: Html,
}

#[component]
pub fn Panel(&Props { ref store, role, ref solutions, ref children }: &Props) -> Html {
    let is_exporting = use_state(|| false);
    let set_exporting = {
        let setter = is_exporting.setter();
        Callback::from(move |is_open| setter.set(is_open))
    };
    let (version, record) = (store.version(), &store.records()[role]);
    let puzzle = record.puzzle();
    let solutions =
        solutions.as_deref().filter(|_| puzzle.known() == Known::All && !puzzle.is_empty());
    html! {
        <section class="panel" id={panel_id(role)} tabindex="-1" aria-label={role.name()} data-role={role.name()}>
            <header>
                <h2>{ role.name() }</h2>
                <p>{ summary(puzzle, solutions) }</p>
            </header>
            { children.clone() }
            <Button class="edit-clues" onclick={store.on(move |_| Action::OpenClues(role))}>
                { if puzzle.clues().is_empty() { "Draw clues" } else { "Edit clues" } }
            </Button>
            <div class="panel-buttons">
                <Button class="quiet" onclick={store.on(move |_| IntakeAction::ShowPasteBox(Some(role)))}>
                    { "Paste" }
                </Button>
                <FileButton class="quiet" on_files={store.on(move |files| give_files(files, Some(role)))}>
                    { "Open" }
                </FileButton>
                <FileButton class="quiet" takes_photo=true on_files={store.on(move |files| give_files(files, Some(role)))}>
                    { "Take a photo" }
                </FileButton>
                <CopyButton class="quiet" label="Copy" text={write::one_line(puzzle, &address::base())} />
                <Button class="quiet" onclick={set_exporting.reform(|_| true)}>{ "Export" }</Button>
                <Button class="quiet" onclick={store.on(move |_| Action::Clear(role))}>{ "Clear" }</Button>
            </div>
            <div class="panel-notes">
                <Credits details={record.details().clone()} place={record.origin().place()} />
                if let Some(remark) = version.provenance[role].remark {
                    <p>{ remark_words(remark) }</p>
                }
                if record.needs_a_look() {
                    <p class="caution">
                        { "It may be misread. " }
                        <Button class="quiet" onclick={store.on(move |_| Action::ShowPicture(role))}>
                            { "Check it against the picture" }
                        </Button>
                    </p>
                }
                <RuleNotes record={record.clone()} />
                for warning in record.warnings() {
                    <p class="caution"><UserText text={warning.to_string()} /></p>
                }
                if let Some(Answer::None | Answer::Several) = solutions {
                    <p class="caution">{ "A proper Sudoku has one solution. Check for a typing slip." }</p>
                } else if let Some(Answer::Unknown(doubt)) = solutions {
                    <p>{ doubt.reason() }</p>
                }
                <p class="origin">
                    <span>{ provenance_words(version, role) }</span>
                    if !puzzle.is_empty() {
                        <RecordLink to={LinkTarget::Find(version.cited()[role].clone().into(), role)}>
                            { "Search my library" }
                        </RecordLink>
                    }
                </p>
            </div>
            if *is_exporting {
                <ExportBox {role} record={record.clone()} on_close={set_exporting.reform(|()| false)} />
            }
        </section>
    }
}

/// "28 givens · one solution".
fn summary(puzzle: &Puzzle, solutions: Option<&Answer>) -> String {
    let parts = [
        (puzzle.size() != Size::CLASSIC).then(|| puzzle.size().to_string()),
        (puzzle.given_count() > 0 || puzzle.clues().is_empty())
            .then(|| counted(puzzle.given_count(), "given", "givens")),
        (!puzzle.clues().is_empty()).then(|| counted(puzzle.clues().len(), "clue", "clues")),
        puzzle.is_variant().then(|| "a variant".to_owned()),
        solutions.and_then(Answer::phrase).map(String::from),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn remark_words(remark: Remark) -> &'static str {
    match remark {
        Remark::TypedDetailsKept => {
            "The details that you typed were kept. Check that they still fit."
        }
        Remark::OldDetailsDropped => {
            "This is another puzzle now, so what came with the old one was dropped."
        }
    }
}

fn provenance_words(version: &Version, role: Role) -> String {
    let origin = version.records[role].origin();
    let way = match (version.provenance[role].way, origin.format()) {
        (Way::Example, _) => "An example".to_owned(),
        (Way::Disguise, _) => "A random disguise".to_owned(),
        (Way::Read, Some(format)) if origin.file().is_none() && origin.line() > 1 => {
            format!("Read as: {format}, at line {}", origin.line())
        }
        (Way::Read, Some(format)) => format!("Read as: {format}"),
        (Way::Read | Way::Link | Way::Typed, _) => return String::new(),
    };
    if version.is_edited(role) { way + ", then edited" } else { way }
}
