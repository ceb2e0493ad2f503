//! The part of the address after the `#`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Compare,
    Library,
    Chessman,
    Help,
}

impl Page {
    pub const ALL: [Self; 4] = [Self::Compare, Self::Library, Self::Chessman, Self::Help];

    pub fn title(self) -> &'static str {
        match self {
            Self::Compare => "Compare",
            Self::Library => "Library",
            Self::Chessman => "Chessman",
            Self::Help => "Help",
        }
    }

    /// A link to this page, from the `#` on.
    pub fn address(self, query: &str) -> String {
        let mark = if query.is_empty() { "" } else { "?" };
        ["#/", &self.title().to_ascii_lowercase(), mark, query].concat()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// `None` where the address names no page.
    pub page: Option<Page>,
    pub query: String,
}

impl Route {
    pub fn parse(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let page = match path.trim_matches(['#', '/']) {
            "" => Some(Page::Compare),
            name => Page::ALL.into_iter().find(|page| page.title().eq_ignore_ascii_case(name)),
        };
        Self { page, query: query.to_owned() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_leads_back_to_its_page_and_query() {
        for page in Page::ALL {
            for query in ["", "p=1&t=why?"] {
                let route = Route { page: Some(page), query: query.to_owned() };
                assert_eq!(Route::parse(&page.address(query)), route);
            }
        }
    }

    #[test]
    fn no_address_is_compare_and_a_wrong_one_is_no_page() {
        assert_eq!(Route::parse("").page, Some(Page::Compare));
        assert_eq!(Route::parse("#/compar?p=1").page, None);
    }
}
