//! Whatever is written reads back, at every size and of every kind.

use pollster::block_on;
use samedoku_compare::variant::random_disguise;
use samedoku_formats::import::{self, Options};
use samedoku_formats::own_link::{self, Query, as_written};
use samedoku_formats::write;
use samedoku_library::Unwatched;
use samedoku_library::export::Export;
use samedoku_puzzle::{Both, Detail, Disguise, Parts, Puzzle, Record};
use samedoku_solver::Random;
use samedoku_testing::variants::{Sort, size, variant};

use crate::support::*;

const APP: &str = "https://samedoku.example/";

fn puzzles() -> Vec<Puzzle> {
    let random = &mut Random::new(25);
    let mut puzzles = vec![Puzzle::with_unread_clues(stranger(1)), stranger(2).into()];
    for side in 4..=16 {
        puzzles.push(Puzzle::new(Parts::new(size(side))).unwrap().with_given(1, 2));
    }
    for side in [4, 6, 8, 9, 10, 12, 16] {
        for sort in Sort::ALL {
            let puzzle = variant(sort, size(side), random);
            let in_order = || Vec::from_iter(1..=side as u8);
            let transposition = Disguise::new(true, in_order(), in_order(), in_order()).unwrap();
            let disguises = [transposition, random_disguise(&puzzle, random)];
            puzzles.extend(disguises.iter().filter_map(|disguise| disguise.apply(&puzzle)));
            puzzles.push(
                Puzzle::new(Parts { not_understood: vec!["a script".into()], ..puzzle.to_parts() })
                    .unwrap(),
            );
        }
    }
    puzzles
}

fn read(text: &[u8]) -> Vec<Puzzle> {
    let batch = import::read(None, text, &Options::default());
    assert_eq!(batch.skipped, [], "{}", String::from_utf8_lossy(text));
    batch.records.iter().map(|record| record.puzzle().clone()).collect()
}

#[test]
fn one_line_reads_back_whole() {
    for puzzle in puzzles() {
        let line = write::one_line(&puzzle, APP);
        assert!(read(line.as_bytes()) == [puzzle], "{line}");
    }
    let small = variant(Sort::Plain, size(6), &mut Random::new(1));
    assert_eq!(write::one_line(&small, APP).replace('/', ""), small.givens_line());
}

#[test]
fn a_sudokupad_link_keeps_the_givens_and_the_rules_and_invents_no_prose() {
    for puzzle in puzzles().into_iter().filter(|it| !it.known().lacks_clues()) {
        let link = write::link_for_sudokupad(&puzzle.clone().into());
        let [back] = &read(link.as_bytes())[..] else { panic!("{link}") };
        assert_eq!((back.givens(), back.rules()), (puzzle.givens(), puzzle.rules()), "{link}");
    }
}

#[test]
fn a_collections_list_and_table_read_back_whole() {
    block_on(async {
        let (library, puzzles) = (empty_library().with_app_address(APP.into()), puzzles());
        let collection =
            add(&library, "All", puzzles.iter().cloned().map(Record::from).collect()).await;
        for form in [Export::List, Export::Table] {
            let mut file = Vec::new();
            let write = &mut |piece: &[u8]| {
                file.extend_from_slice(piece);
                Ok(())
            };
            library.export(&collection, form, write, &Unwatched).await.unwrap();
            let back = read(&file);
            let changed = back.iter().zip(&puzzles).position(|(back, puzzle)| back != puzzle);
            assert_eq!((back.len(), changed), (puzzles.len(), None), "{form:?}");
        }
    });
}

#[test]
fn a_link_outlasts_the_sentence_round_it_and_no_cut_one_gives_another_puzzle() {
    let random = &mut Random::new(3);
    let mut pair = Both::from_fn(|_| Record::from(variant(Sort::Lines, size(9), random)));
    let read = |query: &str| own_link::read_pair(&Query::parse(&as_written(query)));
    for title in ["", "Dawn (no. 2)."] {
        pair.suspect.details_mut().set(Detail::Title, title);
        let link = own_link::compare_link(APP, pair.as_ref());
        let query = link.split_once('?').unwrap().1;
        for sent in [
            format!("{query}."),
            format!("{query})."),
            format!("{query}],"),
            query.replace('&', "&amp;"),
        ] {
            assert_eq!(read(&sent).unwrap().transpose().as_ref(), Some(&pair));
        }
        for end in 0..query.len() {
            let suspect = read(&query[..end]).ok().and_then(|read| read.suspect);
            assert!(
                suspect.is_none_or(|it| it.puzzle() == pair.suspect.puzzle()),
                "{}",
                &query[..end]
            );
        }
    }
}
