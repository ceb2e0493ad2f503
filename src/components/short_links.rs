//! Many short links at once: where their puzzles can be got, and a box to gather those in.

use samedoku_formats::import::ShortLinks;
use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::button::Button;
use super::cause::SUDOKUPAD_API;
use super::copy_button::CopyButton;
use crate::browser::events::value_of;
use crate::browser::session;
use crate::state::store::SHORT_LINKS_ID;

/// What was gathered is kept through a reload, with the links that it is for.
const SAVED_AS: &str = "short links";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub links: ShortLinks,
    /// All that was brought back, as one text.
    pub on_answers: Callback<String>,
    #[prop_or_default]
    pub on_dismiss: Option<Callback<MouseEvent>>,
}

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
struct Gathered {
    links: ShortLinks,
    text: String,
    /// The number of the link that was opened last, from 1.
    opened: usize,
}

#[component]
pub fn ShortLinkList(Props { links, on_answers, on_dismiss }: &Props) -> Html {
    let kept = use_state(|| session::load::<Gathered>(SAVED_AS).unwrap_or_default());
    let gathered = if kept.links == *links {
        (*kept).clone()
    } else {
        Gathered { links: links.clone(), ..Gathered::default() }
    };
    let keep = Callback::from(move |gathered: Gathered| {
        session::save(SAVED_AS, &gathered);
        kept.set(gathered);
    });
    let oninput = {
        let gathered = gathered.clone();
        keep.reform(move |event: InputEvent| {
            let mut text = value_of(&event);
            // The next paste then starts a line of its own.
            if event.input_type() == "insertFromPaste" && !text.ends_with('\n') {
                text.push('\n');
            }
            Gathered { text, ..gathered.clone() }
        })
    };
    let addresses = links.addresses();
    let entry = |(index, address): (usize, &String)| {
        let opened = Gathered { opened: index + 1, ..gathered.clone() };
        html! {
            <li aria-current={(index + 1 == gathered.opened).then_some("true")}>
                <a href={address.clone()} target="_blank" rel="noreferrer" onclick={keep.reform(move |_| opened.clone())}>
                    { address.trim_start_matches("https://") }
                </a>
            </li>
        }
    };
    let text = gathered.text.clone();
    let tally = match ShortLinks::count_answers(&text) {
        count if count == 0 || count > addresses.len() => String::new(),
        count => format!("That looks like {count} of the {}.", addresses.len()),
    };
    html! {
        <section id={SHORT_LINKS_ID} class="short-links" aria-label="Short links">
            <header>
                <h2>{ counted(addresses.len(), "short link", "short links") }</h2>
                if let Some(onclick) = on_dismiss {
                    <Button class="quiet" {onclick}>{ "Dismiss" }</Button>
                }
            </header>
            <p>{ "A short link holds only a key, and Samedoku fetches nothing. Get their puzzles from these \
                  addresses, and bring them back all at once." }</p>
            <div class="stack">
                <ol>{ for addresses.iter().enumerate().map(entry) }</ol>
                <div class="toolbar"><CopyButton label="Copy the addresses" text={addresses.join("\n")} /></div>
            </div>
            <div class="stack">
                <label class="field">
                    <span>{ "Paste what each one shows, or the long link that it leads to" }</span>
                    <textarea rows="6" wrap="off" spellcheck="false" value={text.clone()} {oninput} />
                </label>
                <div class="toolbar">
                    <Button class="primary" enabled={!text.trim().is_empty()} onclick={on_answers.reform(move |_| text.clone())}>
                        { "Read them all" }
                    </Button>
                    <p class="soft small" role="status">{ tally }</p>
                </div>
            </div>
            { shortcut(addresses) }
        </section>
    }
}

/// SudokuPad's server answers with the puzzle itself, so that one command can get them all.
fn shortcut(addresses: &[String]) -> Html {
    let own: Vec<&str> =
        addresses.iter().map(String::as_str).filter(|it| it.starts_with(SUDOKUPAD_API)).collect();
    html! {
        if own.len() > 1 {
            <details>
                <summary>{ format!("Get the {} from SudokuPad with one command", own.len()) }</summary>
                <p>{ "Run it in a terminal, and drop the file that it makes, " }<code>{ "puzzles.txt" }</code>{ ", on this page." }</p>
                <CopyButton label="Copy the command" text={format!("curl -sS -w \"\\n\" {} > puzzles.txt", own.join(" "))} />
            </details>
        }
    }
}
