//! Searches of stored collections, and their results in words.

use pollster::block_on;
use samedoku_library::search::{Ending, Question, Results, Row, Sought, Subject, Tally};
use samedoku_library::{Collection, Home, Library, Memory, Shard, Unwatched};
use samedoku_puzzle::{Both, Puzzle, Record, Role};
use samedoku_solver::Random;
use samedoku_solver::collection::{Criteria, Match};
use samedoku_solver::sudoku::Transform;

use crate::support::*;

const USUAL: Criteria = Criteria { within: 4, solutions: true };

async fn search(library: &Library<Memory>, question: Question, shards: usize) -> Tally {
    let mut tally = Tally::new(question.clone());
    for number in 0..shards {
        let (shard, found) = (Shard { number, of: shards }, &mut |matches| tally.add(matches));
        library.sweep(&question, USUAL, shard, found, &Unwatched).await.unwrap();
    }
    tally
}

async fn page(library: &Library<Memory>, tally: &Tally, first: usize) -> Results {
    library.results(tally, Ending::Finished, first).await.unwrap()
}

fn audit(collection: Collection) -> Question {
    Question { subject: Subject::Audit, targets: vec![collection], criteria: Some(USUAL) }
}

fn tally_of(question: Question, pairs: impl IntoIterator<Item = (usize, usize, usize)>) -> Tally {
    let (mut tally, transform) = (Tally::new(question), Transform::IDENTITY);
    let found =
        |(a, b, distance)| Match { a, b, distance, transform, same_solution: Some(true) }.convert();
    tally.add(pairs.into_iter().map(found).collect());
    tally
}

#[test]
fn an_audit_of_the_sample_finds_the_planted_copies_and_no_others() {
    block_on(async {
        let library = empty_library();
        library.add_sample().await.unwrap();
        let sample = library.catalog().await.unwrap().collections.remove(0);
        let results = page(&library, &search(&library, audit(sample), 3).await, 0).await;
        assert_eq!(results.headline, "6 matches in 4 families");
        let numbers = results
            .rows
            .iter()
            .map(|row| Role::ALL.map(|role| row.puzzles[role].number().unwrap()));
        assert_eq!(
            Vec::from_iter(numbers),
            [[3, 23], [3, 24], [23, 24], [8, 22], [12, 25], [17, 26]]
        );
        assert!(results.notes[0].contains("a lead"));
        assert_eq!(
            results.notes[1],
            "Same solution: 6 pairs found; chance alone would give under 0.01."
        );
    });
}

#[test]
fn a_stored_puzzle_is_no_match_for_itself_and_its_edit_is_marked_on_both_sides() {
    block_on(async {
        let (library, transform) = (empty_library(), Transform::random(&mut Random::new(3)));
        let blank = stranger(1).cells().iter().position(|&digit| digit == 0).unwrap();
        let copy = on_line(transform.apply(&stranger(1).with(blank, 5)), 9);
        let mine = add(&library, "Mine", [lines(0..3), vec![copy]].concat()).await;
        let home = Some(Home { collection: mine.id, index: 1 });
        let subject = Subject::Puzzle(Box::new(Sought { home, ..on_line(stranger(1), 2).into() }));
        let tally = search(&library, Question { subject, ..audit(mine.clone()) }, 1).await;

        library.rename(mine.id, "Renamed").await.unwrap();
        let results = page(&library, &tally, 0).await;
        let [row] = &results.rows[..] else { panic!("{results:?}") };
        assert_eq!(row.differing.suspect, [blank]);
        assert_eq!(row.differing.original, [transform.inverse().source_of(blank)]);
        assert_eq!(row.puzzles.original.caption(), ["Renamed: in/list.txt, line 9"]);
        assert_eq!(row.cited().suspect.title(), Some("Puzzle 2"));
    });
}

#[test]
fn a_match_shows_the_puzzle_that_was_looked_for_under_its_latest_name() {
    block_on(async {
        let library = empty_library();
        let mine = add(&library, "Mine", lines(0..1)).await;
        let theirs = add(&library, "Theirs", lines(0..1)).await;
        let home = Home { collection: mine.id, index: 0 };
        let sought = Sought { home: Some(home), ..on_line(stranger(0), 1).into() };
        let question = Question { subject: Subject::Puzzle(sought.into()), ..audit(theirs) };
        let shown = async |question: Question| {
            let tally = search(&library, question, 1).await;
            page(&library, &tally, 0).await.rows.remove(0).puzzles.suspect
        };
        library.rename(mine.id, "Renamed").await.unwrap();
        assert_eq!(shown(question.clone()).await.collection, "Renamed");

        library.correct(home, on_line(stranger(1), 1)).await.unwrap();
        let targets = library.catalog().await.unwrap().collections;
        let placed = shown(Question { targets, ..question }).await;
        assert_eq!(placed.record.puzzle().as_classic(), Some(stranger(0)));
    });
}

#[test]
fn stopping_early_is_never_no_match() {
    block_on(async {
        let library = empty_library();
        let tally = Tally::new(audit(add(&library, "Mine", lines(0..2)).await));
        assert_eq!(page(&library, &tally, 0).await.headline, "No match");
        let stopped = library.results(&tally, Ending::Stopped, 0).await.unwrap();
        assert_eq!((&*stopped.headline, stopped.gaps.len()), ("Stopped early", 1));
    });
}

#[test]
fn families_come_closest_first_carry_over_a_page_and_share_a_digest() {
    block_on(async {
        let library = empty_library();
        let question = audit(add(&library, "Mine", lines(0..60)).await);
        let tally = tally_of(question.clone(), [(0, 1, 1), (5, 6, 0), (6, 7, 4), (1, 2, 2)]);
        let rows = page(&library, &tally, 1).await.rows;
        let rows: Vec<_> = rows.iter().map(|row| (row.family.as_deref(), &*row.finding)).collect();
        let expected = [
            (Some("Family 1: 3 puzzles, 2 matches (continued)"), "4 cells apart"),
            (Some("Family 2: 3 puzzles, 2 matches"), "1 cell apart"),
            (None, "2 cells apart"),
        ];
        assert_eq!(rows, expected);

        let crowd = (0..30).flat_map(|a| (a + 1..30).map(move |b| (a, b, 0)));
        let tally = tally_of(question, crowd.chain([(40, 41, 1), (50, 51, 2), (51, 52, 2)]));
        let digest = library.digest(&tally, Ending::Finished).await.unwrap();
        let headed = digest.rows.iter().enumerate().filter(|(_, row)| row.family.is_some());
        assert_eq!(Vec::from_iter(headed.map(|(position, _)| position)), [0, 29, 30]);
        assert_eq!((digest.rows.len(), digest.total), (32, 438));
    });
}

#[test]
fn a_crowd_floods_an_audit_whose_families_then_have_their_true_sizes() {
    block_on(async {
        let (library, random) = (empty_library(), &mut Random::new(1));
        let seeds = (0..450).map(|_| 0).chain((1..21).flat_map(|seed| [seed; 2]));
        let records =
            seeds.map(|seed| on_line(Transform::random(random).apply(&stranger(seed)), 1));
        let question = audit(add(&library, "Crowd", records.collect()).await);
        assert!(!tally_of(question.clone(), (1..=300).map(|b| (0, b, 0))).is_flooded());
        assert!(tally_of(question.clone(), (1..=301).map(|b| (0, b, 0))).is_flooded());

        let tally = library.audit_by_families(&question, USUAL, &Unwatched).await.unwrap();
        let results = page(&library, &tally, 0).await;
        assert_eq!((&*results.headline, results.total), ("490 puzzles in 21 families", 220));
        assert_eq!(
            results.rows[0].family.as_deref(),
            Some("Family 1: 450 puzzles, 200 matches of many")
        );
        assert!(results.gaps[0].contains("true size"));
    });
}

async fn by_every_test(
    library: &Library<Memory>,
    subject: Subject,
    target: &Collection,
) -> Results {
    let question = Question { subject, targets: vec![target.clone()], criteria: None };
    let mut latest = None;
    library.search_by_every_test(&question, &mut |it| latest = Some(it), &Unwatched).await.unwrap();
    page(library, &latest.unwrap(), 0).await
}

#[test]
fn every_test_finds_what_a_check_does_and_never_clears_the_unread() {
    block_on(async {
        let library = empty_library();
        let order = library.add_sample_book().await.unwrap();
        let case = library.check_book(&order, &Unwatched).await.unwrap().case;
        let [originals, book] = &library.catalog().await.unwrap().collections[..] else { panic!() };
        let all =
            by_every_test(&library, Subject::Collection(book.clone().into()), originals).await;
        assert!(all.headline.starts_with("9 copies"), "{}", all.headline);
        let traced = |row: &Row| row.puzzles.as_ref().map(|placed| placed.home);
        let called: Vec<_> = all.rows[..9].iter().map(traced).collect();
        for entry in case.copies().into_iter().map(|number| &case.entries[number]) {
            let original = &entry.found.as_ref().unwrap().original;
            assert!(called.contains(&Both::new(original.home, entry.suspect.home)));
            let sought = Subject::Puzzle(Box::new(entry.suspect.record.clone().into()));
            let row = by_every_test(&library, sought, originals).await.rows.remove(0);
            assert_eq!(row.puzzles.original.home, original.home);
            assert!(row.detail.starts_with("A copy."), "{}", row.detail);
        }

        let stored = &case.entries[0].suspect;
        let itself = Sought { home: stored.home, ..stored.record.clone().into() };
        assert_eq!(
            by_every_test(&library, Subject::Puzzle(itself.into()), book).await.headline,
            "No match"
        );
        let unread = Record::from(Puzzle::with_unread_clues(stranger(1)));
        let results = by_every_test(&library, Subject::Puzzle(Box::new(unread.into())), book).await;
        assert_eq!((&*results.headline, results.gaps.len()), ("Not checked", 1));
    });
}
