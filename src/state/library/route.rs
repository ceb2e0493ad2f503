//! What the addresses of the Library and of Check say.

use samedoku_formats::own_link::{self, Query};
use samedoku_library::search::{Question, Sought, Subject};
use samedoku_library::{Catalog, Home, Id};
use samedoku_solver::collection::Criteria;
use serde::{Deserialize, Serialize};

use crate::state::route::{Page, Route};

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryRoute {
    /// A view, as the user left it.
    View(View),
    /// The home view, with the results of this search.
    Search(Asked),
    /// A link whose puzzle cannot be read, for this cause.
    Damaged(String),
}

/// What fills the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    /// The collections, beside the search.
    #[default]
    Home,
    Overlaps,
    PublicCollections,
    /// The form for checking a book, or the new check under way.
    Check,
    Case(Id),
}

/// A search as the address holds it. It outlasts changes to the collections that it names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub wanted: Wanted,
    /// Collections not to look in. New ones are looked in from the start.
    pub unticked: Vec<Id>,
    /// For a chosen distance. Without one, every test is run.
    pub criteria: Option<Criteria>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    Puzzle(Box<Sought>),
    Collection(Id),
    /// The puzzles of one collection that are in one other, in any disguise. It has no choices.
    Overlap(Id, Id),
    Audit(Id),
}

pub const USUAL_CRITERIA: Criteria = Criteria { within: 4, solutions: true };

impl LibraryRoute {
    pub fn read(route: &Route) -> Option<Self> {
        match route {
            Route::Library(query) => Some(Self::of_library(query)),
            Route::Check(query) => Some(Self::View(View::of_case(query).unwrap_or(View::Check))),
            _ => None,
        }
    }

    fn of_library(query: &Query) -> Self {
        let id = |key| query.get(key)?.parse().ok();
        let wanted = match (own_link::read_find(query), id("audit"), id("for")) {
            (Err(error), ..) => return Self::Damaged(error.damage.to_string()),
            (Ok(Some((record, role))), ..) => {
                Wanted::Puzzle(Box::new(Sought { record, role, home: read_home(query) }))
            }
            (_, Some(id), _) => Wanted::Audit(id),
            (_, _, Some(source)) => {
                id("in").map_or(Wanted::Collection(source), |it| Wanted::Overlap(source, it))
            }
            _ => return Self::View(View::read(query)),
        };
        let criteria = query.get("within").and_then(|within| within.parse().ok()).map(|within| {
            let solutions = query.get("solutions") == Some("1");
            Criteria { within: Criteria::FARTHEST.min(within), solutions }
        });
        let unticked = query.all("not").filter_map(|id| id.parse().ok()).collect();
        Self::Search(Asked { wanted, unticked, criteria })
    }
}

/// Lists the puzzles of one collection that are in one other, in any disguise.
pub fn common_puzzles_route(source: Id, target: Id) -> Route {
    Asked { wanted: Wanted::Overlap(source, target), unticked: Vec::new(), criteria: None }.route()
}

fn read_home(query: &Query) -> Option<Home> {
    let (collection, index) = query.get("home")?.split_once('.')?;
    Some(Home { collection: collection.parse().ok()?, index: index.parse().ok()? })
}

impl View {
    fn read(query: &Query) -> Self {
        match query.get("view") {
            Some("overlaps") => Self::Overlaps,
            Some("public") => Self::PublicCollections,
            Some("check") => Self::Check,
            _ => Self::of_case(query).unwrap_or_default(),
        }
    }

    fn of_case(query: &Query) -> Option<Self> {
        query.get("case")?.parse().ok().map(Self::Case)
    }

    pub fn page(self) -> Page {
        if matches!(self, Self::Check | Self::Case(_)) { Page::Check } else { Page::Library }
    }

    pub fn route(self) -> Route {
        let mut query = Query::default();
        match self {
            Self::Home | Self::Check => {}
            Self::Case(id) => query.push("case", id),
            Self::Overlaps => query.push("view", "overlaps"),
            Self::PublicCollections => query.push("view", "public"),
        }
        if self.page() == Page::Check { Route::Check(query) } else { Route::Library(query) }
    }

    /// For a link.
    pub fn address(self) -> String {
        self.route().to_string()
    }
}

impl Asked {
    pub fn route(&self) -> Route {
        let mut query = Query::default();
        match &self.wanted {
            Wanted::Puzzle(sought) => {
                query = own_link::write_find(&sought.record, sought.role);
                if let Some(Home { collection, index }) = sought.home {
                    query.push("home", format!("{collection}.{index}"));
                }
            }
            Wanted::Collection(id) => query.push("for", id),
            Wanted::Overlap(source, target) => {
                query.push("for", source);
                query.push("in", target);
            }
            Wanted::Audit(id) => query.push("audit", id),
        }
        self.unticked.iter().for_each(|id| query.push("not", id));
        if let Some(Criteria { within, solutions }) = self.criteria {
            query.push("within", within);
            query.push("solutions", u8::from(solutions));
        }
        Route::Library(query)
    }

    /// The question that it puts to the library as it is now, or what it lacks.
    pub fn question(&self, catalog: &Catalog) -> Result<Question, &'static str> {
        let stored =
            |id| catalog.collection(id).cloned().ok_or("That collection is not in this library.");
        let ticked = |except| {
            let others = catalog.collections.iter().filter(|listed| Some(listed.id) != except);
            let targets: Vec<_> =
                others.filter(|it| !self.unticked.contains(&it.id)).cloned().collect();
            if targets.is_empty() { Err("Tick a collection to look in.") } else { Ok(targets) }
        };
        let (subject, targets) = match self.wanted {
            Wanted::Puzzle(ref sought) => (Subject::Puzzle(sought.clone()), ticked(None)?),
            Wanted::Audit(id) => (Subject::Audit, vec![stored(id)?]),
            Wanted::Overlap(source, target) => {
                let (subject, targets) =
                    (Subject::Collection(stored(source)?.into()), vec![stored(target)?]);
                let criteria = Some(Criteria { within: 0, solutions: false });
                return Ok(Question { subject, targets, criteria });
            }
            Wanted::Collection(_) if catalog.collections.len() == 1 => {
                return Err("Add a second collection to look in, or audit this one.");
            }
            Wanted::Collection(id) => (Subject::Collection(stored(id)?.into()), ticked(Some(id))?),
        };
        let criteria = self.criteria.or((subject == Subject::Audit).then_some(USUAL_CRITERIA));
        Ok(Question { subject, targets, criteria })
    }
}
