//! Cases: running, marking, saving, and running again.

use std::cell::Cell;

use pollster::block_on;
use samedoku_compare::FindingKind;
use samedoku_library::case::{Case, Change, CheckOrder, Claim, Decision, Overview, Standing};
use samedoku_library::{
    Destination, Error, Follower, Id, Library, Memory, Monitor, SavedCase, Stage, Storage,
    Unwatched, Values, Write,
};
use samedoku_puzzle::{Detail, Origin, PictureReading, Record};
use samedoku_search::check::Unchecked;
use samedoku_solver::sudoku::Grid;

use crate::check::book_and_originals;
use crate::support::{back_up, library_in, restore, typed};

pub fn library() -> Library<Memory> {
    Library::new(Memory::default(), || 1_700_000_000_000, 1)
}

pub fn add(library: &Library<Memory>, destination: Destination, grids: &[Grid]) -> Id {
    let on_page = |(page, grid): (usize, &Grid)| {
        let reading =
            PictureReading { doubts: vec![3], checked: false, cut_out: Some([1, 2].into()) };
        Record::new(
            *grid,
            Origin::Page {
                file: Some("scan.pdf".into()),
                page,
                printed: Some(format!("A-{page}").into()),
                picture: Some(reading.into()),
            },
        )
    };
    block_on(library.add_records(&destination, (1..).zip(grids).map(on_page))).unwrap().unwrap().id
}

pub fn run(library: &Library<Memory>, order: &CheckOrder) -> Case {
    block_on(library.check_book(order, &Unwatched)).unwrap().case
}

/// A case with six copies and then twelve strangers, and the order that runs it again.
pub fn first_run(library: &Library<Memory>) -> (Case, CheckOrder) {
    let (book, originals) = book_and_originals();
    let originals = add(library, Destination::New("Mine".into()), &originals);
    let book = add(library, Destination::New("Theirs".into()), &book);
    let order = CheckOrder { case: None, book, originals: vec![originals, book] };
    let case = run(library, &order);
    let again = CheckOrder { case: Some(case.id), ..order };
    (case, again)
}

pub fn changes_since(library: &Library<Memory>, case: &Case) -> Vec<String> {
    case.changes_since(&block_on(library.catalog()).unwrap())
}

#[test]
fn a_case_reopens_as_it_was_without_its_collections() {
    let library = library();
    let (case, order) = first_run(&library);
    assert_eq!(Overview::of(&case).headline(), "6 of 18 puzzles are copies");
    let claim = Claim { claimant: "A".into(), contact: "B".into(), statement: "C".into() };
    let changes = [
        Change::Decide(vec![0, 17, 99], Decision::Confirmed),
        Change::Decide(vec![1], Decision::Dismissed),
        Change::Note(1, "Licensed".into()),
        Change::Name(" Spring ".into()),
        Change::Claim(claim),
    ];
    let marked = block_on(library.change_case(case.id, &changes)).unwrap();
    let overview = Overview::of(&marked);
    assert_eq!((overview.copies(), overview.confirmed, overview.dismissed), (5, 1, 1));
    assert_eq!(marked.entries[17].decision, Decision::Open);

    block_on(library.delete(order.originals[0])).unwrap();
    block_on(library.delete_for_good(&order.originals)).unwrap();
    assert_eq!(block_on(library.case(case.id)).unwrap(), marked);
    assert_eq!(changes_since(&library, &marked), ["“Mine” has been deleted."]);
    let listed = block_on(library.catalog()).unwrap().cases.remove(0);
    assert_eq!(
        (&*listed.name, listed.read_summary().unwrap().headline),
        ("Spring", overview.headline())
    );
}

#[test]
fn running_again_keeps_the_marks_and_takes_in_what_is_new() {
    let library = library();
    let (case, order) = first_run(&library);
    let marks = [Change::Decide(vec![2, 3], Decision::Dismissed), Change::Note(3, "Why?".into())];
    block_on(library.change_case(case.id, &marks)).unwrap();
    assert_eq!(changes_since(&library, &case), [""; 0]);

    // Suspect 3 now has a closer original, so the decision on its old pair lapses.
    let (book, _) = book_and_originals();
    add(&library, Destination::Existing(order.originals[0]), &[book[3], book[10]]);
    block_on(library.describe_all(order.book, &typed(Detail::Date, "2020-01-01"))).unwrap();
    block_on(library.describe_all(order.originals[0], &typed(Detail::Date, "2021-01-01"))).unwrap();
    assert_eq!(
        changes_since(&library, &case),
        ["“Theirs” has been edited.", "“Mine” has gained 2 puzzles."]
    );

    let again = run(&library, &order);
    assert_eq!(
        [2, 3, 10].map(|number| again.entries[number].standing()),
        [Standing::NotChecked, Standing::Copy, Standing::Copy]
    );
    // Dismissing its match does not clear a doubtful picture of a puzzle with no solution.
    let dismissed = &again.entries[2];
    assert_eq!(
        (dismissed.decision, dismissed.unchecked),
        (Decision::Dismissed, Some(Unchecked::Misread))
    );
    assert_eq!(again.entries[3].note, "Why?");
    assert_eq!(Overview::of(&again).dates().unwrap(), "Suspect is dated earlier in every pair.");
    assert_eq!(changes_since(&library, &again), [""; 0]);
    assert_eq!(block_on(library.catalog()).unwrap().cases.len(), 1);
}

/// A storage in which another tab marks a case just before this one saves it.
struct Contested {
    memory: Memory,
    mark: Cell<Option<(Id, Change)>>,
}

impl Storage for Contested {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, Error> {
        self.memory.get(key).await
    }

    async fn get_all(&self, prefix: &str) -> Result<Values, Error> {
        self.memory.get_all(prefix).await
    }

    async fn commit(
        &self,
        prefix: &str,
        expected: &Values,
        writes: &[Write<'_>],
    ) -> Result<bool, Error> {
        if writes.iter().any(|write| matches!(write, Write::Put(key, _) if key.ends_with("/case")))
            && let Some((id, mark)) = self.mark.take()
        {
            library_in(self.memory.clone()).change_case(id, &[mark]).await?;
        }
        self.memory.commit(prefix, expected, writes).await
    }
}

#[test]
fn decisions_made_as_a_second_run_ends_are_kept_or_counted_as_lapsed() {
    let library = library();
    let (case, order) = first_run(&library);
    add(&library, Destination::Existing(order.originals[0]), &[book_and_originals().0[3]]);
    let mark = Some((case.id, Change::Decide(vec![2, 3], Decision::Dismissed))).into();
    let contested = library_in(Contested { memory: library.storage().clone(), mark });
    let outcome = block_on(contested.check_book(&order, &Unwatched)).unwrap();
    let stored = block_on(library.case(case.id)).unwrap();
    assert_eq!((stored.entries[2].decision, outcome.lapsed), (Decision::Dismissed, 1));
}

#[test]
fn accepted_suspects_go_to_the_archive_once_and_are_no_copies_of_themselves() {
    let library = library();
    let (case, order) = first_run(&library);
    let archive = Destination::Existing(order.originals[0]);
    let all_but_one = Vec::from_iter(0..17);
    for accepted in [11, 0] {
        assert_eq!(block_on(library.archive(case.id, &all_but_one, &archive)), Ok(accepted));
        let archived = block_on(library.case(case.id)).unwrap();
        assert_eq!(archived.acceptable(), [17]);
        assert_eq!(changes_since(&library, &archived), [""; 0]);
        assert_eq!(block_on(library.catalog()).unwrap().collections[0].puzzles, 48 + 11);
    }
    assert_eq!(Overview::of(&run(&library, &order)).copies(), 6);
}

#[test]
fn the_first_matches_come_early_and_a_cancelled_check_saves_nothing() {
    struct Impatient<'a>(&'a Cell<usize>);
    impl Monitor for Impatient<'_> {
        async fn pause(&self) -> Result<bool, Error> {
            if self.0.get() > 0 { Err(Error::Cancelled) } else { Ok(false) }
        }
        fn report(&self, _: Stage, _: f64) {}
    }
    impl Follower for Impatient<'_> {
        fn show(&self, so_far: &Case) {
            self.0.set(Overview::of(so_far).copies());
        }
    }
    let library = library();
    let order = CheckOrder { case: None, ..first_run(&library).1 };
    let early = Cell::new(0);
    assert_eq!(block_on(library.check_book(&order, &Impatient(&early))), Err(Error::Cancelled));
    assert_eq!((early.get(), block_on(library.catalog()).unwrap().cases.len()), (3, 1));
}

#[test]
fn a_damaged_case_is_named() {
    let library = library();
    let (case, _) = first_run(&library);
    let content = block_on(library.case_content(case.id)).unwrap();
    for at in (0..content.len()).step_by(97) {
        let mut damaged = content.clone();
        damaged[at] ^= 0x41;
        for bytes in [&damaged, &content[..at]] {
            let listed = SavedCase { id: case.id, name: "Torn".into(), ..SavedCase::default() };
            block_on(library.save_case(listed, bytes)).unwrap();
            assert_eq!(block_on(library.case(case.id)), Err(Error::DamagedCase("Torn".into())));
        }
    }
}

#[test]
fn a_later_but_damaged_case_in_a_backup_does_not_replace_a_sound_one() {
    let (library, elsewhere) = (library(), library());
    let (case, _) = first_run(&library);
    block_on(async {
        restore(&elsewhere, &back_up(&library).await).await;
        let listed = elsewhere.catalog().await.unwrap().cases.remove(0);
        elsewhere.save_case(listed, b"torn").await.unwrap();

        let summary = restore(&library, &back_up(&elsewhere).await).await;
        assert_eq!(library.case(case.id).await, Ok(case));
        assert_eq!(
            summary.remarks.last().unwrap(),
            "The case “Theirs” is damaged in the backup, and stays as it is here."
        );
    });
}

#[test]
fn the_sample_shows_every_kind_of_copy_and_is_added_once() {
    let library = library();
    let case = run(&library, &block_on(library.add_sample_book()).unwrap());
    let overview = Overview::of(&case);
    assert_eq!(overview.headline(), "9 of 24 puzzles are copies");
    assert_eq!(overview.kinds.len(), 6, "{overview:?}");
    let first = case.entries[case.copies()[0]].found.as_ref().unwrap();
    assert_eq!(first.finding.kind, FindingKind::Identical);
    assert_eq!(block_on(library.add_sample_book()).unwrap().case, Some(case.id));
    assert_eq!(block_on(library.catalog()).unwrap().collections.len(), 2);
}
