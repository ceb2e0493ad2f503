use std::rc::Rc;

use samedoku_library::case::Case;
use yew::prelude::*;

use crate::pages::library::parts::Store;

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
