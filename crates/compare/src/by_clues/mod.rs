//! The findings on variants and other sizes: what [`variant`](crate::variant) measures, judged.

mod judging;
mod work;

pub use judging::{evidence, evidence_of_givens, findings, within};
pub(crate) use work::ClueWork;
pub use work::notes;
