use samedoku_puzzle::Puzzle;
use samedoku_render::drawing::{Drawing, Mark};
use yew::prelude::*;

use super::svg::Svg;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub puzzle: Puzzle,
    /// Cells are counted from 0, row by row.
    #[prop_or_default]
    pub marks: Vec<(usize, Mark)>,
    /// An earlier puzzle. What was added, lost or changed since is marked.
    #[prop_or_default]
    pub over: Option<Puzzle>,
    #[prop_or_default]
    pub numbered: bool,
}

/// A puzzle as a picture that fills its container's width.
#[component]
pub fn PuzzleView(props: &Props) -> Html {
    let mut drawing = Drawing::new(&props.puzzle).with_marks(props.marks.iter().copied());
    if let Some(former) = &props.over {
        drawing = drawing.over(former);
    }
    if props.numbered {
        drawing = drawing.numbered();
    }
    html! { <Svg markup={drawing.svg()} /> }
}
