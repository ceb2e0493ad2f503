use std::ops::ControlFlow;

use js_sys::{Array, Uint8Array};
use samedoku_formats::import::{Batch, WholeFile};
use samedoku_formats::pages::{PageEvent, PdfOptions};
use samedoku_formats::readers::Readers;
use samedoku_puzzle::{Origin, Record};
use web_sys::Blob;

use super::request::{Corners, Reply, Request};
use super::{connection, passwords};
use crate::job::Stop;
use crate::subworker::{Heard, cores};

const NOT_LOADED: &str =
    "the reader of PDFs and pictures could not be loaded; check the connection and try again";

/// Reads a PDF or a picture. `take` gets a batch for each page, and empty ones during a wait.
///
/// `blob` is the file, unless that comes from an archive and has only its bytes.
pub async fn read_file(
    mut file: WholeFile,
    blob: Option<&Blob>,
    take: &mut impl AsyncFnMut(Batch) -> Result<ControlFlow<()>, Stop>,
) -> Result<ControlFlow<()>, Stop> {
    let blob = match (blob, std::mem::take(&mut file.bytes)) {
        (Some(blob), _) => blob.clone(),
        (None, bytes) => Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&*bytes)))?,
    };
    let (mut book, mut gave_something) = (file.book(), false);
    let (mut readers, mut was_asked) = (Readers::new(cores(), blob.size() as usize), false);
    while let Some(first) = book.next_page() {
        let ask = |turn| {
            let (passwords, wants_cut_outs) = (passwords::known(), file.wants_cut_outs);
            let options = PdfOptions { passwords, wants_cut_outs, turn };
            connection::ask(&Request::Pages { first, options, crop: file.crop }, &blob)
        };
        let running = readers.on_turn(&book, first, ask)?;
        let heard = match running {
            Some(worker) => worker.listen().await,
            None => Heard::NotLoaded,
        };
        running.take_if(|_| matches!(heard, Heard::Lost(_) | Heard::NotLoaded));
        let batch = match heard {
            Heard::Reply(Reply::Pages(PageEvent::Locked { .. })) => {
                *running = None;
                let question = passwords::Question {
                    file: file.name.as_deref().map(String::from),
                    was_wrong: was_asked,
                };
                if passwords::ask(question).await {
                    was_asked = true;
                    book.empty_batch()
                } else {
                    book.take(PageEvent::Locked { was_tried: was_asked })
                }
            }
            Heard::Reply(Reply::Pages(event)) => book.take(event),
            Heard::Reply(Reply::Within(_)) | Heard::Nothing => book.empty_batch(),
            Heard::Lost(loss) => book.lose_page(loss),
            Heard::NotLoaded => book.take(PageEvent::Refused(NOT_LOADED.into())),
        };
        gave_something |= !batch.records.is_empty() || !batch.skipped.is_empty();
        if let Some(finished) = running.take_if(|_| book.next_page().is_none()) {
            connection::release(finished);
        }
        if take(batch).await?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    if gave_something { Ok(ControlFlow::Continue(())) } else { take(file.gave_nothing(None)).await }
}

/// The puzzle between four corners of a picture, or why there is none.
pub async fn read_within(
    picture: &Blob,
    name: Option<&str>,
    corners: Corners,
) -> Result<Result<Record, String>, Stop> {
    let mut worker = connection::ask(&Request::Within(corners), picture)?;
    let mut outcome = loop {
        match worker.listen().await {
            Heard::Reply(Reply::Within(outcome)) => break outcome,
            Heard::Reply(Reply::Pages(_)) | Heard::Nothing => {}
            Heard::Lost(loss) => return Ok(Err(loss.to_string())),
            Heard::NotLoaded => return Ok(Err(NOT_LOADED.into())),
        }
    };
    connection::release(worker);
    if let Ok(Origin::Page { file, .. }) = outcome.as_mut().map(Record::origin_mut) {
        *file = name.map(Into::into);
    }
    Ok(outcome)
}
