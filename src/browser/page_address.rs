//! A page cannot write its address while it works behind another, or as a reload begins. Back and
//! the reload must lead to what came of that work, and not undo it.

use serde::{Deserialize, Serialize};

use super::address;
use crate::state::route::Route;
use crate::state::store::HistoryEntry;

/// Every release reads what an earlier one saved of this.
#[derive(Default, Serialize, Deserialize)]
pub struct PageAddress {
    /// As it was when the page was last on show.
    shown: String,
    /// The last that the page has asked for since it arrived.
    wanted: Option<String>,
}

impl PageAddress {
    pub fn want(&mut self, route: &Route) {
        self.wanted = Some(route.to_string());
    }

    /// The page's latest question, if it has been visited.
    pub fn last(&self) -> Option<Route> {
        let last = self.wanted.as_ref().unwrap_or(&self.shown);
        (!last.is_empty()).then(|| address::read(last))
    }

    pub fn write(&mut self, route: &Route, entry: HistoryEntry) {
        self.shown = route.to_string();
        address::write(route, entry);
    }

    /// Notes an arrival. If that is where the page was left, gives the address that it has missed.
    pub fn arrive(&mut self, route: &Route) -> Option<Route> {
        let is_return = self.shown == route.to_string();
        self.resume(route).filter(|_| is_return)
    }

    /// Notes a reload, and gives the address that the page has missed.
    pub fn resume(&mut self, route: &Route) -> Option<Route> {
        self.shown = route.to_string();
        let missed = self.wanted.take().filter(|wanted| *wanted != self.shown)?;
        Some(address::read(&missed))
    }
}
