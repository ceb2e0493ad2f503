use serde::{Deserialize, Serialize};

/// Whose some originals are, which decides what a match with them shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ownership {
    /// The user's, unless they are seen to come from a generator that shuffles a few seeds.
    #[default]
    Own,
    /// The user's, who has shuffled seeds of their own.
    OwnSeeds,
    /// Anyone may use them.
    Public,
}
