//! Adding, editing, deleting and looking through collections.

use pollster::block_on;
use samedoku_formats::import::{self, Options};
use samedoku_library::case::CheckOrder;
use samedoku_library::export::Export;
use samedoku_library::import::{Intake, read_paste};
use samedoku_library::{
    CUT_OUT_BUDGET, Destination, Error, Home, Selection, Storage, Unwatched, Values,
};
use samedoku_puzzle::{
    Clue, ClueKind, Detail, Details, Origin, PictureReading, Point, Puzzle, Record, Size,
};
use samedoku_solver::Random;
use samedoku_solver::sudoku::{Grid, Transform};

use crate::support::*;

pub fn pictured(page: usize, cut_out: Vec<u8>) -> Record {
    let picture =
        PictureReading { doubts: vec![0, 80], checked: false, cut_out: Some(cut_out.into()) };
    let origin = Origin::Page {
        file: Some("book.pdf".into()),
        page,
        printed: Some(format!("A-{page}").into()),
        picture: Some(picture.into()),
    };
    Record::new(stranger(page), origin)
}

/// One record of each kind that a library must keep whole.
pub fn records_of_every_kind() -> Vec<Record> {
    let mut warned =
        on_line(stranger(1), 7).with_details(Details::default().with(Detail::Title, "Étoile"));
    warned.warn("Look again.");
    let mut killer = Puzzle::default().to_parts();
    killer.clues.push(
        Clue::new(ClueKind::KILLER_CAGE, [0, 1].map(|cell| Point::of_cell(cell, Size::CLASSIC)))
            .with_text("15"),
    );
    let small = import::read(None, b"1..4\n.41.\n2..3\n.32.\n", &Options::default()).records;
    let others =
        [Puzzle::new(killer).unwrap().into(), Puzzle::with_unread_clues(stranger(2)).into()];
    [warned, pictured(3, vec![1, 2, 3]), on_line(Grid::EMPTY, 9)]
        .into_iter()
        .chain(others)
        .chain(small)
        .collect()
}

#[test]
fn every_record_comes_back_whole_across_chunks_and_additions() {
    block_on(async {
        let library = empty_library();
        let mine = add(&library, "Mine", lines(0..4094)).await;
        append(&library, &mine, records_of_every_kind()).await;
        append(&library, &mine, lines(0..3)).await;
        let expected = [lines(0..4094), records_of_every_kind(), lines(0..3)].concat();
        assert!(contents(&library).await == [("Mine".into(), expected)]);

        let grown = library.catalog().await.unwrap().collections.remove(0);
        assert_eq!((grown.id, grown.sparse), (mine.id, 1));
        assert_ne!(grown.revision(), mine.revision());
        assert_eq!(library.chunk(&mine.spans()[0]).await.err(), Some(Error::Changed));
    });
}

#[test]
fn names_are_never_blank_or_shared_and_a_rename_is_no_new_revision() {
    block_on(async {
        let library = empty_library();
        for name in ["Mine", " Mine ", "", "Mine"] {
            add(&library, name, lines(0..1)).await;
        }
        let last = library.catalog().await.unwrap().collections.remove(3);
        library.rename(last.id, "Untitled").await.unwrap();
        let collections = library.catalog().await.unwrap().collections;
        let names: Vec<_> = collections.iter().map(|collection| &*collection.name).collect();
        assert_eq!(names, ["Mine", "Mine (2)", "Untitled", "Untitled (2)"]);
        assert_eq!(collections[3].revision(), last.revision());
    });
}

#[test]
fn the_hundred_and_first_collection_is_refused() {
    block_on(async {
        let library = empty_library();
        for _ in 0..100 {
            add(&library, "", lines(0..1)).await;
        }
        let refused = library.add_records(&Destination::New("More".into()), lines(0..1)).await;
        assert_eq!(refused, Err(Error::TooManyCollections(100)));
    });
}

#[test]
fn a_writer_never_overwrites_what_another_tab_has_added() {
    block_on(async {
        let library = empty_library();
        let (mine, other_tab) =
            (add(&library, "Mine", lines(0..2)).await, library_in(library.storage().clone()));
        let mut writer = library.writer(&Destination::Existing(mine.id)).await.unwrap();
        writer.push(on_line(stranger(9), 1));
        append(&other_tab, &mine, lines(2..3)).await;
        assert_eq!(library.save(vec![writer]).await, Err(Error::Changed));
        assert_eq!(contents(&library).await[0].1, lines(0..3));
    });
}

#[test]
fn a_collections_details_serve_each_puzzle_that_has_none() {
    block_on(async {
        let library = empty_library();
        let id = add(&library, "Mine", lines(0..3)).await.id;
        let by = |author: &str| Details::default().with(Detail::Author, author);
        library.describe_all(id, &typed(Detail::Author, "Setter A")).await.unwrap();
        library
            .describe(Home { collection: id, index: 0 }, &typed(Detail::Author, "Guest"))
            .await
            .unwrap();
        let titled = typed(Detail::Title, "Second");
        library.describe(Home { collection: id, index: 1 }, &titled).await.unwrap();
        library.describe_all(id, &typed(Detail::Author, "Setter B")).await.unwrap();

        let records = contents(&library).await.remove(0).1;
        let details: Vec<_> = records.iter().map(|record| record.details().clone()).collect();
        assert_eq!(
            details,
            [by("Guest"), by("Setter B").with(Detail::Title, "Second"), by("Setter B")]
        );
    });
}

#[test]
fn cut_outs_beyond_the_budget_are_dropped_but_not_their_puzzles() {
    block_on(async {
        let library = empty_library();
        let halves = [1, 2, 3].map(|page| pictured(page, vec![0; CUT_OUT_BUDGET / 2]));
        add(&library, "Book", halves.into()).await;
        let records = contents(&library).await.remove(0).1;
        let kept =
            records.iter().map(|record| record.origin().picture().unwrap().cut_out.is_some());
        assert_eq!(Vec::from_iter(kept), [true, true, false]);
    });
}

#[test]
fn deleting_needs_no_room_and_is_undone_until_it_is_for_good() {
    block_on(async {
        let storage = Frail::new(Values::new());
        let library = library_in(storage.clone());
        let old = add(&library, "Old", lines(0..100)).await;
        let before = contents(&library).await;

        storage.room.set(0);
        library.delete(old.id).await.unwrap();
        assert_eq!(contents(&library).await, []);
        storage.room.set(storage.used().await + 500);
        library.recover(old.id).await.unwrap();
        assert_eq!(contents(&library).await, before);

        let new = || Destination::New("New".into());
        assert_eq!(library.add_records(&new(), lines(100..200)).await, Err(Error::Full));
        library.delete(old.id).await.unwrap();
        library.delete_for_good(&[old.id]).await.unwrap();
        library.add_records(&new(), lines(100..200)).await.unwrap();
        assert_eq!(library.recover(old.id).await, Err(Error::Changed));
        assert_eq!(storage.get_all(&format!("{}/", old.id)).await.unwrap(), Values::new());
    });
}

#[test]
fn an_import_that_fails_leaves_what_was_deleted() {
    block_on(async {
        let storage = Frail::new(Values::new());
        let library = library_in(storage.clone());
        library.delete(add(&library, "Old", lines(0..1)).await.id).await.unwrap();
        storage.room.set(0);
        let before = storage.get_all("").await.unwrap();
        let added = library.add_records(&Destination::New("New".into()), lines(1..2)).await;
        assert_eq!((added, storage.get_all("").await.unwrap()), (Err(Error::Full), before));
    });
}

#[test]
fn a_changed_stored_byte_is_damage() {
    block_on(async {
        let library = empty_library();
        let mine = add(&library, "Mine", lines(0..3)).await;
        for part in ["grids", "records"] {
            let mut values = library.storage().get_all("").await.unwrap();
            values.get_mut(&format!("{}/0/{part}", mine.id)).unwrap()[5] ^= 1;
            let chunk = library_in(Frail::new(values)).chunk(&mine.spans()[0]).await;
            assert_eq!(chunk.err(), Some(Error::DamagedCollection("Mine".into())));
        }
    });
}

#[test]
fn the_filter_knows_neither_case_nor_accents_and_finds_a_cards_number() {
    block_on(async {
        let library = empty_library();
        let mine = add(&library, "Mine", [records_of_every_kind(), lines(0..1300)].concat()).await;
        let cases =
            [("étoile", 1), ("ETOILE", 1), ("BOOK.pdf", 2), ("Puzzle 163", 163), ("1,234", 1234)];
        for (words, number) in cases {
            let selection = Selection { words: words.into(), ..Selection::default() };
            let listing = library.listing(&mine, &selection, &Unwatched).await.unwrap();
            assert_eq!((listing.total, listing.puzzles[0].number()), (1, Some(number)), "{words}");
        }
    });
}

#[test]
fn the_summary_counts_repeats_across_files_and_in_the_library() {
    block_on(async {
        let library = empty_library();
        add(&library, "Old", lines([1, 1, 5])).await;
        let (empty, damaged) = (Grid::EMPTY.with(0, 1), &stranger(2).to_string()[1..]);
        let one = format!("{}\n{}\n{empty}\n{damaged}\n", stranger(0), stranger(1));
        let mut intake = Intake::default();
        for (name, text) in
            [("one", one), ("none", "Hello".into()), ("two", stranger(0).to_string())]
        {
            intake.begin_collection(library.writer(&Destination::New(name.into())).await.unwrap());
            intake.take(import::read(Some(name), text.as_bytes(), &Options::default())).unwrap();
        }
        let summary = library.save_intake(intake, &Unwatched).await.unwrap();
        assert_eq!(summary.headline, "Added 4 puzzles in 2 collections");
        assert_eq!(Vec::from_iter(summary.figures.iter().map(|&(count, _)| count)), [4, 2, 1, 2]);
        assert!(summary.skipped[0].starts_with("one, line 4,"), "{:?}", summary.skipped);
    });
}

#[test]
fn of_a_paste_only_the_damaged_puzzles_are_left() {
    let nine_lines = |seed| samedoku_formats::write::nine_lines(&stranger(seed));
    let mut short_row = nine_lines(1);
    short_row.remove(45);
    let [first, short, third] =
        [stranger(0).to_string(), stranger(1).to_string()[1..].into(), stranger(2).to_string()];
    for (text, left) in [
        (format!("{first}\n{short}\n{third}\n{short}"), format!("{short}\n{short}")),
        (format!("{}\n\n{short_row}\n\n{}", nine_lines(0), nine_lines(2)), short_row.clone()),
        (format!("{first}\n{third}"), String::new()),
        ("Hello".into(), "Hello".into()),
    ] {
        assert_eq!(read_paste(&text, Vec::new()).1.text, left);
    }
}

#[test]
fn a_mended_row_keeps_its_header_and_doubles_no_neighbour() {
    let [first, second, third] = [0, 1, 2].map(|seed| stranger(seed).to_string());
    let short = &second[1..];
    let table =
        format!("Puzzle title,Set by,Date published,Grid\nA,B,2020,{first}\nC,D,2021,{short}");
    let (_, left) = read_paste(&table, Vec::new());
    let (mended, _) = read_paste(&left.text.replace(short, &second), left.added);
    let details = Vec::from_iter(mended.records[0].details().iter().map(|(_, text)| text));
    assert_eq!((mended.records.len(), details), (1, vec!["C", "D", "2021"]));

    let (batch, left) = read_paste(&format!("[\"{first}\", \"{short}\", \"{third}\"]"), Vec::new());
    assert_eq!((batch.records.len(), batch.skipped.len()), (2, 1));
    let (mended, _) = read_paste(&left.text.replace(short, &second), left.added);
    assert_eq!(Vec::from_iter(mended.records.iter().map(|it| it.puzzle().givens_line())), [second]);
}

#[test]
fn a_warning_is_given_once_with_the_puzzles_that_it_is_about() {
    block_on(async {
        let (library, mut intake, mut records) = (empty_library(), Intake::default(), lines(0..5));
        records[1].details_mut().set(Detail::Title, "Dawn");
        records.iter_mut().for_each(|record| record.warn("Look again."));
        intake.begin_collection(library.writer(&Destination::New("Mine".into())).await.unwrap());
        intake.take(import::Batch { records, ..Default::default() }).unwrap();
        assert_eq!(
            library.save_intake(intake, &Unwatched).await.unwrap().warnings,
            [
                "in/list.txt, line 1; in/list.txt, line 2 (“Dawn”); in/list.txt, line 3; and 2 more: Look again."
            ]
        );
    });
}

#[test]
fn a_removed_puzzle_is_kept_among_the_deleted_and_the_others_keep_their_pictures() {
    block_on(async {
        let library = empty_library();
        let records =
            [lines(0..4096), [1, 2].map(|page| pictured(page, vec![page as u8])).into()].concat();
        let id = add(&library, "Mine", records.clone()).await.id;
        library.remove(Home { collection: id, index: 1 }).await.unwrap();
        let removed = library.catalog().await.unwrap().deleted_collections[0].id;
        library.recover(removed).await.unwrap();
        let [kept, taken] = [[&records[..1], &records[2..]].concat(), records[1..2].to_vec()];
        assert!(
            contents(&library).await
                == [("Mine".into(), kept), ("Removed from Mine".into(), taken)]
        );
    });
}

#[test]
fn the_samples_and_nothing_else_are_known_as_such() {
    block_on(async {
        let library = empty_library();
        library.add_sample().await.unwrap();
        library.add_sample_book().await.unwrap();
        add(&library, "Sample", lines(0..3)).await;
        let collections = library.catalog().await.unwrap().collections;
        let known = Vec::from_iter(collections.iter().map(|collection| collection.is_sample()));
        assert_eq!(known, [true, true, true, false], "{collections:?}");
    });
}

#[test]
fn repeats_in_disguise_are_left_out_of_an_export_and_counted_as_overlaps() {
    block_on(async {
        let library = empty_library();
        let disguised =
            |seed| on_line(Transform::random(&mut Random::new(7)).apply(&stranger(seed)), 99);
        let mine = add(&library, "Mine", [lines(0..3), vec![disguised(1)]].concat()).await;
        let theirs = add(&library, "Theirs", vec![disguised(1), disguised(2), disguised(8)]).await;
        add(&library, "Apart", lines(10..12)).await;
        library.describe_all(mine.id, &typed(Detail::Author, "Setter A")).await.unwrap();
        let collections = library.catalog().await.unwrap().collections;

        let mut file = Vec::new();
        let write = &mut |piece: &[u8]| {
            file.extend_from_slice(piece);
            Ok(())
        };
        let repeats =
            library.export(&collections[0], Export::TableWithoutRepeats, write, &Unwatched).await;
        assert_eq!(repeats, Ok(1));
        let read = import::read(Some("mine.csv"), &file, &Options::default()).records;
        assert!(read.iter().map(Record::puzzle).eq(lines(0..3).iter().map(Record::puzzle)));
        assert_eq!(read[2].details().get(Detail::Author), Some("Setter A"));

        let overlaps = library.overlaps(&collections, &Unwatched).await.unwrap();
        let overlaps: Vec<_> = overlaps.iter().map(|it| (it.collections, it.shared)).collect();
        assert_eq!(overlaps, [([mine.id, theirs.id], [3, 2])]);
    });
}

#[test]
fn doubtful_puzzles_are_counted_and_corrected_one_by_one() {
    block_on(async {
        let library = empty_library();
        let book = add(
            &library,
            "Book",
            [lines(0..2), vec![pictured(1, vec![7]), pictured(2, vec![8])]].concat(),
        )
        .await;
        let mut first = library.next_doubtful(&book, 0).await.unwrap().unwrap();
        assert_eq!((book.doubtful, first.number()), (2, Some(3)));
        first.record.set_given(0, 9);
        first.record.mark_checked();
        library.correct(first.home.unwrap(), first.record.clone()).await.unwrap();

        let book = library.catalog().await.unwrap().collections.remove(0);
        assert_eq!(library.record_at(first.home.unwrap()).await, Ok(first));
        let next = library.next_doubtful(&book, 0).await.unwrap().unwrap();
        assert_eq!((book.doubtful, next.number()), (1, Some(4)));
    });
}

#[test]
fn a_draft_can_be_shortened_and_joins_the_collections_once_it_is_checked() {
    block_on(async {
        let library = empty_library();
        let mine = add(&library, "Mine", lines(0..1)).await;
        let kept = [lines(0..3), records_of_every_kind()].concat();
        let draft = library.add_records(&Destination::Draft("Book".into()), kept.clone()).await;
        let draft = draft.unwrap().unwrap();
        append(&library, &draft, lines(3..6)).await;
        assert_eq!(library.shorten(draft.id, kept.len() + 3).await, Err(Error::Changed));
        assert_eq!(library.shorten(mine.id, 1).await, Err(Error::Changed));

        let book = library.shorten(draft.id, kept.len()).await.unwrap().collections[0];
        let catalog = library.catalog().await.unwrap();
        assert_eq!(
            (catalog.collections.len(), catalog.drafts.len(), catalog.deleted().count()),
            (1, 1, 0)
        );

        let order = CheckOrder { case: None, book, originals: vec![mine.id] };
        library.check_book(&order, &Unwatched).await.unwrap();
        assert_eq!(contents(&library).await[1], ("Book".into(), kept));
        assert_eq!(library.catalog().await.unwrap().drafts, []);
    });
}
