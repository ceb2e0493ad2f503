//! OpenSudoku's XML, and its relatives whose elements have a `data` attribute of 81 cells.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};
use samedoku_classic::Grid;
use samedoku_puzzle::{Detail, Details};

use super::format::Format;
use crate::cause::Cause;
use crate::cells::{exact_grid, grid_of};
use crate::details;
use crate::found::{self, Placed};
use crate::limits::NESTING;

pub(super) const FORMAT: Format = Format { xml: Some(read), ..Format::NONE };

fn read(text: &str) -> Vec<Placed> {
    let mut items = Vec::new();
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut details = Details::default();
    if let Err(cause) = read_elements(text, &mut reader, &mut details, &mut items) {
        let end = reader.error_position().max(reader.buffer_position().saturating_sub(1));
        items.push((end as usize, Err(cause)));
    }
    for record in items.iter_mut().filter_map(|(_, item)| item.as_mut().ok()) {
        record.details_mut().complete_from(&details);
    }
    items
}

fn read_elements(
    text: &str,
    reader: &mut Reader<&[u8]>,
    details: &mut Details,
    items: &mut Vec<Placed>,
) -> Result<(), Cause> {
    // Where the content of each open element starts.
    let mut open = Vec::new();
    let mut folder = None;
    loop {
        let offset = reader.buffer_position() as usize;
        let event = reader.read_event();
        match event.map_err(|error| Cause::Malformed(format!("the XML is damaged: {error}")))? {
            Event::Start(_) if open.len() == NESTING => return Err(Cause::TooDeep),
            Event::Start(element) => {
                open.push(reader.buffer_position() as usize);
                let name = element.local_name();
                if name.as_ref() == "folder" {
                    folder = attribute(&element, "name").and_then(|name| details::one_line(&name));
                } else if let Some(data) = attribute(&element, "data") {
                    let details = Details::default().with(Detail::Title, folder.clone().unwrap_or_default());
                    let puzzle = |givens| found::record(givens, "OpenSudoku file").with_details(details);
                    items.push((offset, givens(data.trim()).map(puzzle)));
                } else if name.as_ref() == "game" {
                    items.push((offset, Err(Cause::malformed("the game has no readable “data”"))));
                }
            }
            Event::End(element) => {
                let content = open.pop().and_then(|start| text.get(start..offset));
                if let (Some(content), 1) = (content, open.len()) {
                    details::note(details, element.local_name().as_ref(), &plain(content));
                }
            }
            Event::Eof if open.is_empty() => return Ok(()),
            Event::Eof => return Err(Cause::malformed("the XML is cut short")),
            _ => {}
        }
    }
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found = attributes.with_checks(false).map_while(Result::ok).find(|found| found.key.as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn plain(content: &str) -> String {
    let content = content.trim();
    match content.strip_prefix("<![CDATA[").and_then(|inner| inner.strip_suffix("]]>")) {
        Some(inner) => inner.into(),
        None => escape::unescape(content).map_or_else(|_| content.into(), Into::into),
    }
}

/// A saved position has a value, notes and an editable flag for each cell. Givens are not editable.
fn givens(data: &str) -> Result<Grid, Cause> {
    let Some(saved) = data.strip_prefix("version:") else { return exact_grid(data) };
    let damaged = || Cause::malformed("the saved position is damaged, or of an unknown version");
    let fields = saved.trim_start().strip_prefix('1').ok_or_else(damaged)?.trim_start();
    let fields: Vec<&str> = fields.trim_start_matches("\\n").split_terminator('|').collect();
    let given = |cell: &[&str]| match *cell {
        [value, _, "0"] => value.parse().ok().filter(|&digit: &u8| digit <= 9),
        [_, _, "1"] => Some(0),
        _ => None,
    };
    grid_of(&fields.chunks(3).map(given).collect::<Option<Vec<u8>>>().ok_or_else(damaged)?)
}
