//! A check that is shared among workers, and one that has its originals' solutions at hand.

use std::cell::Cell;

use pollster::block_on;
use samedoku_library::case::CheckOrder;
use samedoku_library::{
    Destination, Errand, Follower, Helper, Library, Memory, Monitor, Result, Shard, Stage, Storage,
    Unwatched,
};
use samedoku_solver::Random;
use samedoku_solver::sudoku::solve::random_solution;
use samedoku_testing::dug;

use crate::case::{add, library, run};
use crate::check::{book_and_originals, copies};
use crate::support::library_in;

/// Two helpers, of which the second is lost after so many reports.
struct Crew<'a> {
    storage: Memory,
    reports_before_loss: usize,
    reports: &'a Cell<usize>,
}

impl Monitor for Crew<'_> {
    async fn pause(&self) -> Result<bool> {
        Ok(false)
    }

    fn report(&self, _: Stage, _: f64) {}
}

impl Follower for Crew<'_> {
    fn start_helpers(&self, errand: &Errand) -> Vec<Helper> {
        let helper = |(number, most_reports)| -> Helper {
            let (own, mut sent) = (library_in(self.storage.clone()), Vec::new());
            let send = &mut |swept| sent.push(postcard::to_allocvec(&swept).unwrap());
            block_on(own.run_errand(errand.clone(), Shard { number, of: 3 }, send, &Unwatched))
                .unwrap();
            sent.truncate(most_reports);
            self.reports.update(|reports| reports + sent.len());
            Box::new(move || sent.pop().map(|bytes| postcard::from_bytes(&bytes).unwrap()))
        };
        [(1, usize::MAX), (2, self.reports_before_loss)].map(helper).into()
    }
}

/// The first six originals are spread among 5,000, and the book is long enough to want help.
fn long_check(library: &Library<Memory>) -> CheckOrder {
    let (random, (mut book, stolen)) = (&mut Random::new(1), book_and_originals());
    let mut originals: Vec<_> =
        (0..5000).map(|_| dug(&random_solution(random), 24, random)).collect();
    (0..6).for_each(|number| originals[number * 900] = stolen[number]);
    book.extend((0..200).map(|_| dug(&random_solution(random), 24, random)));
    let originals = vec![add(library, Destination::New("Mine".into()), &originals)];
    CheckOrder {
        case: None,
        book: add(library, Destination::New("Theirs".into()), &book),
        originals,
    }
}

#[test]
fn helpers_find_what_one_worker_finds_even_if_one_is_lost() {
    let library = library();
    let order = long_check(&library);
    let alone = run(&library, &order);
    let traced = Vec::from_iter(copies(&alone).into_iter().flatten().map(|(original, _)| original));
    assert_eq!(traced, [0, 900, 1800, 2700, 3600, 4500]);
    for (reports_before_loss, expected) in [(usize::MAX, 6), (1, 4)] {
        let reports = &Cell::new(0);
        let crew = Crew { storage: library.storage().clone(), reports_before_loss, reports };
        let shared = block_on(library.check_book(&order, &crew)).unwrap().case;
        assert_eq!((copies(&shared), reports.get()), (copies(&alone), expected));
    }
}

#[test]
fn solutions_are_kept_until_their_chunk_changes() {
    let (library, (book, originals)) = (library(), book_and_originals());
    let mine = add(&library, Destination::New("Mine".into()), &originals[..5]);
    let book = add(&library, Destination::New("Theirs".into()), &book);
    let order = CheckOrder { case: None, book, originals: vec![mine] };
    let is_kept = || block_on(library.storage().get(&format!("{mine}/0/derived/solved"))).unwrap();
    assert_eq!((copies(&run(&library, &order))[5], is_kept().is_some()), (None, true));
    add(&library, Destination::Existing(mine), &originals[5..]);
    assert_eq!(is_kept(), None);
    // The sixth is only a near solution, which the second run finds by what the first has kept.
    for _ in 0..2 {
        assert_eq!(copies(&run(&library, &order))[5].map(|(original, _)| original), Some(5));
    }
}
