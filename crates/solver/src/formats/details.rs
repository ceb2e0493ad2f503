use serde::{Deserialize, Serialize};

/// What is known about a puzzle besides its givens, in the input's own words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// Its title.
    pub title: Option<String>,
    /// Who set it.
    pub author: Option<String>,
    /// Its date, as written.
    pub date: Option<String>,
    /// Where it appeared.
    pub source: Option<String>,
}
