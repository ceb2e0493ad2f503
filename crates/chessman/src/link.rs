//! The query of a link to a case, `#/chessman?from=<30 cells>&to=<30 cells>`.

use percent_encoding::percent_decode_str;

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

    /// The query with its last cell escaped, since mail and chat programs take a final `.` or `*`
    /// for punctuation and cut it off.
    pub fn query_to_share(self) -> String {
        let mut query = self.query();
        let last = if query.pop() == Some('*') { "%2A" } else { "%2E" };
        query + last
    }

    /// The case of a query, given without the `?`. Unknown parameters are ignored.
    pub fn from_query(query: &str) -> Result<Self, LinkError> {
        Ok(Self { start: strip(query, "from=", "start")?, target: strip(query, "to=", "target")? })
    }
}

fn strip(query: &str, key: &str, name: &'static str) -> Result<Strip, LinkError> {
    let mut values = query.split('&').filter_map(|parameter| parameter.strip_prefix(key));
    let value = values.next().ok_or(LinkError::Missing(name))?;
    if values.next().is_some() {
        return Err(LinkError::Repeated(name));
    }
    let cells = percent_decode_str(value).decode_utf8_lossy();
    cells.parse::<Strip>().map_err(|error| LinkError::Strip(name, error.cause))
}
