//! The kinds of clue. To add one, write its file and name it in `register!`.

pub(crate) mod spec;

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::meaning::Statement;
use crate::{Clue, Style, Value};
use spec::{Look, Spec};

/// What a clue is called and what it means. Its [`Figure`](crate::Figure) is what is compared.
#[derive(Clone, Copy)]
pub struct ClueKind(pub(crate) &'static Spec);

macro_rules! register {
    ($($module:ident as $name:ident,)*) => {
        $(mod $module;)*

        impl ClueKind {
            $(
                #[doc = concat!("The kind that `kinds/", stringify!($module), ".rs` describes.")]
                pub const $name: Self = Self(&$module::SPEC);
            )*

            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Adds what a clue of this kind means. That is no part of its `Spec`, so that a program
            /// which only draws does not hold it.
            pub(crate) fn state(self, clue: &Clue, statement: &mut Statement) -> Option<()> {
                $(if self == Self::$name {
                    return $module::meaning(clue, statement);
                })*
                None
            }
        }
    };
}

register! {
    killer_cage as KILLER_CAGE,
    look_and_say_cage as LOOK_AND_SAY_CAGE,
    extra_region as EXTRA_REGION,
    clone as CLONE,
    row_indexer as ROW_INDEXER,
    column_indexer as COLUMN_INDEXER,
    even as EVEN,
    odd as ODD,
    maximum as MAXIMUM,
    minimum as MINIMUM,
    candidates as CANDIDATES,
    white_dot as WHITE_DOT,
    black_dot as BLACK_DOT,
    xv as XV,
    inequality as INEQUALITY,
    quadruple as QUADRUPLE,
    thermometer as THERMOMETER,
    slow_thermometer as SLOW_THERMOMETER,
    arrow as ARROW,
    renban as RENBAN,
    whisper as WHISPER,
    palindrome as PALINDROME,
    between_line as BETWEEN_LINE,
    region_sum_line as REGION_SUM_LINE,
    sequence_line as SEQUENCE_LINE,
    entropic_line as ENTROPIC_LINE,
    modular_line as MODULAR_LINE,
    parity_line as PARITY_LINE,
    lockout_line as LOCKOUT_LINE,
    double_arrow as DOUBLE_ARROW,
    zipper_line as ZIPPER_LINE,
    little_killer as LITTLE_KILLER,
    sandwich as SANDWICH,
    x_sum as X_SUM,
    skyscraper as SKYSCRAPER,
    numbered_room as NUMBERED_ROOM,
    cage as CAGE,
    shading as SHADING,
    line as LINE,
    shape as SHAPE,
    text as TEXT,
    pointer as POINTER,
}

impl ClueKind {
    /// The kind with this id.
    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.id() == id)
    }

    /// Whether only the prose can say what it means.
    pub fn is_drawing(self) -> bool {
        [Self::CAGE, Self::SHADING, Self::LINE, Self::SHAPE, Self::TEXT, Self::POINTER]
            .contains(&self)
    }

    /// Its name in JSON and in stored data: "killer-cage".
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// Its name for people: "Killer cage".
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// How it is drawn.
    pub fn look(self) -> Look {
        self.0.look
    }

    /// How it is painted, unless its setter chose otherwise.
    pub fn style(self) -> Style {
        self.0.style
    }

    /// What it has for text.
    pub fn value(self) -> Value {
        self.0.value
    }

    /// The key under which f-puzzles stores it.
    pub fn f_puzzles_key(self) -> Option<&'static str> {
        self.0.f_puzzles
    }

    /// The constraint type under which SudokuMaker stores it.
    pub fn sudokumaker_type(self) -> Option<usize> {
        self.0.sudokumaker
    }
}

impl PartialEq for ClueKind {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for ClueKind {}

impl Hash for ClueKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for ClueKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.id())
    }
}
