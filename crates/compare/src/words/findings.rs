//! What each finding says, and what it does not.

use samedoku_puzzle::{Both, Role};
use samedoku_solver::wording::{cells, counted};
use serde::{Deserialize, Serialize};

use super::clues::clues;
use super::odds::one_in;
use crate::evidence::{Evidence, Likeness, Strangers};
use crate::rule::{Scope, Strength, WORTH_A_LOOK};
use crate::stock::Stock;

const UNCHANGED: &str = "Suspect is Original as it stands: no cell differs.";
const DISGUISED: &str = "Moving rows and columns, transposing or relabelling digits turns \
    Original into Suspect.";
const WEAK_LEAD: &str = "A weak lead, not evidence";
const TOO_LITTLE_TO_TELL: &str = "This neither shows copying nor rules it out.";
const WHO_WAS_FIRST: &str =
    "This does not show who was first, or whether both came from a third source.";

/// A finding in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    /// A few words, with no full stop.
    pub headline: String,
    /// How often strangers come as close, in a sentence. Empty where nothing was weighed.
    pub rarity: String,
    /// What it means, in a sentence or two.
    pub explanation: String,
    /// What it does not prove.
    pub caveat: String,
}

impl Words {
    /// For two variants that are not the same, and could not share the `fewest` clues of a copy.
    pub(crate) fn too_few_clues(fewest: usize) -> Self {
        Self {
            headline: "Too few clues to judge".into(),
            rarity: String::new(),
            explanation: format!(
                "Both puzzles have fewer than {fewest} clues. Grids so empty are all close to one \
                 another, so there is too little to call a near copy."
            ),
            caveat: TOO_LITTLE_TO_TELL.into(),
        }
    }

    pub(crate) fn of(evidence: &Evidence, strength: Strength, expected: f64, scope: Scope) -> Self {
        let Evidence { likeness, strangers, .. } = *evidence;
        let rarity = rarity(strangers, expected, scope);
        let innocent = innocent_explanation(evidence, expected, scope);
        let exact = if strangers.are_by_clues() { Self::exact_by_clues } else { Self::exact };
        match strength {
            Strength::Copy if likeness.is_exact() => {
                Self { rarity, ..exact(likeness == Likeness::Identical, false) }
            }
            _ if likeness.is_exact() => {
                let words = exact(likeness == Likeness::Identical, false);
                Self { rarity, explanation: format!("{} {innocent}", words.explanation), ..words }
            }
            Strength::Copy => Self {
                headline: headline(likeness),
                rarity,
                explanation: shared(likeness),
                caveat: caveat(likeness).into(),
            },
            Strength::WeakLead | Strength::Nothing => Self {
                headline: WEAK_LEAD.into(),
                rarity,
                explanation: format!("{} {innocent}", shared(likeness)),
                caveat: "This is not rare enough to show copying, and does not rule it out.".into(),
            },
        }
    }

    pub(crate) fn of_stock(evidence: &Evidence, stock: Stock) -> Self {
        let matched = Self::of(evidence, Strength::Copy, 0.0, Scope::Pair);
        let is_exact = evidence.likeness.is_exact();
        Self {
            headline: if is_exact { matched.headline } else { WEAK_LEAD.into() },
            rarity: "A common source explains this match, so it is no evidence.".into(),
            explanation: format!("{} {}", matched.explanation, stock.sentence()),
            caveat: TOO_LITTLE_TO_TELL.into(),
        }
    }

    pub(crate) fn related(likeness: Likeness) -> Self {
        Self {
            headline: headline(likeness),
            rarity: "Setters reuse layouts, so this is no evidence of copying.".into(),
            explanation: format!("{} Their numbers and givens show no copy.", shared(likeness)),
            caveat: "A solver may still notice the likeness, so look before you publish.".into(),
        }
    }

    /// For a pair of which one or both were read only in part.
    pub(crate) fn not_checked(are_read_in_part: Both<bool>) -> Self {
        let who = match are_read_in_part {
            Both { original: true, suspect: true } => "Both puzzles have",
            Both { original: true, .. } => "Original has",
            Both { .. } => "Suspect has",
        };
        Self {
            headline: "Not checked".into(),
            rarity: String::new(),
            explanation: format!(
                "{who} cages, lines or other clues that were not read. What was read shows no \
                 copy, but those might."
            ),
            caveat: TOO_LITTLE_TO_TELL.into(),
        }
    }

    pub(crate) fn exact(is_identical: bool, givens_only: bool) -> Self {
        let what = if givens_only { "givens" } else { "puzzle" };
        let how = if is_identical { "unchanged" } else { "disguised" };
        Self {
            headline: format!("The same {what}, {how}"),
            rarity: String::new(),
            explanation: if is_identical { UNCHANGED } else { DISGUISED }.into(),
            caveat: WHO_WAS_FIRST.into(),
        }
    }

    pub(crate) fn exact_by_clues(is_identical: bool, givens_only: bool) -> Self {
        let explanation = if is_identical {
            "Suspect is Original as it stands: no clue differs."
        } else {
            "Turning or mirroring the grid, moving its lines or changing its digits turns Original \
             into Suspect, clue for clue."
        };
        Self { explanation: explanation.into(), ..Self::exact(is_identical, givens_only) }
    }

    pub(crate) fn too_few_givens(has_variant: bool) -> Self {
        let why = if has_variant {
            "A variant like this is made by its extra rules, and those were not compared."
        } else {
            "Grids so empty are all close to one another, so there is too little to go on."
        };
        Self {
            headline: "Too few givens to judge".into(),
            rarity: String::new(),
            explanation: format!("Both grids have fewer than 17 givens. {why}"),
            caveat: TOO_LITTLE_TO_TELL.into(),
        }
    }

    /// Where clues were compared. What they share was too little to be weighed against chance.
    pub(crate) fn none_by_clues(same_solution: Option<bool>) -> Self {
        let mut words = Self {
            rarity: "They have too little in common to be called related.".into(),
            ..Self::none()
        };
        match same_solution {
            Some(false) => {}
            Some(true) => {
                words.rarity =
                    "They share a solution, but their rules leave so few that strangers do too."
                        .into();
            }
            None => {
                words.explanation =
                    "Under every disguise, their clues share nothing that counts as \
                    evidence. Their solutions could not be compared."
                        .into();
            }
        }
        words
    }

    pub(crate) fn none_across_sizes() -> Self {
        Self {
            rarity: String::new(),
            explanation: "The grids differ in size, and no disguise changes that.".into(),
            ..Self::none()
        }
    }

    /// Says that a slip may hide a copy, where nothing was found and a puzzle has no solution.
    pub(crate) fn allow_for_slips(&mut self, has_no_solution: Both<bool>) {
        let who = match has_no_solution {
            Both { original: true, suspect: true } => "Neither puzzle has a solution",
            Both { original: true, .. } => "Original has no solution",
            Both { suspect: true, .. } => "Suspect has no solution",
            Both { .. } => return,
        };
        self.headline = "No sign of copying as it stands".into();
        self.explanation = format!(
            "{who}, so the solutions could not be compared. One wrong clue can hide a copy: look \
             for a slip, and correct it."
        );
    }

    pub(crate) fn none() -> Self {
        Self {
            headline: "No sign of copying".into(),
            rarity: "Unrelated puzzles come this close by chance.".into(),
            explanation: "Under every disguise, the two share nothing that counts as evidence."
                .into(),
            caveat: "This does not rule copying out: a heavily reworked puzzle, or a borrowed \
                idea, leaves no trace in the grid."
                .into(),
        }
    }
}

fn headline(likeness: Likeness) -> String {
    match likeness {
        Likeness::Identical | Likeness::Similar => {
            Words::exact(likeness == Likeness::Identical, false).headline
        }
        Likeness::NearCopy { distance } => format!("A near copy, {} apart", cells(distance)),
        Likeness::NearByClues { distance: 0 } => "The same clues, under other rules".into(),
        Likeness::NearByClues { distance } => format!("A near copy, {} apart", clues(distance)),
        Likeness::SameSolution => "Made from the same solution".into(),
        Likeness::KeepsGivens { kept, of, holder } => holding(kept, of, holder, "givens"),
        Likeness::KeepsClues { kept, of, holder } => holding(kept, of, holder, "clues"),
        Likeness::Related { kept, of, holder } => {
            format!("Related: {}", holding(kept, of, holder, "shapes"))
        }
        Likeness::NearSolution { distance } => {
            format!("Nearly the same solution, {} apart", cells(distance))
        }
    }
}

fn holding(kept: usize, of: usize, holder: Role, things: &str) -> String {
    format!("{} holds {} {things}", holder.name(), part_of(kept, of, holder))
}

/// "all of Original’s 24".
fn part_of(kept: usize, of: usize, holder: Role) -> String {
    let part = if kept == of { "all".into() } else { kept.to_string() };
    format!("{part} of {}’s {of}", holder.other().name())
}

/// What is shared, in a sentence that passes no judgement.
pub fn shared(likeness: Likeness) -> String {
    match likeness {
        Likeness::Identical => UNCHANGED.into(),
        Likeness::Similar => DISGUISED.into(),
        Likeness::NearCopy { distance } => {
            format!("Lined up with Suspect, Original differs from it in {}.", cells(distance))
        }
        Likeness::NearByClues { distance: 0 } => {
            "Lined up with Suspect, Original has all the same clues. Only the rules differ.".into()
        }
        Likeness::NearByClues { distance } => {
            format!("Lined up with Suspect, Original differs from it in {}.", clues(distance))
        }
        Likeness::SameSolution => {
            "The solutions of the two puzzles are the same grid, apart from any disguise.".into()
        }
        Likeness::KeepsGivens { kept, of, holder } => format!(
            "Once the two are lined up, {} givens stand in {} too, with the same digit in the same \
             cell.",
            part_of(kept, of, holder),
            holder.name(),
        ),
        Likeness::KeepsClues { kept, of, holder } => format!(
            "Once the two are lined up, {} clues stand in {} too, with the same numbers in the same \
             places.",
            part_of(kept, of, holder),
            holder.name(),
        ),
        Likeness::Related { kept, of, holder } => format!(
            "Once the two are lined up, {} cages, lines, marks or regions stand in {} too, in the \
             same places.",
            part_of(kept, of, holder),
            holder.name(),
        ),
        Likeness::NearSolution { distance } => {
            format!(
                "Lined up, the solutions of the two puzzles agree in all but {}.",
                cells(distance)
            )
        }
    }
}

fn rarity(strangers: Strangers, expected: f64, scope: Scope) -> String {
    let pairs = match strangers {
        Strangers::Ordinary | Strangers::ByClues => "unrelated puzzles",
        Strangers::Stock => "unrelated puzzles from a stock solution",
        Strangers::Digs => "unrelated puzzles from one solution",
        Strangers::SameRules => "unrelated puzzles of this size and these rules",
        Strangers::Sparse => "unrelated puzzles with so few givens",
    };
    let odds = one_in(expected);
    match scope {
        _ if expected > 0.5 => format!("Among {pairs}, a match this close can be chance."),
        Scope::Pair => format!("Fewer than {odds} pairs of {pairs} come this close."),
        Scope::Search { originals, .. } => format!(
            "Checked against {}, fewer than {odds} {pairs} would find a match this close.",
            counted(originals, "original", "originals"),
        ),
    }
}

fn innocent_explanation(evidence: &Evidence, expected: f64, scope: Scope) -> &'static str {
    let strength_alone = Scope::Pair.judge(evidence.likeness, evidence.rarity).strength;
    if scope == Scope::Pair || strength_alone != Strength::Copy {
        why_strangers_match(evidence.likeness, evidence.strangers)
    } else if expected < WORTH_A_LOOK {
        "That is rare for one puzzle, but a book of this size has such a match by chance now and \
         then."
    } else {
        "Among so many originals, chance alone turns up such a match now and then."
    }
}

/// How such strangers come to match without any copying.
pub(crate) fn why_strangers_match(likeness: Likeness, strangers: Strangers) -> &'static str {
    match strangers {
        Strangers::Ordinary | Strangers::ByClues if likeness.is_exact() => {
            "With so small a grid or so few clues, that can happen by chance."
        }
        Strangers::Ordinary => {
            "Setters who never saw each other’s work come this close now and then, since there \
             are millions of ways to line two grids up."
        }
        Strangers::ByClues => {
            "Setters often share a layout of cages, regions or givens, and their values then agree \
             this well now and then."
        }
        Strangers::Stock | Strangers::Digs => {
            "Many generators dig all their puzzles from one stock solution, so their users’ \
             puzzles are alike without any copying."
        }
        Strangers::SameRules => {
            "A small grid or strong rules leave few solutions, so setters share them now and then."
        }
        Strangers::Sparse => {
            "The sparsest puzzles are few and come in families. All 49,158 known ones with 17 \
             givens are public, so two people can arrive at them independently."
        }
    }
}

fn caveat(likeness: Likeness) -> &'static str {
    if likeness.is_of_solutions() {
        "This does not show who was first or that anyone copied: some setters and generators \
         start many puzzles from one solved grid."
    } else {
        WHO_WAS_FIRST
    }
}
