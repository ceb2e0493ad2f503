//! What each finding says, and what it does not.

use super::{Evidence, Finding, MARGIN};
use crate::wording::cells;

pub const VARIANT_NOTE: &str = "Only the givens were compared, not the variant rules.";

impl Finding {
    /// The word for it in the command line's output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Identical => "identical",
            Self::Similar => "similar",
            Self::NearCopy => "near-copy",
            Self::SameSolution => "same-solution",
            Self::TooFewGivens => "too-few-givens",
            Self::None => "none",
        }
    }

    /// A few words, with no full stop.
    pub fn headline(self, evidence: &Evidence) -> String {
        match self {
            Self::Identical => "Identical".into(),
            Self::Similar => "Similar".into(),
            Self::NearCopy => format!("Near copy ({} apart)", cells(evidence.distance)),
            Self::SameSolution => "Same solution".into(),
            Self::TooFewGivens => "Too few givens to judge".into(),
            Self::None => "No sign of copying".into(),
        }
    }

    /// What it means, in a sentence or two.
    pub fn explanation(self, evidence: &Evidence) -> String {
        let apart = cells(evidence.distance);
        match self {
            Self::Identical if evidence.most_givens() == 0 => "Both grids are empty.".into(),
            Self::Identical => "The two grids have the same givens in the same cells.".into(),
            Self::Similar if evidence.rules_matter_most() => {
                "The givens alone match under a disguise, as so few may do by chance.".into()
            }
            Self::Similar => "Suspect is Original in disguise: moving rows and columns, \
                transposing or relabelling digits turns one into the other."
                .into(),
            Self::NearCopy => format!(
                "A disguise of Original differs from Suspect in only {apart}. None of {} random \
                 fillings of Suspect’s layout came that close, and {} of them stayed at least \
                 {MARGIN} cells further away.",
                evidence.samples.len(),
                match evidence.samples_inside(MARGIN) {
                    0 => "all".into(),
                    inside => (evidence.samples.len() - inside).to_string(),
                },
            ),
            Self::SameSolution => "Each puzzle has exactly one solution, and the two are the \
                same grid, apart from any disguise. There are over five billion different ones."
                .into(),
            Self::TooFewGivens if evidence.has_variant() => "Both grids have fewer than 17 \
                givens. A variant like this is made by its extra rules, and those are not compared."
                .into(),
            Self::TooFewGivens => "Both grids have fewer than 17 givens. Grids so empty are all \
                close to one another, so there is too little to call a near copy."
                .into(),
            Self::None if evidence.distance > evidence.reach() => format!(
                "The closest disguise of Original still differs from Suspect in {apart}, which is \
                 too many for a near copy."
            ),
            Self::None => format!(
                "The closest disguise of Original differs from Suspect in {apart}. That is not \
                 clearly closer than unrelated puzzles on Suspect’s layout come."
            ),
        }
    }

    /// What it does not prove.
    pub fn caveat(self, evidence: &Evidence) -> String {
        let limit = match self {
            Self::Identical | Self::Similar => {
                "This does not show who was first, or whether both came from a third source."
            }
            Self::NearCopy => {
                "This does not show who was first or that anyone copied: both may come from one \
                 source, and unrelated puzzles are this close on rare occasions."
            }
            Self::SameSolution => {
                "This does not show who was first or that anyone copied: some setters and \
                 generators start many puzzles from one solved grid."
            }
            Self::TooFewGivens => "This neither shows copying nor rules it out.",
            Self::None => {
                "This does not rule copying out: a heavily reworked puzzle, or a borrowed idea, \
                 leaves no trace in the givens."
            }
        };
        if evidence.has_variant() { [limit, VARIANT_NOTE].join(" ") } else { limit.into() }
    }
}
