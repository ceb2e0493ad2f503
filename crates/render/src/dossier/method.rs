//! The last page: what was done, and how to check it.

use maud::{Markup, html};
use samedoku_solver::wording::counted;

use super::Dossier;
use crate::report::user_text;

pub fn section(Dossier { case, overview, .. }: &Dossier) -> Markup {
    let coverage = &case.coverage;
    html! {
        section.method {
            h2 { "Method" }
            p {
                "A Sudoku is a grid with some digits given, which has one way to be filled in. It can \
                 be disguised without changing it as a puzzle: by relabelling its digits, by turning \
                 or mirroring it, and by putting its rows or columns in another order that keeps its \
                 boxes whole."
            }
            p { (coverage.extent()) " The check was made with Samedoku on " (case.checked_on) ", against:" }
            ul { @for checked in &case.originals { li { (user_text(&checked.name)) ", " (counted(checked.puzzles, "puzzle", "puzzles")) } } }
            h3 { "What was searched for" }
            ul { @for sentence in coverage.searched() { li { (sentence) } } }
            h3 { "What would be missed" }
            ul { @for sentence in coverage.missed() { li { (sentence) } } }
            h3 { "How a match is judged" }
            p {
                "Each likeness is weighed by how often unrelated puzzles come as close, allowing for \
                 every disguise, for the several tests, and for the number of originals. These figures \
                 are estimates, rounded against the claim. A shared layout of givens counts for \
                 nothing, and nor does a ready-made solution. "
                (coverage.false_copies())
            }
            @if overview.dismissed > 0 {
                p { "The sender dismissed " (counted(overview.dismissed, "further match, which is", "further matches, which are")) " left out." }
            }
            @if overview.copies() > 0 {
                h3 { "How to check an exhibit by hand" }
                ol {
                    li { "Compare both puzzles with the places that they are said to come from." }
                    li {
                        "Write down Original, and do the steps in order, each on the grid that the one \
                         before has left. Where the solutions are lined up, solve Original first."
                    }
                    li { "You now have the grid captioned “after the steps”. It differs from Suspect, or from its solution, only in the marked cells." }
                }
                h3 { "How to check them all" }
                p {
                    "Drop this file on the Check page of any copy of Samedoku, or run "
                    code { "samedoku verify" } " on it. Either works out every exhibit again from \
                     the two puzzles in its link, wherever that link leads."
                }
            }
        }
    }
}
