//! Bringing a backup into a library, so that nothing is lost and nothing is doubled.

use std::collections::BTreeMap;

use samedoku_solver::wording::counted;

use super::merge::{Difference, RestoreMark, is_one_line_of_states, marks};
use super::reader::{Backup, traced_chunk, unpacked};
use crate::catalog::{Catalog, SavedCase};
use crate::changes::{forget, list_written};
use crate::collection::{CHUNK_PUZZLES, Collection, Id};
use crate::error::{Error, Result};
use crate::library::Library;
use crate::monitor::{Monitor, Stage};
use crate::storage::{Storage, Write};
use crate::stored::{format2, keys};
use crate::summary::Summary;
use crate::writer::{CollectionWriter, Traced};

/// What a restore is about to do.
#[derive(Default)]
struct Plan {
    writers: Vec<CollectionWriter>,
    /// The library's collections that the backup has a state of.
    recognised: Vec<Id>,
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
    /// edits of one thing, the later counts.
    pub async fn restore(&self, backup: Backup, monitor: &impl Monitor) -> Result<Summary> {
        let catalog = self.catalog().await?;
        let Backup { version, writers, mut cases } = backup;
        let mut plan = self.plan_collections(&catalog, version, writers, monitor).await?;

        // A sound state of a case beats a damaged one, whichever is the later.
        let (mut mended, mut refused) = (Vec::new(), Vec::new());
        for (case, content) in &cases {
            match self.soundness(case, content).await? {
                (false, true) => mended.push(case.id),
                (true, false) => {
                    refused.push(case.id);
                    plan.remarks.push(format!(
                        "The case “{}” is damaged in the backup, and stays as it is here.",
                        case.name
                    ));
                }
                _ => {}
            }
        }
        cases.retain(|(case, _)| !refused.contains(&case.id));
        let listed_cases = cases.len();
        let is_wanted = |catalog: &Catalog, case: &SavedCase| {
            mended.contains(&case.id)
                || catalog.case(case.id).is_none_or(|own| own.saved_at < case.saved_at)
        };
        cases.retain(|(case, _)| is_wanted(&catalog, case));

        monitor.pause().await?;
        monitor.report(Stage::Saving, 1.0);
        let saved = self.change_making_room(|catalog| {
            plan.recovered.iter().for_each(|&id| catalog.recover(id));
            let mut writes = Vec::from_iter(plan.replaced.iter().map(|&id| forget(catalog, id)));
            writes.extend(list_written(catalog, &plan.writers)?);
            for (case, content) in &cases {
                // A deleted state of the case may be the later one.
                catalog.recover(case.id);
                if is_wanted(catalog, case) {
                    catalog.put_case(case.clone());
                    writes.push(Write::Put(keys::case(case.id), content.into()));
                }
            }
            Ok(writes)
        });
        saved.await?;
        Ok(plan.summary(cases.len(), listed_cases))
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
            // Format 1 gave a collection a new id whenever it grew, so only its content tells.
            let is_candidate = |listed: &&Collection| {
                !ids.contains(&listed.id)
                    && !plan.recognised.contains(&listed.id)
                    && (version == 1 || listed.name == writer.collection.name)
            };
            let candidates: Vec<_> = catalog.collections.iter().filter(is_candidate).collect();
            let same_id = catalog.all_collections().find(|listed| listed.id == writer.id());
            let stored = match same_id {
                Some(listed) => Some(listed),
                None => self.other_state(&writer, candidates, monitor).await?,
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

    /// Whether a case can be read in the library, and whether its `content` in a backup can.
    async fn soundness(&self, case: &SavedCase, content: &[u8]) -> Result<(bool, bool)> {
        let is_sound = |bytes: &[u8]| format2::read_case(case.id, &case.name, bytes).is_some();
        let stored = self.storage.get(&keys::case(case.id)).await?;
        Ok((stored.is_some_and(|stored| is_sound(&stored)), is_sound(content)))
    }

    /// The candidate that starts with the writer's records, or that they start with. One of the
    /// same name comes first.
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
                    chunk => Vec::from_iter(marks(&chunk?)),
                };
                let backed_up = Vec::from_iter(marks(&unpacked(writer, span.chunk)));
                if !is_one_line_of_states(&stored, &backed_up) {
                    continue 'candidates;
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
        let [own_label, other_label] =
            [stored, &backed_up.collection].map(|it| it.bookkeeping.labelled_at);
        let (name, missing) = (&stored.name, difference.missing.len());
        let is_deleted = catalog.collection(stored.id).is_none();
        let is_behind = missing > 0 || !difference.edited.is_empty() || own_label < other_label;
        let is_ahead = difference.is_library_ahead || own_label > other_label;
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
        plan.recognised.push(stored.id);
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
            writer.rewrite(number, &self.chunk(&stored.spans()[number]).await?, changes);
        }
        picked(backed_up, &difference.missing).for_each(|record| writer.push_traced(record));
        writer.close();

        // Saving keeps the library's name and details if those are the later ones.
        writer.collection.name.clone_from(&backed_up.collection.name);
        writer.collection.details.clone_from(&backed_up.collection.details);
        writer.collection.ownership = backed_up.collection.ownership;
        let gaps = &mut writer.collection.gaps;
        let new = backed_up.collection.gaps.iter().filter(|gap| !stored.gaps.contains(gap));
        gaps.extend(new.cloned());
        gaps.sort_by_key(|gap| gap.after);
        writer.collection.bookkeeping.labelled_at = backed_up.collection.bookkeeping.labelled_at;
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

    fn summary(mut self, restored_cases: usize, listed_cases: usize) -> Summary {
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
        if listed_cases > restored_cases {
            let cases = counted(listed_cases - restored_cases, "case was", "cases were");
            self.remarks.push(format!("{cases} already here, in the same or a later state."));
        }
        Summary { headline, remarks: self.remarks, ..Summary::default() }
    }
}
