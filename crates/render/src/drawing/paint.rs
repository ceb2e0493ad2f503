//! A setter's colours, which were chosen for white paper, on any background.

use maud::{Markup, html};
use samedoku_puzzle::Colour;

/// How much of the grid a colour covers. The style sheet dims a wide one more on a dark page.
#[derive(Clone, Copy)]
pub(super) enum PaintCoverage {
    Cells,
    Wide,
    Thin,
}

/// Sets the current colour of `content`. Black is the page's ink, and white its paper.
pub(super) fn painted(colour: Colour, coverage: PaintCoverage, content: Markup) -> Markup {
    let is_ink = colour.is_dark() && colour.is_grey();
    let class = match coverage {
        _ if colour.is_blank() => "blank",
        PaintCoverage::Cells if is_ink => "black-cells",
        _ if is_ink => return content,
        PaintCoverage::Cells => "cells",
        PaintCoverage::Thin if colour.brightness() < 140 => "deep",
        PaintCoverage::Thin => "fine",
        PaintCoverage::Wide if colour.is_dark() => "deep",
        PaintCoverage::Wide => "tint",
    };
    let opacity =
        matches!(coverage, PaintCoverage::Cells).then_some(if is_ink { ".45" } else { ".6" });
    html! { g class=(class) color=[(!is_ink).then_some(colour)] opacity=[opacity] { (content) } }
}
