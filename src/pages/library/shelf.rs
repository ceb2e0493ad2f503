//! The list of collections, and how safely they are kept.

use samedoku_solver::wording::{counted, grouped};
use samedoku_workers::library::{Collection, Request};
use yew::prelude::*;

use super::adding::{drop_zone, restore_button};
use super::desk::Desk;
use super::parts::{block, progress_bar};
use crate::components::calls::button;
use crate::components::text::{group, text};
use crate::state::library::{Action, Library};

pub fn shelf(desk: &Desk) -> Html {
    let state = desk.state();
    let item = |collection: &Collection| {
        let words = [text("strong", "", &collection.name), text("span", "", &size(collection))];
        let onclick = desk.on(Action::Open(collection.id));
        html! { <li><button type="button" aria-haspopup="dialog" {onclick}>{ for words }</button></li> }
    };
    let backup = button("quiet", "Back up", desk.on(Action::Begin(Request::Backup)));
    let parts = vec![
        text("h2", "", "Collections"),
        group("ul", "", state.collections().iter().map(item).collect::<Vec<_>>()),
        drop_zone(desk, ""),
        text("p", "soft small", &storage(&state)),
        block("toolbar library-backup", [backup, restore_button(desk, "Restore")]),
        state.preparation().map(progress_bar).unwrap_or_default(),
    ];
    group("section", "library-shelf", parts)
}

pub fn size(collection: &Collection) -> String {
    let puzzles = counted(collection.puzzles, "puzzle", "puzzles");
    match collection.set_aside() {
        0 => puzzles,
        aside => format!("{puzzles} · {} set aside", grouped(aside)),
    }
}

fn storage(state: &Library) -> String {
    let kilobytes = state.collections().iter().map(Collection::kilobytes).sum();
    let (amount, unit) =
        if kilobytes < 10_000 { (kilobytes, "KB") } else { (kilobytes / 1000, "MB") };
    let place = match &state.shelf {
        Some(shelf) if shelf.unsaved.is_some() => "in memory only.",
        _ if state.is_persistent => "in this browser, which has promised to keep it.",
        _ => "in this browser, which may clear it when space runs short. Keep a backup.",
    };
    format!("About {} {unit} {place}", grouped(amount))
}
