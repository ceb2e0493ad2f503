//! Bringing a backup into a library, so that nothing is lost and nothing is doubled.

use std::collections::BTreeMap;

use samedoku_solver::wording::counted;

use super::merge::{Difference, RestoreMark, first_import, marks, may_be_one, with_later_edits};
use super::reader::{Backup, traced_chunk, unpacked};
use crate::catalog::Catalog;
use crate::changes::{forget, list_written};
use crate::collection::{CHUNK_PUZZLES, Collection, Id};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::stamps::Field;
use crate::storage::Storage;
use crate::summary::Summary;
use crate::writer::{CollectionWriter, Traced, traced};

/// What a restore is about to do.
#[derive(Default)]
struct Plan {
    writers: Vec<CollectionWriter>,
    /// The library's collections that the backup has a state of, by their ids there.
    recognised: BTreeMap<Id, Id>,
    /// Those of them that are deleted, and come back.
    recovered: Vec<Id>,
    /// Those that are deleted and damaged.
    replaced: Vec<Id>,
    /// How many puzzles come into the library, and into how many collections.
    puzzles: usize,
    collections: usize,
    remarks: Vec<String>,
}

impl<S: Storage> Library<S> {
    /// Adds what a backup has and the library lacks, all or nothing, and says what it did. Of two
    /// edits of one field, the later counts.
    pub async fn restore(&self, backup: Backup, monitor: &impl Monitor) -> Result<Summary> {
        let catalog = self.catalog().await?;
        let Backup { version, writers, cases } = backup;
        let mut plan = self.plan_collections(&catalog, version, writers, monitor).await?;
        let cases = self.plan_cases(&catalog, cases, &plan.recognised).await?;
        monitor.pause().await?;
        monitor.report(Stage::Saving, 1.0);
        let saved = self.change(|catalog| {
            plan.recovered.iter().for_each(|&id| catalog.recover(id));
            let mut writes = Vec::from_iter(plan.replaced.iter().map(|&id| forget(catalog, id)));
            writes.extend(list_written(catalog, &plan.writers)?);
            writes.extend(cases.list(catalog)?);
            Ok(writes)
        });
        saved.await?;
        let restored_cases = cases.restored();
        plan.remarks.extend(cases.remarks());
        Ok(plan.summary(restored_cases))
    }

    /// `version` is the backup's format.
    async fn plan_collections(
        &self,
        catalog: &Catalog,
        version: u32,
        writers: Vec<CollectionWriter>,
        monitor: &impl Monitor,
    ) -> Result<Plan> {
        let (ids, mut plan) =
            (Vec::from_iter(writers.iter().map(CollectionWriter::id)), Plan::default());
        for writer in writers {
            // Another browser, or a second import, gives a collection another id.
            let is_candidate = |listed: &&Collection| {
                !ids.contains(&listed.id)
                    && !plan.recognised.values().any(|&id| id == listed.id)
                    && may_be_one(listed, &writer.collection, version)
            };
            let candidates: Vec<_> = catalog.collections.iter().filter(is_candidate).collect();
            let deleted = catalog.deleted_collections.iter().find(|it| it.id == writer.id());
            let stored = match catalog.collection(writer.id()) {
                Some(listed) => Some(listed),
                None => self.other_state(&writer, candidates, monitor).await?.or(deleted),
            };
            match stored {
                Some(stored) => match self
                    .plan_merge(&mut plan, catalog, stored, &writer, monitor)
                    .await
                {
                    // A damaged collection that the user has deleted makes way.
                    Err(Error::DamagedCollection(_)) if catalog.collection(stored.id).is_none() => {
                        plan.replaced.push(stored.id);
                        plan.add(writer);
                    }
                    outcome => outcome?,
                },
                None => plan.add(writer),
            }
        }
        Ok(plan)
    }

    /// The candidate that began with the same file or paste as the writer, whatever either has
    /// gained since. One of the same name comes first.
    async fn other_state<'a>(
        &self,
        writer: &CollectionWriter,
        mut candidates: Vec<&'a Collection>,
        monitor: &impl Monitor,
    ) -> Result<Option<&'a Collection>> {
        candidates.sort_by_key(|candidate| candidate.name != writer.collection.name);
        'candidates: for candidate in candidates {
            for span in candidate.spans().iter().take(writer.chunks.len()) {
                let stored = match self.chunk(span).await {
                    Err(Error::DamagedCollection(_)) => continue 'candidates,
                    chunk => first_import(&chunk?),
                };
                let backed_up = first_import(&unpacked(writer, span.chunk));
                let common = stored.len().min(backed_up.len());
                if stored[..common] != backed_up[..common] {
                    continue 'candidates;
                } else if common < CHUNK_PUZZLES {
                    break;
                }
                monitor.pause().await?;
            }
            return Ok(Some(candidate));
        }
        Ok(None)
    }

    async fn plan_merge(
        &self,
        plan: &mut Plan,
        catalog: &Catalog,
        stored: &Collection,
        backed_up: &CollectionWriter,
        monitor: &impl Monitor,
    ) -> Result<()> {
        let difference = self.difference(stored, backed_up, monitor).await?;
        let [own, other] = [stored, &backed_up.collection].map(|it| &it.bookkeeping.stamps);
        let is_renamed = other.at(Field::Name) > own.at(Field::Name);
        let name = if is_renamed { &backed_up.collection.name } else { &stored.name };
        let missing = difference.missing.len();
        let is_deleted = catalog.collection(stored.id).is_none();
        let (own_books, other_books) = (&stored.books, &backed_up.collection.books);
        let is_behind = missing > 0
            || !difference.edited.is_empty()
            || other.has_later_than(own)
            || !own_books.later_in(other_books).is_empty();
        let is_ahead = difference.is_library_ahead
            || own.has_later_than(other)
            || !other_books.later_in(own_books).is_empty();
        let gain = match missing {
            0 => "its later details were taken".into(),
            _ => counted(missing, "puzzle was added", "puzzles were added"),
        };
        plan.remarks.push(match (is_behind, is_ahead) {
            (false, _) if is_deleted => format!("“{name}” had been deleted, and is back."),
            (false, false) => format!("“{name}” was already here."),
            (false, true) => {
                format!("“{name}” is newer here than in the backup, and stays as it is.")
            }
            (true, false) => format!("“{name}” is newer in the backup: {gain}."),
            (true, true) => format!("“{name}” has changed both here and in the backup: {gain}."),
        });
        plan.recognised.insert(backed_up.id(), stored.id);
        plan.recovered.extend(is_deleted.then_some(stored.id));
        plan.puzzles += missing + if is_deleted { stored.puzzles } else { 0 };
        plan.collections += usize::from(is_deleted || missing > 0);
        if is_behind {
            plan.writers.push(self.merged(stored, backed_up, &difference).await?);
        }
        Ok(())
    }

    async fn difference(
        &self,
        stored: &Collection,
        backed_up: &CollectionWriter,
        monitor: &impl Monitor,
    ) -> Result<Difference> {
        let [mut own, mut other]: [Vec<RestoreMark>; 2] = Default::default();
        for span in stored.spans() {
            own.extend(marks(&self.chunk(&span).await?));
            monitor.pause().await?;
        }
        for number in 0..backed_up.chunks.len() {
            other.extend(marks(&unpacked(backed_up, number)));
            monitor.pause().await?;
        }
        Ok(Difference::between(&own, &other))
    }

    async fn merged(
        &self,
        stored: &Collection,
        backed_up: &CollectionWriter,
        difference: &Difference,
    ) -> Result<CollectionWriter> {
        let stored = self.converted(stored).await?;
        let mut writer = self.writer_after(&stored).await?;
        let (in_backup, in_library): (Vec<_>, Vec<_>) = difference.edited.iter().copied().unzip();
        let mut changes: BTreeMap<usize, BTreeMap<usize, Traced>> = BTreeMap::new();
        for (index, record) in in_library.into_iter().zip(picked(backed_up, &in_backup)) {
            changes.entry(index / CHUNK_PUZZLES).or_default().insert(index % CHUNK_PUZZLES, record);
        }
        for (number, changes) in changes {
            let chunk = self.chunk(&stored.spans()[number]).await?;
            let merged = |(index, other)| (index, with_later_edits(traced(&chunk, index), other));
            writer.rewrite(number, &chunk, changes.into_iter().map(merged).collect());
        }
        writer.collection.books.adopt(&backed_up.collection.books);
        picked(backed_up, &difference.missing).for_each(|record| writer.push_traced(record));
        writer.close();

        let (own, other) = (&mut writer.collection, &backed_up.collection);
        let [own_stamp, other_stamp] =
            [&*own, other].map(|it| it.bookkeeping.stamps.at(Field::Gaps));
        if other_stamp > own_stamp && !difference.is_library_ahead {
            own.gaps.clone_from(&other.gaps);
        } else if !difference.missing.is_empty() {
            own.gaps.extend(other.gaps.iter().filter(|gap| !stored.gaps.contains(gap)).cloned());
            own.gaps.sort_by_key(|gap| gap.after);
        }
        own.take_later_labels(other);
        Ok(writer)
    }
}

/// The records of a backup's writer at these indices, which rise.
fn picked(writer: &CollectionWriter, indices: &[usize]) -> impl Iterator<Item = Traced> {
    indices.chunk_by(|one, next| one / CHUNK_PUZZLES == next / CHUNK_PUZZLES).flat_map(|run| {
        let records = traced_chunk(writer, run[0] / CHUNK_PUZZLES);
        run.iter().map(move |index| records[index % CHUNK_PUZZLES].clone())
    })
}

impl Plan {
    fn add(&mut self, writer: CollectionWriter) {
        self.puzzles += writer.collection.puzzles;
        self.collections += 1;
        self.writers.push(writer);
    }

    fn summary(self, restored_cases: usize) -> Summary {
        let puzzles = counted(self.puzzles, "puzzle", "puzzles");
        let puzzles =
            format!("{puzzles} in {}", counted(self.collections, "collection", "collections"));
        let cases = counted(restored_cases, "case", "cases");
        let headline = match (self.puzzles, restored_cases) {
            (0, 0) if self.writers.is_empty() => {
                "The library already holds all of this backup".into()
            }
            (0, 0) => "Restored the backup’s later details".into(),
            (0, _) => format!("Restored {cases}"),
            (_, 0) => format!("Restored {puzzles}"),
            _ => format!("Restored {puzzles}, and {cases}"),
        };
        Summary { headline, remarks: self.remarks, ..Summary::default() }
    }
}
