//! Keeping the page up with what the library holds.

use js_sys::Promise;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::JsFuture;
use web_sys::BroadcastChannel;

use super::database::{CHANNEL, Database, library};
use super::reply::{Contents, Reply};
use crate::job::{Context, Job, Stop};

/// Sends the [`Contents`] now, and after each change in any tab.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watch;

impl Job for Watch {
    const NAME: &'static str = "watch";
    type Reply = Reply<()>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let channel = BroadcastChannel::new(CHANNEL)?;
        library().await.migrate().await?;
        loop {
            let change = Promise::new(&mut |resolve, _| channel.set_onmessage(Some(&resolve)));
            send_contents(&context).await?;
            JsFuture::from(change).await?;
            context.pause().await?;
        }
    }
}

pub async fn send_contents(context: &Context<Reply<impl Serialize>>) -> Result<(), Stop> {
    let library = library().await;
    let unsaved = match library.storage() {
        Database::Indexed(_) => None,
        Database::Memory(_, reason) => Some(reason.to_string()),
    };
    context.reply(&Reply::Contents(Contents { catalog: library.catalog().await?, unsaved }));
    Ok(())
}
