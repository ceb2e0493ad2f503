//! A picture beside the grid that was read from it, for a person to check.

use samedoku_puzzle::{Puzzle, Record};
use samedoku_render::cut_out;
use samedoku_render::drawing::{Drawing, Mark};
use samedoku_solver::wording::counted;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::button::Button;
use super::clue_review::ClueReview;
use super::original_review::OriginalReview;
use crate::browser::events::is_modified;
use crate::state::proposal::{MatchedOriginal, Proposal};
use crate::state::review::{ReviewKey, clues_at, cursor_after, first_cursor};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// A record that was read from a picture.
    pub record: Record,
    /// What it matches, if anything.
    #[prop_or_default]
    pub original: Option<MatchedOriginal>,
    /// Each correction, at once, so that none is lost.
    pub on_change: Callback<Record>,
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

/// What can be laid over the picture.
#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Clues,
    Original,
}

#[component]
pub fn PictureReview(Props { record, original, on_change, children }: &Props) -> Html {
    let side = record.puzzle().size().side();
    let reading = record.origin().picture().cloned().unwrap_or_default();
    let cut_out = use_memo(reading.cut_out.clone(), |jpeg| {
        jpeg.as_deref().map(cut_out::address).map(AttrValue::from)
    });
    // With its picture, so that the cursor starts afresh on another.
    let chosen = use_state(|| None);
    let cursor = match &*chosen {
        Some((cell, picture)) if *picture == reading.cut_out => *cell,
        _ => first_cursor(record),
    };
    // With its picture too, so that another puzzle opens on its cells.
    let opened = use_state(|| None);
    let open = |layer: Option<Layer>| {
        let (opened, picture) = (opened.setter(), reading.cut_out.clone());
        Callback::from(move |()| opened.set(Some((layer, picture.clone()))))
    };
    let layer = opened.as_ref().filter(|(_, picture)| *picture == reading.cut_out).map(|it| it.0);
    // The button that closes a layer goes with it, and leaves the focus to the cells.
    let board = use_node_ref();
    use_effect_with((layer, board.clone()), |(layer, board)| {
        if let Some((None, board)) = layer.zip(board.cast::<HtmlElement>()) {
            let _ = board.focus();
        }
    });
    let proposal = use_memo((record.puzzle().clone(), original.clone()), |(read, original)| {
        Proposal::new(read, original.as_ref()?)
    });
    let offer = Option::clone(&proposal).zip(Option::clone(&cut_out));
    let has_offer = offer.is_some();
    match (layer.flatten(), offer) {
        (Some(Layer::Clues), _) => {
            let picture = Option::clone(&cut_out);
            return html! { <ClueReview record={record.clone()} cell={cursor} {picture} {on_change} on_close={open(None)} /> };
        }
        (Some(Layer::Original), Some((proposal, picture))) => {
            return html! { <OriginalReview record={record.clone()} {proposal} {picture} {on_change} on_close={open(None)} /> };
        }
        _ => {}
    }
    let press = {
        let (record, on_change, chosen) = (record.clone(), on_change.clone(), chosen.setter());
        let picture = reading.cut_out.clone();
        Callback::from(move |key: ReviewKey| {
            let mut reviewed = record.clone();
            chosen.set(Some((cursor_after(key, cursor, &mut reviewed), picture.clone())));
            if reviewed != record {
                on_change.emit(reviewed);
            }
        })
    };
    let onkeydown = press.filter_reform(|event: KeyboardEvent| {
        let key = ReviewKey::named(&event.key()).filter(|_| !is_modified(&event))?;
        event.prevent_default();
        Some(key)
    });
    let onclick = press
        .filter_reform(move |event: MouseEvent| cell_under(&event, side).map(ReviewKey::Choose));
    let confirm_all = {
        let mut checked = record.clone();
        checked.mark_checked();
        on_change.reform(move |_| checked.clone())
    };

    let (doubts, digit) =
        (&reading.doubts, record.puzzle().givens().get(cursor).copied().unwrap_or(0));
    let marks = html! {
        <>
            for &cell in doubts {
                <span class="review-doubt" style={placed(cell, side)} />
            }
            <span class="review-cursor" style={placed(cursor, side)} />
        </>
    };
    let drawing =
        Drawing::new(record.puzzle()).marked(doubts.iter().copied(), Mark::Doubt).backdrop();
    let inset = drawing.placement();
    html! {
        <div class="review" style={format!("--side:{side}")}>
            <div
                ref={board}
                class="review-board"
                role="application"
                tabindex="0"
                aria-label="The picture and the grid as read. Arrows move, digits correct, Enter confirms, N goes to the next doubt."
                onkeydown={move |event| { onkeydown.emit(event); }}
                onclick={move |event| { onclick.emit(event); }}
            >
                if let Some(source) = &*cut_out {
                    <div class="review-cells">
                        <img src={source} alt="The straightened picture" draggable="false" />
                        { marks }
                    </div>
                } else {
                    <p class="soft">{ "The picture is not here. Compare the grid with its page." }</p>
                }
                <div class="review-grid">
                    { Html::from_html_unchecked(drawing.svg().into()) }
                    <div class="review-cells" style={format!("inset:{}%", inset.offset)}>
                        <span class="review-cursor" style={placed(cursor, side)} />
                    </div>
                </div>
            </div>
            <div class="review-controls stack">
                <div class="review-question">
                    if let Some(source) = &*cut_out {
                        <div class="review-loupe" style={placed(cursor, side)}>
                            <img src={source} alt="" draggable="false" />
                        </div>
                    }
                    <p role="status">
                        <strong>{ standing(doubts.len(), reading.checked) }</strong><br />
                        { cell_words(record.puzzle(), cursor, doubts.contains(&cursor)) }
                    </p>
                </div>
                <div class="review-digits" role="group" aria-label="What the picture shows in this cell">
                    for choice in (1..=side as u8).chain([0]) {
                        <button
                            type="button"
                            aria-pressed={(choice == digit).to_string()}
                            onclick={press.reform(move |_| ReviewKey::Digit(choice))}
                        >{ if choice == 0 { "Empty".to_owned() } else { choice.to_string() } }</button>
                    }
                </div>
                <div class="toolbar">
                    <Button enabled={doubts.contains(&cursor)} onclick={press.reform(|_| ReviewKey::Confirm)}>
                        { "This cell is right" }
                    </Button>
                    <Button repeats=true enabled={doubts.iter().any(|&doubt| doubt != cursor)} onclick={press.reform(|_| ReviewKey::NextDoubt)}>
                        { "Next doubt" }
                    </Button>
                    <Button onclick={open(Some(Layer::Clues)).reform(|_| ())}>
                        { if record.puzzle().clues().is_empty() { "Draw clues on it" } else { "Correct the clues" } }
                    </Button>
                    if has_offer {
                        <Button onclick={open(Some(Layer::Original)).reform(|_| ())}>{ "Lay Original over it" }</Button>
                    }
                </div>
                <div class="toolbar">
                    <Button class={classes!(doubts.is_empty().then_some("primary"))} enabled={!reading.checked} onclick={confirm_all}>
                        { "All cells match the picture" }
                    </Button>
                    { children.clone() }
                </div>
            </div>
        </div>
    }
}

pub(super) fn placed(cell: usize, side: usize) -> String {
    format!("--row:{};--column:{}", cell / side, cell % side)
}

fn cell_under(event: &MouseEvent, side: usize) -> Option<usize> {
    let cells = event.target()?.dyn_into::<Element>().ok()?.closest(".review-cells").ok()??;
    let bounds = cells.get_bounding_client_rect();
    let line = |at: i32, start: f64, length: f64| {
        ((f64::from(at) - start) / length * side as f64) as usize
    };
    let row = line(event.client_y(), bounds.top(), bounds.height()).min(side - 1);
    Some(row * side + line(event.client_x(), bounds.left(), bounds.width()).min(side - 1))
}

fn standing(doubts: usize, is_checked: bool) -> String {
    match doubts {
        _ if is_checked => "Checked against the picture".to_owned(),
        0 => "No cell is in doubt".to_owned(),
        _ => format!("{} in doubt", counted(doubts, "cell is", "cells are")),
    }
}

fn cell_words(puzzle: &Puzzle, cell: usize, is_doubt: bool) -> String {
    let (side, digit) = (puzzle.size().side(), puzzle.givens().get(cell).copied().unwrap_or(0));
    let content = if digit == 0 { "empty".to_owned() } else { digit.to_string() };
    let clue = |index: usize| format!(" {}.", puzzle.clues()[index].words(puzzle.size()));
    let clues: String = clues_at(puzzle, cell).map(clue).collect();
    let question = if is_doubt { " Is that what was printed?" } else { "" };
    let (row, column) = (cell / side + 1, cell % side + 1);
    format!("Row {row}, column {column} is read as {content}.{clues}{question}")
}
