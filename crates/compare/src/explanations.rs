//! The words for what stands beside a finding.

use samedoku_solver::wording::{cells, counted};

use crate::comparison::{Comparison, Histogram, Measure, Note};
use crate::evidence::{FindingKind, Likeness, Strangers};
use crate::verdict::{Obstacle, Verdict};
use crate::words::why_givens_differ;
use samedoku_solver::sudoku::chance::Summary;

const METHOD_BY_CLUES: [&str; 2] = [
    "A copy needs at least 8 common clues, which make two thirds of the larger puzzle or four \
     fifths of the smaller. Stock figures, such as diagonals and windows, do not count. On 4×4, \
     nothing is evidence.",
    "Setters share layouts of cages, regions and givens. So the pair is judged against unrelated \
     puzzles that fill Suspect’s layout anew, under every disguise that the clues allow. It is \
     called a copy only where fewer than 1 in 100,000 unrelated pairs come as close.",
];

const AMONG_DIGS: &str = "Puzzles dug from one solution agree wherever their givens meet, and many \
    generators have only one. Such puzzles come closer still, so the rarity is that among them.";

const AMONG_SAME_RULES: &str = "A grid’s size, regions and rules decide how many solutions there are \
    to choose from. That number is counted or sampled, and rounded in Suspect’s favour. A pair is \
    called a copy only where fewer than 1 in 100,000 unrelated pairs come as close.";

impl Verdict {
    /// The strict answer in a few words that can stand under any finding, and a sentence or two on why.
    pub fn statement(&self) -> (&'static str, String) {
        let are_few = matches!(self.settled, Some((FindingKind::TooFewGivens, _)));
        let (answer, why): (_, String) = match &self.proof {
            Ok(_) if self.is_partial() => (
                "Not known to be an exact match",
                "All that was read matches, but the clues that were not read may differ.".into(),
            ),
            Ok(_) if are_few => ("The givens match", "So few may do that by chance.".into()),
            Ok(_) if self.givens_only => {
                ("An exact match", "The givens alone match exactly.".into())
            }
            Ok(_) => ("An exact match", "No difference is left once the two are lined up.".into()),
            Err(obstacle) => {
                let reason = match obstacle {
                    Obstacle::Givens(reason) => why_givens_differ(reason),
                    Obstacle::Clues(sentence) => sentence.clone(),
                };
                ("Not an exact match", format!("No disguise makes them exactly equal. {reason}"))
            }
        };
        (answer, [&[why], &self.left_out[..]].concat().join(" "))
    }
}

impl Comparison {
    /// How the headline was weighed against chance, in a paragraph or two.
    pub fn method(&self) -> Vec<&'static str> {
        let Some(headline) = self.headline().filter(|it| it.was_weighed()) else {
            return Vec::new();
        };
        let evidence = headline.evidence.as_ref();
        // Puzzles that no disguise lays on one another were never weighed.
        if self.closest.is_none() && evidence.is_none() {
            return Vec::new();
        }
        if self.clues.is_some() && evidence.is_none_or(|it| it.strangers.are_by_clues()) {
            let are_digs = evidence.is_some_and(|it| it.strangers == Strangers::Digs);
            return METHOD_BY_CLUES.into_iter().chain(are_digs.then_some(AMONG_DIGS)).collect();
        }
        if evidence.is_some_and(|it| it.strangers == Strangers::SameRules) {
            return vec![AMONG_SAME_RULES];
        }
        let is_stock = self.notes.contains(&Note::BothStock)
            || evidence.is_some_and(|it| it.strangers == Strangers::Stock);
        let strangers = match evidence.map(|it| (it.likeness, it.strangers)) {
            Some((_, Strangers::Sparse)) => {
                "Puzzles with so few givens cannot be made at random, so this pair is judged by how \
                 close the known ones come to one another."
            }
            _ if is_stock => {
                "Puzzles dug from one stock solution agree wherever their givens meet. So this pair \
                 is judged against other digs of such a solution."
            }
            Some((Likeness::SameSolution | Likeness::NearSolution { .. }, _)) => {
                "There are 5,472,730,538 solutions that are not disguises of one another. Those of \
                 unrelated puzzles mostly differ in 26 to 36 cells, however they are lined up."
            }
            _ => {
                "Puzzles on one layout are close whoever set them. So this pair is judged against \
                 unrelated puzzles on the same layouts."
            }
        };
        let rule = "The rarity allows for all 3,359,232 ways to line two grids up and for \
            each test that was tried, and is rounded in Suspect’s favour. A pair is called a copy \
            only where fewer than 1 in 100,000 unrelated pairs come as close.";
        [strangers].into_iter().chain(evidence.map(|_| rule)).collect()
    }
}

impl Note {
    /// Its name, with no full stop.
    pub fn title(self) -> &'static str {
        match self {
            Self::GivensOnly => "Variant",
            Self::SharedLayout | Self::SharedCages => "Same layout",
            Self::StockFigures => "Stock figures",
            Self::BothStock | Self::Stock(_) => "Stock solution",
        }
    }

    /// The fact, and why it counts for nothing.
    pub fn sentence(self) -> String {
        let stock = |who: &str| {
            format!(
                "{who} from a ready-made solved grid, such as many generators use. That \
                 counts for nothing, and the givens are judged against other puzzles dug from it."
            )
        };
        match self {
            Self::GivensOnly => "Only the givens were compared, not the variant rules.".into(),
            Self::SharedLayout => "The givens stand in the same places, apart from any disguise. \
                Setters often share a layout, so that is not counted as evidence."
                .into(),
            Self::SharedCages => {
                "The cages or regions have the same shapes and places, apart from \
                any disguise. Setters often share those, so they are not counted as evidence."
                    .into()
            }
            Self::StockFigures => "Some common clues are figures that many setters draw, such as \
                diagonals and windows. They are not counted as evidence."
                .into(),
            Self::BothStock => stock("Both puzzles come"),
            Self::Stock(role) => stock(&format!("{} comes", role.name())),
        }
    }
}

impl Measure {
    /// The name of a histogram's axis.
    pub fn label(self) -> &'static str {
        match self {
            Self::Distance => "Cells apart from Original",
            Self::Kept => "Givens shared with Original",
        }
    }
}

impl Histogram<'_> {
    /// What the samples show, and no more.
    pub fn sentence(&self) -> String {
        let Some(summary) = Summary::new(self.samples, self.own) else { return String::new() };
        let count = summary.samples;
        let strangers = if self.strangers == Strangers::Stock {
            format!("{} from the stock solution", counted(count, "other dig", "other digs"))
        } else {
            format!("{} of Suspect’s layout", counted(count, "random filling", "random fillings"))
        };
        let Summary { median, least, distance: own, .. } = summary;
        match self.measure {
            Measure::Distance => format!(
                "In {strangers}, the usual distance from Original was {} and the least was \
                 {least}. This pair is {} apart.",
                cells(median),
                cells(own),
            ),
            Measure::Kept => format!(
                "In {strangers}, the usual number of givens shared with Original was {median} and \
                 the most was {}. This pair shares {own}.",
                self.samples.iter().fold(0, |most, &kept| kept.max(most)),
            ),
        }
    }
}
