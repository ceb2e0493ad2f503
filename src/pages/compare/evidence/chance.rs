//! How the finding was weighed, and the pair beside a sample of strangers.

use std::rc::Rc;

use samedoku_compare::Comparison;
use samedoku_render::chart::histogram;
use samedoku_solver::sudoku::chance::SAMPLES;
use yew::prelude::*;

use crate::components::anchor::nothing;
use crate::components::svg::Svg;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub comparison: Rc<Comparison>,
}

#[component]
pub fn Chance(Props { comparison }: &Props) -> Html {
    let method = comparison.method();
    let Some(headline) = comparison.headline().filter(|_| !method.is_empty()) else {
        return nothing();
    };
    let strangers = comparison.histogram();
    let standing = strangers.map(|strangers| match strangers.samples.len() {
        SAMPLES => strangers.sentence(),
        some => format!("Measuring: {some} of {SAMPLES} so far."),
    });
    html! {
        <section class="section chance">
            <h2>{ "Could it be chance?" }</h2>
            <div class="halves">
                <div class="stack">
                    for paragraph in method {
                        <p class="soft">{ paragraph }</p>
                    }
                    if let Some(standing) = standing {
                        <p>{ standing }</p>
                    }
                    <p>{ &headline.words.caveat }</p>
                </div>
                if let Some(strangers) = strangers {
                    <Svg markup={histogram(&strangers).into_string()} />
                }
            </div>
        </section>
    }
}
