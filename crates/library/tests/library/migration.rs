//! Stored libraries of every format.

use pollster::block_on;
use samedoku_library::case::{Case, Decision, Overview, Standing};
use samedoku_library::{Destination, Error, Library, Storage, Values};
use samedoku_puzzle::{Detail, Origin, Record};

use crate::collections::records_of_every_kind;
use crate::support::*;

const FORMAT_1: &str = "library-1.json";

async fn all_values(storage: &Frail) -> Values {
    storage.get_all("").await.unwrap()
}

async fn migrated() -> (Values, Vec<(String, Vec<Record>)>) {
    let storage = Frail::new(stored_fixture(FORMAT_1));
    let library = library_in(storage.clone());
    library.migrate().await.unwrap();
    (all_values(&storage).await, contents(&library).await)
}

#[test]
fn a_database_and_a_backup_of_format_1_open_whole() {
    block_on(async {
        let (values, converted) = migrated().await;
        assert!(!values.keys().any(|key| key == "catalog" || key.ends_with("/notes")));
        let [(sample_name, sample), (cafe_name, cafe)] = &converted[..] else { panic!() };
        assert_eq!(
            (&**sample_name, sample.len(), &**cafe_name, cafe.len()),
            ("Sample", 28, "Café", 5)
        );
        assert_eq!(sample[1].details().get(Detail::Author), Some("Setter B"));
        assert_eq!(cafe[4].origin().place().unwrap(), "Café.txt, line 5");
        assert!(sample[26].puzzle().known().lacks_clues());
        assert!(sample[26].warnings()[0].as_str().contains("Importing it again"));

        let restored = empty_library();
        restore(&restored, &fixture("library-1.samedoku")).await;
        assert_eq!(contents(&restored).await, converted);
    });
}

#[test]
fn a_migration_that_is_cut_off_loses_nothing_and_is_taken_up_again() {
    block_on(async {
        let (finished, whole) = migrated().await;
        for commits in [0, 1] {
            let storage = Frail::new(stored_fixture(FORMAT_1));
            storage.commits_left.set(commits);
            assert!(library_in(storage.clone()).migrate().await.is_err());

            let reopened = library_in(storage.clone());
            assert_eq!(contents(&reopened).await, whole);
            storage.commits_left.set(usize::MAX);
            reopened.migrate().await.unwrap();
            assert_eq!(all_values(&storage).await, finished);
        }
    });
}

#[test]
fn with_full_storage_format_1_is_read_backed_up_and_deleted_from() {
    block_on(async {
        let (whole, storage) = (migrated().await.1, Frail::new(stored_fixture(FORMAT_1)));
        storage.room.set(0);
        let library = library_in(storage.clone());
        library.migrate().await.unwrap();
        assert_eq!(all_values(&storage).await, stored_fixture(FORMAT_1));
        assert_eq!(contents(&library).await, whole);

        let elsewhere = empty_library();
        restore(&elsewhere, &back_up(&library).await).await;
        assert_eq!(contents(&elsewhere).await, whole);

        let sample = library.catalog().await.unwrap().collections[0].id;
        let added = library.add_records(&Destination::Existing(sample), lines(0..1)).await;
        assert_eq!(added, Err(Error::Full));
        library.delete(sample).await.unwrap();
        assert_eq!(contents(&library).await, whole[1..]);
        storage.room.set(usize::MAX);
        library.migrate().await.unwrap();
        assert_eq!(contents(&library).await, whole[1..]);
        assert_eq!(storage.get("catalog").await, Ok(None));
    });
}

/// The fixture of this name as a database, and as a backup that is restored to an empty library.
async fn stored_and_restored(name: &str) -> (Library<impl Storage>, Library<impl Storage>) {
    let restored = empty_library();
    restore(&restored, &fixture(&format!("{name}.samedoku"))).await;
    (library_in(Frail::new(stored_fixture(&format!("{name}.json")))), restored)
}

#[test]
fn a_database_and_a_backup_of_format_2_open_whole() {
    block_on(async {
        let (stored, restored) = stored_and_restored("library-2").await;
        let whole = contents(&stored).await;
        assert_eq!(contents(&restored).await, whole);

        let mut expected = records_of_every_kind();
        // Format 2 kept no printed page.
        if let Origin::Page { printed, .. } = expected[1].origin_mut() {
            *printed = None;
        }
        expected[2].details_mut().set(Detail::Title, "Edited");
        expected.iter_mut().for_each(|record| record.details_mut().set(Detail::Author, "Setter A"));
        assert_eq!(whole[2], ("Every kind".into(), expected));
        let catalog = stored.catalog().await.unwrap();
        assert_eq!(Vec::from_iter(catalog.deleted().map(|(_, name)| name)), ["Deleted"]);
        assert!(catalog.is_backed_up());
    });
}

async fn cases(library: &Library<impl Storage>) -> Vec<Case> {
    let mut cases = Vec::new();
    for saved in &library.catalog().await.unwrap().cases {
        cases.push(library.case(saved.id).await.unwrap());
    }
    cases.sort_by_key(|case| case.entries.len());
    cases
}

#[test]
fn the_cases_of_format_2_open_with_their_marks_and_proofs() {
    block_on(async {
        let (stored, restored) = stored_and_restored("cases-2").await;
        let whole = cases(&stored).await;
        assert_eq!(cases(&restored).await, whole);
        let [mixed, sample] = &whole[..] else { panic!() };

        let decided = |decision| sample.entries.iter().filter(|it| it.decision == decision).count();
        assert_eq!([Decision::Confirmed, Decision::Dismissed].map(decided), [1, 1]);
        assert!(sample.entries.iter().any(|entry| entry.note == "Seen in print"));
        assert_eq!((sample.entries.len(), &*sample.claim.claimant), (24, "Setter A"));

        let words = Overview::of(sample);
        assert_eq!(words.headline(), "8 of 24 puzzles are copies");
        assert!(words.chance().unwrap().ends_with("would have even one."));
        stored.change_case(sample.id, &[]).await.unwrap();
        assert_eq!(&stored.case(sample.id).await.unwrap(), sample);

        let [killer, stranger, photo] = &mixed.entries[..] else { panic!() };
        let standings = [killer, stranger, photo].map(|entry| entry.standing());
        assert_eq!(standings, [Standing::Copy, Standing::Clear, Standing::Copy]);
        assert_eq!(killer.suspect.record.puzzle().clues().len(), 27);
        assert_eq!(stranger.archived_in.as_deref(), Some("Mine"));
        let found = photo.found.as_ref().unwrap();
        let proof = &found.finding.evidence.as_ref().unwrap().disguise;
        let lined_up = proof.apply(found.original.record.puzzle());
        assert_eq!(lined_up.as_ref(), Some(photo.suspect.record.puzzle()));
    });
}

#[test]
fn the_books_and_cases_of_format_3_open_whole() {
    block_on(async {
        let (stored, restored) = stored_and_restored("cases-3").await;
        let (records, whole) = (contents(&stored).await, cases(&stored).await);
        assert_eq!((&contents(&restored).await, &cases(&restored).await), (&records, &whole));
        assert_eq!(Vec::from_iter(records.iter().map(|it| it.1.len())), [5, 8, 3, 3, 1]);
        let [received, mixed] = &whole[..] else { panic!() };

        let standings = Vec::from_iter(mixed.entries.iter().map(|it| it.standing()));
        assert_eq!(standings[..5], [Standing::Copy; 5]);
        assert_eq!(standings[5..], [Standing::Clear, Standing::Clear, Standing::Repeat]);
        assert_eq!((mixed.gaps.len(), mixed.entries[7].repeats), (1, Some(5)));
        assert_eq!((&*mixed.claim.claimant, &*mixed.claim.contact), ("Setter A", "a@example.org"));
        let book = mixed.book.books.of(&records[1].1[0]).unwrap();
        assert!(book.is_confirmed() && book.imprint.is_preview);
        assert_eq!((book.title(""), mixed.book.books.files.len()), ("Mixed Bag", 3));
        let [_, killer, jigsaw, small] = [0, 1, 2, 3].map(|it| records[1].1[it].puzzle());
        assert!(!killer.clues().is_empty() && jigsaw.regions().are_irregular());
        assert_eq!(small.size().side(), 6);

        let dossier = received.received.as_ref().unwrap();
        assert_eq!(
            (&*dossier.soundness(), dossier.accused.len()),
            ("All 3 exhibits hold as stated", 1)
        );
    });
}
