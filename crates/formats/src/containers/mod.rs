//! Files that hold other files, sheets or tables.

mod archives;
mod excel;
mod gallery;
mod office;
mod package;
mod part;

pub use self::part::{Allowance, ContainerPart, ContainerParts, Content};
use crate::cause::Cause;
use crate::file_kind::FileKind;

/// The parts of a file of one kind. What they unpack to is taken from the allowance.
pub type Opener = fn(Vec<u8>, &Allowance) -> Result<ContainerParts, Cause>;

pub fn opener(kind: FileKind) -> Option<Opener> {
    match kind {
        FileKind::Gzip => Some(archives::gzip),
        FileKind::Tar => Some(archives::tar),
        FileKind::Zip => {
            Some(|bytes, allowance| office::parts(archives::Zip::new(bytes, allowance)?))
        }
        _ => None,
    }
}
