//! An original's clues, laid over the picture of its match, for a person to confirm.

use samedoku_compare::variant::Edit;
use samedoku_puzzle::{Record, Size};
use samedoku_render::drawing::{Drawing, Placement};
use samedoku_render::overlay::{sample, with_edit};
use samedoku_solver::wording::counted;
use yew::prelude::*;

use super::button::Button;
use super::picture_review::placed;
use super::svg::Svg;
use super::user_text::UserText;
use crate::browser::focus;
use crate::state::proposal::Proposal;

const ID: &str = "original-review";
/// The drawing marks them all.
const MOST_LISTED: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub record: Record,
    pub proposal: Proposal,
    pub picture: AttrValue,
    pub on_change: Callback<Record>,
    pub on_close: Callback<()>,
}

#[component]
pub fn OriginalReview(Props { record, proposal, picture, on_change, on_close }: &Props) -> Html {
    use_effect_with((), |()| focus::move_without_scrolling(ID));
    let Proposal { puzzle, edits, left_out } = proposal;
    let (size, unlisted) = (puzzle.size(), edits.len().saturating_sub(MOST_LISTED));
    let drawing = edits.iter().fold(Drawing::new(puzzle), |it, edit| with_edit(it, puzzle, edit));
    let Placement { offset, side } = drawing.placement();
    let differs = |cell: &usize| edits.iter().any(|it| it.item().cells(size).contains(cell));
    let has_other_diagonals = puzzle.rules() != record.puzzle().rules();
    let take = {
        let (taken, on_change, on_close) =
            (proposal.taken_for(record), on_change.clone(), on_close.clone());
        move |_| {
            on_change.emit(taken.clone());
            on_close.emit(());
        }
    };
    html! {
        <div
            id={ID}
            class="review review-original"
            style={format!("--side:{};--offset:{offset}%;--extent:{side}%", size.side())}
            role="group"
            aria-label="Original over the picture"
            tabindex="-1"
        >
            <div class="review-board">
                <figure>
                    <div class="review-layers">
                        <div class="review-cells">
                            <img src={picture} alt="The straightened picture" draggable="false" />
                            for cell in (0..size.cells()).filter(differs) {
                                <span class="review-differs" style={placed(cell, size.side())} />
                            }
                        </div>
                    </div>
                    <figcaption>{ "The picture" }</figcaption>
                </figure>
                <figure>
                    <div class="review-layers laid-over">
                        <div class="review-cells"><img src={picture} alt="" draggable="false" /></div>
                        <Svg markup={drawing.svg()} />
                    </div>
                    <figcaption>{ "Original, in the match’s disguise, laid over it" }</figcaption>
                </figure>
            </div>
            <div class="review-controls stack">
                <p>
                    <strong>{ match edits.len() + usize::from(has_other_diagonals) {
                        0 => "Original agrees with the reading.".into(),
                        count => format!("Original differs from the reading in {}.", counted(count, "place", "places")),
                    } }</strong>
                    if !edits.is_empty() || has_other_diagonals {
                        { " Look at each in the picture: it may be a misreading, or a real change." }
                    }
                </p>
                <ul class="review-edits small">
                    if has_other_diagonals {
                        <li>{ "The diagonals differ." }</li>
                    }
                    for edit in edits.iter().take(MOST_LISTED) {
                        <li><Svg markup={sample(edit).into_string()} /><UserText text={words(edit, size)} /></li>
                    }
                    if unlisted > 0 {
                        <li>{ format!("And {unlisted} more.") }</li>
                    }
                </ul>
                if *left_out > 0 {
                    <p class="soft small">
                        { format!("Not shown: {} of Original that cannot follow this disguise.", counted(*left_out, "clue", "clues")) }
                    </p>
                }
                <p class="soft small">{ "Take it only if the picture shows all of this. That is recorded as your own check and correction." }</p>
                <div class="toolbar">
                    <Button onclick={take}>{ "Take this as the reading" }</Button>
                    <Button onclick={on_close.reform(|_| ())}>{ "Keep the reading" }</Button>
                </div>
            </div>
        </div>
    }
}

fn words(edit: &Edit, size: Size) -> String {
    match edit {
        Edit::Added(item) => format!("Only in Original: {}", item.words(size)),
        Edit::Removed(item) => format!("Only in the reading: {}", item.words(size)),
        Edit::Changed { from, to } => {
            format!("Read: {}. Original: {}", from.words(size), to.words(size))
        }
    }
}
