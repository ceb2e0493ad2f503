//! Files that hold other files, sheets or tables.

mod archives;
mod excel;
mod gallery;
mod office;
mod package;
mod part;
mod properties;

pub use self::part::{Allowance, ContainerPart, ContainerParts, Content};
use crate::cause::Cause;
use crate::file_kind::FileKind;
use crate::imprint::Imprint;

/// The parts of a file of one kind, and what it says of itself. What they unpack to is taken from
/// the allowance.
pub type Opener = fn(Vec<u8>, &Allowance) -> Result<(ContainerParts, Option<Imprint>), Cause>;

pub fn opener(kind: FileKind) -> Option<Opener> {
    match kind {
        FileKind::Gzip => Some(|bytes, allowance| Ok((archives::gzip(bytes, allowance)?, None))),
        FileKind::Tar => Some(|bytes, allowance| Ok((archives::tar(bytes, allowance)?, None))),
        FileKind::Zip => Some(|bytes, allowance| {
            let mut zip = archives::Zip::new(bytes, allowance)?;
            let imprint = Some(properties::imprint(&mut zip));
            Ok((office::parts(zip)?, imprint.filter(|it| *it != Imprint::default())))
        }),
        _ => None,
    }
}
