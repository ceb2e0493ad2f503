//! Finds the puzzles of a document wherever they stand, with what the nodes round them say.

use samedoku_puzzle::{Parts, Puzzle, Record, Regions};

use super::shapes::{self, MOST_CELLS, PUZZLE_NAMES};
use crate::found::{self, Found, Item};
use crate::link::Link;
use crate::tree::Node;
use crate::word_list::is_among;
use crate::{details, known, region_maps, variants};

/// Parts of the names of maps of regions.
const MAP_NAMES: [&str; 9] =
    ["region", "box", "block", "area", "map", "jigsaw", "layout", "shape", "group"];
/// Parts of the names of grids that are no puzzles.
const OTHER_GRIDS: &str = "solution solved answer saved state progress current user region boxes cages candidate pencil notes";
const CONSTRAINT_NAMES: [&str; 3] = ["variant", "cages", "constraints"];
const DETAIL_NAMES: &str =
    "title name author setter creator date created source sourceurl publisher url";
const MOST_WARNINGS: usize = 4;
/// An object of a known format is parsed whole, which takes many times the memory of its text.
const MOST_KNOWN_VALUES: usize = 100_000;
/// A shorter object has no room for a grid.
const SHORTEST_KNOWN: usize = 40;

pub fn walk(root: &Node, format: &'static str, take: &mut dyn FnMut(usize, Item)) {
    visit(root, &found::record(Puzzle::default(), format), take);
}

/// `said` holds what the enclosing nodes say about the grids within them. Says if it found anything.
fn visit(node: &Node, said: &Record, take: &mut dyn FnMut(usize, Item)) -> bool {
    let mut later = node.children();
    let first: Vec<Node> = later.by_ref().take(MOST_CELLS + 1).collect();
    let described = described_by(&first, said);
    let said = described.as_ref().unwrap_or(said);
    let mut found = in_known_format(node);
    if found.is_empty() {
        found.extend(shapes::puzzle(node, &first).map(|puzzle| Ok(with_puzzle(said, puzzle?))));
    }
    if !found.is_empty() {
        return give(found, node, said, take);
    }
    let holds_grid =
        |name: &&str| first.iter().any(|child| child.name == *name && shapes::is_grid(child));
    let puzzle_name = PUZZLE_NAMES.split(' ').find(holds_grid);
    let is_wanted = |child: &Node| match puzzle_name {
        Some(name) => child.name == name,
        None => !OTHER_GRIDS.split(' ').any(|other| child.name.contains(other)),
    };
    let mut has_found = false;
    for child in first.iter().filter(|child| is_wanted(child)) {
        has_found |= visit(child, said, take);
    }
    for child in later.filter(is_wanted) {
        has_found |= visit(&child, said, take);
    }
    if !has_found {
        for child in &first {
            has_found |= give(in_link(child), child, said, take);
        }
    }
    has_found
}

fn give(found: Found, node: &Node, said: &Record, take: &mut dyn FnMut(usize, Item)) -> bool {
    let has_any = !found.is_empty();
    for mut item in found {
        item.iter_mut().for_each(|record| record.details_mut().complete_from(said.details()));
        take(node.offset, item);
    }
    has_any
}

fn in_known_format(node: &Node) -> Found {
    let may_be_known = |source: &&str| {
        source.len() >= SHORTEST_KNOWN
            && memchr::memchr2_iter(b',', b':', source.as_bytes()).nth(MOST_KNOWN_VALUES).is_none()
    };
    match node.json_object().filter(may_be_known).map(serde_json::from_str) {
        Some(Ok(object)) => known::read_json(&object),
        _ if node.is_element()
            && let found = known::read_xml(node)
            && !found.is_empty() =>
        {
            found
        }
        _ => node.text().map(|text| known::read_word(text.trim())).unwrap_or_default(),
    }
}

/// The puzzles of a link. An address that holds none is only a source.
fn in_link(node: &Node) -> Found {
    let text = node.text().unwrap_or_default();
    let link = text.trim().strip_prefix("http").and_then(|rest| rest.split_once("://"));
    let mut found = link.map(|(_, rest)| known::read_link(&Link::new(rest))).unwrap_or_default();
    found.retain(Result::is_ok);
    found
}

/// `said` with what these fields add to it, if they add anything.
fn described_by(fields: &[Node], said: &Record) -> Option<Record> {
    let mut described = None;
    for field in fields.iter().filter(|field| !field.name.is_empty()) {
        let name = field.name.as_str();
        let text = || field.text().unwrap_or_default();
        let blank = || said.clone().with_details(Default::default());
        if is_among(DETAIL_NAMES, name) {
            // A bare number is a date only to the program that wrote it.
            if name != "created" || text().parse::<u64>().is_err() {
                details::note(described.get_or_insert_with(blank).details_mut(), name, &text());
            }
        } else if CONSTRAINT_NAMES.contains(&name) {
            let is_classic = ["", "0", "false", "classic", "standard", "none"]
                .contains(&&*text().to_ascii_lowercase());
            let is_variant = !is_classic || field.children().next().is_some();
            found::mark_unread_clues(described.get_or_insert_with(blank), is_variant);
        } else if MAP_NAMES.iter().any(|map| name.contains(map))
            && let Some(regions) = shapes::regions(field).filter(Regions::are_irregular)
            && let Ok(bare) =
                Puzzle::new(Parts { regions: regions.clone(), ..Parts::new(regions.size()) })
        {
            let record = described.get_or_insert_with(blank);
            let has_unread_clues = record.puzzle().known().lacks_clues();
            record.set_puzzle(bare);
            found::mark_unread_clues(record, has_unread_clues);
        } else if name == "rules" {
            variants::warn_of_rules(described.get_or_insert_with(blank), &text());
        } else if name == "warnings" {
            let record = described.get_or_insert_with(blank);
            let warnings =
                field.children().take(MOST_WARNINGS.saturating_sub(record.reader_warnings().len()));
            for warning in warnings.filter_map(|warning| details::one_line(&warning.text()?)) {
                record.warn(warning);
            }
        }
    }
    described.iter_mut().for_each(|record| record.details_mut().complete_from(said.details()));
    described
}

fn with_puzzle(said: &Record, puzzle: Puzzle) -> Record {
    let mut record = said.clone();
    let regions = Some(said.puzzle().regions()).filter(Regions::are_irregular);
    record.set_puzzle(regions.and_then(|it| region_maps::jigsaw(&puzzle, &it)).unwrap_or(puzzle));
    found::mark_unread_clues(&mut record, said.puzzle().known().lacks_clues());
    record
}
