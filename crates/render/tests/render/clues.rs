use samedoku_puzzle::{Clue, ClueKind, Parts, Point, Puzzle, Size};
use samedoku_render::drawing::{ClueMark, Drawing};

const NINE: Size = Size::CLASSIC;

fn with_clues(clues: impl IntoIterator<Item = Clue>) -> Puzzle {
    Puzzle::new(Parts { clues: clues.into_iter().collect(), ..Parts::new(NINE) }).unwrap()
}

fn cage(cells: &[usize], text: &str) -> Clue {
    let points = cells.iter().map(|&cell| Point::of_cell(cell, NINE));
    Clue::new(ClueKind::KILLER_CAGE, points).with_text(text)
}

#[test]
fn a_cage_is_one_loop_inside_its_cells_and_one_that_overlaps_lies_further_in() {
    let svg = Drawing::new(&with_clues([cage(&[0, 1, 9], "6"), cage(&[0], "")])).svg();
    assert!(svg.contains(r#"d="M122 6L122 58L58 58L58 122L6 122L6 6z""#), "{svg}");
    assert!(svg.contains(r#"d="M54 10L54 54L10 54L10 10z""#), "{svg}");
}

#[test]
fn a_clues_text_stays_text() {
    let svg = Drawing::new(&with_clues([cage(&[0], "\"><script>")])).svg();
    assert!(svg.contains("&lt;script&gt;") && !svg.contains("<script"));
}

#[test]
fn clues_and_their_marks_are_spoken() {
    let puzzle = with_clues([cage(&[0, 1], "3")]);
    let drawing =
        Drawing::new(&puzzle).with_clue_marks([(0, ClueMark::Changed), (7, ClueMark::Added)]);
    let svg = drawing.with_removed_clues([cage(&[80], "9")]).svg();
    let words = "Killer cage 3 at r1c1, r1c2. Changed clue: Killer cage 3 at r1c1, r1c2. \
                 Removed clue: Killer cage 9 at r9c9\"";
    assert!(svg.contains(words), "{svg}");
}

#[test]
fn an_outside_clue_gets_a_margin_on_every_side() {
    let placement = |clue| Drawing::new(&with_clues([clue])).placement();
    let sandwich =
        |row, down| Clue::outside(ClueKind::SANDWICH, Point::new(row, 1), [down, 0], NINE);
    let above = placement(sandwich(-1, 1).with_text("7"));
    assert_eq!(above, placement(sandwich(19, -1).with_text("7")));
    assert!(above.offset > 5.0 + placement(cage(&[0], "7")).offset);
}
