//! The words for what stands beside a finding.

use samedoku_classic::wording::{cells, counted};

use crate::chance::Summary;
use crate::comparison::{Histogram, Measure, Note};
use crate::evidence::Strangers;

impl Note {
    /// Its name, with no full stop.
    pub fn title(self) -> &'static str {
        match self {
            Self::GivensOnly => "Variant",
            Self::SharedLayout => "Same layout",
            Self::BothStock | Self::Stock(_) => "Stock solution",
        }
    }

    /// The fact, and why it counts for nothing.
    pub fn sentence(self) -> String {
        let stock = |who: &str| {
            format!(
                "{who} from a ready-made solved grid, such as many generators use. Sharing that \
                 counts for nothing, and the givens are judged against other puzzles dug from it."
            )
        };
        match self {
            Self::GivensOnly => "Only the givens were compared, not the variant rules.".into(),
            Self::SharedLayout => "The givens stand in the same places, apart from any disguise. \
                Setters often share a layout, so that is not counted as evidence."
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
