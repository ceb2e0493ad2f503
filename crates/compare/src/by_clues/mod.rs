//! The findings on variants and other sizes: what [`variant`](crate::variant) measures, judged.

mod judging;
mod work;

pub use judging::{evidence, further_evidence, within};
pub(crate) use work::ClueWork;
pub use work::notes;
