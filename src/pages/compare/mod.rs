//! The Compare page: two grids, the verdict, the proof, then the details.

mod chooser;
mod clue_dialog;
mod corners;
mod details_form;
mod editor;
mod evidence;
mod export;
mod grids;
mod intake;
mod keypad;
mod messages;
mod panel;
mod paste_box;
mod pictures;
mod rules;
mod steady;
mod toolbar;

use samedoku_formats::own_link::compare_link;
use samedoku_puzzle::Both;
use yew::prelude::*;

use self::details_form::DetailsForm;
use self::evidence::{EvidenceView, FindingView, SaveReport, use_evidence};
use self::grids::Grids;
pub use self::intake::Reader;
use self::messages::Messages;
use self::paste_box::PasteBox;
use self::pictures::Pictures;
use self::toolbar::Toolbar;
use crate::browser::address;
use crate::browser::store::PageProps;
use crate::components::button::Button;
use crate::components::copy_button::CopyButton;
use crate::state::compare::CompareState;
use crate::state::compare::action::Action;
use crate::state::route::Page;

#[component]
pub fn Compare(PageProps { store }: &PageProps<CompareState>) -> Html {
    let cited = store.version().cited();
    let evidence = use_evidence(store.damaged_link.is_none().then(|| cited.clone()));
    intake::use_paste_and_drop(store);
    toolbar::use_undo_shortcuts(store);
    let example = store.example();
    let finding = steady::use_steady_height();
    let link = compare_link(&address::base(), Both::as_ref(&cited));
    html! {
        <>
            <header class="page-head">
                <h1>{ "Is it the same puzzle?" }</h1>
                <p>
                    <strong>{ "Samedoku" }</strong>
                    { " finds disguised copies of Sudoku puzzles. Give it two, or " }
                    <a href={Page::Check.address("")}>{ "a whole book" }</a>
                    { ". Nothing leaves this device." }
                </p>
            </header>
            <Messages {store} />
            <div class="comparison">
                <div class="finding" ref={finding}>
                    <FindingView evidence={evidence.clone()} is_busy={store.intake.reading().is_some()} is_example={example.is_some()} />
                    <div class="toolbar sharing">
                        if example == Some(0) {
                            <Button onclick={store.on(|_| Action::Begin)}>{ "Compare my own" }</Button>
                            <a class="button primary" href={Page::Check.address("")}>{ "Check a book or PDF" }</a>
                        } else {
                            <SaveReport evidence={evidence.clone()} label="Save report" />
                            <CopyButton label="Copy link" text={link} />
                        }
                    </div>
                </div>
                <Grids
                    {store}
                    partners={evidence.partners()}
                    solutions={evidence.solutions()}
                    headline={evidence.headline()}
                />
                <Toolbar {store} />
            </div>
            <Pictures {store} disguise={evidence.partners()} />
            <EvidenceView evidence={evidence.clone()} />
            <DetailsForm {store}>
                <SaveReport {evidence} label="Save with these details" />
            </DetailsForm>
            if let Some(role) = store.intake.paste_box {
                <PasteBox {store} {role} />
            }
        </>
    }
}
