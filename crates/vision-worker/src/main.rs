//! The worker that reads PDFs and pictures. It never pauses: to cancel it is to end it.

mod pixels;

use js_sys::Uint8Array;
use samedoku_formats::import::FileKind;
use samedoku_formats::pages::PageEvent;
use samedoku_workers::vision::{Reply, Request};
use samedoku_workers::{Context, Handler, Job, Stop, WorkerKind, serve};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Look(Request);

impl Job for Look {
    const NAME: &'static str = Request::JOB;
    const WORKER: WorkerKind = WorkerKind::Heavy;
    type Reply = Reply;

    async fn run(self, context: Context<Reply>) -> Result<(), Stop> {
        let bytes = context.attachment().unchecked_ref::<Uint8Array>().to_vec();
        let mut tell = |event| context.reply(&Reply::Pages(event));
        match self.0 {
            Request::Pages { first } if FileKind::of(&bytes) == FileKind::Pdf => {
                samedoku_vision::read(bytes, first, &mut tell);
            }
            Request::Pages { .. } => match pixels::decode(&bytes).await {
                Ok(pixels) => samedoku_vision::read_pixels(&pixels, &mut tell),
                Err(error) => tell(PageEvent::Refused(error.to_string())),
            },
            Request::Within(corners) => {
                let pixels = pixels::decode(&bytes).await.map_err(|error| error.to_string());
                context.reply(&Reply::Within(pixels.and_then(|pixels| {
                    let (width, height) = (pixels.width() as f32, pixels.height() as f32);
                    let corners = corners.map(|[x, y]| [x * width, y * height]);
                    let record = samedoku_vision::read_within(&pixels, corners);
                    record.ok_or_else(|| "these corners enclose no grid".to_owned())
                })));
            }
        }
        Ok(())
    }
}

fn main() {
    serve(vec![Handler::of::<Look>()]);
}
