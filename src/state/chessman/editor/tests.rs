use super::*;
use crate::state::chessman::case;

fn editor(start: &str, target: &str) -> Editor {
    Editor::new(&case(start, target).query())
}

#[test]
fn sixty_keys_type_a_question_and_backspace_takes_them_back() {
    let (mut editor, wanted) = (editor("*.*", "**"), case(".**.*", &format!("{:.>30}", "*.*")));
    for key in format!("{}{}", wanted.start, wanted.target).chars() {
        assert!(editor.key(&key.to_string()));
    }
    assert_eq!(editor.case(), wanted);
    for _ in 0..59 {
        editor.key("Backspace");
    }
    assert_eq!((editor.case(), editor.cursor.cell), (Case::default(), 2));
    assert!(!editor.key("x") && !editor.key("Tab"));
}

#[test]
fn arrows_stop_at_the_ends() {
    let mut editor = editor("", "");
    for key in ["ArrowLeft", "*", "End", "ArrowRight", "ArrowDown", "ArrowLeft", "*"] {
        editor.key(key);
    }
    assert_eq!(editor.case(), case("*", &format!("{:.>29}", "*")));
}

#[test]
fn a_drag_paints_its_whole_span_and_is_undone_at_once() {
    let mut editor = editor("*..*", "");
    editor.press(Spot { side: Side::Start, cell: 6 });
    editor.drag_to(1);
    editor.drag_to(3);
    assert_eq!((editor.shown(), editor.case()), (case("*.****", ""), case("*..*", "")));
    editor.release();
    assert_eq!(editor.case(), case("*.****", ""));
    editor.undo();
    assert_eq!((editor.case(), editor.can_undo()), (case("*..*", ""), false));
}

#[test]
fn a_drag_that_is_cancelled_or_never_leaves_its_cell_changes_nothing() {
    let (mut editor, spot) = (editor("", "**"), Spot { side: Side::Target, cell: 1 });
    editor.press(spot);
    editor.release();
    editor.press(spot);
    editor.drag_to(2);
    editor.cancel_drag();
    assert_eq!(editor.shown(), case("", "**"));
}

#[test]
fn a_refused_link_or_paste_keeps_the_strips_until_the_next_change() {
    let mut editor = editor("**", "..*");
    editor.arrive("from=**&to=*");
    assert!(editor.complaint.as_ref().unwrap().contains("stops after 2 of 30 cells"));
    assert!(editor.is_at_damaged_link());
    editor.open_text();
    editor.paste(Err("line 1, column 1: no".into()));
    assert_eq!((editor.case(), editor.as_text), (case("**", "..*"), true));
    editor.key("Delete");
    assert_eq!(editor.complaint, None);
}

#[test]
fn one_strip_goes_to_the_cursor_and_a_list_loads_its_first_case() {
    let mut editor = editor("**", "..*");
    editor.key("ArrowDown");
    editor.paste(Ok(Pasted::Strip(case("*", "").start)));
    assert_eq!(editor.case(), case("**", "*"));
    editor.paste(Ok(Pasted::Cases(vec![(case("*", "*"), true), (case("", "*"), false)])));
    assert_eq!((editor.case(), editor.listed.len()), (case("*", "*"), 2));
}

#[test]
fn back_passes_over_a_run_of_edits() {
    let mut editor = editor("", "");
    let mut places = vec![editor.is_new_place()];
    for key in ["*", "*"] {
        editor.key(key);
        places.push(editor.is_new_place());
    }
    editor.swap();
    places.push(editor.is_new_place());
    assert_eq!(places, [false, true, false, true]);
}
