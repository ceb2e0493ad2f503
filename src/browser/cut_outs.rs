//! Takes cut-outs from page to page beside the links, for which they are too large.

use std::sync::Arc;

use samedoku_formats::own_link;
use samedoku_puzzle::{Origin, Record, Role};

use super::session;

const NAME: &str = "cut-outs";
/// Enough for a puzzle's way to the Library, and back with some of its matches.
const MOST_KEPT: usize = 12;

/// Notes the cut-outs of records whose link is being followed.
pub fn send_along<'a>(records: impl IntoIterator<Item = &'a Record>) {
    let mut sent = sent();
    for record in records {
        if let Some(cut_out) = record.origin().picture().and_then(|it| it.cut_out.clone()) {
            sent.retain(|(other, _)| *other != name_of(record));
            sent.insert(0, (name_of(record), cut_out));
        }
    }
    sent.truncate(MOST_KEPT);
    session::save(NAME, &sent);
}

/// Gives a record that came by a link the cut-out that was sent along with it.
pub fn receive(record: &mut Record) {
    let Some(name) = record.origin().picture().map(|_| name_of(record)) else { return };
    if let Origin::Page { picture: Some(picture), .. } = record.origin_mut() {
        picture.cut_out = sent().into_iter().find(|(other, _)| *other == name).map(|(_, it)| it);
    }
}

fn sent() -> Vec<(String, Arc<[u8]>)> {
    session::load(NAME).unwrap_or_default()
}

/// All that a link holds of it. Cameras and clipboards give every picture one name, so a copy can
/// have the givens and the place of its original.
fn name_of(record: &Record) -> String {
    own_link::write_find(record, Role::Suspect).to_string()
}
