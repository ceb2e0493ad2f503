//! An editor's letter to an entrant.

use samedoku_compare::words::one_in;
use samedoku_library::case::{Entry, Overview, inert};

/// Tells of a submission's match. The other puzzle may be unpublished, so the letter has nothing of
/// it: no digit, step, title, name, date, place or link.
pub fn to_entrant(entry: &Entry) -> Option<String> {
    let finding = &entry.found.as_ref().filter(|found| found.finding.copy)?.finding;
    let (title, odds) = (inert(&entry.suspect.title()), one_in(finding.expected));
    let how = Overview::meaning(finding.kind).to_lowercase();
    Some(format!(
        "Thank you for sending us “{title}”.\n\n\
         We check every submission against the puzzles that we already hold, and yours matches one \
         of them: {how}. Fewer than {odds} unrelated puzzles would come as close.\n\n\
         We cannot show you the other puzzle. A match does not say which came first, and both may \
         have one source. Could you tell us how and when you made yours, and whether it has appeared \
         or been sent anywhere else?\n"
    ))
}
