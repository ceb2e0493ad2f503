//! KSudoku's saved games: a `puzzle` with a `graph`, and `values` in which `b` is 1.

use super::format::Format;
use crate::cause::Cause;
use crate::cells::grid_of;
use crate::found::{self, Found, Item};
use crate::tree::Node;

pub(super) const FORMAT: Format = Format { xml: Some(read_element), ..Format::NONE };

fn read_element(element: &Node) -> Found {
    if element.name != "puzzle" {
        return Found::new();
    }
    let graph = element.children().find(|child| child.name == "graph");
    Found::from_iter(graph.and_then(|graph| Some(read(&graph, &element.field("values")?))))
}

fn read(graph: &Node, values: &str) -> Item {
    let digit = |symbol: char| match symbol {
        '_' => Ok(0),
        'b'..='z' => Ok(symbol as u8 - b'a'),
        _ => Err(Cause::Stray(symbol)),
    };
    let digits: Vec<u8> = values.trim().chars().map(digit).collect::<Result<_, _>>()?;
    let mut record = found::record(grid_of(&digits)?, "KSudoku file");
    let is_plain = graph.field("type").is_none_or(|kind| kind == "sudoku")
        && graph.field("specific-type").is_none_or(|kind| kind == "Plain");
    found::mark_unread_clues(&mut record, !is_plain);
    Ok(record)
}
