//! Browsers that have gone their own ways, and then restore one another's backups.

use std::collections::{BTreeMap, BTreeSet};

use pollster::block_on;
use samedoku_library::case::{Change, CheckOrder, Decision};
use samedoku_library::{Home, Library, Memory, Unwatched};
use samedoku_puzzle::{Detail, Origin, Record};
use samedoku_solver::Random;

use crate::support::*;

const PUZZLES: usize = 3;

/// Every field that has a value, by its name, and the further puzzles' lines.
type Work = (BTreeMap<String, String>, BTreeSet<usize>);

/// Edits one field or adds a puzzle, and notes in `work` what must then survive.
async fn edit(library: &Library<Memory>, step: usize, random: &mut Random, work: &mut Work) {
    let catalog = library.catalog().await.unwrap();
    let (mine, text) = (&catalog.collections[0], format!("Text {step}"));
    let (detail, index) = (Detail::ALL[1 + random.below(3)], random.below(PUZZLES));
    let field = match (random.below(5), catalog.cases.first()) {
        (0, _) => library.rename(mine.id, &text).await.map(|()| "name".into()),
        (1, _) => library
            .describe_all(mine.id, &typed(detail, &text))
            .await
            .map(|()| format!("{detail:?}")),
        (2, _) => {
            let described =
                library.describe(Home { collection: mine.id, index }, &typed(detail, &text)).await;
            described.map(|()| format!("{detail:?} {index}"))
        }
        (3, Some(case)) => {
            let noted = library.change_case(case.id, &[Change::Note(index, text.clone())]).await;
            noted.map(|_| format!("note {index}"))
        }
        _ => {
            work.1.insert(PUZZLES + step + 1);
            let origin =
                Origin::Text { file: None, line: PUZZLES + step + 1, format: "List".into() };
            return append(library, mine, vec![Record::new(stranger(PUZZLES + step), origin)])
                .await;
        }
    };
    work.0.insert(field.unwrap(), text);
}

async fn work_in(library: &Library<Memory>) -> Work {
    let catalog = library.catalog().await.unwrap();
    let (mine, records) = (&catalog.collections[0], contents(library).await.remove(0).1);
    let mut fields = BTreeMap::from([("name".into(), mine.name.clone())]);
    fields.extend(mine.details.iter().map(|(detail, text)| (format!("{detail:?}"), text.into())));
    for (index, record) in records.iter().enumerate() {
        let own = record
            .details()
            .iter()
            .filter(|&(detail, text)| mine.details.get(detail) != Some(text));
        fields.extend(own.map(|(detail, text)| (format!("{detail:?} {index}"), text.into())));
    }
    for saved in &catalog.cases {
        let entries = library.case(saved.id).await.unwrap().entries.into_iter().enumerate();
        fields.extend(entries.map(|(index, entry)| (format!("note {index}"), entry.note)));
    }
    fields.retain(|_, text| text.starts_with("Text"));
    let further = Vec::from_iter(records[PUZZLES..].iter().map(|record| record.origin().line()));
    assert_eq!(BTreeSet::from_iter(&further).len(), further.len(), "a puzzle is doubled");
    (fields, further.into_iter().collect())
}

async fn with_a_case() -> Library<Memory> {
    let library = empty_library();
    let originals = vec![add(&library, "Mine", lines(0..PUZZLES)).await.id];
    let book = add(&library, "Theirs", lines(0..PUZZLES)).await.id;
    library.check_book(&CheckOrder { case: None, book, originals }, &Unwatched).await.unwrap();
    library
}

#[test]
fn restoring_in_any_order_and_again_loses_no_edit_and_doubles_nothing() {
    block_on(async {
        let first_state = back_up(&with_a_case().await).await;
        for seed in 0..40 {
            let (random, mut expected) = (&mut Random::new(seed), Work::default());
            let browsers = [(); 3].map(|()| empty_library());
            for browser in &browsers {
                restore(browser, &first_state).await;
            }
            for step in 0..12 {
                edit(&browsers[random.below(3)], step, random, &mut expected).await;
            }
            let mut files = vec![first_state.clone()];
            for browser in &browsers {
                files.push(back_up(browser).await);
            }
            for library in browsers.iter().chain([&empty_library()]) {
                for round in 0..2 {
                    random.shuffle(&mut files);
                    for file in &files {
                        let headline = restore(library, file).await.headline;
                        assert!(
                            round == 0 || headline.contains("already holds"),
                            "{seed}: {headline}"
                        );
                    }
                    assert_eq!(work_in(library).await, expected, "seed {seed}");
                    assert_eq!(library.catalog().await.unwrap().collections.len(), 2);
                }
            }
        }
    });
}

#[test]
fn a_file_that_two_browsers_imported_is_one_collection_whatever_became_of_it() {
    for seed in 0..40 {
        block_on(async {
            let (random, mut expected) = (&mut Random::new(seed), Work::default());
            let (here, there) = (empty_library(), empty_library());
            for browser in [&here, &there] {
                add(browser, "Mine", lines(0..PUZZLES)).await;
            }
            for step in 0..6 {
                edit([&here, &there][random.below(2)], step, random, &mut expected).await;
            }
            let files = [back_up(&there).await, back_up(&here).await];
            for (library, file) in [&here, &there].into_iter().zip(files) {
                restore(library, &file).await;
                assert_eq!(
                    (contents(library).await.len(), work_in(library).await),
                    (1, expected.clone()),
                    "seed {seed}"
                );
            }
        });
    }
}

#[test]
fn a_collection_that_was_deleted_and_added_again_stays_one_and_keeps_its_case() {
    block_on(async {
        let library = with_a_case().await;
        let (file, catalog) = (back_up(&library).await, library.catalog().await.unwrap());
        library.delete(catalog.collections[0].id).await.unwrap();
        library.delete(catalog.cases[0].id).await.unwrap();
        library.delete_for_good(&[catalog.cases[0].id]).await.unwrap();
        add(&library, "Mine", lines(0..PUZZLES)).await;
        restore(&library, &file).await;
        let catalog = library.catalog().await.unwrap();
        let case = library.case(catalog.cases[0].id).await.unwrap();
        assert_eq!((catalog.collections.len(), case.changes_since(&catalog)), (2, vec![]));
    });
}

#[test]
fn a_decision_and_a_correction_outlast_later_work_on_their_other_fields() {
    block_on(async {
        let (here, there) = (with_a_case().await, empty_library());
        restore(&there, &back_up(&here).await).await;
        let catalog = here.catalog().await.unwrap();
        let (case, home) =
            (catalog.cases[0].id, Home { collection: catalog.collections[0].id, index: 0 });
        there.change_case(case, &[Change::Decide(vec![1], Decision::Dismissed)]).await.unwrap();
        here.change_case(case, &[Change::Note(2, "Earlier".into())]).await.unwrap();
        there.change_case(case, &[Change::Note(2, "Other".into())]).await.unwrap();
        there
            .edit_record(home, |record: &mut Record| record.set_puzzle(stranger(50)))
            .await
            .unwrap();
        here.change_case(case, &[Change::Note(1, "Later".into())]).await.unwrap();
        here.describe(home, &typed(Detail::Title, "Later")).await.unwrap();

        let remarks = restore(&here, &back_up(&there).await).await.remarks;
        assert!(remarks.last().unwrap().ends_with("on Puzzle 3 replaced this one: Earlier"));
        let (entry, record) = (
            here.case(case).await.unwrap().entries.remove(1),
            here.record_at(home).await.unwrap().record,
        );
        assert_eq!((entry.decision, &*entry.note), (Decision::Dismissed, "Later"));
        assert_eq!(
            (record.puzzle().as_classic(), record.title()),
            (Some(stranger(50)), Some("Later"))
        );
    });
}
