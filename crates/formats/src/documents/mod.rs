//! JSON and XML documents of any shape.

mod cell;
mod shapes;
mod walker;

use quick_xml::events::Event;
use serde::de::IgnoredAny;

use crate::cause::Cause;
use crate::codecs::{json, xml};
use crate::found::Item;
use crate::limits::NESTING;
use crate::tree::Node;

/// Gives `take` each puzzle or fault of a JSON object, with its offset in bytes.
pub fn read_json(source: &str, take: &mut dyn FnMut(usize, Item)) {
    let source = source.trim_end();
    match serde_json::from_str::<IgnoredAny>(source) {
        Ok(_) => walker::walk(&Node::json(source), "JSON", take),
        Err(error) => {
            let lines_before = source.split_inclusive('\n').take(error.line().saturating_sub(1));
            let offset =
                lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
            take(offset, Err(json::fault(&error)));
        }
    }
}

/// As [`read_json`]. The puzzles before any damage are still read.
pub fn read_xml(source: &str, take: &mut dyn FnMut(usize, Item)) {
    let damage = xml_damage(source);
    let sound =
        damage.as_ref().map_or(source.len(), |(offset, _)| source.floor_char_boundary(*offset));
    for root in Node::xml(&source[..sound]) {
        walker::walk(
            &root,
            if root.name == "opensudoku" { "OpenSudoku file" } else { "XML" },
            take,
        );
    }
    if let Some((offset, cause)) = damage {
        take(offset, Err(cause));
    }
}

fn xml_damage(source: &str) -> Option<(usize, Cause)> {
    let (mut reader, mut depth) = (xml::reader(source), 0usize);
    let cause = loop {
        match reader.read_event() {
            Ok(Event::Start(_)) if depth == NESTING => break Cause::TooDeep,
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) if depth == 0 => return None,
            Ok(Event::Eof) => break Cause::malformed(xml::CUT_SHORT),
            Ok(_) => {}
            Err(error) => break xml::fault(error),
        }
    };
    Some((reader.error_position().max(reader.buffer_position().saturating_sub(1)) as usize, cause))
}
