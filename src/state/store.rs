//! The one way in which a page's state changes.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::route::{Page, Route};

/// The id of the element round the page on show, which can take the focus.
pub const PAGE_ID: &str = "main";

/// The id of the list of short links, on whichever page.
pub const SHORT_LINKS_ID: &str = "short-links";

/// The bytes past which a text was pasted and not typed, and is the first to go for lack of room.
pub const LONG_TEXT: usize = 100_000;

/// The state of one page. It lives as long as the tab: behind other pages, and through a reload.
///
/// Fields that must not outlast a reload, such as work under way, are `#[serde(skip)]`. Each
/// action works on a clone, so large fields belong in an `Rc`.
pub trait Store: Clone + Default + Serialize + DeserializeOwned + 'static {
    /// The pages that show it.
    const PAGES: &[Page];
    /// Something that has happened.
    type Action: 'static;
    /// An effect that only this page has, such as a job for a worker.
    type Task: 'static;

    /// What it means to arrive at `route`, if that is this page's: by a link, Back or a reload, or
    /// because the user asks to try a failed worker again.
    fn arrival(route: Route) -> Option<Self::Action>;

    /// Changes the state, and touches nothing else.
    fn apply(&mut self, action: Self::Action) -> Vec<Effect<Self::Task>>;

    /// Makes a copy fit to keep for a reload. What the user will miss in it gets a message.
    fn prepare_for_reload(&mut self) {}

    /// What the user has typed or pasted. Of all its state, only these texts and its address outlast
    /// a new release, so each keeps its place in the list.
    fn texts(&self) -> Vec<String>;

    /// Takes back what an earlier release's [`Self::texts`] gave.
    fn take_texts(&mut self, texts: Vec<String>);

    /// Drops what matters least from a copy that is too large to keep for a reload. What must be
    /// given again gets a message. Says whether there was anything to drop.
    fn lighten(&mut self) -> bool {
        false
    }
}

/// Tasks are carried out at once, so that a job which one ends is heard no more. The others wait until
/// the new state is drawn. Behind another page they are dropped, and the address waits for the return.
#[derive(Debug, PartialEq)]
pub enum Effect<Task> {
    /// Moves the keyboard's focus to the element with this id.
    Focus(String),
    /// Focuses a text field, so that typing replaces what stands in it.
    SelectText(String),
    /// Scrolls the element with this id to the top of its page or dialog.
    Reveal(String),
    /// Scrolls as little as will show the element with this id.
    BringIntoView(String),
    /// Puts the page's question in the address bar. That is no arrival.
    Address(Route, HistoryEntry),
    Task(Task),
}

/// Whether Back should return to the address before this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryEntry {
    New,
    Same,
}
