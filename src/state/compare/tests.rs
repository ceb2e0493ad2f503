use samedoku_solver::formats::own_link::Side;
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::chance::{Baseline, SAMPLES};
use samedoku_solver::sudoku::comparison::Comparison;
use samedoku_solver::sudoku::distance::distance;

use super::*;

fn type_keys(desk: &mut Desk, side: usize, names: &[&str]) {
    for name in names {
        desk.act(Action::Press { side, key: Key::named(name).unwrap() });
    }
}

fn row_one(desk: &Desk, side: usize) -> String {
    desk.pair().grids[side].to_string()[..9].to_owned()
}

fn opened(grids: &[Grid], skips: &[&str]) -> Result<Opened, String> {
    let found =
        |&givens| Found { side: Side { givens, ..Side::default() }, line: 7, ..Found::default() };
    Ok(Opened {
        count: grids.len(),
        first: grids.iter().take(2).map(found).collect(),
        skipped: skips.len(),
        skips: skips.iter().map(ToString::to_string).collect(),
        cut_short: None,
    })
}

#[test]
fn each_example_gives_the_finding_that_it_is_named_for() {
    for (number, name) in ["similar", "near-copy", "same-solution", "none"].iter().enumerate() {
        let mut desk = Desk::new("");
        desk.act(Action::Example(number));
        let [p, q] = desk.pair().grids;
        let mut comparison = Comparison::new(&desk.pair(), distance(&p, &q));
        let baseline = Baseline::new(&p, &q);
        comparison.evidence.samples = (0..SAMPLES).map(|index| baseline.sample(index)).collect();
        assert_eq!(comparison.statements()[0].finding.name(), *name);
        assert!(comparison.solutions.same().is_some(), "both have one solution");
    }
}

#[test]
fn a_puzzle_can_be_typed_as_81_keys_over_another() {
    let mut desk = Desk::new("");
    let wanted = examples::grids(3)[1];
    for key in wanted.to_string().chars() {
        type_keys(&mut desk, 0, &[&key.to_string()]);
    }
    assert_eq!(desk.pair().grids[0], wanted);
    assert!(desk.slots()[0].edited && !desk.slots()[1].edited);
}

#[test]
fn backspace_takes_back_typing_but_clears_a_chosen_given_in_place() {
    let mut desk = Desk::new("");
    type_keys(&mut desk, 0, &["1", "2", "Backspace"]);
    assert_eq!(row_one(&desk, 0), "1.389.4.1");
    desk.act(Action::Select { side: 0, cell: 3 });
    type_keys(&mut desk, 0, &["Backspace"]);
    assert_eq!(row_one(&desk, 0), "1.3.9.4.1");
    type_keys(&mut desk, 0, &["Backspace", "End", "ArrowRight", "ArrowUp", "Delete"]);
    assert_eq!(row_one(&desk, 0), "1...9.4..");
}

#[test]
fn the_query_restores_grids_details_and_variants() {
    let mut desk = Desk::new("");
    desk.act(Action::Describe { side: 1, detail: 1, text: "A & B".into() });
    desk.act(Action::FlipVariant(0));
    desk.act(Action::Disguise { seed: 5 });
    desk.act(Action::Describe { side: 0, detail: 0, text: "#1".into() });
    let restored = Desk::new(&desk.query());
    for side in 0..2 {
        assert_eq!(restored.slots()[side].side, desk.slots()[side].side);
    }
    assert!(desk.pair().verdict().proof.is_ok());
}

#[test]
fn damage_is_refused_and_changes_nothing() {
    let mut desk = Desk::new("");
    let before = desk.slots().clone();
    desk.act(Action::Visit("p=123".into()));
    assert!(desk.refusal.as_ref().unwrap().contains("3 cells"));
    let result = opened(&[Grid::EMPTY], &["line 12, column 4: a stray x"]);
    desk.act(Action::Read { side: 0, file: None, result });
    assert!(desk.refusal.as_ref().unwrap().contains("line 12, column 4"));
    assert!(desk.list.as_ref().is_some_and(|list| !list.is_open));
    assert_eq!(*desk.slots(), before);
}

#[test]
fn one_puzzle_fills_a_side_two_fill_both_and_more_are_offered() {
    let [a, b, c] = [1, 2, 3].map(|digit| Grid::EMPTY.with(0, digit));
    let mut desk = Desk::new("");
    let mut read = |grids: &[Grid]| {
        desk.act(Action::Read { side: 1, file: Some("f.txt".into()), result: opened(grids, &[]) });
        (desk.pair().grids, desk.list.is_some())
    };
    assert_eq!(read(&[a, b]), ([a, b], false));
    assert_eq!(read(&[c]), ([a, c], false));
    assert_eq!(read(&[b, b, b]), ([a, c], true));
    assert_eq!(desk.slots()[1].side.details.source.as_deref(), Some("f.txt, line 7"));
    desk.act(Action::Undo);
    assert_eq!(desk.pair().grids, [a, b]);
}
