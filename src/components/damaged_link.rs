use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::button::Button;
use super::notice::{Notice, Tone};
use super::user_text::UserText;
use crate::browser::events::value_of;
use crate::browser::{address, session};
use crate::state::route::DamagedLink;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: DamagedLink,
    pub on_dismiss: Callback<MouseEvent>,
}

/// Says what is wrong with the link, and offers its text to mend. The mending outlasts a reload.
#[component]
pub fn DamagedLinkNotice(Props { link, on_dismiss }: &Props) -> Html {
    let field = use_node_ref();
    let text = address::base() + &link.page.address(&link.query);
    let name = format!("mended {text}");
    let draft = session::load::<String>(&name).unwrap_or_else(|| text.clone());
    let oninput = move |event: InputEvent| {
        session::save(&name, &value_of(&event));
    };
    let open = {
        let (field, page) = (field.clone(), link.page);
        move |_| {
            if let Some(field) = field.cast::<HtmlTextAreaElement>() {
                let mended: String = field.value().split_whitespace().collect();
                let query = mended.split_once('?').map_or(&*mended, |(_, query)| query);
                address::replace(
                    &mended.find('#').map_or(page.address(query), |at| mended[at..].into()),
                );
            }
        }
    };
    html! {
        <div class="damaged-link">
            <Notice tone={Tone::Error} {on_dismiss}>
                { "This link cannot be opened: " }<UserText text={link.cause.clone()} />{ "." }
            </Notice>
            <div class="stack" key={text}>
                <label class="field">
                    <span>{ "Mend it here, or paste the whole link in its place" }</span>
                    <textarea ref={field} rows="3" spellcheck="false" autocapitalize="off" defaultvalue={draft} {oninput} />
                </label>
                <div class="toolbar"><Button onclick={open}>{ "Open the link" }</Button></div>
            </div>
        </div>
    }
}
