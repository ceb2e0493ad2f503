//! Evidence as self-contained HTML, which needs no script or network and prints on A4 or Letter.

use maud::PreEscaped;
use samedoku_compare::{Examination, Mode, Stage};
use samedoku_puzzle::{Both, Detail, Puzzle, Record};
use samedoku_render::report;

use crate::formats::Details;
use crate::formats::own_link::Side;
use crate::sudoku::comparison::Comparison;

/// What all reports share.
pub mod html {
    use maud::{PreEscaped, Render};

    /// Text that stays text, in an element or a quoted attribute.
    ///
    /// ```
    /// assert_eq!(samedoku_solver::report::html::escaped("<a> & \"b\""), "&lt;a&gt; &amp; &quot;b&quot;");
    /// ```
    pub fn escaped(text: &str) -> String {
        text.render().into_string().replace('\'', "&#39;")
    }

    /// A whole page with the reports' styles. `title` is text and `body` is HTML.
    pub fn document(title: &str, body: &str) -> String {
        samedoku_render::report::document(title, "", PreEscaped(body.to_owned()))
    }
}

/// The report that holds these sections, each from [`comparison_section`].
pub fn evidence_report(sections: &str) -> String {
    report::evidence_report([PreEscaped(sections.to_owned())])
}

/// The evidence about one pair. `warnings` are those of each side's reader, and the link leads to
/// the app at `app_address`.
///
/// The pair is judged by the rule that the app uses, so that the link leads to the same finding.
/// There is a histogram if `comparison` has samples.
pub fn comparison_section(
    sides: &[Side; 2],
    warnings: [&[String]; 2],
    comparison: &Comparison,
    app_address: &str,
) -> String {
    let records = Both::new(record(&sides[0], warnings[0]), record(&sides[1], warnings[1]));
    let puzzles = records.as_ref().map(|record| record.puzzle().clone());
    let last =
        if comparison.evidence.samples.is_empty() { Stage::Sampling } else { Stage::Finished };
    let examined = Examination::new(&puzzles, Mode::GivensOnly).run_to(last);
    report::comparison(records.as_ref(), &examined, app_address).into_string()
}

fn record(side: &Side, warnings: &[String]) -> Record {
    let puzzle = if side.variant { Puzzle::with_unread_clues } else { Puzzle::classic };
    let mut record = Record::from(puzzle(side.givens));
    let Details { title, author, date, source } = &side.details;
    for (detail, text) in Detail::ALL.into_iter().zip([title, author, date, source]) {
        record.details_mut().set(detail, text.clone().unwrap_or_default());
    }
    warnings.iter().for_each(|warning| record.warn(warning));
    record
}
