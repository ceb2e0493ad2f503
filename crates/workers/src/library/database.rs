//! This worker's one library: in IndexedDB or, failing that, in its memory.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Date, Math};
use samedoku_library::{Library, Memory, Result, Storage, Timestamp, Values, Write};
use web_sys::{BroadcastChannel, Url};

use super::indexed::{Indexed, is_named};
use crate::message;

/// Hears of each change to the catalog, in every tab.
pub const CHANNEL: &str = "samedoku-library";

pub enum Database {
    Indexed(Indexed),
    /// With the reason why.
    Memory(Memory, &'static str),
}

thread_local! {
    static OPEN: RefCell<Option<Rc<Library<Database>>>> = const { RefCell::new(None) };
}

/// The library, which is opened on first need.
pub async fn library() -> Rc<Library<Database>> {
    if let Some(open) = OPEN.with_borrow(Clone::clone) {
        return open;
    }
    let database = match Indexed::open(forget).await {
        Ok(indexed) => Database::Indexed(indexed),
        Err(error) if is_named(&error, "VersionError") => Database::Memory(
            Memory::default(),
            "The stored library is from a newer Samedoku, and is left untouched. Reload the page \
             to update it.",
        ),
        Err(_) => Database::Memory(Memory::default(), "This browser gives the page no storage."),
    };
    let opened = Library::new(database, || Date::now() as Timestamp, Math::random().to_bits())
        .with_utc_offset(|| Date::new_0().get_timezone_offset() as i32 * -60)
        .with_app_address(app_address());
    OPEN.with_borrow_mut(|open| open.get_or_insert(opened.into()).clone())
}

/// A worker's script lies in a folder beside the page.
fn app_address() -> String {
    let page = Url::new_with_base("..", &message::scope().location().href());
    page.map(|page| page.href()).unwrap_or_default()
}

fn forget() {
    OPEN.take();
    announce();
}

fn announce() {
    if let Ok(channel) = BroadcastChannel::new(CHANNEL) {
        let _ = channel.post_message(&true.into());
        channel.close();
    }
}

impl Storage for Database {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        match self {
            Self::Indexed(indexed) => indexed.get(key).await,
            Self::Memory(memory, _) => memory.get(key).await,
        }
    }

    async fn get_all(&self, prefix: &str) -> Result<Values> {
        match self {
            Self::Indexed(indexed) => indexed.get_all(prefix).await,
            Self::Memory(memory, _) => memory.get_all(prefix).await,
        }
    }

    async fn commit(&self, prefix: &str, expected: &Values, writes: &[Write<'_>]) -> Result<bool> {
        let is_saved = match self {
            Self::Indexed(indexed) => indexed.commit(prefix, expected, writes).await?,
            Self::Memory(memory, _) => memory.commit(prefix, expected, writes).await?,
        };
        // Keys that are worked out in the background are no news.
        let is_news = |write: &Write| match write {
            Write::Put(key, _) => key.starts_with(prefix),
            Write::Delete(_) | Write::DeleteAll(_) => true,
        };
        if is_saved && writes.iter().any(is_news) {
            announce();
        }
        Ok(is_saved)
    }
}
