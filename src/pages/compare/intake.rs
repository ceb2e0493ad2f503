//! Pastes, drops and opened files, on their way through the worker's readers.

use std::rc::Rc;

use samedoku_workers::Kind;
use samedoku_workers::jobs::open::Open;
use wasm_bindgen::JsCast;
use web_sys::{Blob, Element, File};
use yew::prelude::*;

use super::Act;
use crate::browser::clipboard::use_paste;
use crate::browser::events::use_document_event;
use crate::browser::files;
use crate::browser::worker::Worker;
use crate::state::compare::Action;

pub enum Source {
    Text(String),
    Files(Vec<File>),
}

/// Takes a source for a side.
pub type Take = Callback<(usize, Source)>;

pub struct Intake {
    pub take: Take,
    /// Whether the grids may be about to change.
    pub is_busy: bool,
}

#[derive(Clone)]
struct Request {
    side: usize,
    /// `None` for a paste.
    file: Option<String>,
    content: Blob,
}

/// Reads one source at a time, in the order given. With neither grid aimed at, a source goes to
/// `default_side` as that stands when its turn comes.
#[hook]
pub fn use_intake(act: &Act, default_side: usize) -> Intake {
    let queue = use_mut_ref(Vec::<Rc<Request>>::new);
    let redraw = use_force_update();
    let waiting = queue.clone();
    let take: Take = use_callback((), move |(side, source), ()| {
        waiting.borrow_mut().extend(requests(side, source).into_iter().map(Rc::new));
        redraw.force_update();
    });

    let next = queue.borrow().first().cloned();
    let (is_busy, refuse, act) = (next.is_some(), act.clone(), act.clone());
    use_effect_with(next.as_ref().map(Rc::as_ptr), move |_| {
        let running = next.map(|request| {
            let job = Open { as_pair: request.file.is_none() };
            let side = if request.side == UNAIMED { default_side } else { request.side };
            Worker::shared(Kind::Heavy).run(&job, request.content.clone().into(), move |update| {
                let Some(result) = update.outcome().map(|it| it.map_err(|it| it.to_string()))
                else {
                    return;
                };
                queue.borrow_mut().retain(|other| !Rc::ptr_eq(other, &request));
                act.emit(Action::Read { side, file: request.file.clone(), result });
            })
        });
        move || drop(running)
    });

    use_paste(
        take.reform(|text| (side_of(gloo::utils::document().active_element()), Source::Text(text))),
    );
    use_document_event("dragover", Callback::from(|event: Event| event.prevent_default()));
    let take_drop = take.clone();
    use_document_event(
        "drop",
        Callback::from(move |event: Event| {
            let side = side_of(event.target().and_then(|target| target.dyn_into().ok()));
            match event.dyn_ref().and_then(dropped) {
                Some(Source::Files(files)) if files.len() > 2 => {
                    let result =
                        Err("Compare takes one or two files; the Library takes many".to_owned());
                    refuse.emit(Action::Read {
                        side: 0,
                        file: Some("The drop".to_owned()),
                        result,
                    });
                }
                Some(source) => take_drop.emit((side, source)),
                None => {}
            }
        }),
    );
    Intake { take, is_busy }
}

const UNAIMED: usize = 2;

fn side_of(element: Option<Element>) -> usize {
    let panel = element.and_then(|element| element.closest("[data-side]").ok()?);
    panel.and_then(|panel| panel.get_attribute("data-side")?.parse().ok()).unwrap_or(UNAIMED)
}

fn dropped(event: &DragEvent) -> Option<Source> {
    let files = files::dropped(event);
    if files.is_empty() {
        return Some(Source::Text(event.data_transfer()?.get_data("text/plain").ok()?));
    }
    Some(Source::Files(files))
}

/// Two files at once are the two puzzles.
fn requests(side: usize, source: Source) -> Vec<Request> {
    match source {
        Source::Text(text) => {
            let content = files::text_blob(&text, "text/plain").ok();
            content.map(|content| Request { side, file: None, content }).into_iter().collect()
        }
        Source::Files(files) => {
            let sides = if files.len() == 1 { [side; 2] } else { [0, 1] };
            let request = |(file, side): (File, _)| Request {
                side,
                file: Some(file.name()),
                content: file.into(),
            };
            files.into_iter().zip(sides).map(request).collect()
        }
    }
}
