//! The dialog in which a person shows where the grid is in a picture.

use samedoku_workers::vision::Corners;
use web_sys::{Blob, Element, Url};
use yew::prelude::*;

use crate::components::button::Button;
use crate::components::dialog::Dialog;

const NAMES: [&str; 4] = ["Top left", "Top right", "Bottom right", "Bottom left"];
const START: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];
/// How far an arrow key moves a corner, as a share of the picture. Shift makes it five times that.
const STEP: f32 = 0.004;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub picture: Blob,
    /// Where they were put before, if they were.
    pub corners: Option<Corners>,
    pub on_read: Callback<Corners>,
    pub on_close: Callback<()>,
}

#[component]
pub fn CornerPicker(props: &Props) -> Html {
    let corners = use_state(|| props.corners.unwrap_or(START));
    let frame = use_node_ref();
    let source = use_state(|| None);
    use_effect_with(props.picture.clone(), {
        let source = source.setter();
        move |picture| {
            let url = Url::create_object_url_with_blob(picture).ok();
            source.set(url.clone());
            move || url.iter().for_each(|url| drop(Url::revoke_object_url(url)))
        }
    });

    let handle = |(index, [x, y]): (usize, [f32; 2])| {
        let corners = corners.clone();
        let move_to = Callback::from(move |place: [f32; 2]| {
            let mut moved = *corners;
            moved[index] = place.map(|share| share.clamp(0.0, 1.0));
            corners.set(moved);
        });
        let onpointerdown = |event: PointerEvent| {
            let _ =
                event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        };
        let onpointermove = {
            let (frame, move_to) = (frame.clone(), move_to.clone());
            move |event: PointerEvent| {
                dragged_to(&event, &frame).into_iter().for_each(|place| move_to.emit(place))
            }
        };
        let onkeydown = move |event: KeyboardEvent| {
            if let Some([right, down]) = nudge(&event) {
                event.prevent_default();
                move_to.emit([x + right, y + down]);
            }
        };
        html! {
            <button
                type="button"
                class="corner"
                data-repeats=""
                aria-label={format!("{} corner, {:.0}% across and {:.0}% down", NAMES[index], x * 100.0, y * 100.0)}
                style={format!("left:{}%;top:{}%", x * 100.0, y * 100.0)}
                {onpointerdown} {onpointermove} {onkeydown}
            />
        }
    };
    let outline = corners.map(|[x, y]| format!("{x},{y}")).join(" ");
    let placed = *corners;
    html! {
        <Dialog class="wide" title="Where is the grid?" on_close={&props.on_close}>
            <div class="stack">
                <p class="soft">{ "Drag each ring onto a corner of the grid, or move it with the arrow keys." }</p>
                <div class="corners" ref={frame.clone()}>
                    <img src={(*source).clone()} alt="Your picture" draggable="false" />
                    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><polygon points={outline} /></svg>
                    { for placed.into_iter().enumerate().map(handle) }
                </div>
                <div class="toolbar">
                    <Button class="primary" onclick={props.on_read.reform(move |_| placed)}>{ "Read this grid" }</Button>
                </div>
            </div>
        </Dialog>
    }
}

fn dragged_to(event: &PointerEvent, frame: &NodeRef) -> Option<[f32; 2]> {
    let is_held = event.target_unchecked_into::<Element>().has_pointer_capture(event.pointer_id());
    let bounds = frame.cast::<Element>().filter(|_| is_held)?.get_bounding_client_rect();
    let across = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
    let down = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
    Some([across as f32, down as f32])
}

fn nudge(event: &KeyboardEvent) -> Option<[f32; 2]> {
    let step = if event.shift_key() { 5.0 * STEP } else { STEP };
    match event.key().as_str() {
        "ArrowLeft" => Some([-step, 0.0]),
        "ArrowRight" => Some([step, 0.0]),
        "ArrowUp" => Some([0.0, -step]),
        "ArrowDown" => Some([0.0, step]),
        _ => None,
    }
}
