//! The last page: what was done, how to check it, and what it does not prove.

use maud::{Markup, html};
use samedoku_library::case::{Case, Overview};
use samedoku_solver::wording::counted;

use super::front::collection;

pub fn section(case: &Case, overview: &Overview) -> Markup {
    let coverage = &case.coverage;
    html! {
        section.method {
            h2 { "Method" }
            p {
                "A Sudoku can be disguised without changing it as a puzzle: by relabelling its digits, \
                 swapping rows within a band or columns within a stack, swapping bands or stacks, and \
                 transposing. A band is rows 1–3, 4–6 or 7–9, and a stack is three such columns. \
                 Transposing turns each row into a column."
            }
            p { (coverage.extent()) " The check was made with Samedoku on " (case.checked_on) ", against:" }
            ul { @for checked in &case.originals { li { (collection(checked)) } } }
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
            }
            h2 { "What this does not prove" }
            ul {
                li { "Who was first, or who copied whom. Both puzzles may come from a third source, or from one generator." }
                li { "That the titles, authors, dates and sources are right. They are as they were supplied." }
                li { "That anything was done knowingly, or without permission, or that anyone has rights in a puzzle." }
                li { "That the other puzzles of the book are original." }
            }
        }
    }
}
