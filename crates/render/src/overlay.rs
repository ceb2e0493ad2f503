//! The marks on a comparison by clues: what is common, added, removed and changed.

use maud::Markup;
use samedoku_compare::variant::{Edit, Item, Overlay};
use samedoku_puzzle::{Clue, Puzzle};

use crate::drawing::{ClueMark, Drawing, Mark};

/// The suspect as it is lined up, with every common clue and every edit marked.
pub fn marked_suspect(overlay: &Overlay) -> Drawing<'_> {
    let suspect = &overlay.puzzles.suspect;
    let drawing = overlay.common.iter().fold(Drawing::new(suspect), |drawing, item| match item {
        Item::Given { cell, .. } => drawing.marked([*cell], Mark::Kept),
        // Shading every region would shade the whole grid.
        Item::Region(_) => drawing,
        Item::Clue(clue) => with_mark(drawing, suspect, clue, ClueMark::Common),
    });
    overlay.edits.iter().fold(drawing, |drawing, edit| with_edit(drawing, suspect, edit))
}

/// The drawing of `puzzle`, which is the result of `edit`, with that edit marked.
pub fn with_edit<'a>(drawing: Drawing<'a>, puzzle: &Puzzle, edit: &Edit) -> Drawing<'a> {
    match (edit.item(), clue_mark(edit)) {
        (Item::Given { cell, .. }, _) => drawing.with_marks(given_mark(edit).map(|it| (*cell, it))),
        (Item::Region(cells), mark) => drawing.with_region_marks([(cells.clone(), mark)]),
        (Item::Clue(clue), ClueMark::Removed) => drawing.with_removed_clues([clue.clone()]),
        (Item::Clue(clue), mark) => with_mark(drawing, puzzle, clue, mark),
    }
}

/// The kinds of mark on clues and regions, each with its number.
pub fn clue_legend(overlay: &Overlay) -> Vec<(ClueMark, usize)> {
    let common = overlay.common.iter().filter(|item| matches!(item, Item::Clue(_))).count();
    let edits = overlay.edits.iter().filter(|edit| given_mark(edit).is_none());
    let counted = |mark| (mark, edits.clone().filter(|edit| clue_mark(edit) == mark).count());
    let edited = [ClueMark::Changed, ClueMark::Removed, ClueMark::Added].map(counted);
    [(ClueMark::Common, common)].into_iter().chain(edited).filter(|&(_, count)| count > 0).collect()
}

/// The mark that [`with_edit`] makes, to stand before the edit in a list.
pub fn sample(edit: &Edit) -> Markup {
    given_mark(edit).map_or_else(|| clue_mark(edit).sample(), Mark::sample)
}

fn with_mark<'a>(
    drawing: Drawing<'a>,
    puzzle: &Puzzle,
    clue: &Clue,
    mark: ClueMark,
) -> Drawing<'a> {
    drawing.with_clue_marks(puzzle.clues().iter().position(|it| it == clue).map(|it| (it, mark)))
}

fn clue_mark(edit: &Edit) -> ClueMark {
    match edit {
        Edit::Added(_) => ClueMark::Added,
        Edit::Removed(_) => ClueMark::Removed,
        Edit::Changed { .. } => ClueMark::Changed,
    }
}

fn given_mark(edit: &Edit) -> Option<Mark> {
    let digit = |item: Option<&Item>| match item {
        Some(Item::Given { digit, .. }) => *digit,
        _ => 0,
    };
    Mark::of_edit(digit(edit.former()), digit(edit.present()))
}
