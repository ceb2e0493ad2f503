//! Preparing a complaint: the books, the sender, and what to send.

use samedoku_library::case::{Bibliography, Case, Change, Claim};
use samedoku_puzzle::Role;
use samedoku_render::complaint::{AUTHORITY, Declarations, GOOD_FAITH};
use samedoku_workers::library::{Download, Prepared};
use yew::prelude::*;

use super::books::book_forms;
use crate::browser::{address, files};
use crate::components::button::Button;
use crate::components::copy_button::CopyButton;
use crate::components::notice::{Notice, Tone};
use crate::components::user_text::UserText;
use crate::pages::library::parts::{Store, Tick, on_input, on_submit};
use crate::pages::library::status::Trouble;
use crate::state::library::{CaseAction, ComplaintStep, FocusTarget};

const STEPS: [(ComplaintStep, &str); 3] = [
    (ComplaintStep::Books, "The books"),
    (ComplaintStep::Sender, "You"),
    (ComplaintStep::Send, "Send"),
];

pub fn complaint_form(store: &Store, case: &Case, step: ComplaintStep) -> Html {
    html! {
        <div class="stack case-form">
            <ol id={FocusTarget::Step.id()} class="case-steps" tabindex="-1" aria-label="Steps">
                for (each, name) in STEPS {
                    <li aria-current={(each == step).then_some("step")}>{ name }</li>
                }
            </ol>
            { match (step, &store.case.prepared) {
                (ComplaintStep::Books, _) => books(store, case),
                (ComplaintStep::Sender, _) => sender(store, case),
                (ComplaintStep::Send, Some(prepared)) => sending(store, case, prepared),
                (ComplaintStep::Send, None) => html! { <><Trouble {store} /><p class="soft">{ "Preparing it…" }</p></> },
            } }
        </div>
    }
}

fn go_to(step: ComplaintStep) -> CaseAction {
    CaseAction::Complain(step, address::base())
}

fn books(store: &Store, case: &Case) -> Html {
    let books = Bibliography::of(case);
    let theirs = books.with_copies(Role::Suspect);
    let unfound = theirs.iter().filter(|book| !book.can_be_found());
    let unfound = Vec::from_iter(unfound.map(|book| format!("“{}”", book.title)));
    html! {
        <form class="stack" onsubmit={on_submit(store, || go_to(ComplaintStep::Sender))}>
            <p>{ "A marketplace must be able to find every book. It needs the web address or the listing number of each of theirs." }</p>
            <div class="case-columns">
                { book_forms(store, "Yours", &books.with_copies(Role::Original), 1) }
                { book_forms(store, "Theirs", &theirs, theirs.len()) }
            </div>
            if !unfound.is_empty() {
                <p class="case-caution">
                    { "Still without a web address or a listing number: " }<UserText text={unfound.join(", ")} />{ "." }
                </p>
            }
            <div class="toolbar"><button class="primary">{ "These are right" }</button></div>
        </form>
    }
}

/// A field of the claim, which is kept with the case as it is typed.
pub fn claim_field(
    store: &Store,
    case: &Case,
    label: &'static str,
    rows: u8,
    field: fn(&mut Claim) -> &mut String,
) -> Html {
    let claim = case.claim.clone();
    let value = field(&mut claim.clone()).clone();
    let oninput = on_input(store, move |text| {
        let mut claim = claim.clone();
        *field(&mut claim) = text;
        CaseAction::Change(Change::Claim(claim))
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            if rows == 1 {
                <input type="text" {value} {oninput} />
            } else {
                <textarea rows={rows.to_string()} {value} {oninput} />
            }
        </label>
    }
}

fn sender(store: &Store, case: &Case) -> Html {
    let declared = &store.case.declarations;
    let declare = |next: Declarations| store.on(move |_| CaseAction::Declare(next.clone()));
    let unsigned = declared.clone();
    let sign = on_input(store, move |signature| {
        CaseAction::Declare(Declarations { signature, ..unsigned.clone() })
    });
    html! {
        <form class="stack" onsubmit={on_submit(store, || go_to(ComplaintStep::Send))}>
            <div class="case-columns">
                <div class="stack">
                    { claim_field(store, case, "Your name, or your company’s", 1, |claim| &mut claim.claimant) }
                    { claim_field(store, case, "Your address, telephone and email", 3, |claim| &mut claim.contact) }
                    { claim_field(store, case, "What you claim, and what you ask for", 3, |claim| &mut claim.statement) }
                </div>
                <fieldset class="stack case-oaths">
                    <legend>{ "Only you can state these" }</legend>
                    <Tick checked={declared.good_faith} onchange={declare(Declarations { good_faith: !declared.good_faith, ..declared.clone() })}>
                        { GOOD_FAITH }
                    </Tick>
                    <Tick checked={declared.authority} onchange={declare(Declarations { authority: !declared.authority, ..declared.clone() })}>
                        { AUTHORITY }
                    </Tick>
                    <label class="field">
                        <span>{ "Your full name, as a signature" }</span>
                        <input type="text" autocomplete="off" value={declared.signature.clone()} oninput={sign} />
                    </label>
                    <p class="soft small">{ "This is not legal advice, and a likeness does not show who owns a puzzle." }</p>
                </fieldset>
            </div>
            <div class="toolbar">
                <button class="primary">{ "Prepare it" }</button>
                <Button class="quiet" onclick={store.on(|_| go_to(ComplaintStep::Books))}>{ "Back" }</Button>
            </div>
        </form>
    }
}

fn sending(store: &Store, case: &Case, prepared: &Prepared) -> Html {
    let Prepared { complaint, first_page, subject, has_local_links } = prepared.clone();
    let (id, picture) = (case.id, NodeRef::default());
    let save_picture = {
        let (picture, name) = (picture.clone(), format!("First page - {subject}.png"));
        move |_| picture.cast().into_iter().for_each(|image| files::save_picture(&name, &image))
    };
    html! {
        <div class="stack">
            if !complaint.lacking.is_empty() {
                <Notice tone={Tone::Warning}>
                    { "A marketplace may refuse it, since it lacks " }<UserText text={complaint.lacking.join("; ")} />{ "." }
                </Notice>
            }
            <div class="case-columns">
                <section class="stack case-sending">
                    <h3>{ "The notice, to paste into their form" }</h3>
                    <textarea rows="14" readonly=true aria-label="The notice" value={complaint.text.clone()} />
                    <div class="toolbar"><CopyButton class="primary" label="Copy the notice" text={complaint.text} /></div>
                    <h3>{ "The dossier, with the proof of every copy" }</h3>
                    <p class="soft small">
                        { "One HTML file, which anyone can check again. For a PDF, open it and print it." }
                        if has_local_links {
                            { " This Samedoku runs at a local address, so the dossier’s links will not open for others. They can drop the file on any Samedoku instead." }
                        }
                    </p>
                    <div class="toolbar">
                        <Button onclick={store.on(move |_| CaseAction::Save(Download::Dossier(id, address::base())))}>{ "Save the dossier" }</Button>
                    </div>
                    <Trouble {store} />
                </section>
                <section class="stack case-sending">
                    <h3>{ "Its first page, for a form that takes a picture" }</h3>
                    <img ref={picture} src={first_page} alt="The first page of the dossier" />
                    <div class="toolbar"><Button onclick={save_picture}>{ "Save the picture" }</Button></div>
                </section>
            </div>
            <div class="toolbar"><Button class="quiet" onclick={store.on(|_| go_to(ComplaintStep::Sender))}>{ "Back" }</Button></div>
        </div>
    }
}
