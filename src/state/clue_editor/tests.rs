use samedoku_formats::import::{self, Options};
use samedoku_formats::write::link_for_sudokupad;
use samedoku_puzzle::Known;
use samedoku_solver::Random;

use super::EditorAction::*;
use super::places::Target;
use super::tools::GROUPS;
use super::*;

const CAGE: Tool = Tool::Area(ClueKind::KILLER_CAGE);
const THERMOMETER: Tool = Tool::Line(ClueKind::THERMOMETER);

fn with(tool: Tool) -> ClueEditor {
    let mut editor = ClueEditor::new(Puzzle::default());
    editor.apply(Take(tool));
    editor
}

/// As setters count: (1, 1) is the middle of the first cell, and (1, 1.5) its right edge.
fn at((row, column): (f32, f32)) -> Position {
    Position { row: row - 0.5, column: column - 0.5 }
}

fn stroke(editor: &mut ClueEditor, places: &[(f32, f32)]) {
    editor.apply(Press(at(places[0])));
    places[1..].iter().for_each(|&place| editor.apply(Drag(at(place))));
    editor.apply(Release);
}

fn tap(editor: &mut ClueEditor, place: (f32, f32)) {
    stroke(editor, &[place]);
}

fn act(editor: &mut ClueEditor, actions: impl IntoIterator<Item = EditorAction>) {
    actions.into_iter().for_each(|action| editor.apply(action));
}

fn type_in(editor: &mut ClueEditor, text: &str) {
    act(editor, text.chars().map(Type));
}

fn words(editor: &ClueEditor) -> Vec<String> {
    editor.puzzle().clues().iter().map(|clue| clue.words(editor.size())).collect()
}

#[test]
fn dragging_tapping_and_keys_draw_the_same_cage() {
    let [mut dragged, mut tapped, mut keyed] = [CAGE; 3].map(with);
    stroke(&mut dragged, &[(1., 1.), (1., 3.), (2., 3.)]);
    for place in [(1., 1.), (1., 2.), (1., 3.), (2., 3.)] {
        tap(&mut tapped, place);
    }
    act(&mut keyed, [[0, 1], [0, 1], [1, 0]].map(Draw));
    for editor in [&mut dragged, &mut tapped, &mut keyed] {
        type_in(editor, "1x7");
        assert_eq!(words(editor), ["Killer cage 17 at r1c1, r1c2, r1c3, r2c3"]);
        editor.apply(Travel(Direction::Undo));
        assert_eq!(words(editor), ["Killer cage at r1c1, r1c2, r1c3, r2c3"]);
        editor.apply(Travel(Direction::Undo));
        assert_eq!(*editor.puzzle(), Puzzle::default());
    }
}

#[test]
fn a_tap_in_a_cage_is_for_its_sum_and_a_stray_tap_leaves_nothing() {
    let mut editor = with(CAGE);
    tap(&mut editor, (9., 9.));
    stroke(&mut editor, &[(1., 1.), (1., 2.)]);
    tap(&mut editor, (5., 5.));
    tap(&mut editor, (5., 5.));
    tap(&mut editor, (1., 2.));
    type_in(&mut editor, "9");
    assert_eq!(words(&editor), ["Killer cage 9 at r1c1, r1c2", "Killer cage at r5c5"]);
    act(&mut editor, [Erase, Erase]);
    assert_eq!(words(&editor), ["Killer cage at r5c5"]);
}

#[test]
fn a_line_cuts_corners_goes_back_and_branches() {
    let mut editor = with(THERMOMETER);
    stroke(&mut editor, &[(1., 1.), (1.45, 1.55), (2., 2.), (2., 3.), (2., 4.), (2., 3.)]);
    assert_eq!(words(&editor), ["Thermometer at r1c1, along r1c1, r2c2, r2c3"]);
    act(&mut editor, [Turn, Turn]);
    stroke(&mut editor, &[(2., 2.), (3., 2.)]);
    assert_eq!(
        words(&editor),
        ["Thermometer at r1c1, along r1c1, r2c2, r2c3 and along r1c1, r2c2, r3c2"]
    );
}

#[test]
fn a_stroke_that_is_cancelled_or_undone_draws_nothing() {
    for ending in [Cancel, Travel(Direction::Undo)] {
        let mut editor = with(THERMOMETER);
        act(
            &mut editor,
            [Press(at((1., 1.))), Drag(at((1., 2.))), ending, Drag(at((1., 3.))), Release],
        );
        assert!(editor.puzzle().is_empty() && editor.draft().is_empty());
    }
}

#[test]
fn a_dot_is_put_once_and_replaces_another() {
    let mut editor = with(Tool::Mark(ClueKind::WHITE_DOT, Target::Edge));
    tap(&mut editor, (1.1, 1.4));
    tap(&mut editor, (1., 1.5));
    assert_eq!(words(&editor), ["White dot between r1c1 and r1c2"]);
    act(&mut editor, [Take(Tool::PairSum("V")), Draw([0, 1])]);
    act(&mut editor, [Take(Tool::Mark(ClueKind::INEQUALITY, Target::Edge)), Draw([1, 0]), Turn]);
    assert_eq!(
        words(&editor),
        [
            "Pair sum V between r1c1 and r1c2",
            "Greater-than sign between r1c1 and r2c1, pointing up"
        ]
    );
}

#[test]
fn a_number_outside_comes_and_goes_with_its_text() {
    let mut editor = with(Tool::Mark(ClueKind::SANDWICH, Target::Margin));
    tap(&mut editor, (0., 0.));
    type_in(&mut editor, "5");
    tap(&mut editor, (0., 3.));
    assert!(editor.puzzle().is_empty());
    type_in(&mut editor, "12");
    assert_eq!(words(&editor), ["Sandwich sum 12 above column 3, for r1c3 to r9c3"]);
    editor.apply(SetText("many".into()));
    assert_eq!(editor.objection(), Some("This clue takes a whole number."));
    act(&mut editor, [Finish, Erase, Erase]);
    assert!(editor.puzzle().is_empty());

    editor.apply(Take(Tool::Mark(ClueKind::LITTLE_KILLER, Target::Margin)));
    act(&mut editor, [Tap, Type('7'), Turn, Tap]);
    assert_eq!(words(&editor), ["Little killer 7 above column 3, for r1c2 to r2c1"]);
}

#[test]
fn a_border_waits_until_it_encloses_something() {
    let mut editor = with(Tool::Border);
    tap(&mut editor, (1., 2.5));
    assert_eq!((editor.loose_borders().count(), editor.puzzle().is_variant()), (1, false));
    stroke(&mut editor, &[(1.5, 2.5), (1.5, 3.5)]);
    assert_eq!((editor.loose_borders().count(), editor.puzzle().regions().groups().len()), (0, 10));
    tap(&mut editor, (1., 3.5));
    let sizes: Vec<usize> = editor.puzzle().regions().groups().iter().map(Vec::len).collect();
    assert_eq!(sizes, [8, 10, 9, 9, 9, 9, 9, 9, 9]);

    editor.apply(Take(Tool::Region));
    stroke(&mut editor, &[(1., 1.), (1., 3.), (2., 3.), (2., 1.), (3., 1.), (3., 3.)]);
    assert_eq!(*editor.puzzle(), Puzzle::default());
}

#[test]
fn another_size_keeps_what_fits_and_is_undone() {
    let mut editor = with(CAGE);
    stroke(&mut editor, &[(1., 1.), (1., 2.)]);
    stroke(&mut editor, &[(6., 6.), (6., 7.)]);
    editor.apply(Take(Tool::Digit));
    for (place, digit) in [((1., 1.), "9"), ((2., 1.), "6"), ((9., 9.), "1")] {
        tap(&mut editor, place);
        type_in(&mut editor, digit);
    }
    let before = editor.puzzle().clone();
    editor.apply(Resize(Size::new(6).unwrap()));
    assert_eq!(editor.puzzle().givens_line(), format!("......6{}", ".".repeat(29)));
    assert_eq!((words(&editor).len(), editor.cursor()), (1, Point::new(11, 11)));
    editor.apply(Travel(Direction::Undo));
    assert_eq!(*editor.puzzle(), before);
}

#[test]
fn unread_clues_are_known_only_when_a_person_says_so() {
    let mut editor =
        ClueEditor::new(Puzzle::with_unread_clues(Puzzle::default().givens_grid().unwrap()));
    stroke(&mut editor, &[(1., 1.), (1., 2.)]);
    assert!(editor.puzzle().known().lacks_clues());
    editor.apply(Complete);
    assert_eq!((editor.puzzle().known(), words(&editor).len()), (Known::All, 1));
}

#[test]
fn what_each_tool_draws_reads_back_from_its_link() {
    for &tool in GROUPS[2..].iter().flat_map(|group| group.1) {
        let mut editor = with(tool);
        let row = if tool.target() == Target::Margin { 0. } else { 2. };
        stroke(&mut editor, &[(row, 2.2), (row, 5.)]);
        type_in(&mut editor, "3");
        assert!(editor.can_travel(Direction::Undo) || tool == Tool::Border, "{tool:?}");
        let link = link_for_sudokupad(&editor.puzzle().clone().into());
        let read = import::read(None, link.as_bytes(), &Options::default());
        assert!(read.records[0].puzzle().is_drawn_like(editor.puzzle()), "{tool:?}");
    }
}

#[test]
fn any_actions_can_be_undone() {
    let tools: Vec<Tool> = GROUPS.iter().flat_map(|group| group.1).copied().collect();
    let mut random = Random::new(1);
    for _ in 0..40 {
        let mut editor = with(CAGE);
        for _ in 0..200 {
            let place = at((random.below(44) as f32 / 4. - 1., random.below(44) as f32 / 4. - 1.));
            let way = [[0, 1], [1, 0], [0, -1], [-1, 0]][random.below(4)];
            let actions = [
                Take(tools[random.below(tools.len())]),
                Press(place),
                Drag(place),
                Release,
                Move(way),
                Draw(way),
                Tap,
                Finish,
                Type('4'),
                Erase,
                Select(Some(random.below(3))),
                Turn,
                Travel(Direction::Undo),
                Resize(Size::new(4 + random.below(6)).unwrap()),
            ];
            editor.apply(actions[random.below(actions.len())].clone());
            assert!(editor.tool().cursor_target().holds(editor.cursor(), editor.size()));
        }
        while editor.can_travel(Direction::Undo) {
            editor.apply(Travel(Direction::Undo));
        }
        assert_eq!(*editor.puzzle(), Puzzle::default());
    }
}
