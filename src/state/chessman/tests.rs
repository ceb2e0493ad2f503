use samedoku_workers::jobs::chessman_text::Pasted;

use super::strips::Key;
use super::*;
use crate::state::failure::Failure;

const UNDO: Action = Action::Travel { direction: Direction::Undo, is_in_strip: true };

fn arrive(state: &mut ChessmanState, query: &str) {
    state.apply(ChessmanState::arrival(Route::parse(&Page::Chessman.address(query))).unwrap());
}

fn asking(start: &str, target: &str) -> ChessmanState {
    let mut state = ChessmanState::default();
    arrive(&mut state, &case(start, target).query());
    state
}

fn press(state: &mut ChessmanState, name: &str) -> Effects {
    state.apply(Action::Press(Key::named(name).unwrap()))
}

fn paste(state: &mut ChessmanState, outcome: Result<Pasted, Failure>) {
    state.apply(Action::Read(Paste { text: String::new(), file: None, aim: None }, outcome));
}

fn paste_strip(state: &mut ChessmanState, cells: &str) {
    paste(state, Ok(Pasted::Strip(case(cells, "").start)));
}

#[test]
fn sixty_keys_type_a_question_and_backspace_takes_them_back() {
    let (mut state, wanted) = (asking("*.*", "**"), case(".**.*", &format!("{:.>30}", "*.*")));
    for key in format!("{}{}", wanted.start, wanted.target).chars() {
        press(&mut state, &key.to_string());
    }
    assert_eq!(state.case(), wanted);
    for _ in 0..59 {
        press(&mut state, "Backspace");
    }
    assert_eq!((state.case(), state.cursor().number), (Case::default(), 2));
    assert_eq!(Key::named("x").or(Key::named("Tab")), None);
}

#[test]
fn backspace_clears_only_the_chosen_cell_and_undo_takes_the_cursor_back() {
    let mut state = asking("**", "");
    state.apply(Action::Select(StripCell { side: Side::Start, number: 3 }));
    for key in ["Backspace", "*", "*"] {
        press(&mut state, key);
    }
    state.apply(UNDO);
    for key in [".", "*"] {
        press(&mut state, key);
    }
    assert_eq!(state.case(), case("***.*", ""));
}

#[test]
fn arrows_stop_at_the_ends() {
    let mut state = asking("", "");
    for key in ["ArrowLeft", "*", "End", "ArrowRight", "ArrowDown", "ArrowLeft", "*"] {
        press(&mut state, key);
    }
    assert_eq!(state.case(), case("*", &format!("{:.>29}", "*")));
}

#[test]
fn a_drag_paints_its_whole_span_and_is_undone_at_once() {
    let mut state = asking("*..*", "");
    state.apply(Action::BeginStroke(StripCell { side: Side::Start, number: 6 }));
    state.apply(Action::ExtendStroke(1));
    state.apply(Action::ExtendStroke(3));
    assert_eq!((state.shown(), state.case()), (case("*.****", ""), case("*..*", "")));
    state.apply(Action::EndStroke);
    assert_eq!(state.case(), case("*.****", ""));
    state.apply(UNDO);
    assert_eq!((state.case(), state.can_travel(Direction::Undo)), (case("*..*", ""), false));
}

#[test]
fn a_drag_that_is_cancelled_changes_nothing() {
    let mut state = asking("", "**");
    state.apply(Action::BeginStroke(StripCell { side: Side::Target, number: 1 }));
    state.apply(Action::ExtendStroke(2));
    state.apply(Action::CancelStroke);
    state.apply(Action::EndStroke);
    assert_eq!(state.shown(), case("", "**"));
}

#[test]
fn a_refused_link_or_paste_keeps_the_strips_until_the_next_change() {
    let mut state = asking("**", "..*");
    arrive(&mut state, "from=**&to=*");
    assert!(state.is_at_damaged_link());
    state.apply(Action::ShowTextBox(true));
    paste(&mut state, Err(Failure::Other("line 1, column 1: no".into())));
    assert_eq!((state.case(), state.is_text_box_open), (case("**", "..*"), true));
    press(&mut state, "Delete");
    assert_eq!(state.message, None);
}

#[test]
fn a_pasted_strip_overwrites_as_little_as_it_can() {
    let mut state = asking("**", "..*");
    paste_strip(&mut state, "*");
    paste_strip(&mut state, ".*");
    assert_eq!(state.case(), case("*", ".*"));
    let mut state = asking("**", "..*");
    state.apply(Action::LoadStrip(Side::Target, Strip::default()));
    paste_strip(&mut state, "*");
    assert_eq!(state.case(), case("**", "*"));
}

#[test]
fn a_pasted_strip_leaves_one_that_was_swapped_into_start() {
    let mut state = asking("**", "..*");
    state.apply(Action::LoadStrip(Side::Target, case("*", "").start));
    state.apply(Action::Swap);
    paste_strip(&mut state, ".*");
    assert_eq!(state.case(), case("*", ".*"));
}

#[test]
fn cases_that_a_reload_cannot_keep_are_named() {
    let mut state = asking("", "");
    paste(&mut state, Ok(Pasted::Cases(vec![(Case::default(), true)])));
    assert!(state.lighten());
    arrive(&mut state, "");
    assert_eq!(state.message, Some(Message::Unkept(vec![Unkept::Cases])));
}

#[test]
fn a_game_waits_for_its_case_to_come_back() {
    let mut state = asking("**", "..*");
    for cell in [1, 3] {
        state.apply(Action::Play(GameAction::Choose(cell)));
    }
    state.apply(Action::Swap);
    state.apply(Action::Play(GameAction::Choose(3)));
    assert_eq!(state.game().moves(), []);
    state.apply(UNDO);
    assert!(state.game().is_won());
}

#[test]
fn back_passes_over_a_run_of_edits() {
    let mut state = asking("", "");
    let changes = [press(&mut state, "*"), press(&mut state, "*"), state.apply(Action::Swap)];
    let are_new = changes.map(|it| matches!(it[0], Effect::Address(_, HistoryEntry::New)));
    assert_eq!(are_new, [true, false, true]);
}
