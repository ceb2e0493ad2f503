//! What the editor calls its tools, and how it says to use them.

use samedoku_puzzle::{Bulb, ClueKind, Look};
use samedoku_solver::wording::counted;

use crate::state::clue_editor::ClueEditor;
use crate::state::clue_editor::places::Target;
use crate::state::clue_editor::tools::Tool;

pub fn name(tool: Tool) -> String {
    match tool {
        Tool::Select => "Any clue".into(),
        Tool::Digit => "Given digit".into(),
        Tool::Border => "A region’s border".into(),
        Tool::Region => "A whole region".into(),
        Tool::Pill(cells) => format!("Arrow from a pill of {cells}"),
        Tool::PairSum(letter) => letter.into(),
        Tool::Area(kind) if kind == ClueKind::CAGE => "Other cage".into(),
        Tool::Line(kind) if kind == ClueKind::LINE => "Other line".into(),
        Tool::Mark(kind, _) if kind == ClueKind::SHAPE => "Circle".into(),
        Tool::Area(kind) | Tool::Line(kind) | Tool::Mark(kind, _) => kind.name().into(),
    }
}

pub fn hint(tool: Tool) -> &'static str {
    match (tool, tool.kind().map(ClueKind::look), tool.target()) {
        (Tool::Select, ..) => "Choose a clue to change or remove, or a tool to draw one.",
        (Tool::Digit, ..) => "Choose a cell, and type its digit.",
        (Tool::Border, ..) => {
            "Drag along the grid’s lines to draw a border, and again to erase it."
        }
        (Tool::Area(_), Some(Look::Cage), _) => {
            "Drag through its cells, or tap each. Then type its sum."
        }
        (Tool::Area(_) | Tool::Region, ..) => {
            "Drag through its cells, or tap each and then Finish."
        }
        (_, Some(Look::Line(Bulb::Disc | Bulb::Arrow)), _) => {
            "Drag from its bulb, or tap each cell and then Finish."
        }
        (Tool::Line(_), ..) => "Drag along it, or tap each cell and then Finish.",
        (_, Some(Look::Sign), _) => "Choose an edge, from the side of the lesser cell.",
        (.., Target::Edge) => "Choose the edge between two cells.",
        (.., Target::Corner) => "Choose a corner, and type its digits.",
        (.., Target::Margin) => "Choose a place beside the grid, and type its number.",
        (_, Some(Look::Digits), _) | (.., Target::AnyCell) => "Choose a cell, and type.",
        _ => "Choose a cell.",
    }
}

pub fn keys(tool: Tool) -> &'static str {
    match tool {
        Tool::Select | Tool::Digit => "Keys: arrows move, and Delete removes.",
        _ if tool.takes_cells() => {
            "Keys: Shift and an arrow draw, Space adds a cell, and Enter finishes."
        }
        _ if tool.target() == Target::Edge => {
            "Keys: arrows move, and Shift and an arrow draw on that side."
        }
        _ => "Keys: arrows move, Space draws, and Delete removes.",
    }
}

/// For a screen reader: where the cursor is, and what is marked or selected.
pub fn status(editor: &ClueEditor) -> String {
    let (puzzle, cursor) = (editor.puzzle(), editor.cursor());
    let size = puzzle.size();
    let given = cursor.cell(size).map(|cell| puzzle.givens()[cell]).filter(|&digit| digit != 0);
    let marked = Some(editor.draft().len()).filter(|&cells| cells > 0 && !editor.is_held());
    let parts = [
        Some(format!("Cursor {}", cursor.words(size))),
        given.map(|digit| format!("Given {digit}")),
        marked.map(|cells| format!("{} marked", counted(cells, "cell", "cells"))),
        editor.selected_clue().map(|clue| clue.words(size)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(". ")
}
