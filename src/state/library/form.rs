//! The question as it is being put, and as the address holds it.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use samedoku_solver::collection::Criteria;
use samedoku_solver::formats::own_link::Side;
use samedoku_solver::sudoku::GridError;
use samedoku_workers::library::{Collection, CollectionId, Query, Question, Subject};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Puzzle,
    Collection,
    Audit,
}

pub struct Form {
    pub mode: Mode,
    pub text: String,
    /// The first puzzle of the text and how many it holds, or why it holds none.
    pub puzzle: Option<Result<(Query, usize), String>>,
    /// What reading it left uncertain.
    pub warnings: Vec<String>,
    pub criteria: Criteria,
    /// What the last press of the button lacked.
    pub lack: Option<&'static str>,
    source: Option<CollectionId>,
    /// Collections not to look in. New ones are looked in from the start.
    unticked: Vec<CollectionId>,
}

#[derive(Clone, Copy, Debug)]
pub enum Edit {
    Mode(Mode),
    Source(CollectionId),
    ToggleTarget(CollectionId),
    Within(usize),
    ToggleSolutions,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            mode: Mode::Puzzle,
            text: String::new(),
            puzzle: None,
            warnings: Vec::new(),
            criteria: Criteria { within: 4, solutions: true },
            lack: None,
            source: None,
            unticked: Vec::new(),
        }
    }
}

impl Form {
    pub(super) fn edit(&mut self, edit: Edit) {
        self.lack = None;
        match edit {
            Edit::Mode(mode) => self.mode = mode,
            Edit::Source(id) => self.source = Some(id),
            Edit::ToggleTarget(id) if self.unticked.contains(&id) => {
                self.unticked.retain(|&other| other != id);
            }
            Edit::ToggleTarget(id) => self.unticked.push(id),
            Edit::Within(within) => self.criteria.within = within.min(Criteria::FARTHEST),
            Edit::ToggleSolutions => self.criteria.solutions = !self.criteria.solutions,
        }
    }

    /// Asks for one puzzle in every collection.
    pub(super) fn aim_at(&mut self, query: Query) {
        self.edit(Edit::Mode(Mode::Puzzle));
        self.unticked.clear();
        self.warnings.clear();
        self.text = query.side.givens.to_string();
        self.puzzle = Some(Ok((query, 1)));
    }

    /// The collection to search for or to audit: the newest, unless another is chosen.
    pub fn source<'a>(&self, collections: &'a [Collection]) -> Option<&'a Collection> {
        let chosen = collections.iter().find(|collection| Some(collection.id) == self.source);
        chosen.or(collections.last())
    }

    /// The collections that could be looked in, each with whether it is.
    pub fn targets<'a>(&self, collections: &'a [Collection]) -> Vec<(&'a Collection, bool)> {
        let source = self.source(collections).filter(|_| self.mode != Mode::Puzzle);
        let others = collections.iter().filter(|&other| Some(other) != source);
        others.map(|other| (other, !self.unticked.contains(&other.id))).collect()
    }

    /// The question, or what it lacks.
    pub(super) fn question(&self, collections: &[Collection]) -> Result<Question, &'static str> {
        let source = self.source(collections).ok_or("Add some puzzles first.")?.clone();
        let ticked = self.targets(collections).into_iter().filter(|&(_, is_ticked)| is_ticked);
        let targets: Vec<Collection> = ticked.map(|(target, _)| target.clone()).collect();
        let (subject, targets) = match (self.mode, &self.puzzle) {
            (Mode::Audit, _) => (Subject::Audit, vec![source]),
            (Mode::Collection, _) if collections.len() == 1 => {
                return Err("Add a second collection to look in, or audit this one.");
            }
            _ if targets.is_empty() => return Err("Tick a collection to look in."),
            (Mode::Collection, _) => (Subject::Collection(source), targets),
            (Mode::Puzzle, Some(Ok((query, _)))) => {
                (Subject::Puzzle(query.clone().into()), targets)
            }
            (Mode::Puzzle, _) => return Err("Paste a puzzle to look for."),
        };
        Ok(Question { subject, targets, criteria: self.criteria })
    }
}

/// The query of the address that looks for this puzzle.
pub fn find_query(Query { side, is_original, .. }: &Query) -> String {
    let mut query = format!("find={}", side.givens);
    if let Some(title) = &side.details.title {
        query.push_str("&title=");
        query.extend(utf8_percent_encode(title, NON_ALPHANUMERIC));
    }
    query += if side.variant { "&variant=1" } else { "" };
    query + if *is_original { "&role=original" } else { "" }
}

/// The puzzle that a query looks for, if any.
pub(super) fn parse_query(query: &str) -> Result<Option<Query>, GridError> {
    let value = |key: &str| {
        let encoded = query.split('&').find_map(|parameter| parameter.strip_prefix(key))?;
        Some(percent_decode_str(encoded).decode_utf8_lossy().into_owned())
    };
    let Some(cells) = value("find=") else { return Ok(None) };
    let variant = value("variant=").is_some_and(|flag| flag == "1");
    let mut side = Side { givens: cells.parse()?, variant, ..Side::default() };
    side.details.title = value("title=").filter(|title| !title.is_empty());
    let is_original = value("role=").is_some_and(|role| role == "original");
    Ok(Some(Query { is_original, ..side.into() }))
}
