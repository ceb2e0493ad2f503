//! Holding what an exhibit says against what its two puzzles show.

use std::fmt;

use samedoku_compare::words::one_in;
use samedoku_compare::{Evidence, Examination, Finding, Mode, Scope, Stage};
use samedoku_library::Monitor;
use samedoku_puzzle::{Both, Disguise, Puzzle};

use super::showing::Showing;
use super::stated::StatedExhibit;
use crate::dossier::steps::Step;
use crate::line_up::LineUp;

/// Rarities are estimates, which differ a little between a search and a lone comparison.
const LEEWAY: f64 = 4.0;

/// Why an exhibit does not hold as stated. It displays as a clause without a full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its link cannot be read, for this cause.
    Link(String),
    /// A grid that it draws is not what its link and its steps give.
    Drawing,
    /// Its puzzles give this headline, and not its own.
    Finding(String),
    /// Its puzzles give these odds, and it states none or rarer ones.
    Odds(String),
    /// Its steps cannot be followed, or do not line its puzzles up.
    Steps,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Link(cause) => out.write_str(cause),
            Self::Drawing => out.write_str("a grid that it draws is not the one in its link"),
            Self::Finding(found) => write!(out, "worked out again, its puzzles give “{found}”"),
            Self::Odds(odds) => write!(out, "worked out again, its odds are {odds}"),
            Self::Steps => out.write_str("its steps do not line its puzzles up"),
        }
    }
}

impl StatedExhibit {
    /// Compares its two puzzles anew, and says what does not hold, if anything.
    ///
    /// # Errors
    /// If `monitor` cancels it.
    pub async fn verify(&self, monitor: &impl Monitor) -> samedoku_library::Result<Option<Fault>> {
        let puzzles = match &self.pair {
            Ok(pair) => pair.as_ref().map(|record| record.puzzle().clone()),
            Err(cause) => return Ok(Some(Fault::Link(cause.clone()))),
        };
        let mut examination = Examination::new(&puzzles, Mode::Whole);
        while examination.comparison().stage < Stage::Sampling {
            examination.advance();
            monitor.pause().await?;
        }
        Ok(self.agrees_with(&puzzles, &examination.comparison().findings).err())
    }

    fn agrees_with(&self, puzzles: &Both<Puzzle>, findings: &[Finding]) -> Result<(), Fault> {
        let leading = || findings.first().map(|it| it.words.headline.clone()).unwrap_or_default();
        let mut stated = Vec::new();
        for statement in &self.statements {
            let evidence = findings.iter().find_map(|it| evidence_headed(&statement.headline, it));
            let evidence = evidence.ok_or_else(|| Fault::Finding(leading()))?;
            let expected =
                Scope::of_search(self.originals).judge(evidence.likeness, evidence.rarity).expected;
            if statement.chance.is_none_or(|stated| stated * LEEWAY < expected) {
                return Err(Fault::Odds(one_in(expected)));
            }
            stated.push(evidence);
        }
        self.showings.iter().try_for_each(|showing| shows(showing, puzzles, stated[0]))
    }
}

/// The finding's evidence, if that is rare enough for a copy and has this headline.
fn evidence_headed<'a>(headline: &String, finding: &'a Finding) -> Option<&'a Evidence> {
    let evidence = finding.evidence.as_ref().filter(|_| finding.stock.is_none())?;
    let rarer = Evidence { rarity: evidence.rarity / LEEWAY, ..evidence.clone() };
    let judged = Finding::judge(rarer, Scope::Pair);
    let headlines = [&judged.words.headline, &finding.words.headline];
    (judged.copy && headlines.contains(&headline)).then_some(evidence)
}

fn shows(showing: &Showing, puzzles: &Both<Puzzle>, evidence: &Evidence) -> Result<(), Fault> {
    if !showing.published.show(puzzles.as_ref()) {
        return Err(Fault::Drawing);
    }
    if !showing.has_proof() {
        return Ok(());
    }
    let compared = Mode::Whole.compared(puzzles);
    let line_up = followed(&showing.steps, compared.as_ref(), evidence).ok_or(Fault::Steps)?;
    showing.lined_up.show(line_up.lined_up()).then_some(()).ok_or(Fault::Drawing)
}

/// The puzzles after some steps, if those line them up as well as the evidence does. Several
/// disguises may.
fn followed(steps: &[String], puzzles: Both<&Puzzle>, evidence: &Evidence) -> Option<LineUp> {
    let size = evidence.disguise.size();
    let mut all = steps.iter().map(|words| Step::read(words, size));
    let disguise = all.try_fold(Disguise::identity(size), |done, step| done.then(&step?))?;
    let stated = LineUp::of(puzzles, &Evidence { disguise, ..evidence.clone() })?;
    let ([common, edits], [most_common, fewest_edits]) =
        (tally(&stated), tally(&LineUp::of(puzzles, evidence)?));
    (common >= most_common || edits <= fewest_edits).then_some(stated)
}

/// How many givens and clues are common to both, and how many differ.
fn tally(line_up: &LineUp) -> [usize; 2] {
    if let Some(overlay) = line_up.overlay() {
        return [overlay.common.len(), overlay.edits.len()];
    }
    let Both { original, suspect } = line_up.lined_up().map(Puzzle::givens);
    let cells = || original.iter().zip(suspect);
    [cells().filter(|&(a, b)| a == b && *a != 0).count(), cells().filter(|(a, b)| a != b).count()]
}
