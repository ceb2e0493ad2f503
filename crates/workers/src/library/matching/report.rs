//! The results of a search as one HTML file that needs nothing else.

use samedoku_solver::picture::grid_svg;
use samedoku_solver::report::html::{document, escaped};
use samedoku_solver::wording::grouped;

use crate::library::{Card, Results};

/// The most matches that a report draws.
pub const MOST_DRAWN: usize = 200;

pub fn report(results: &Results, date: &str) -> String {
    let (mut page, title) = (String::new(), format!("Samedoku library report, {date}"));
    element(&mut page, "h1", "", &title);
    element(&mut page, "p", "headline", &results.headline);
    element(&mut page, "p", "", &results.scope);
    for gap in &results.gaps {
        element(&mut page, "p", "gap", gap);
    }
    if results.rows.len() < results.total {
        let (drawn, total) = (results.rows.len(), grouped(results.total));
        let gap = format!("{drawn} of the {total} matches are shown. The CSV lists them all.");
        element(&mut page, "p", "gap", &gap);
    }
    let method = "Distance is the fewest givens to add, remove or change after the best disguise; \
        those cells are boxed. No match shows who was first, or that anyone copied.";
    for note in results.notes.iter().map(String::as_str).chain([method]) {
        element(&mut page, "p", "soft", note);
    }
    for row in &results.rows {
        if let Some(family) = &row.family {
            element(&mut page, "h2", "", family);
        }
        page.push_str("<div class=\"match whole\"><div>");
        element(&mut page, "strong", "", &row.finding);
        element(&mut page, "p", "soft", &row.detail);
        page.push_str("</div>");
        row.cards.iter().for_each(|card| figure(&mut page, card));
        page.push_str("</div>\n");
    }
    document(&title, &page)
}

fn figure(page: &mut String, card: &Card) {
    page.extend(["<figure>", &grid_svg(&card.grid, &card.marked), "<figcaption>"]);
    element(page, "strong", "", &card.title);
    for line in card.lines.iter().chain(&card.aside) {
        element(page, "p", "soft", line);
    }
    page.push_str("</figcaption></figure>");
}

fn element(page: &mut String, tag: &str, class: &str, text: &str) {
    page.extend(["<", tag, " class=\"", class, "\">", &escaped(text), "</", tag, ">"]);
}

#[cfg(test)]
mod tests {
    use super::super::results::tests::tally;
    use super::*;
    use crate::library::card::Located;
    use crate::library::{Ending, Subject};

    #[test]
    fn users_text_stays_text_and_left_out_matches_are_owned_up_to() {
        let mut tally = tally(Subject::Audit, &[(0, 1, 0), (2, 3, 0)]);
        tally.question.targets[0].name = "<b>Mine".into();
        let mut puzzle = Located::default();
        puzzle.entry.side.details.title = Some("<script>&amp;".into());
        let pairs = [[puzzle.clone(), puzzle]];
        let page = report(&Results::new(&tally, &tally.order(), Ending::Finished, 0, &pairs), "");
        assert!(page.contains("&lt;script&gt;&amp;amp;") && page.contains("&lt;b&gt;Mine"));
        assert!(!page.contains("<script") && !page.contains("<b>"));
        assert!(page.contains("1 of the 2 matches"));
    }
}
