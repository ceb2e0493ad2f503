//! Finding families, and printing them.

use std::convert::Infallible;
use std::io::{self, BufWriter, Write};

use samedoku_search::{Criteria, Families, Family, List, families, useful_keys};
use samedoku_solver::wording::{cells, counted};
use serde::{Serialize, Serializer};

use super::loaded::Loaded;
use super::progress::ProgressMeter;
use crate::outcome::tell;

pub fn find(loaded: &mut Loaded, criteria: Criteria) -> Families {
    loaded.make_ready();
    useful_keys(criteria).into_iter().for_each(|kind| loaded.fill_keys(kind));
    let mut list = List::default();
    loaded.parts_from(0).for_each(|part| list.append(&part));
    let progress = ProgressMeter::bar("Comparing");
    let show = async |share| {
        progress.show(share);
        Ok::<(), Infallible>(())
    };
    let Ok(families) = pollster::block_on(families(list, criteria, show));
    families
}

#[derive(Serialize)]
struct FamilyJson<'a> {
    size: usize,
    different: usize,
    members: Members<'a>,
}

/// Written one at a time, since a family may have millions.
struct Members<'a>(&'a Loaded, &'a [usize]);

impl Serialize for Members<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&member| self.0.place(member)))
    }
}

/// Prints a line for each family, and then the totals.
pub fn list(loaded: &mut Loaded, criteria: Criteria, json: bool) -> anyhow::Result<()> {
    let families = find(loaded, criteria);
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for Family { members, different } in families.list() {
        if json {
            let line = FamilyJson {
                size: members.len(),
                different: *different,
                members: Members(loaded, members),
            };
            serde_json::to_writer(&mut out, &line)?;
        } else {
            write!(out, "{}", members.len())?;
            members.iter().try_for_each(|&member| write!(out, "\t{}", loaded.place(member)))?;
        }
        writeln!(out)?;
    }
    out.flush()?;
    tell(format_args!(
        "{} within {}{}, with {}, among {}",
        counted(families.list().len(), "family", "families"),
        cells(criteria.within),
        if criteria.solutions { " or by solution" } else { "" },
        counted(families.repeats() + families.list().len(), "member", "members"),
        counted(loaded.corpus.len(), "puzzle", "puzzles"),
    ));
    Ok(())
}
