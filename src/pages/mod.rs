//! One folder for each page. Pages reach one another only through the address.

pub mod chessman;
pub mod compare;
pub mod help;
pub mod library;

/// One arrival at a page that is not yet on a store.
#[derive(Clone)]
pub struct Visit(std::rc::Rc<String>);

impl Visit {
    pub fn now() -> Self {
        let hash = gloo::utils::window().location().hash().unwrap_or_default();
        Self(hash.split_once('?').map_or("", |(_, query)| query).to_owned().into())
    }

    pub fn query(&self) -> &str {
        &self.0
    }
}

impl PartialEq for Visit {
    fn eq(&self, other: &Self) -> bool {
        std::rc::Rc::ptr_eq(&self.0, &other.0)
    }
}
