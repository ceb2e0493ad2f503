//! What a check looked at, and the words for that.

use std::iter::Sum;
use std::ops::AddAssign;

use samedoku_compare::variant::Reach;
use samedoku_compare::words::one_in;
use samedoku_compare::{FALSE_SHARE, WORTH_A_LOOK};
use samedoku_puzzle::Both;
use samedoku_solver::wording::{cells, counted, grouped, roughly};
use serde::{Deserialize, Serialize};

use super::depth::Depth;

/// What a check looked at, and how far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coverage {
    /// The puzzles in question.
    pub suspects: usize,
    /// The originals that they were held against, without the public ones.
    pub originals: usize,
    /// The originals that each rarity allows for: more, where a collection is checked in parts.
    pub whole: usize,
    /// How far the dearer tests reached.
    pub depth: Depth,
    /// The solutions that counted for nothing, because many unrelated puzzles here share each.
    pub stock_solutions: usize,
    /// Missing in a case of format 2, which kept no such account and judged each suspect alone.
    pub scrutiny: Option<Scrutiny>,
}

/// Which puzzles got which tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scrutiny {
    /// How the search of the originals ended.
    pub ending: CheckEnd,
    /// The puzzles of each side that the tests could use.
    pub tested: Both<Tested>,
    /// The originals that were skipped, or that no test could use.
    pub unused_originals: usize,
    /// Those that were used, though they were not read whole.
    pub originals_in_part: usize,
    /// The public puzzles that were searched beside them.
    pub public: usize,
    /// The originals in files that come from a shuffler.
    pub from_shufflers: usize,
    /// Whether the suspects were held against one another by every test, and not only looked up.
    pub repeats_in_depth: bool,
}

/// How the search of the originals ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckEnd {
    /// With every test.
    #[default]
    Whole,
    /// With the look-ups, as the user had asked.
    Quick,
    /// Where the user stopped it.
    Stopped,
}

/// How many puzzles have what each sort of test needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tested {
    /// 17 givens or more on a 9×9 grid.
    pub givens: usize,
    /// One known solution, on a grid of 7×7 or more.
    pub solution: usize,
    /// The clues of a variant, or of another size.
    pub clues: usize,
}

impl Tested {
    pub(crate) fn of_one(givens: bool, solution: bool, clues: bool) -> Self {
        Self { givens: givens.into(), solution: solution.into(), clues: clues.into() }
    }

    pub(crate) fn shares_a_test(self, other: Self) -> bool {
        let each = |it: Self| [it.givens, it.solution, it.clues];
        each(self).into_iter().zip(each(other)).any(|(ours, theirs)| ours > 0 && theirs > 0)
    }
}

impl AddAssign for Tested {
    fn add_assign(&mut self, more: Self) {
        self.givens += more.givens;
        self.solution += more.solution;
        self.clues += more.clues;
    }
}

impl Sum for Tested {
    fn sum<All: Iterator<Item = Self>>(all: All) -> Self {
        let mut sum = Self::default();
        all.for_each(|more| sum += more);
        sum
    }
}

impl Coverage {
    /// Who was held against whom, in a sentence or two.
    pub fn extent(&self) -> String {
        let mut text = format!(
            "{} held against {}",
            counted(self.suspects, "suspect was", "suspects were each"),
            counted(self.originals, "original", "originals"),
        );
        text += &match self.scrutiny.map_or(0, |scrutiny| scrutiny.public) {
            0 => ".".into(),
            public => format!(" and {}.", counted(public, "public puzzle", "public puzzles")),
        };
        if self.whole > self.originals {
            text += &format!(
                " Those are a part of {}, and each rarity allows for the whole.",
                grouped(self.whole)
            );
        }
        text
    }

    /// What was looked for: a sentence for each test that ran to its end, with who got it.
    pub fn searched(&self) -> Vec<String> {
        let Depth { near_copy, near_solution, .. } = self.depth;
        let is_deep = self.scrutiny.is_none_or(|scrutiny| scrutiny.ending == CheckEnd::Whole);
        let near_copy = format!(
            "Near copies, with up to {} added, removed or changed. Below {} givens the limit falls, \
             to 2 cells at 17, since sparse strangers lie close together.",
            cells(near_copy),
            13 + 2 * near_copy,
        );
        let near_solution = format!(
            "Solutions that differ in up to {}. In a jigsaw or at another size that is an eighth of \
             the cells, where three lines of one band are left as they were.",
            cells(near_solution),
        );
        let near_by_clues = format!(
            ", near copies with two thirds of the clues in common, puzzles that keep four fifths of \
             another’s clues, and related layouts. Where lines may be swapped and digits relabelled \
             freely, only near copies are looked for, and at most {} clues may be lost",
            Reach::MOST_LOST_WHERE_FREE,
        );
        let by_clues = format!(
            "Variants and other sizes, by all their clues: the same puzzle in any disguise{}.",
            if is_deep { &near_by_clues } else { "" },
        );
        let [givens, solution, clues]: [fn(Tested) -> usize; 3] =
            [|it| it.givens, |it| it.solution, |it| it.clues];
        let tests = [
            (Some("The same givens, in any disguise.".into()), givens),
            (Some("The same solution, in any disguise.".into()), solution),
            (is_deep.then_some(near_copy), givens),
            (self.depth.kept_in_words().filter(|_| is_deep), givens),
            (is_deep.then_some(near_solution), solution),
            (Some(by_clues), clues),
        ];
        let said =
            tests.into_iter().filter_map(|(test, takers)| Some(test? + &self.takers(takers)?));
        said.chain(self.repeats()).collect()
    }

    /// Who got a test: nothing to add if all did, and `None` if no pair did.
    fn takers(&self, takers: fn(Tested) -> usize) -> Option<String> {
        let Some(scrutiny) = self.scrutiny else { return Some(String::new()) };
        let Both { original, suspect } = scrutiny.tested.map(takers);
        if original == 0 || suspect == 0 {
            None
        } else if (original, suspect) == (self.originals + scrutiny.public, self.suspects) {
            Some(String::new())
        } else {
            let sides = [
                (suspect, self.suspects, "suspects"),
                (original, self.originals + scrutiny.public, "originals"),
            ];
            let short = sides.into_iter().filter(|(tested, all, _)| tested != all);
            let short = short.map(|(tested, _, side)| format!("{} of the {side}", grouped(tested)));
            Some(format!(" Only {} got this test.", Vec::from_iter(short).join(" and ")))
        }
    }

    fn repeats(&self) -> Option<String> {
        let scrutiny = self
            .scrutiny
            .filter(|it| self.suspects > 1 && it.tested.suspect != Tested::default())?;
        let how = if scrutiny.repeats_in_depth { "by the same tests" } else { "by look-up only" };
        Some(format!("Repeats within the book, {how}."))
    }

    /// What would be missed, or was not counted.
    pub fn missed(&self) -> Vec<String> {
        let scrutiny = self.scrutiny.unwrap_or_default();
        let beyond = "A copy that was changed beyond all of these limits, in its givens and in its \
                      solution, and a copy of a puzzle that is not among the originals.";
        let cut_short = match (scrutiny.ending, self.depth.lost_givens) {
            (CheckEnd::Quick, _) => Some("The deeper tests were not run, so nobody is cleared."),
            (CheckEnd::Stopped, _) => Some("The deeper tests were stopped, so nobody is cleared."),
            _ if !self.depth.is_narrowed() => None,
            (_, Some(_)) => Some("This search is large, so these limits are narrower than usual."),
            (_, None) => Some(
                "This search is so large that these limits are narrower than usual, and puzzles that \
                 only keep another’s givens were not looked for.",
            ),
        };
        let stock = (self.stock_solutions > 0).then(|| {
            format!(
                "{} shared by several unrelated puzzles here, as a generator’s seeds are. Sharing \
                 such a solution was not counted.",
                counted(self.stock_solutions, "solution is", "solutions are each"),
            )
        });
        let limits = [beyond].into_iter().chain(cut_short).map(String::from);
        limits.chain(stock).chain(self.shufflers()).chain(self.unread_originals()).collect()
    }

    /// That originals come from a shuffler, if any do.
    pub fn shufflers(&self) -> Option<String> {
        let originals = self.scrutiny.map(|it| it.from_shufflers).filter(|&it| it > 0)?;
        Some(format!(
            "{} of the originals come from a generator that only disguises a few seed puzzles, as \
             their own repeats show. A match with one counts only where it is not disguised.",
            grouped(originals),
        ))
    }

    /// That originals could not be used, or only in part, if any could not.
    pub fn unread_originals(&self) -> Option<String> {
        let Scrutiny { unused_originals, originals_in_part, .. } = self.scrutiny?;
        let originals = |count| counted(count, "original", "originals");
        Some(match (unused_originals, originals_in_part) {
            (0, 0) => return None,
            (unused, 0) => format!("{} could not be used.", originals(unused)),
            (0, in_part) => format!("{} could be used only in part.", originals(in_part)),
            (unused, in_part) => {
                format!(
                    "{} could not be used, and {} only in part.",
                    originals(unused),
                    grouped(in_part)
                )
            }
        })
    }

    /// How often its rule errs.
    pub fn false_copies(&self) -> String {
        if self.scrutiny.is_some() {
            let odds = one_in(FALSE_SHARE);
            return format!(
                "The book is judged as a whole, so that on average at most {odds} of the puzzles \
                 that are called copies is one by chance, and at most {odds} unrelated books has any."
            );
        }
        let by_chance = WORTH_A_LOOK.min(1e-5 * self.whole as f64) * self.suspects as f64;
        format!(
            "Had the whole book been unrelated, the number of its puzzles called copies by chance \
             would be expected to be no more than {}.",
            roughly(by_chance).trim_start_matches("under "),
        )
    }
}
