use samedoku_solver::picture::{histogram_svg, overlay_svg};
use samedoku_solver::sudoku::Grid;
use samedoku_solver::sudoku::chance::{Baseline, SAMPLES, Summary};
use samedoku_solver::sudoku::comparison::{Comparison, Pair, Statement};
use samedoku_solver::sudoku::distance::{Closest, Search};
use samedoku_solver::sudoku::finding::{SolutionMatch, same_solution};
use samedoku_solver::sudoku::minlex::canonical;
use serde::{Deserialize, Serialize};

use crate::{Context, Job, Kind, Stop};

/// Asks for all beyond the strict verdict. Each reply knows more than the one before.
#[derive(Serialize, Deserialize)]
pub struct Examine(pub Pair);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Examination {
    pub solutions: SolutionMatch,
    /// Each grid's minlex form and number of symmetries.
    pub forms: [(Grid, u32); 2],
    /// Only a bound until `exact`.
    pub closest: Closest,
    pub exact: bool,
    /// The closest disguise laid over the suspect, as SVG.
    pub overlay: String,
    pub samples: Vec<usize>,
    /// The samples as SVG, and in words.
    pub histogram: String,
    pub chance: String,
    /// The findings, the headline first. Empty while further work could change them.
    pub statements: Vec<Statement>,
}

impl Job for Examine {
    const NAME: &'static str = "examine";
    const WORKER: Kind = Kind::Heavy;
    type Reply = Examination;

    async fn run(self, context: Context<Examination>) -> Result<(), Stop> {
        let pair = self.0;
        let [original, suspect] = &pair.grids;
        // Fast typing queues many questions, of which all but the last are already cancelled.
        context.yield_now().await?;
        let mut search = Search::new(original, suspect);
        let mut known = Examination::new(&pair, search.best());
        while !search.advance(Search::SLICE) {
            if context.pause().await? {
                known.set_closest(&pair, search.best());
                context.reply(&known);
            }
        }
        let mut comparison = Comparison::with_solutions(&pair, search.best(), known.solutions);
        known.set_closest(&pair, Closest { transform: comparison.closest, ..search.best() });
        let baseline = Baseline::new(original, suspect);
        for index in 0..SAMPLES {
            let mut search = Search::new(original, &baseline.filling(index));
            let mut found = false;
            while !found {
                found = search.advance(Search::SLICE);
                if context.pause().await? {
                    context.reply(known.in_view_of(&comparison));
                }
            }
            comparison.evidence.samples.push(search.best().distance);
        }
        context.reply(known.in_view_of(&comparison));
        Ok(())
    }
}

impl Examination {
    fn new(pair: &Pair, closest: Closest) -> Self {
        Self {
            solutions: same_solution(&pair.grids[0], &pair.grids[1]),
            forms: pair.grids.each_ref().map(canonical).map(|found| (found.form, found.symmetries)),
            closest,
            exact: false,
            overlay: String::new(),
            samples: Vec::new(),
            histogram: String::new(),
            chance: String::new(),
            statements: Vec::new(),
        }
    }

    fn set_closest(&mut self, Pair { grids: [original, suspect], .. }: &Pair, closest: Closest) {
        self.closest = closest;
        self.overlay = overlay_svg(&closest.transform.apply(original), suspect);
    }

    fn in_view_of(&mut self, comparison: &Comparison) -> &Self {
        let evidence = &comparison.evidence;
        let summary = Summary::new(&evidence.samples, evidence.distance);
        self.exact = true;
        self.samples.clone_from(&evidence.samples);
        self.histogram = histogram_svg(&evidence.samples, evidence.distance);
        self.chance = summary.map(|summary| summary.sentence()).unwrap_or_default();
        if !evidence.awaits_samples() {
            self.statements = comparison.statements();
        }
        self
    }
}
