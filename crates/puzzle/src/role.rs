use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The side that a puzzle takes in a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    /// The setter's puzzle, always shown on the left.
    Original,
    /// The puzzle in question.
    Suspect,
}

impl Role {
    /// Both, in the order in which they are shown.
    pub const ALL: [Self; 2] = [Self::Original, Self::Suspect];

    /// "Original" or "Suspect".
    pub fn name(self) -> &'static str {
        match self {
            Self::Original => "Original",
            Self::Suspect => "Suspect",
        }
    }

    /// The other side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Original => Self::Suspect,
            Self::Suspect => Self::Original,
        }
    }
}

/// One value for each [`Role`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Both<T> {
    /// The original's.
    pub original: T,
    /// The suspect's.
    pub suspect: T,
}

impl<T> Both<T> {
    /// The two values.
    pub fn new(original: T, suspect: T) -> Self {
        Self { original, suspect }
    }

    /// What `value` gives for each role.
    pub fn from_fn(mut value: impl FnMut(Role) -> T) -> Self {
        Self::new(value(Role::Original), value(Role::Suspect))
    }

    /// Borrows both.
    pub fn as_ref(&self) -> Both<&T> {
        Both::new(&self.original, &self.suspect)
    }

    /// Changes both in the same way.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Both<U> {
        Both::new(change(self.original), change(self.suspect))
    }

    /// The same values in each other's roles.
    #[must_use]
    pub fn swapped(self) -> Self {
        Self::new(self.suspect, self.original)
    }

    /// The original's value, then the suspect's.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        [&self.original, &self.suspect].into_iter()
    }
}

impl<T> Both<Option<T>> {
    /// Both values, unless one is missing.
    pub fn transpose(self) -> Option<Both<T>> {
        Some(Both::new(self.original?, self.suspect?))
    }
}

impl<T> Index<Role> for Both<T> {
    type Output = T;

    fn index(&self, role: Role) -> &T {
        match role {
            Role::Original => &self.original,
            Role::Suspect => &self.suspect,
        }
    }
}

impl<T> IndexMut<Role> for Both<T> {
    fn index_mut(&mut self, role: Role) -> &mut T {
        match role {
            Role::Original => &mut self.original,
            Role::Suspect => &mut self.suspect,
        }
    }
}
