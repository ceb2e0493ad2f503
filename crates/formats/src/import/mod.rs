//! The one import driver: from the bytes of a file or a paste to [`Batch`]es of records.
//!
//! It does no I/O of its own. Text is read as it comes, so a list takes constant memory. Other
//! files are gathered, and then read a step at a time.
//!
//! ```
//! use samedoku_formats::import::{Import, Options};
//! let list = format!("4{}\n", ".".repeat(80)).repeat(1000);
//! let (mut import, mut count) = (Import::new(Some("list.txt"), &Options::default()), 0);
//! for chunk in list.as_bytes().chunks(4096) {
//!     count += import.feed(chunk).records.len();
//! }
//! count += import.finish().map(|batch| batch.records.len()).sum::<usize>();
//! assert_eq!(count, 1000);
//! ```

mod account;
mod driver;
mod one_puzzle;
mod options;
mod short_links;

pub use self::driver::Import;
pub use self::one_puzzle::OnePuzzle;
pub use self::options::{FileReader, Options};
pub use self::short_links::ShortLinks;
pub use crate::batch::{Batch, Batches, Note, Place, Progress, Skip, WholeFile};
pub use crate::crop::Crop;
pub use crate::file_kind::FileKind;
pub use crate::text::{Purpose, is_table_header};

use crate::own_link::unwrapped;

/// All that a whole file or a paste holds, as one batch. A paste has no name.
pub fn read(name: Option<&str>, bytes: &[u8], options: &Options) -> Batch {
    let mut import = Import::new(name, options);
    let mut all = import.feed(&unwrapped(bytes));
    import.finish().for_each(|batch| all.append(batch));
    all
}
