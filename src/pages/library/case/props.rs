use std::rc::Rc;

use samedoku_library::case::Case;
use yew::prelude::*;

use crate::pages::library::parts::Store;
use crate::state::library::{Action, CaseAction};

#[derive(Properties)]
pub struct CaseProps {
    pub store: Store,
    pub case: Rc<Case>,
}

/// The store holds the case, and a case is too large to compare at each render.
impl PartialEq for CaseProps {
    fn eq(&self, other: &Self) -> bool {
        self.store == other.store
    }
}

/// A handler that makes a [`CaseAction`] of each event.
pub fn on_case<Input>(
    store: &Store,
    action: impl Fn(Input) -> CaseAction + 'static,
) -> Callback<Input> {
    store.on(move |input| Action::Case(action(input)))
}
