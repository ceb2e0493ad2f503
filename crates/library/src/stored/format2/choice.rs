//! The codes of a case's plain choices. A code is never changed, nor given to another choice.

use samedoku_compare::{FindingKind, Note, Strangers};
use samedoku_puzzle::Role;

use crate::case::Decision;
use samedoku_puzzle::Flaw;

/// A value that is stored as one byte.
pub trait Choice: Sized {
    fn code(self) -> u8;

    /// `None` if no choice has this code.
    fn of_code(code: u8) -> Option<Self>;
}

/// Makes both directions from one table, which does not compile if it lacks a choice.
macro_rules! codes {
    ($type:ty { $($code:literal => $choice:ident $(($field:path))?,)+ }) => {
        impl Choice for $type {
            fn code(self) -> u8 {
                match self {
                    $(Self::$choice $(($field))? => $code,)+
                }
            }

            fn of_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$choice $(($field))?),)+
                    _ => None,
                }
            }
        }
    };
}
pub(crate) use codes;

/// `None` if a value that is there cannot be read.
pub fn optional<T, U>(stored: Option<T>, read: impl FnOnce(T) -> Option<U>) -> Option<Option<U>> {
    stored.map_or(Some(None), |stored| read(stored).map(Some))
}

codes!(FindingKind {
    0 => Identical,
    1 => Similar,
    2 => NearCopy,
    3 => SameSolution,
    4 => KeepsGivens,
    5 => NearSolution,
    6 => WeakLead,
    7 => TooFewGivens,
    8 => None,
    9 => NotChecked,
    10 => KeepsClues,
    11 => Related,
});

codes!(Strangers {
    0 => Ordinary,
    1 => Stock,
    2 => Sparse,
    3 => ByClues,
    4 => Digs,
    5 => SameRules,
});

codes!(Note {
    0 => GivensOnly,
    1 => SharedLayout,
    2 => BothStock,
    3 => Stock(Role::Original),
    4 => Stock(Role::Suspect),
    5 => SharedCages,
    6 => StockFigures,
});

codes!(Role {
    0 => Original,
    1 => Suspect,
});

codes!(Flaw {
    0 => BreaksRules,
    1 => NoSolution,
    2 => SeveralSolutions,
    3 => TooFewGivens,
});

codes!(Decision {
    0 => Open,
    1 => Confirmed,
    2 => Dismissed,
});
