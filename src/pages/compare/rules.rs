//! What a puzzle has that its drawing does not show.

use samedoku_formats::own_link;
use samedoku_puzzle::{Origin, Record};
use yew::prelude::*;

use crate::components::anchor::anchored;
use crate::components::user_text::UserText;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub record: Record,
}

#[component]
pub fn RuleNotes(Props { record }: &Props) -> Html {
    let (puzzle, rules) = (record.puzzle(), record.puzzle().rules());
    let global: Vec<&str> = rules.global().iter().map(|rule| rule.name()).collect();
    let may_bring_clues =
        *record.origin() == Origin::Typed || record.origin().format() == Some(own_link::NAME);
    anchored(html! {
        <>
            if !global.is_empty() {
                <p class="global-rules">{ global.join(" · ") }</p>
            }
            if !rules.prose().is_empty() {
                <details class="prose">
                    <summary>{ "Rules" }</summary>
                    <p><UserText text={rules.prose().to_owned()} /></p>
                </details>
            }
            if !puzzle.not_understood().is_empty() {
                <div class="caution not-understood">
                    <p>{ "Not understood, and so not compared:" }</p>
                    <ul>
                        for phrase in puzzle.not_understood() {
                            <li><UserText text={phrase.clone()} /></li>
                        }
                    </ul>
                </div>
            }
            if puzzle.known().lacks_clues() {
                <p class="caution">
                    { "Only the givens of this variant are here." }
                    if may_bring_clues {
                        { " Importing it again, from its f-puzzles, SudokuPad, SudokuMaker or Penpa+ link, would bring its clues." }
                    }
                </p>
            }
        </>
    })
}
