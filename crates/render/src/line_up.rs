//! A proof as a picture: Original in its disguise, beside Suspect, with what they share marked.

use samedoku_compare::variant::Overlay;
use samedoku_compare::{Comparison, Evidence, Likeness, Note};
use samedoku_library::case::Entry;
use samedoku_puzzle::{Both, Disguise, Puzzle, Role};
use samedoku_solver::sudoku::solve::solve;

use crate::drawing::{ClueMark, Drawing, Mark};
use crate::overlay::{clue_legend, marked_suspect};

/// Two puzzles, or their solutions, and the disguise that lines the first up with the second.
#[derive(Clone, Debug, PartialEq)]
pub struct LineUp {
    as_published: Both<Puzzle>,
    disguise: Disguise,
    disguised: Puzzle,
    /// Present where clues were compared, and not only 9×9 givens.
    overlay: Option<Overlay>,
    /// Missing for the closest disguise of puzzles that share nothing.
    likeness: Option<Likeness>,
}

impl LineUp {
    /// The proof of one piece of evidence about these puzzles.
    pub fn of(puzzles: Both<&Puzzle>, evidence: &Evidence) -> Option<Self> {
        let solution = |puzzle: &Puzzle| Some(solve(&puzzle.givens_grid()?).unique()?.into());
        let shown = match &evidence.solutions {
            Some(solutions) => Both::clone(solutions),
            None if evidence.likeness.is_of_solutions() => puzzles.map(solution).transpose()?,
            None => puzzles.map(Puzzle::clone),
        };
        let are_others =
            evidence.solutions.is_some() && shown.iter().any(|it| it.as_classic().is_none());
        let line_up = if are_others || evidence.strangers.are_by_clues() {
            Self::by_clues
        } else {
            Self::new
        };
        line_up(shown, &evidence.disguise, Some(evidence.likeness))
    }

    /// The proof of a suspect's match in a case.
    pub fn of_entry(entry: &Entry) -> Option<Self> {
        let found = entry.found.as_ref()?;
        let puzzles = Both::new(&found.original, &entry.suspect).map(|it| it.record.puzzle());
        let givens_only = found.notes.contains(&Note::GivensOnly);
        let compared = puzzles.map(|it| if givens_only { it.givens_only() } else { it.clone() });
        Self::of(compared.as_ref(), found.finding.evidence.as_ref()?)
    }

    /// The proofs of a comparison, the headline's first: one of the puzzles and one of their
    /// solutions at most. Where nothing was found, or not yet, it is the closest disguise.
    pub fn all(puzzles: Both<&Puzzle>, comparison: &Comparison) -> Vec<Self> {
        let compared = puzzles.map(|puzzle| {
            if comparison.verdict.givens_only { puzzle.givens_only() } else { puzzle.clone() }
        });
        let mut line_ups: Vec<Self> = Vec::new();
        for evidence in comparison.findings.iter().filter_map(|it| it.evidence.as_ref()) {
            let of_solutions = evidence.likeness.is_of_solutions();
            if line_ups.iter().all(|shown| shown.is_of_solutions() != of_solutions) {
                line_ups.extend(Self::of(compared.as_ref(), evidence));
            }
        }
        // How close the little that was read comes would only mislead.
        let closest = comparison.closest.as_ref().filter(|_| !comparison.verdict.is_partial());
        if let (true, Some(closest)) = (line_ups.is_empty(), closest) {
            let are_classic = compared.iter().all(|puzzle| puzzle.as_classic().is_some());
            let line_up = if are_classic { Self::new } else { Self::by_clues };
            line_ups.extend(line_up(compared, &closest.disguise, None));
        }
        line_ups
    }

    fn by_clues(
        as_published: Both<Puzzle>,
        disguise: &Disguise,
        likeness: Option<Likeness>,
    ) -> Option<Self> {
        let overlay = Overlay::new(&as_published, disguise)?;
        let disguised = overlay.puzzles.original.clone();
        Some(Self {
            as_published,
            disguise: disguise.clone(),
            disguised,
            overlay: Some(overlay),
            likeness,
        })
    }

    /// Clues that cannot follow the disguise were not compared, and are left out.
    fn new(shown: Both<Puzzle>, disguise: &Disguise, likeness: Option<Likeness>) -> Option<Self> {
        let follows = disguise.apply(&shown.original).is_some();
        let as_published = if follows { shown } else { shown.map(|it| it.givens_only()) };
        let disguised = disguise.apply(&as_published.original)?;
        Some(Self { as_published, disguise: disguise.clone(), disguised, overlay: None, likeness })
    }

    /// The two puzzles or solutions before the disguise.
    pub fn as_published(&self) -> &Both<Puzzle> {
        &self.as_published
    }

    /// The disguise.
    pub fn disguise(&self) -> &Disguise {
        &self.disguise
    }

    /// Original in that disguise, and Suspect; or the reverse, where it [edits first](Self::edits_first).
    pub fn lined_up(&self) -> Both<&Puzzle> {
        let suspect =
            self.overlay.as_ref().map_or(&self.as_published.suspect, |it| &it.puzzles.suspect);
        Both::new(&self.disguised, suspect)
    }

    /// What is common and what differs, where clues were compared.
    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// Whether Original must be edited before it can take the disguise.
    pub fn edits_first(&self) -> bool {
        self.overlay.as_ref().is_some_and(|overlay| overlay.moved == Role::Suspect)
    }

    /// What it proves, unless it is only the closest disguise.
    pub fn likeness(&self) -> Option<Likeness> {
        self.likeness
    }

    /// Whether it shows the solutions, and not the puzzles.
    pub fn is_of_solutions(&self) -> bool {
        self.likeness.is_some_and(Likeness::is_of_solutions)
    }

    /// Whether the disguise leaves no difference.
    pub fn is_exact(&self) -> bool {
        self.disguised.is_drawn_like(self.lined_up().suspect)
    }

    /// Whether the disguise changes anything.
    pub fn moves(&self) -> bool {
        *self.disguise() != Disguise::identity(self.disguise.size())
    }

    /// A heading for it.
    pub fn title(&self) -> &'static str {
        match self.likeness {
            _ if self.is_of_solutions() => "The solutions, lined up",
            _ if self.is_exact() => "The disguise",
            Some(_) => "The puzzles, lined up",
            None => "The closest disguise",
        }
    }

    /// What one side's grid is, as it was published.
    pub fn name(&self, role: Role) -> String {
        let suffix = if self.is_of_solutions() { "’s solution" } else { "" };
        [role.name(), suffix].concat()
    }

    /// What one side's drawing shows.
    pub fn caption(&self, role: Role) -> String {
        self.name(role)
            + match (role, self.edits_first()) {
                (Role::Original, false) if self.moves() => ", after the steps",
                (Role::Suspect, true) => ", with the steps undone",
                _ => "",
            }
    }

    /// One side, with its marks. Suspect's shows every difference, so it can stand alone.
    pub fn drawing(&self, role: Role) -> Drawing<'_> {
        match self.overlay.as_ref().filter(|_| !self.is_of_solutions()) {
            Some(overlay) if role == Role::Suspect && !self.is_exact() => {
                marked_suspect(overlay).numbered()
            }
            Some(_) => Drawing::new(self.lined_up()[role]).numbered(),
            None => Drawing::new(self.lined_up()[role]).numbered().with_marks(self.marks(role)),
        }
    }

    /// The kinds of mark on Suspect's clues and regions, each with its number.
    pub fn clue_legend(&self) -> Vec<(ClueMark, usize)> {
        self.overlay.as_ref().filter(|_| !self.is_exact()).map(clue_legend).unwrap_or_default()
    }

    /// The kinds of mark on Suspect's side, each with the number of its cells.
    pub fn legend(&self) -> Vec<(Mark, usize)> {
        let marks = self.marks(Role::Suspect);
        let kinds =
            [Mark::Kept, Mark::Changed { from: 1 }, Mark::Lost(1), Mark::Added, Mark::Differing];
        let count =
            |kind: Mark| marks.iter().filter(|(_, mark)| mark.name() == kind.name()).count();
        kinds.into_iter().map(|kind| (kind, count(kind))).filter(|&(_, cells)| cells > 0).collect()
    }

    fn marks(&self, role: Role) -> Vec<(usize, Mark)> {
        let shows_kept = matches!(self.likeness, Some(Likeness::KeepsGivens { .. }))
            || self.overlay.is_some() && !self.is_exact() && !self.is_of_solutions();
        let mark = |from: u8, to: u8| match Mark::of_edit(from, to) {
            None => (shows_kept && from != 0).then_some(Mark::Kept),
            Some(_) if self.is_of_solutions() => Some(Mark::Differing),
            edit => edit.filter(|_| role == Role::Suspect),
        };
        let Both { original, suspect } = self.lined_up();
        let cells = original.givens().iter().zip(suspect.givens()).enumerate();
        cells.filter_map(|(cell, (&from, &to))| Some((cell, mark(from, to)?))).collect()
    }
}
