//! The worker that reads PDFs and pictures. It never pauses: to cancel it is to end it.

mod pixels;

use samedoku_formats::import::Crop;
use samedoku_formats::pages::PageEvent;
use samedoku_puzzle::Record;
use samedoku_workers::vision::{Corners, Reply, Request};
use samedoku_workers::{Context, Handler, Job, Stop, WorkerKind, blob, serve};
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
        let bytes = blob::bytes(context.attachment().unchecked_ref()).await;
        let mut tell = |event| context.reply(&Reply::Pages(event));
        match (self.0, bytes) {
            (Request::Pages { .. }, Err(cause)) => tell(PageEvent::Refused(cause)),
            (Request::Pages { first, options, crop }, Ok(bytes))
                if crop == Crop::default() && samedoku_vision::takes(&bytes) =>
            {
                samedoku_vision::read_with(bytes, &options, first, &mut tell);
            }
            (Request::Pages { crop, .. }, Ok(bytes)) => {
                samedoku_vision::read_cropped(pixels::decode(&bytes).await, crop, &mut tell);
            }
            (Request::Within(corners), bytes) => {
                context.reply(&Reply::Within(read_within(bytes, corners).await));
            }
        }
        Ok(())
    }
}

async fn read_within(bytes: Result<Vec<u8>, String>, corners: Corners) -> Result<Record, String> {
    let pixels = pixels::decode(&bytes?).await.map_err(|error| error.to_string())?;
    let (width, height) = (pixels.width() as f32, pixels.height() as f32);
    let corners = corners.map(|[x, y]| [x * width, y * height]);
    samedoku_vision::read_within(&pixels, corners).ok_or("these corners enclose no grid".into())
}

fn main() {
    serve(vec![Handler::of::<Look>()]);
}
