//! One collection: its puzzles, and what can be done with it.

use samedoku_solver::wording::counted;
use samedoku_workers::library::{Card, Listing, Query, Request, Selection};
use yew::prelude::*;

use super::adding::{self, add_files_button};
use super::desk::Desk;
use super::parts::{block, card, form, landing, name_field, shown_if, submit, tick, value_in};
use crate::browser::events::value_of;
use crate::components::calls::button;
use crate::components::calls::pager;
use crate::components::text::text;
use crate::state::library::{Action, Chore, Focus, Opened};

pub fn dialog(desk: &Desk, opened: &Opened) -> Html {
    let parts = [
        text("p", "soft", &super::shelf::size(&opened.collection)),
        landing(Focus::Tools, "", vec![tools(desk, opened)]),
        filters(desk, opened),
        opened.listing.as_ref().map(|page| listing(desk, opened, page)).unwrap_or_default(),
    ];
    adding::dialog(desk, &opened.collection.name, "wide", block("stack library-opened", parts))
}

fn tools(desk: &Desk, Opened { collection, chore, .. }: &Opened) -> Html {
    let id = collection.id;
    let tool = |class, label, action| button(class, label, desk.on(action));
    match chore {
        None => block(
            "toolbar",
            [
                tool("primary", "Audit", Action::Audit(id)),
                add_files_button(desk, ""),
                tool("", "Export list", Action::Begin(Request::ExportList(collection.clone()))),
                tool("", "Export CSV", Action::Begin(Request::ExportTable(collection.clone()))),
                tool("", "Rename", Action::Propose(Some(Chore::Rename))),
                tool("danger", "Delete", Action::Propose(Some(Chore::Delete))),
            ],
        ),
        Some(Chore::Rename) => form(
            "toolbar library-chore",
            desk.with(move |_, ()| {
                Action::Confirm(Request::Rename(id, value_in(Focus::NameField)))
            }),
            vec![
                name_field(&collection.name),
                submit("Save"),
                tool("", "Cancel", Action::Propose(None)),
            ],
        ),
        Some(Chore::Delete) => {
            let puzzles = counted(collection.puzzles, "puzzle", "puzzles");
            let question =
                format!("Delete this collection and its {puzzles}? This cannot be undone.");
            let keep = tool("", "Keep it", Action::Propose(None));
            let delete = tool("danger", "Delete for good", Action::Confirm(Request::Delete(id)));
            form(
                "toolbar library-chore",
                Callback::noop(),
                vec![text("p", "", &question), keep, delete],
            )
        }
    }
}

fn filters(desk: &Desk, Opened { collection, selection, .. }: &Opened) -> Html {
    let (words, only_set_aside) = (selection.words.clone(), selection.only_set_aside);
    let oninput = desk.with(move |_, event: InputEvent| {
        Action::Select(Selection { words: value_of(&event), only_set_aside, first: 0 })
    });
    let label = "Filter by title, author, file or number";
    let input = html! {
        <input type="search" aria-label={label} placeholder={label} value={words.clone()} {oninput} />
    };
    let toggle =
        desk.on(Action::Select(Selection { words, only_set_aside: !only_set_aside, first: 0 }));
    let aside = tick(None, "Only those set aside", only_set_aside, toggle);
    block("toolbar library-filters", [input, shown_if(collection.set_aside() > 0, aside)])
}

fn listing(desk: &Desk, opened: &Opened, listing: &Listing) -> Html {
    let tile = |(puzzle, query): &(Card, Query)| {
        card(puzzle, button("quiet", "Find copies", desk.on(Action::Find(query.clone().into()))))
    };
    let selection = opened.selection.clone();
    let turn = desk.with(move |_, first| Action::Select(Selection { first, ..selection.clone() }));
    let shown = listing.first..listing.first + listing.cards.len();
    block(
        "stack",
        [
            shown_if(listing.total == 0, text("p", "soft", "No puzzle fits the filter.")),
            block("library-tiles", listing.cards.iter().map(tile).collect::<Vec<_>>()),
            pager(shown, Listing::PAGE, listing.total, &turn),
        ],
    )
}
