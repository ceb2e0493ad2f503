//! The one skip policy.
//!
//! - A damaged item is skipped, and the reading goes on.
//! - A file that gives nothing at all is skipped as a whole. Among the files of an archive or a
//!   folder, one that shows no sign of a puzzle only gets a note.
//! - A file that can be read no further after it has given puzzles has broken off.

use std::sync::Arc;

use crate::batch::{Batch, FileStanding, Note, Place, Skip, WholeFile};
use crate::cause::Cause;
use crate::file_kind::FileKind;

/// What one file has given so far.
pub struct Account {
    pub file: Option<Arc<str>>,
    pub standing: FileStanding,
    has_records: bool,
    has_skips: bool,
}

impl Account {
    pub fn new(file: Option<Arc<str>>) -> Self {
        Self { file, standing: FileStanding::Chosen, has_records: false, has_skips: false }
    }

    pub fn batch(&self) -> Batch {
        Batch { file: self.file.clone(), ..Batch::default() }
    }

    pub fn skip(&self, cause: Cause) -> Skip {
        Skip::new(self.file.clone(), Place::File, cause)
    }

    pub fn count(&mut self, batch: &Batch) {
        self.has_records |=
            !batch.records.is_empty() || batch.handed_over.is_some() || batch.is_taken;
        self.has_skips |= !batch.skipped.is_empty() || batch.broke_off.is_some();
    }

    /// The file can be read no further.
    pub fn stop(&mut self, skip: Skip, batch: &mut Batch) {
        self.count(batch);
        if self.has_records {
            batch.broke_off = Some(skip);
        } else {
            self.skip_file(skip, batch);
        }
    }

    /// The file has ended. `skip` is what to say if it gave nothing.
    pub fn end(&mut self, skip: Skip, batch: &mut Batch) {
        self.count(batch);
        if !self.has_records && !self.has_skips {
            self.skip_file(skip, batch);
        }
    }

    fn skip_file(&self, skip: Skip, batch: &mut Batch) {
        let has_no_sign = skip.unread == Some(FileKind::Binary)
            || matches!(
                skip.cause,
                Cause::Empty | Cause::NoPuzzle | Cause::NoGrid | Cause::UnknownLink
            );
        match self.standing {
            FileStanding::Embedded if has_no_sign => {}
            FileStanding::AmongOthers if has_no_sign => {
                let text = "left out, as it holds no puzzle".into();
                batch.notes.push(Note { file: skip.file, text });
            }
            _ => batch.skipped.push(Skip { is_whole_file: true, ..skip }),
        }
    }
}

impl WholeFile {
    /// What to pass on if it gave neither a record nor a skip: for `reason`, or as it has no grid.
    pub fn gave_nothing(&self, reason: Option<&str>) -> Batch {
        let account = Account { standing: self.standing, ..Account::new(self.name.clone()) };
        let mut batch = account.batch();
        account.skip_file(account.skip(reason.map_or(Cause::NoGrid, Cause::malformed)), &mut batch);
        batch
    }
}
