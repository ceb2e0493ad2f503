//! The originals as a whole: their files, whose they are, and what they show about themselves.

use std::hash::{DefaultHasher, Hash, Hasher};

use samedoku_compare::Stock;
use samedoku_puzzle::{Known, Ownership, Puzzle, Size};

use super::coverage::Tested;
use super::suspect::Suspect;
use super::unchecked::Unchecked;

/// A shuffler's file has at least so many puzzles in families, and no fewer than alone.
const FEWEST_SHUFFLED: usize = 20;
/// The different disguises that make a family. Two may be a setter's own reprint.
const FEWEST_DISGUISES: usize = 3;
/// So many puzzles of a file show whether it repeats itself.
const SAMPLE: usize = 20_000;

/// What a check is told of the originals, and what it has seen of them.
#[derive(Clone, Debug, Default)]
pub struct Originals {
    /// The number of each file's first puzzle, and its place in `groups`.
    files: Vec<(usize, usize)>,
    groups: Vec<Group>,
    len: usize,
    /// The originals of which these are a part.
    whole: usize,
    survey: Survey,
}

/// A file; or all those of a collection that are too short to judge alone, such as photos.
#[derive(Clone, Debug, Default)]
struct Group {
    ownership: Ownership,
    puzzles: usize,
    sample: Vec<Keyed>,
}

/// A hash that all disguises of a puzzle share, and one of the puzzle as it stands.
type Keyed = [u64; 2];

/// What the look-ups have seen of some originals.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// Each after its number.
    keyed: Vec<(usize, Keyed)>,
    pub tested: Tested,
    /// Those that were skipped, or that no test can use.
    pub unused: usize,
    /// Those that are used, though they were not read whole.
    pub in_part: usize,
    /// The sizes at which some have clues that were not read.
    unread_sizes: Vec<Size>,
    /// By their side: the tests that they can take, if there are any so large.
    tested_by_side: [Option<Tested>; Size::LARGEST_SIDE + 1],
}

impl Survey {
    /// Notes one original. `form` is shared by its disguises, and missing if no test can use it.
    pub fn note(&mut self, number: usize, puzzle: &Puzzle, form: Option<u64>, tested: Tested) {
        self.tested += tested;
        *self.tested_by_side[puzzle.size().side()].get_or_insert_default() += tested;
        if puzzle.known().lacks_clues() && !self.unread_sizes.contains(&puzzle.size()) {
            self.unread_sizes.push(puzzle.size());
        }
        let Some(form) = form else { return self.unused += 1 };
        self.in_part += usize::from(puzzle.known() != Known::All);
        let mut as_it_stands = DefaultHasher::new();
        puzzle.hash(&mut as_it_stands);
        self.keyed.push((number, [form, as_it_stands.finish()]));
    }
}

impl Originals {
    /// The user's own, all read.
    pub fn of_one_file(puzzles: usize) -> Self {
        let mut originals = Self::default();
        originals.add_collection(Ownership::Own, [puzzles]);
        originals
    }

    /// Adds a collection at the end, by the puzzles of each of its files.
    pub fn add_collection(&mut self, ownership: Ownership, files: impl IntoIterator<Item = usize>) {
        let (of_short_files, empty) = (self.groups.len(), Group { ownership, ..Group::default() });
        self.groups.push(empty.clone());
        for puzzles in files {
            let group = if puzzles < FEWEST_SHUFFLED { of_short_files } else { self.groups.len() };
            self.groups.resize(self.groups.len().max(group + 1), empty.clone());
            self.groups[group].puzzles += puzzles;
            self.files.push((self.len, group));
            self.len += puzzles;
        }
    }

    /// Counts the items that were skipped when some of them were read.
    pub fn add_skipped(&mut self, items: usize) {
        self.survey.unused += items;
    }

    /// Has each rarity allow for so many originals, of which these are a part.
    #[must_use]
    pub fn among(self, whole: usize) -> Self {
        Self { whole, ..self }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// How many are not public.
    pub fn own(&self) -> usize {
        let own = self.groups.iter().filter(|group| group.ownership != Ownership::Public);
        own.map(|group| group.puzzles).sum()
    }

    /// How many each rarity allows for. A public puzzle accuses nobody, and so is no further try.
    pub(crate) fn whole(&self) -> usize {
        self.whole.max(self.own())
    }

    pub(crate) fn survey(&self) -> &Survey {
        &self.survey
    }

    pub(crate) fn note(&mut self, seen: Survey) {
        for (number, keyed) in seen.keyed {
            let (first, group) = self.file_of(number);
            if number - first < SAMPLE {
                self.groups[group].sample.push(keyed);
            }
        }
        let all = &mut self.survey;
        all.tested += seen.tested;
        all.unused += seen.unused;
        all.in_part += seen.in_part;
        all.unread_sizes.extend(seen.unread_sizes);
        for (all, seen) in all.tested_by_side.iter_mut().zip(seen.tested_by_side) {
            seen.into_iter().for_each(|seen| *all.get_or_insert_default() += seen);
        }
    }

    fn file_of(&self, number: usize) -> (usize, usize) {
        self.files[self.files.partition_point(|&(first, _)| first <= number) - 1]
    }

    /// Why a suspect could be a copy of one of them that no test would show.
    pub(crate) fn may_hide(&self, suspect: &Suspect) -> Option<Unchecked> {
        let Survey { tested, unused, unread_sizes, tested_by_side, .. } = &self.survey;
        let size = suspect.puzzle.size();
        if (*unused > 0 && *tested == Tested::default())
            || (suspect.puzzle.is_variant() && unread_sizes.contains(&size))
        {
            return Some(Unchecked::OriginalsUnread);
        }
        (!tested_by_side[size.side()]?.shares_a_test(suspect.tested))
            .then_some(Unchecked::NoTestFits)
    }

    /// The common source of each original's file, if it has one.
    pub(crate) fn stock_by_number(&self) -> impl Fn(usize) -> Option<Stock> {
        let stock: Vec<Option<Stock>> = self.groups.iter().map(Group::stock).collect();
        move |number| stock[self.file_of(number).1]
    }

    /// How many are in files that come from a shuffler.
    pub(crate) fn shuffled(&self) -> usize {
        let shuffled = self.groups.iter().filter(|group| group.stock() == Some(Stock::Shuffler));
        shuffled.map(|group| group.puzzles).sum()
    }
}

impl Group {
    fn stock(&self) -> Option<Stock> {
        match self.ownership {
            Ownership::Public => Some(Stock::Public),
            Ownership::OwnSeeds => None,
            Ownership::Own => self.repeats_itself().then_some(Stock::Shuffler),
        }
    }

    fn repeats_itself(&self) -> bool {
        let mut sample = self.sample.clone();
        sample.sort_unstable();
        let forms = sample.chunk_by(|one, next| one[0] == next[0]);
        let families = forms.filter(|form| form.chunk_by(Keyed::eq).count() >= FEWEST_DISGUISES);
        let shuffled: usize = families.map(<[Keyed]>::len).sum();
        shuffled >= FEWEST_SHUFFLED && 2 * shuffled >= sample.len()
    }
}
