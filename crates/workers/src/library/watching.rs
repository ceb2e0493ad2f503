//! Keeping the page up with what the library holds.

use js_sys::Promise;
use wasm_bindgen_futures::JsFuture;
use web_sys::BroadcastChannel;

use super::database::{CHANNEL, Database, library};
use super::protocol::{Contents, Reply};
use crate::job::{Context, Stop};

pub async fn watch(context: &Context<Reply>) -> Result<(), Stop> {
    let channel = BroadcastChannel::new(CHANNEL)?;
    library().await.migrate().await?;
    loop {
        let change = Promise::new(&mut |resolve, _| channel.set_onmessage(Some(&resolve)));
        send_contents(context).await?;
        JsFuture::from(change).await?;
        context.pause().await?;
    }
}

pub async fn send_contents(context: &Context<Reply>) -> Result<(), Stop> {
    let library = library().await;
    let unsaved = match library.storage() {
        Database::Indexed(_) => None,
        Database::Memory(_, reason) => Some(reason.to_string()),
    };
    context.reply(&Reply::Contents(Contents { catalog: library.catalog().await?, unsaved }));
    Ok(())
}
