//! An original's clues, as a proposal for what the picture of its match shows.

use samedoku_compare::variant::{Edit, Item, Overlay};
use samedoku_puzzle::{Both, Clue, Disguise, Known, Parts, Puzzle, Record, Rule, Rules};

use super::clue_editor::completed;

/// Stays with the record, since such a reading is no longer independent of what it is compared with.
const TAKEN: &str = "A person corrected this reading from its original, laid over the picture.";

/// An original, and the disguise that lines it up with a puzzle that was read from a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchedOriginal {
    pub puzzle: Puzzle,
    pub disguise: Disguise,
}

/// What the picture shows if it is of the original in that disguise.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub puzzle: Puzzle,
    /// From the reading to that puzzle.
    pub edits: Vec<Edit>,
    /// How many of the original's clues cannot follow the disguise.
    pub left_out: usize,
}

impl Proposal {
    /// There is none where the original's regions or rules cannot follow the disguise.
    pub fn new(reading: &Puzzle, original: &MatchedOriginal) -> Option<Self> {
        let MatchedOriginal { puzzle: whole, disguise } = original;
        let with_clues = |clues| Puzzle::new(Parts { clues, ..whole.to_parts() }).ok();
        let follows = |&clue: &&Clue| {
            with_clues(vec![clue.clone()]).is_some_and(|alone| disguise.apply(&alone).is_some())
        };
        let carried = disguise.apply(whole).or_else(|| {
            disguise.apply(&with_clues(whole.clues().iter().filter(follows).cloned().collect())?)
        })?;
        let pair = Both::new(reading.clone(), carried.clone());
        let edits = Overlay::new(&pair, &Disguise::identity(reading.size()))?.edits;
        let left_out = whole.clues().len() - carried.clues().len();
        Some(Self { puzzle: corrected(reading, &carried, &edits)?, edits, left_out })
    }

    /// The record, once a person has said that its picture shows this.
    pub fn taken_for(&self, record: &Record) -> Record {
        let mut record = record.clone();
        if *record.puzzle() != self.puzzle {
            record.warn(TAKEN);
        }
        record.redraw(self.puzzle.clone());
        record.mark_checked();
        record
    }
}

/// Only what is drawn is taken. A picture cannot confirm rules in words, or a solution.
fn corrected(reading: &Puzzle, original: &Puzzle, edits: &[Edit]) -> Option<Puzzle> {
    let is_drawn = |rule: &&Rule| matches!(rule, Rule::FallingDiagonal | Rule::RisingDiagonal);
    let worded = reading.rules().global().iter().filter(|rule| !is_drawn(rule));
    let global = original.rules().global().iter().filter(is_drawn).chain(worded).copied();
    let mut parts = Parts {
        givens: original.givens().into(),
        regions: original.regions(),
        rules: Rules::new(global, reading.rules().prose()),
        ..reading.to_parts()
    };
    for edit in edits {
        if let Some(Item::Clue(misread)) = edit.former() {
            parts.clues.remove(parts.clues.iter().position(|clue| clue == misread)?);
        }
        if let Some(Item::Clue(clue)) = edit.present() {
            parts.clues.push(clue.clone());
        }
    }
    // What was not read is accounted for only where the original brings clues for it.
    let has_gained = parts.clues.iter().any(|clue| !reading.clues().contains(clue));
    let is_accounted_for = has_gained && original.known() == Known::All;
    Puzzle::new(if is_accounted_for { completed(parts) } else { parts }).ok()
}

#[cfg(test)]
mod tests {
    use samedoku_puzzle::{ClueKind, Misgiving, Origin, PictureReading, Point, Size};

    use super::*;

    fn cage(cells: [usize; 2], sum: &str) -> Clue {
        let points = cells.map(|cell| Point::of_cell(cell, Size::CLASSIC));
        Clue::new(ClueKind::KILLER_CAGE, points).with_text(sum)
    }

    fn killer(clues: Vec<Clue>) -> Puzzle {
        Puzzle::new(Parts { clues, ..Parts::new(Size::CLASSIC) }).unwrap()
    }

    fn transposed(puzzle: Puzzle) -> MatchedOriginal {
        MatchedOriginal { puzzle, disguise: Disguise::symmetry(Size::CLASSIC, true, false, false) }
    }

    #[test]
    fn the_original_follows_its_disguise_and_is_taken_as_a_persons_correction() {
        let cages = vec![cage([0, 1], "7"), cage([2, 3], "8"), cage([4, 5], "9")];
        let original = transposed(killer(cages).with_given(8, 4));
        let misread = killer(vec![cage([0, 9], "7"), cage([18, 27], "3"), cage([70, 71], "5")]);
        let proposal = Proposal::new(&misread, &original).unwrap();
        assert_eq!((proposal.edits.len(), proposal.left_out), (4, 0));

        let picture = PictureReading { doubts: vec![0, 18], ..PictureReading::default() };
        let origin =
            Origin::Page { file: None, page: 1, printed: None, picture: Some(picture.into()) };
        let mut record = Record::new(misread, origin);
        record.warn(Misgiving::NoSolution.sentence());
        let taken = proposal.taken_for(&record);
        assert!(taken.puzzle().is_drawn_like(&original.disguise.apply(&original.puzzle).unwrap()));
        assert!(taken.origin().picture().unwrap().checked && !taken.needs_a_look());
        assert_eq!(taken.reader_warnings(), [TAKEN]);
    }

    #[test]
    fn rules_in_words_are_not_taken_and_unread_clues_go_only_for_the_originals() {
        let unread = Parts { has_unread_clues: true, ..Parts::new(Size::CLASSIC) };
        let unread = Puzzle::new(unread).unwrap();
        let parts = killer(vec![cage([0, 1], "7")]).to_parts();
        let rules = Rules::new([Rule::AllXv, Rule::FallingDiagonal], "Every X and V is given.");
        let worded = Puzzle::new(Parts { rules, ..parts }).unwrap();
        let proposed = |original| Proposal::new(&unread, &transposed(original)).unwrap().puzzle;
        let drawn = killer(vec![cage([0, 9], "7")]).to_parts();
        let drawn = Parts { rules: Rules::new([Rule::FallingDiagonal], ""), ..drawn };
        assert_eq!(proposed(worded).to_parts(), drawn);
        assert!(proposed(Puzzle::default().with_given(0, 1)).known().lacks_clues());
    }

    #[test]
    fn a_clue_that_cannot_follow_the_disguise_is_left_out_and_counted() {
        let in_order = || Vec::from_iter(1..=9);
        let swapped = vec![2, 1, 3, 4, 5, 6, 7, 8, 9];
        let disguise = Disguise::new(false, in_order(), in_order(), swapped).unwrap();
        let puzzle = killer(vec![cage([0, 1], "7")]).with_given(5, 1);
        let proposal =
            Proposal::new(&Puzzle::default(), &MatchedOriginal { puzzle, disguise }).unwrap();
        assert_eq!((proposal.puzzle, proposal.left_out), (Puzzle::default().with_given(5, 2), 1));
    }
}
