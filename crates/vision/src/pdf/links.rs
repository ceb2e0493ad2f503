//! The puzzles that a page links to, by an annotation or by a printed address.

use hayro::kurbo::Rect;
use samedoku_formats::Cause;
use samedoku_formats::import::{self, Options};
use samedoku_puzzle::Record;

use super::text::TextLine;

/// A shorter address has no room for a puzzle, and was not broken for its length.
const SHORTEST_BROKEN: usize = 30;
/// An address may run on over so many lines.
const MOST_LINES: usize = 200;

#[derive(Default)]
pub struct Links {
    /// No puzzle twice.
    pub puzzles: Vec<(Rect, Record)>,
    /// Why the links that lead to puzzles gave none.
    pub faults: Vec<String>,
}

impl Links {
    pub fn of(annotations: &[(Rect, String)], phrases: &[TextLine]) -> Self {
        let mut links = Self::default();
        for (place, address) in annotations {
            links.add(*place, &[address]);
        }
        for (index, phrase) in phrases.iter().enumerate() {
            // An annotation has the whole of an address that is printed in part.
            if !annotations.iter().any(|(place, _)| place.overlaps(phrase.bounds)) {
                links.add_printed(phrase, &phrases[index + 1..]);
            }
        }
        links
    }

    fn add_printed(&mut self, phrase: &TextLine, later: &[TextLine]) {
        let mut words = phrase.text.split(' ').peekable();
        while let Some(word) = words.next() {
            let Some(start) = word.find("http").or_else(|| word.find("www.")) else { continue };
            let mut pieces = vec![&word[start..]];
            if words.peek().is_none() {
                pieces.extend(continuation(phrase, later));
            }
            self.add(phrase.bounds, &pieces);
        }
    }

    /// Reads the address that as many of the pieces make as give a puzzle.
    fn add(&mut self, place: Rect, pieces: &[&str]) {
        let mut fault = None;
        // The last lines may be words that follow the address.
        for count in (1..=pieces.len()).rev().take(3) {
            let batch =
                import::read(None, pieces[..count].concat().as_bytes(), &Options::default());
            if batch.records.is_empty() {
                fault = batch.skipped.into_iter().next().map(|skip| skip.cause);
                continue;
            }
            for record in batch.records {
                if self.puzzles.iter().all(|(_, known)| known.puzzle() != record.puzzle()) {
                    self.puzzles.push((place, record));
                }
            }
            return;
        }
        let fault =
            fault.filter(|it| matches!(it, Cause::BrokenLink | Cause::ShortSudokuPadLink(_)));
        let fault = fault.map(|cause| cause.to_string());
        self.faults.extend(fault.filter(|fault| !self.faults.contains(fault)));
    }
}

/// The first word of each line that follows on, for as long as those before it are one long word.
fn continuation<'a>(first: &TextLine, later: &'a [TextLine]) -> Vec<&'a str> {
    let (mut pieces, mut above) = (Vec::new(), first.bounds);
    for TextLine { text, bounds } in later {
        if bounds.y0 > above.y1 + 2.0 * above.height() || pieces.len() == MOST_LINES {
            break;
        }
        if bounds.center().y < above.y1 || bounds.x0 > above.x1 || bounds.x1 < above.x0 {
            continue;
        }
        if text.contains("://") {
            break;
        }
        pieces.extend(text.split(' ').next());
        above = *bounds;
        // A line may also break early, after a slash or a hyphen.
        if text.contains(' ')
            || text.len() < SHORTEST_BROKEN && !text.ends_with(['/', '-', '?', '+'])
        {
            break;
        }
    }
    pieces
}
