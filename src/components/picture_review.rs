//! A picture beside the grid that was read from it, for a person to check.

use samedoku_puzzle::Record;
use samedoku_render::cut_out;
use samedoku_render::drawing::{Drawing, Mark};
use samedoku_solver::wording::counted;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::button::Button;
use crate::browser::events::is_modified;
use crate::state::review::{ReviewKey, cursor_after, first_cursor};

const SIDE: usize = 9;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// A record that was read from a picture.
    pub record: Record,
    /// Each correction, at once, so that none is lost.
    pub on_change: Callback<Record>,
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PictureReview(Props { record, on_change, children }: &Props) -> Html {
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
    let onclick =
        press.filter_reform(|event: MouseEvent| cell_under(&event).map(ReviewKey::Choose));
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
                <span class="review-doubt" style={placed(cell)} />
            }
            <span class="review-cursor" style={placed(cursor)} />
        </>
    };
    let drawing =
        Drawing::new(record.puzzle()).marked(doubts.iter().copied(), Mark::Doubt).backdrop();
    let inset = drawing.placement();
    html! {
        <div class="review">
            <div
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
                        <span class="review-cursor" style={placed(cursor)} />
                    </div>
                </div>
            </div>
            <div class="review-controls stack">
                <div class="review-question">
                    if let Some(source) = &*cut_out {
                        <div class="review-loupe" style={placed(cursor)}>
                            <img src={source} alt="" draggable="false" />
                        </div>
                    }
                    <p role="status">
                        <strong>{ standing(doubts.len(), reading.checked) }</strong><br />
                        { cell_words(cursor, digit, doubts.contains(&cursor)) }
                    </p>
                </div>
                <div class="review-digits" role="group" aria-label="What the picture shows in this cell">
                    for choice in (1..=SIDE as u8).chain([0]) {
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

fn placed(cell: usize) -> String {
    format!("--row:{};--column:{}", cell / SIDE, cell % SIDE)
}

fn cell_under(event: &MouseEvent) -> Option<usize> {
    let cells = event.target()?.dyn_into::<Element>().ok()?.closest(".review-cells").ok()??;
    let bounds = cells.get_bounding_client_rect();
    let line = |at: i32, start: f64, length: f64| {
        ((f64::from(at) - start) / length * SIDE as f64) as usize
    };
    let row = line(event.client_y(), bounds.top(), bounds.height()).min(SIDE - 1);
    Some(row * SIDE + line(event.client_x(), bounds.left(), bounds.width()).min(SIDE - 1))
}

fn standing(doubts: usize, is_checked: bool) -> String {
    match doubts {
        _ if is_checked => "Checked against the picture".to_owned(),
        0 => "No cell is in doubt".to_owned(),
        _ => format!("{} in doubt", counted(doubts, "cell is", "cells are")),
    }
}

fn cell_words(cell: usize, digit: u8, is_doubt: bool) -> String {
    let content = if digit == 0 { "empty".to_owned() } else { digit.to_string() };
    let question = if is_doubt { " Is that what was printed?" } else { "" };
    format!("Row {}, column {} is read as {content}.{question}", cell / SIDE + 1, cell % SIDE + 1)
}
