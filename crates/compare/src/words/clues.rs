//! The words for a comparison by clues.

use samedoku_puzzle::{Both, Puzzle, Role};
use samedoku_solver::wording::counted;

use crate::variant::{Differences, clue_count};

/// A number of clues, the unit of a variant's distance.
pub fn clues(number: usize) -> String {
    counted(number, "clue", "clues")
}

impl Differences {
    /// The distance, and what it is made of.
    pub fn sentence(&self) -> String {
        let kinds = [(self.added, "added"), (self.removed, "removed"), (self.changed, "changed")];
        let edits = kinds.iter().filter(|(count, _)| *count > 0);
        let edits: Vec<String> = edits.map(|(count, how)| format!("{count} {how}")).collect();
        let distance = clues(self.added + self.removed + self.changed);
        let common = format!("They have {} in common.", clues(self.common));
        match (edits.join(", "), self.is_bound) {
            (edits, _) if edits.is_empty() => format!("No clue differs. {common}"),
            (edits, false) => format!("The distance is {distance}: {edits}. {common}"),
            (edits, true) => format!(
                "The distance is at most {distance}: {edits}. That is a bound, since not every \
                 disguise could be tried. {common}"
            ),
        }
    }

    /// A sentence for each puzzle that has rules which the other lacks.
    pub fn rule_sentences(&self) -> Vec<String> {
        let sentence = |role: Role| {
            let rules = Some(&self.rules[role]).filter(|rules| !rules.is_empty())?;
            Some(format!("Only {} has: {}.", role.name(), rules.join("; ")))
        };
        Role::ALL.into_iter().filter_map(sentence).collect()
    }
}

/// A sentence for each puzzle with clues that were not understood, and one if the prose differs.
pub(crate) fn left_out(puzzles: &Both<Puzzle>) -> Vec<String> {
    let not_understood = |role: Role| {
        let phrases = Some(puzzles[role].not_understood()).filter(|phrases| !phrases.is_empty())?;
        Some(format!("Not understood in {}, and left out: {}.", role.name(), phrases.join("; ")))
    };
    let prose = puzzles.as_ref().map(|puzzle| puzzle.rules().prose());
    let prose = (prose.original != prose.suspect)
        .then(|| "The rules in prose were not compared, and are not the same text.".to_owned());
    Role::ALL.into_iter().filter_map(not_understood).chain(prose).collect()
}

/// Why two puzzles are not similar, as far as a glance shows.
pub(crate) fn why_not_similar(puzzles: &Both<Puzzle>) -> String {
    let (sizes, counts) = (puzzles.as_ref().map(Puzzle::size), puzzles.as_ref().map(clue_count));
    let rules = puzzles.as_ref().map(|puzzle| {
        let mut rules: Vec<_> =
            puzzle.rules().global().iter().map(|&it| it.min(it.mirrored())).collect();
        rules.sort_unstable();
        rules
    });
    if sizes.original != sizes.suspect {
        format!("Original is {} and Suspect is {}.", sizes.original, sizes.suspect)
    } else if counts.original != counts.suspect {
        format!("Original has {} and Suspect has {}.", clues(counts.original), counts.suspect)
    } else if rules.original != rules.suspect {
        "Their global rules differ.".into()
    } else {
        "However they are lined up with every clue kept whole, some clue or its kind differs."
            .into()
    }
}
