//! The dossier: a whole case as one HTML file that can be checked without Samedoku.

mod exhibit;
mod front;
mod index;
mod method;

use maud::html;
use samedoku_library::case::{Case, Overview, Standing};

use crate::report::document;

/// The dossier of a case. Dismissed matches are counted and left out. Links lead to the app at
/// `app_address`.
pub fn dossier(case: &Case, app_address: &str) -> String {
    let overview = Overview::of(case);
    let is_copy = |&number: &usize| case.entries[number].standing() == Standing::Copy;
    let copies: Vec<usize> = case.copies().into_iter().filter(is_copy).collect();
    let body = html! {
        (front::page(case, &overview))
        (index::of_copies(case, &copies))
        (index::of_weak_leads(case))
        (index::of_common_sources(case))
        (index::of_repeats(case))
        (index::of_unchecked(case))
        @if !copies.is_empty() {
            section.exhibits {
                @for (exhibit, &number) in (1..).zip(&copies) {
                    (exhibit::of(exhibit, &case.entries[number], app_address))
                }
            }
        }
        (method::section(case, &overview))
    };
    document(&format!("Dossier: {}", case.name), include_str!("dossier.css"), body)
}
