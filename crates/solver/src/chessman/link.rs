//! The query of a link to a case, `#/chessman?from=<30 cells>&to=<30 cells>`.

use super::{Case, Cause, Strip};

/// How a link is damaged. Each names the strip at fault: "start" or "target".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// A strip is not there.
    #[error("it has no {0} strip")]
    Missing(&'static str),
    /// A strip stands twice.
    #[error("it has more than one {0} strip")]
    Repeated(&'static str),
    /// A strip is not 30 cells.
    #[error("in its {0}, {1}")]
    Strip(&'static str, Cause),
}

impl Case {
    /// The query for this case, without the `?`.
    pub fn query(self) -> String {
        format!("from={}&to={}", self.start, self.target)
    }

    /// The query with zeros for empty cells and with its chessmen escaped, since mail and chat
    /// programs take `.` for the end of a sentence, and `*` for emphasis.
    pub fn query_to_share(self) -> String {
        self.query().replace('.', "0").replace('*', "%2A")
    }

    /// The case of a query, given without the `?`. Unknown parameters are ignored.
    pub fn from_query(query: &str) -> Result<Self, LinkError> {
        Ok(Self { start: strip(query, "from", "start")?, target: strip(query, "to", "target")? })
    }

    /// As [`Case::from_query`], but also reads a query that has lost its final full stops. Gives
    /// the number of cells that were thus taken to be empty.
    pub fn from_sent_query(query: &str) -> Result<(Self, usize), LinkError> {
        let ends_in_target = query.rsplit('&').next().is_some_and(|last| last.starts_with("to="));
        match Self::from_query(query) {
            Err(LinkError::Strip("target", Cause::Short(cells)))
                if ends_in_target && query.ends_with(['*', '=']) =>
            {
                let lost = Strip::CELLS - cells;
                Ok((Self::from_query(&(query.to_owned() + &".".repeat(lost)))?, lost))
            }
            whole => Ok((whole?, 0)),
        }
    }
}

fn strip(query: &str, key: &str, name: &'static str) -> Result<Strip, LinkError> {
    let mut values = form_urlencoded::parse(query.as_bytes()).filter(|(other, _)| other == key);
    let (_, cells) = values.next().ok_or(LinkError::Missing(name))?;
    if values.next().is_some() {
        return Err(LinkError::Repeated(name));
    }
    cells.parse::<Strip>().map_err(|error| LinkError::Strip(name, error.cause))
}
