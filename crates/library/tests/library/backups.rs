//! Backups, and what a restore makes of older and newer states.

use std::sync::Arc;

use pollster::block_on;
use samedoku_formats::import::{self, Options};
use samedoku_library::backup::BackupReader;
use samedoku_library::{Error, Home, SavedCase, Storage};
use samedoku_puzzle::{Detail, Record};

use crate::collections::records_of_every_kind;
use crate::support::*;

/// A backup as the first release wrote it, of one collection of [`lines`].
fn format1_backup(id: u32, name: &str, puzzles: usize) -> Vec<u8> {
    let block = samedoku_solver::collection::Block::from_iter((0..puzzles).map(stranger));
    let no_details = [None::<&str>; 4];
    let notes: Vec<_> = (1..=puzzles).map(|line| (0usize, line, false, no_details)).collect();
    let frames = [
        postcard::to_allocvec(&vec![(id, name, puzzles, 0usize, 0usize, 0usize)]).unwrap(),
        block.as_bytes().into(),
        postcard::to_allocvec(&(vec!["in/list.txt"], notes)).unwrap(),
    ];
    let mut file = b"Samedoku library backup\n\x01\0\0\0".to_vec();
    for frame in frames {
        file.extend([frame.len() as u32, crc32fast::hash(&frame)].map(u32::to_le_bytes).concat());
        file.extend(frame);
    }
    file
}

#[test]
fn a_backup_restores_everything_once_however_it_is_cut() {
    block_on(async {
        let library = empty_library();
        let mine = add(&library, "Mine", [lines(0..4100), records_of_every_kind()].concat()).await;
        library.describe_all(mine.id, &typed(Detail::Date, "2020")).await.unwrap();
        let case =
            SavedCase { id: 5, name: "Rival".into(), summary: vec![1], ..SavedCase::default() };
        library.save_case(case, b"marks").await.unwrap();
        assert!(!library.catalog().await.unwrap().is_backed_up());
        let file = back_up(&library).await;
        let catalog = library.catalog().await.unwrap();
        assert!(catalog.is_backed_up());

        let elsewhere = empty_library();
        assert!(parse(&file, 7).is_ok() && parse(&file, file.len()).is_ok());
        assert!(restore(&elsewhere, &file).await.headline.ends_with("in 1 collection, and 1 case"));
        assert_eq!(
            restore(&elsewhere, &file).await.headline,
            "The library already holds all of this backup"
        );
        let restored = elsewhere.catalog().await.unwrap();
        assert_eq!((restored.collections, restored.cases), (catalog.collections, catalog.cases));
        assert!(contents(&elsewhere).await == contents(&library).await);
        assert_eq!(elsewhere.case_content(5).await.unwrap(), b"marks");
    });
}

#[test]
fn any_changed_lost_or_added_byte_is_refused() {
    let library = empty_library();
    block_on(add(&library, "Mine", records_of_every_kind()));
    for file in [block_on(back_up(&library)), format1_backup(1, "Old", 3)] {
        for position in 0..file.len() {
            let mut changed = file.clone();
            changed[position] ^= 1;
            assert!(parse(&changed, 50).is_err(), "byte {position} changed");
            assert!(parse(&file[..position], 50).is_err(), "cut at {position}");
        }
        for added in [1, 8, 16] {
            let longer = [file.clone(), vec![0; added]].concat();
            assert!(matches!(parse(&longer, 50), Err(Error::DamagedBackup { .. })));
        }
    }
    assert_eq!(parse(b"Samedoku library backup\n\x04\0\0\0", 9).err(), Some(Error::NewerBackup(4)));
    assert_eq!(parse(&[b'.'; 81], 9).err(), Some(Error::NoBackup));
}

#[test]
fn two_states_of_a_collection_give_the_newer_in_either_order() {
    block_on(async {
        let library = empty_library();
        let mine = add(&library, "Mine", lines([0, 0, 1])).await;
        let older = back_up(&library).await;
        append(&library, &mine, lines([0, 2])).await;
        library.rename(mine.id, "Renamed").await.unwrap();
        let correct = |record: &mut Record| record.set_puzzle(stranger(50));
        library.edit_record(Home { collection: mine.id, index: 2 }, correct).await.unwrap();
        let newer = back_up(&library).await;

        for (files, remark) in [
            ([&older, &newer], "“Renamed” is newer in the backup: 2 puzzles were added."),
            ([&newer, &older], "“Renamed” is newer here than in the backup, and stays as it is."),
        ] {
            let elsewhere = empty_library();
            restore(&elsewhere, files[0]).await;
            assert_eq!(restore(&elsewhere, files[1]).await.remarks, [remark]);
            let collections = elsewhere.catalog().await.unwrap().collections;
            assert_eq!(collections, library.catalog().await.unwrap().collections);
        }
    });
}

#[test]
fn states_that_have_parted_are_joined_once() {
    block_on(async {
        let (here, there) = (empty_library(), empty_library());
        let mine = add(&here, "Mine", lines(0..2)).await;
        restore(&there, &back_up(&here).await).await;
        append(&here, &mine, lines(2..4)).await;
        append(&there, &mine, lines(4..5)).await;
        let file = back_up(&there).await;
        assert!(restore(&here, &file).await.remarks[0].contains("both here and in the backup"));
        restore(&here, &file).await;
        assert_eq!(contents(&here).await, [("Mine".into(), lines(0..5))]);
    });
}

#[test]
fn states_of_format_1_are_known_by_their_content() {
    let (older, newer) = (format1_backup(1, "Mine", 3), format1_backup(2, "Mine", 5));
    let renamed = format1_backup(3, "Mine, renamed", 5);
    for files in [[&older, &newer, &renamed, &older], [&newer, &renamed, &older, &newer]] {
        block_on(async {
            let library = empty_library();
            add(&library, "Other", lines([0, 9])).await;
            add(&library, "A part, under another name", lines(0..2)).await;
            for file in files {
                restore(&library, file).await;
            }
            let sizes: Vec<_> = contents(&library).await.iter().map(|(_, it)| it.len()).collect();
            assert_eq!(sizes, [2, 2, 5]);
        });
    }
}

#[test]
fn equal_collections_stay_two_and_a_deleted_one_comes_back() {
    block_on(async {
        let library = empty_library();
        add(&library, "Mine", lines(0..2)).await;
        let twin = add(&library, "Twin", lines(0..2)).await;
        let (file, before) = (back_up(&library).await, contents(&library).await);
        library.delete(twin.id).await.unwrap();
        assert_eq!(
            restore(&library, &file).await.remarks[1],
            "“Twin” had been deleted, and is back."
        );
        library.delete(twin.id).await.unwrap();
        library.delete_for_good(&[twin.id]).await.unwrap();
        restore(&library, &file).await;
        assert_eq!(contents(&library).await, before);
    });
}

#[test]
fn the_later_state_of_a_case_counts() {
    block_on(async {
        let (library, case) = (empty_library(), SavedCase { id: 5, ..SavedCase::default() });
        library.save_case(case.clone(), b"first").await.unwrap();
        let older = back_up(&library).await;
        library.save_case(case, b"second").await.unwrap();
        let (newer, elsewhere) = (back_up(&library).await, empty_library());
        for file in [&older, &newer, &older] {
            restore(&elsewhere, file).await;
        }
        assert_eq!(elsewhere.case_content(5).await.unwrap(), b"second");
    });
}

#[test]
fn a_backup_is_read_as_a_file_of_puzzles() {
    let options = Options { readers: vec![Arc::new(BackupReader)], ..Options::default() };
    let file = fixture("library-1.samedoku");
    let records = import::read(Some("all.samedoku"), &file, &options).records;
    assert_eq!((records.len(), records[0].title()), (33, Some("First Light")));
    assert_eq!(records[32].origin().place().unwrap(), "all.samedoku/Café/Café.txt, line 5");

    let cut = import::read(Some("cut"), &file[..file.len() - 1], &options);
    assert!(cut.records.is_empty() && cut.skipped[0].to_string().contains("backup is damaged"));
}

#[test]
fn a_backup_takes_the_place_of_a_damaged_collection_once_that_is_deleted() {
    block_on(async {
        let library = empty_library();
        let id = add(&library, "Mine", lines(0..3)).await.id;
        let (file, mut values) =
            (back_up(&library).await, library.storage().get_all("").await.unwrap());
        values.remove(&format!("{id}/0/records"));
        let damaged = library_in(Frail::new(values));
        damaged.delete(id).await.unwrap();
        restore(&damaged, &file).await;
        assert_eq!(contents(&damaged).await, contents(&library).await);
    });
}
