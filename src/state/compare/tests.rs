use samedoku_puzzle::{Details, Size};
use samedoku_workers::jobs::open::Contents;

use super::action::IntakeAction;
use super::intake::Input;
use super::version::with_unread_clues;
use super::*;
use crate::state::clue_editor::EditorAction;
use Role::{Original, Suspect};

fn opened_at(address: &str) -> CompareState {
    let mut state = CompareState::default();
    state.apply(CompareState::arrival(Route::parse(address)).unwrap());
    state
}

fn empty() -> CompareState {
    opened_at(&Route::compare(Both::default()).to_string())
}

fn press(state: &mut CompareState, role: Role, name: &str) {
    state.apply(Action::Press { role, key: Key::named(name, Size::CLASSIC).unwrap() });
}

fn type_in(state: &mut CompareState, role: Role, keys: &str) {
    keys.chars().for_each(|key| press(state, role, &key.to_string()));
}

fn cells(state: &CompareState, role: Role) -> String {
    state.version().puzzle(role).givens_grid().unwrap().to_string()
}

fn undo(state: &mut CompareState) {
    state.apply(Action::Travel { direction: Direction::Undo, is_in_grid: true });
}

fn puzzle(digit: u8) -> Record {
    Puzzle::default().with_given(0, digit).into()
}

fn holding(records: &[Record], skips: &[&str]) -> Action {
    let skips: Vec<_> = skips.iter().map(ToString::to_string).collect();
    let contents =
        Contents { records: records.to_vec(), skipped: skips.len(), skips, ..Contents::default() };
    IntakeAction::Read(Ok(contents)).into()
}

fn give(state: &mut CompareState, aims: &[Option<Role>]) {
    let inputs = aims.iter().map(|&aim| Input::text(String::new(), aim)).collect();
    state.apply(IntakeAction::Give(inputs).into());
}

fn paste(state: &mut CompareState, aim: Option<Role>, records: &[Record]) {
    give(state, &[aim]);
    state.apply(holding(records, &[]));
}

fn first_cells(state: &CompareState) -> [u8; 2] {
    Role::ALL.map(|role| state.version().puzzle(role).givens()[0])
}

#[test]
fn backspace_takes_back_typing_and_touches_no_other_cell() {
    let mut state = opened_at("");
    state.apply(Action::Select { role: Original, cell: 5 });
    press(&mut state, Original, "Backspace");
    assert_eq!(&cells(&state, Original)[..9], "..389.4.1");
    type_in(&mut state, Original, "67");
    (0..4).for_each(|_| press(&mut state, Original, "Backspace"));
    assert_eq!(&cells(&state, Original)[..9], "..389...1");
}

#[test]
fn undo_takes_the_cursor_back_too() {
    let mut state = empty();
    type_in(&mut state, Suspect, "129");
    undo(&mut state);
    type_in(&mut state, Suspect, "345");
    assert_eq!(&cells(&state, Suspect)[..6], "12345.");
}

#[test]
fn keys_follow_the_size() {
    let [small, large] = [4, 16].map(|side| Size::new(side).unwrap());
    assert_eq!([Key::named("4", small), Key::named("5", small)], [Some(Key::Digit(4)), None]);
    assert_eq!([Key::named("g", large), Key::named("h", large)], [Some(Key::Digit(16)), None]);
    let mut cursor = Cursor::at(1);
    cursor.press(Key::named("PageDown", small).unwrap(), small);
    assert_eq!(cursor.cell(small), 13);
}

#[test]
fn a_puzzle_typed_over_another_takes_none_of_its_details_but_a_mended_one_keeps_them() {
    let Both { original, suspect } = examples::puzzles(3);
    let details = Details::default().with(Detail::Author, "Ada");
    let mut state = empty();
    let record = Record::from(with_unread_clues(&original, true)).with_details(details.clone());
    paste(&mut state, None, &[record]);
    type_in(&mut state, Original, "12345");
    assert_eq!(state.records().original.details(), &details);
    state.apply(Action::Select { role: Original, cell: 0 });
    type_in(&mut state, Original, &suspect.givens_grid().unwrap().to_string());
    assert_eq!(state.records().original, Record::from(suspect));
}

#[test]
fn a_paste_keeps_a_typed_title_but_not_one_that_came_with_the_puzzle_before() {
    let mut state = opened_at("");
    let by_ada = puzzle(1).with_details(Details::default().with(Detail::Author, "Ada"));
    for text in ["M", "Mine"] {
        state.apply(Action::Describe { role: Suspect, detail: Detail::Title, text: text.into() });
    }
    paste(&mut state, Some(Suspect), &[by_ada]);
    paste(&mut state, Some(Suspect), &[puzzle(2)]);
    assert_eq!(state.records().suspect.details(), &Details::default().with(Detail::Title, "Mine"));
    (0..3).for_each(|_| undo(&mut state));
    assert_eq!(*state.version(), example(0));
}

#[test]
fn the_same_puzzle_from_elsewhere_takes_only_details_that_may_have_been_typed() {
    let by_ada = puzzle(1).with_details(Details::default().with(Detail::Author, "Ada"));
    let mut state = empty();
    paste(&mut state, Some(Suspect), std::slice::from_ref(&by_ada));
    let mut linked = opened_at(&state.route().to_string());
    for state in [&mut state, &mut linked] {
        paste(state, Some(Suspect), &[puzzle(1)]);
    }
    assert_eq!([&state.records().suspect, &linked.records().suspect], [&puzzle(1), &by_ada]);
}

#[test]
fn backspace_does_not_run_back_through_a_paste_that_was_redone() {
    let mut state = empty();
    type_in(&mut state, Suspect, "1");
    paste(&mut state, Some(Suspect), &[puzzle(2)]);
    for direction in [Direction::Undo, Direction::Undo, Direction::Redo, Direction::Redo] {
        state.apply(Action::Travel { direction, is_in_grid: true });
    }
    press(&mut state, Suspect, "Backspace");
    assert_eq!(first_cells(&state), [0, 2]);
}

#[test]
fn a_second_paste_leaves_the_first_alone() {
    let mut state = opened_at("");
    type_in(&mut state, Original, "1");
    paste(&mut state, None, &[puzzle(2)]);
    assert_eq!(first_cells(&state), [1, 2]);
    state.apply(Action::Clear(Original));
    state.apply(Action::Clear(Suspect));
    paste(&mut state, None, &[puzzle(3)]);
    paste(&mut state, None, &[puzzle(4)]);
    assert_eq!(first_cells(&state), [3, 4]);
}

#[test]
fn aimed_input_never_changes_the_other_grid() {
    for (records, lists) in [(vec![puzzle(2)], 0), (vec![puzzle(2), puzzle(3)], 1)] {
        let mut state = empty();
        paste(&mut state, Some(Suspect), &records);
        assert_eq!(**state.records(), Both::new(Record::default(), puzzle(2)));
        assert_eq!(state.intake.lists.len(), lists);
    }
}

#[test]
fn each_of_two_files_has_its_own_outcome() {
    let mut state = empty();
    give(&mut state, &Role::ALL.map(Some));
    state.apply(holding(&[], &["line 2, column 4: a stray x"]));
    state.apply(holding(&[puzzle(5)], &[]));
    assert_eq!((first_cells(&state), state.intake.refusals[0].aim), ([0, 5], Some(Original)));

    give(&mut state, &Role::ALL.map(Some));
    state.apply(holding(&[1, 2, 3].map(puzzle), &[]));
    state.apply(holding(&[puzzle(6)], &[]));
    assert_eq!((first_cells(&state), state.intake.refusals.len()), ([0, 6], 0));
    state.apply(IntakeAction::Choose { list: 0, record: 2, role: Original }.into());
    assert_eq!(first_cells(&state), [3, 6]);
}

#[test]
fn a_file_that_arrives_late_leaves_the_paste_box_alone() {
    let mut state = empty();
    let file = Input { file: Some("slow.pdf".into()), ..Input::text(String::new(), Some(Suspect)) };
    state.apply(IntakeAction::Give(vec![file]).into());
    state.apply(IntakeAction::ShowPasteBox(Some(Suspect)).into());
    state.apply(IntakeAction::Draft { role: Suspect, text: "12".into() }.into());
    state.apply(holding(&[puzzle(5)], &[]));
    assert_eq!((state.intake.paste_box, &*state.intake.drafts[Suspect]), (Some(Suspect), "12"));
}

#[test]
fn a_list_too_large_for_a_reload_goes_before_the_undo_history() {
    let mut state = empty();
    type_in(&mut state, Original, "1");
    paste(&mut state, None, &[1, 2, 3].map(puzzle));
    assert!(state.lighten());
    assert!(state.intake.lists.is_empty() && state.can_travel(Direction::Undo));
}

#[test]
fn the_address_restores_grids_details_and_variants() {
    let mut state = opened_at("");
    let variant = with_unread_clues(state.version().puzzle(Original), true);
    state.apply(Action::SetPuzzle { role: Original, puzzle: variant });
    state.apply(Action::Disguise { seed: 5 });
    state.apply(Action::Describe { role: Suspect, detail: Detail::Author, text: "A & B".into() });
    assert_eq!(opened_at(&state.route().to_string()).records(), state.records());
}

#[test]
fn a_damaged_link_changes_nothing_and_goes_with_the_next_change() {
    let mut state = opened_at("#/compare?p=123");
    assert!(state.damaged_link.is_some());
    assert_eq!(*state.version(), example(0));
    state.apply(Action::Swap);
    assert_eq!(state.damaged_link, None);
}

fn draw(state: &mut CompareState, actions: &[EditorAction]) {
    for action in actions {
        state.apply(Action::EditClues(action.clone()));
    }
}

#[test]
fn all_that_the_clue_editor_draws_is_one_step_and_is_in_the_address() {
    use EditorAction::{Draw, Move, Type};
    let mut state = empty();
    type_in(&mut state, Suspect, "1");
    let before = state.records().clone();
    state.apply(Action::OpenClues(Suspect));
    draw(&mut state, &[Draw([0, 1]), Type('3'), Move([1, 0]), Draw([0, 1])]);
    state.apply(Action::CloseClues);
    assert_eq!(state.version().puzzle(Suspect).clues().len(), 2);
    assert_eq!(
        opened_at(&state.route().to_string()).version().puzzle(Suspect),
        state.version().puzzle(Suspect)
    );
    undo(&mut state);
    assert_eq!(*state.records(), before);
}

#[test]
fn another_size_drops_the_details_until_it_is_undone_and_a_paste_ends_the_editing() {
    let mut state = empty();
    let titled = puzzle(1).with_details(Details::default().with(Detail::Title, "Salt"));
    paste(&mut state, Some(Original), std::slice::from_ref(&titled));
    state.apply(Action::OpenClues(Original));
    draw(&mut state, &[EditorAction::Resize(Size::new(6).unwrap())]);
    assert_eq!(state.records().original.title(), None);
    draw(&mut state, &[EditorAction::Travel(Direction::Undo)]);
    assert_eq!(state.records().original, titled);
    paste(&mut state, Some(Original), &[puzzle(2)]);
    assert!(state.clue_editing().is_none());
}
