//! How a dossier, a complaint and a reply point at a puzzle.

use maud::{Markup, html};
use samedoku_formats::own_link::compare_link;
use samedoku_library::Placed;
use samedoku_library::case::inert;
use samedoku_puzzle::{Both, Detail, Record};

use crate::cut_out;
use crate::drawing::Drawing;

/// "Puzzle 11, page 8". The page is the one that is printed on it, where the book has page numbers.
pub fn cite(placed: &Placed) -> String {
    let (origin, title) = (placed.record.origin(), inert(&placed.title()));
    match (origin.position(), origin.printed_page()) {
        (Some((_, page)), Some(printed)) if printed != page.to_string() => {
            format!("{title}, page {} (page {page} of the file)", inert(printed))
        }
        (Some(("line", line)), _) if origin.file().is_none() || Some(line) == placed.number() => {
            title
        }
        (Some((unit, number)), _) => format!("{title}, {unit} {number}"),
        (None, _) => title,
    }
}

/// A puzzle as it stands on its page where that is at hand, and otherwise drawn.
pub fn as_printed(record: &Record) -> Markup {
    html! {
        @match record.cut_out() {
            // With an end tag, since the first page must be XML too.
            Some(jpeg) => img.printed src=(cut_out::address(jpeg)) alt="The puzzle, as it stands on its page" {},
            None => (Drawing::new(record.puzzle())),
        }
    }
}

/// A link that holds both puzzles. It is not printed.
pub fn link(app_address: &str, pair: Both<&Placed>, words: &str) -> Markup {
    let titled = |placed: &Placed| {
        let details = placed.record.details().clone().with(Detail::Title, placed.title());
        placed.record.clone().with_details(details)
    };
    html! { a.pair href=(compare_link(app_address, pair.map(titled).as_ref())) { (words) } }
}

/// Whether an address leads anywhere only on the sender's own computer or network.
///
/// ```
/// use samedoku_render::dossier::is_local;
/// assert!(is_local("http://127.0.0.1:8080/") && !is_local("https://puzzles.example.org/app/"));
/// ```
pub fn is_local(app_address: &str) -> bool {
    let rest = app_address.split_once("://").map_or("", |(_, rest)| rest);
    let host = rest.split(['/', ':']).next().unwrap_or_default();
    let is_private = |address: std::net::Ipv4Addr| {
        address.is_loopback() || address.is_private() || address.is_unspecified()
    };
    !host.contains('.') || host.ends_with(".local") || host.parse().is_ok_and(is_private)
}
