//! Opening somebody else's dossier as a case, so that it can be answered.

use std::collections::HashSet;

use samedoku_puzzle::{Both, Record};

use crate::case::{CheckOrder, Received};
use crate::changes::Destination;
use crate::checking::Follower;
use crate::collection::Id;
use crate::error::Result;
use crate::file_hash::FileHash;
use crate::library::Library;
use crate::monitor::Monitor;
use crate::storage::Storage;

impl<S: Storage> Library<S> {
    /// The case that was opened from a file with this hash, if it is still here.
    pub async fn case_from(&self, dossier: &FileHash) -> Result<Option<Id>> {
        let catalog = self.catalog().await?;
        let is_from = |files: &[FileHash]| files.iter().any(|file| file.sha256 == dossier.sha256);
        let mut books = catalog.collections.iter().filter(|it| is_from(&it.books.files));
        Ok(books.find_map(|book| Some(catalog.cases.iter().find(|it| it.has_book(book.id))?.id)))
    }

    /// Keeps the two sides of a dossier's exhibits as two collections, and checks the one against
    /// the other. Nothing stays if that fails.
    pub async fn receive(
        &self,
        dossier: FileHash,
        title: &str,
        exhibits: Vec<Both<Record>>,
        received: Received,
        monitor: &(impl Monitor + Follower),
    ) -> Result<Id> {
        let name = format!("Originals in the dossier on {title}");
        let mut cited = self.writer(&Destination::New(name)).await?;
        let mut book = self.writer(&Destination::Draft(format!("Dossier on {title}"))).await?;
        book.collection.books.note_file(dossier);
        let mut known = HashSet::new();
        for Both { original, suspect } in exhibits {
            if known.insert(original.puzzle().clone()) {
                cited.push(original);
            }
            book.push(suspect);
        }
        let ids = [cited.id(), book.id()];
        self.save(vec![cited, book]).await?;
        let order = CheckOrder { case: None, book: ids[1], originals: vec![ids[0]] };
        let opened = async {
            let id = self.check_book(&order, monitor).await?.case.id;
            let noted = self.revise_case(id, |case| {
                case.received = Some(Received { cited: ids[0], ..received.clone() });
            });
            noted.await.map(|_| id)
        };
        let outcome: Result<Id> = opened.await;
        if outcome.is_err() {
            for id in ids {
                self.delete(id).await?;
            }
            self.delete_for_good(&ids).await?;
        }
        outcome
    }
}
