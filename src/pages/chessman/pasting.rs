//! Text coming in: the dialog for it, and the cases of a judge input.

use samedoku_solver::chessman::Case;
use samedoku_solver::wording::{counted, grouped};
use samedoku_workers::jobs::chessman_text::ReadStrips;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::parts::{leaving_focus_at, section};
use super::store::Store;
use crate::components::calls::button;
use crate::components::calls::notice;
use crate::components::calls::pager;
use crate::components::dialog::Dialog;
use crate::components::notice::Tone;
use crate::components::text::{group, text};
use crate::state::chessman::editor::Editor;

const CASES_PER_PAGE: usize = 12;

pub fn paste(store: &Store<Editor>, text: String) {
    store.change(|editor| editor.is_reading = true);
    store.ask(&ReadStrips(text), |editor, reading| editor.paste(reading.flatten()));
}

/// Why the last link or paste was refused.
pub fn complaint(store: &Store<Editor>) -> Html {
    let dismiss = store.on_click(|editor| editor.complaint = None);
    let complaint = store.get().complaint.clone();
    complaint.map(|words| notice(Tone::Error, words.into(), Some(dismiss))).unwrap_or_default()
}

/// A field to paste into, for those who have no Ctrl+V.
pub fn text_dialog(store: &Store<Editor>, field: &NodeRef) -> Html {
    let Case { start, target } = store.get().case();
    let (loading, typed) = (store.clone(), field.clone());
    let load = Callback::from(move |_| {
        if let Some(field) = typed.cast::<HtmlTextAreaElement>() {
            paste(&loading, field.value());
        }
    });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    let field = html! {
        <label class="field">
            { text("span", "", "One strip, two strips, or a whole judge input. * is a chessman and . an empty cell.") }
            <textarea ref={field} rows="8" spellcheck="false" autocapitalize="off" autofocus=true
                defaultvalue={format!("{start}\n{target}")} {onfocus} />
        </label>
    };
    let content =
        vec![field, complaint(store), group("div", "toolbar", [button("primary", "Load", load)])];
    html! {
        <Dialog title="Strips as text" on_close={store.on(|editor, ()| editor.close_text())}>
            { group("div", "stack", content) }
        </Dialog>
    }
}

/// The cases of the last judge input, each a button that loads it.
pub fn case_list(store: &Store<Editor>) -> Html {
    let editor = store.get();
    let (cases, first) = (&editor.listed, editor.first_listed);
    if cases.is_empty() {
        return Html::default();
    }
    let shown = first..cases.len().min(first + CASES_PER_PAGE);
    let entry = |index: usize| {
        let (case, reachable) = cases[index];
        let pressed = if case == editor.case() { "true" } else { "false" };
        let strips = text("code", "", &format!("{}\n{}", case.start, case.target));
        let entry = html! {
            <button aria-pressed={pressed} onclick={store.on(move |editor, _| editor.load(case))}>
                { text("span", "", &["Case ", &grouped(index + 1), " "].concat()) }
                { if reachable { text("strong", "found", "YES") } else { text("strong", "", "NO") } }
                <span aria-hidden="true">{ strips }</span>
            </button>
        };
        group("li", "", [entry])
    };
    let yes = cases.iter().filter(|&&(_, reachable)| reachable).count();
    let (all, no) = (counted(cases.len(), "case", "cases"), grouped(cases.len() - yes));
    let tally = format!("{all}: {} YES and {no} NO. Choose one to load it.", grouped(yes));
    let close = leaving_focus_at("answer", store.on_click(|editor| editor.listed.clear()));
    let close = button("quiet", "Close the list", close);
    let on_turn = store.on(|editor, first| editor.first_listed = first);
    let content = vec![
        group("div", "toolbar", [text("p", "soft", &tally), close]),
        group("ul", "cases", Vec::from_iter(shown.clone().map(entry))),
        pager(shown, CASES_PER_PAGE, cases.len(), &on_turn),
    ];
    section("cases", "Pasted cases", false, content)
}
