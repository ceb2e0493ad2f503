//! The part of the address after the `#`.

use std::fmt;

use samedoku_formats::own_link::{self, Query};
use samedoku_puzzle::{Both, Record, Role};
use samedoku_solver::chessman::Case;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Compare,
    Check,
    Library,
    Chessman,
    Help,
}

/// A page, and what is asked of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Compare(Link<Box<Both<Record>>>),
    Check(Query),
    /// [`own_link::read_find`] gives the puzzle to look for. Other parameters are the page's own.
    Library(Query),
    Chessman(Link<LinkedCase>),
    Help,
    Unknown,
}

/// What follows the name of a page.
#[derive(Clone, Debug, PartialEq)]
pub enum Link<Question> {
    /// Nothing, so the page stays as the user left it.
    Bare,
    To(Question),
    Damaged(DamagedLink),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DamagedLink {
    pub page: Page,
    pub query: String,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinkedCase {
    pub case: Case,
    /// The cells that the link had lost at its end, and that were taken to be empty.
    pub lost_cells: usize,
}

impl Page {
    pub const ALL: [Self; 5] =
        [Self::Compare, Self::Check, Self::Library, Self::Chessman, Self::Help];

    pub fn title(self) -> &'static str {
        match self {
            Self::Compare => "Compare",
            Self::Check => "Check",
            Self::Library => "Library",
            Self::Chessman => "Chessman",
            Self::Help => "Help",
        }
    }

    /// The page that an address names, given from its `#` on.
    pub fn named_by(hash: &str) -> Option<Self> {
        match hash.split('?').next()?.trim_matches(|sign: char| sign.is_ascii_punctuation()) {
            "" => Some(Self::Compare),
            name => Self::ALL.into_iter().find(|page| page.title().eq_ignore_ascii_case(name)),
        }
    }

    /// A link to this page, from the `#` on.
    pub fn address(self, query: &str) -> String {
        let mark = if query.is_empty() { "" } else { "?" };
        format!("#/{}{mark}{query}", self.title().to_ascii_lowercase())
    }
}

impl Route {
    pub fn compare(pair: Both<Record>) -> Self {
        Self::Compare(Link::To(Box::new(pair)))
    }

    /// Looks in the library for a puzzle, which plays `role` in any match.
    pub fn find(record: &Record, role: Role) -> Self {
        Self::Library(own_link::write_find(record, role))
    }

    pub fn chessman(case: Case) -> Self {
        Self::Chessman(Link::To(LinkedCase { case, lost_cells: 0 }))
    }

    /// Reads an address from its `#` on.
    pub fn parse(hash: &str) -> Self {
        let query = &own_link::as_written(hash.split_once('?').map_or("", |(_, query)| query));
        match Page::named_by(hash) {
            Some(page @ Page::Compare) => Self::Compare(Link::read(page, query, || pair_in(query))),
            Some(page @ Page::Chessman) => Self::Chessman(Link::read(page, query, || {
                let sent = Case::from_sent_query(query);
                sent.map(|(case, lost_cells)| LinkedCase { case, lost_cells })
            })),
            Some(Page::Check) => Self::Check(Query::parse(query)),
            // In this page's links a plus is a plus, and no space.
            Some(Page::Library) => Self::Library(Query::parse(&query.replace('+', "%2B"))),
            Some(Page::Help) => Self::Help,
            None => Self::Unknown,
        }
    }

    /// Whether it carries a Sudoku, sound or damaged.
    pub fn holds_sudoku(&self) -> bool {
        match self {
            Self::Compare(link) => *link != Link::Bare,
            Self::Library(query) => own_link::read_find(query) != Ok(None),
            _ => false,
        }
    }

    /// The same page, as the user left it.
    #[must_use]
    pub fn without_question(self) -> Self {
        match self {
            Self::Compare(Link::To(_)) => Self::Compare(Link::Bare),
            Self::Chessman(Link::To(_)) => Self::Chessman(Link::Bare),
            other => other,
        }
    }

    pub fn page(&self) -> Option<Page> {
        match self {
            Self::Compare(_) => Some(Page::Compare),
            Self::Check(_) => Some(Page::Check),
            Self::Library(_) => Some(Page::Library),
            Self::Chessman(_) => Some(Page::Chessman),
            Self::Help => Some(Page::Help),
            Self::Unknown => None,
        }
    }
}

/// The address from its `#` on.
impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = match self {
            Self::Compare(Link::To(pair)) => own_link::write_pair(Both::as_ref(pair)).to_string(),
            Self::Chessman(Link::To(linked)) => linked.case.query_to_share(),
            Self::Compare(Link::Damaged(link)) | Self::Chessman(Link::Damaged(link)) => {
                link.query.clone()
            }
            Self::Check(query) | Self::Library(query) => query.to_string(),
            _ => String::new(),
        };
        out.write_str(&self.page().unwrap_or(Page::Compare).address(&query))
    }
}

impl<Question> Link<Question> {
    fn read<Cause: ToString>(
        page: Page,
        query: &str,
        read: impl FnOnce() -> Result<Question, Cause>,
    ) -> Self {
        if query.is_empty() {
            return Self::Bare;
        }
        let damaged = |cause: Cause| {
            Self::Damaged(DamagedLink { page, query: query.to_owned(), cause: cause.to_string() })
        };
        read().map_or_else(damaged, Self::To)
    }
}

fn pair_in(query: &str) -> Result<Box<Both<Record>>, String> {
    let query = Query::parse(query);
    let pair = own_link::read_pair(&query).map_err(|error| error.to_string())?;
    if !own_link::names_a_grid(&query) {
        return Err("it holds no puzzle".to_owned());
    }
    Ok(Box::new(pair.map(Option::unwrap_or_default)))
}

/// Pasted text, or the link of ours that it holds broken over lines.
pub fn unwrapped(text: String) -> String {
    let is_whole = |link: &String| {
        let route = Route::parse(link.find('#').map_or("", |start| &link[start..]));
        matches!(route, Route::Compare(Link::To(_)) | Route::Chessman(Link::To(_)))
    };
    own_link::rejoined(&text).filter(is_whole).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use samedoku_puzzle::{Detail, Puzzle};

    use super::*;

    #[test]
    fn an_address_leads_back_to_its_route() {
        let mut record = Record::from(Puzzle::default().with_given(3, 7));
        record.details_mut().set(Detail::Author, "A + B & C?");
        record.warn("Look again.");
        for route in [
            Route::compare(Both::new(record.clone(), Record::default())),
            Route::find(&record, Role::Original),
            Route::chessman(Case::default()),
            Route::Compare(Link::Bare),
            Route::Help,
        ] {
            assert_eq!(Route::parse(&route.to_string()), route);
        }
    }

    #[test]
    fn no_address_is_compare_and_a_wrong_one_is_no_page() {
        assert_eq!(Route::parse(""), Route::Compare(Link::Bare));
        assert_eq!(Route::parse("#/compar?p=1"), Route::Unknown);
    }

    #[test]
    fn a_damaged_link_keeps_its_text() {
        let route = Route::parse("#/compare?p=123");
        assert!(
            matches!(&route, Route::Compare(Link::Damaged(it)) if it.cause.contains("3 cells"))
        );
        assert_eq!(route.to_string(), "#/compare?p=123");
    }
}
