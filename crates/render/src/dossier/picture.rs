//! The first page as a picture: an SVG that holds the very same markup, for a browser to draw.

use data_encoding::BASE64;
use maud::{Markup, PreEscaped, html};

use super::STYLE;
use crate::report::styles;

/// A sheet of A4, in CSS pixels.
const SHEET: [u32; 2] = [794, 1123];
const SVG: &str = "http://www.w3.org/2000/svg";

pub fn address(page: &Markup) -> String {
    let [width, height] = SHEET;
    // In XML an inner drawing must name its namespace, and control characters are errors.
    let is_illegal =
        |sign: char| sign < ' ' && sign != '\n' || matches!(sign, '\u{fffe}' | '\u{ffff}');
    let page = page.0.replace("<svg ", &format!("<svg xmlns=\"{SVG}\" ")).replace(is_illegal, " ");
    let picture = html! {
        svg xmlns=(SVG) width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } style="font-size: 14px" {
            foreignObject width=(width) height=(height) {
                div.sheet xmlns="http://www.w3.org/1999/xhtml" {
                    style { (styles(STYLE)) }
                    (PreEscaped(page))
                }
            }
        }
    };
    format!("data:image/svg+xml;base64,{}", BASE64.encode(picture.0.as_bytes()))
}
