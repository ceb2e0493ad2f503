//! What all reports share.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::drawing;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// A whole page, with the styles of reports and drawings and then `own_style`.
pub fn document(title: &str, own_style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(styles(own_style))) }
            }
            body { main { (body) } }
        }
    };
    page.into_string()
}

pub(crate) fn styles(own: &str) -> String {
    [include_str!("report.css"), drawing::STYLE, own].concat()
}

/// A user's text, which cannot reverse the words around it.
///
/// ```
/// let shown = samedoku_render::report::user_text("<b>\u{2069}\u{202e}").into_string();
/// assert_eq!(shown, "<bdi>&lt;b&gt;\u{202e}</bdi>");
/// ```
pub fn user_text(text: &str) -> Markup {
    // These show nothing, and would let the text out of its element's isolation.
    let breaks_out = |it: char| matches!(it, '\u{2029}' | '\u{2066}'..='\u{2069}');
    html! { bdi { (text.replace(breaks_out, "")) } }
}
