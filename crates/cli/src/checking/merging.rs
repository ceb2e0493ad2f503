//! Joins the outputs of one book's checks against the parts of a collection, and judges it anew.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use samedoku_library::case::{Case, judge};
use samedoku_library::{Gap, Home, Placed};
use samedoku_puzzle::{Detail, Details, Origin, Puzzle, Record};
use samedoku_search::check::{CheckEnd, Coverage, Searched, Unchecked};
use samedoku_solver::wording::grouped;
use serde::{Deserialize, Serialize};

use super::{Checked, Cited, Content, Line};
use crate::input::{cannot_read, is_standard_input, shown};
use crate::matching::Loaded;

/// All that a part found about one line, before that was judged.
#[derive(Serialize, Deserialize)]
pub struct PartOfLine {
    /// Among the lines, counted from 0.
    position: usize,
    suspect: Cited,
    /// Why the item was skipped, if it was.
    skipped: Option<String>,
    searched: Searched,
    /// One for each trace.
    originals: Vec<Cited>,
    coverage: Coverage,
}

impl PartOfLine {
    pub(super) fn new(
        position: usize,
        suspect: &Cited,
        content: &Content,
        searched: Option<&Searched>,
        coverage: Coverage,
        originals: &Loaded,
    ) -> Self {
        let searched = searched.cloned().unwrap_or_default();
        let places = searched.traces.iter().map(|trace| originals.place(trace.original));
        Self {
            position,
            suspect: suspect.clone(),
            skipped: if let Content::Skipped(why) = content { Some(why.clone()) } else { None },
            originals: places.map(|place| Cited::of_puzzle(&place)).collect(),
            searched,
            coverage,
        }
    }

    /// Takes in what another part found about the same line.
    fn join(&mut self, mut other: Self) -> anyhow::Result<()> {
        ensure!(
            (&self.suspect.text, self.coverage.suspects, self.coverage.whole)
                == (&other.suspect.text, other.coverage.suspects, other.coverage.whole),
            "this part has another book, or another --total-originals, than the ones before"
        );
        self.searched.traces.append(&mut other.searched.traces);
        self.originals.append(&mut other.originals);
        self.searched.unchecked = self.searched.unchecked.or(other.searched.unchecked);
        self.coverage.originals += other.coverage.originals;
        self.coverage.stock_solutions += other.coverage.stock_solutions;
        if let (Some(all), Some(more)) = (&mut self.coverage.scrutiny, other.coverage.scrutiny) {
            all.ending = if more.ending == CheckEnd::Whole { all.ending } else { more.ending };
            all.tested.original += more.tested.original;
            all.unused_originals += more.unused_originals;
            all.originals_in_part += more.originals_in_part;
            all.public += more.public;
            all.from_shufflers += more.from_shufflers;
        }
        ensure!(
            self.coverage.originals <= self.coverage.whole,
            "the parts hold more than the {} originals of --total-originals; is one given twice?",
            grouped(self.coverage.whole),
        );
        Ok(())
    }

    fn lacks_originals(&self) -> bool {
        let unused = self.coverage.scrutiny.map_or(0, |scrutiny| scrutiny.unused_originals);
        self.coverage.originals + unused < self.coverage.whole
    }
}

/// The findings of one run, from the `--json` output of its parts.
pub fn merge(files: &[PathBuf]) -> anyhow::Result<Checked> {
    let mut joined = BTreeMap::new();
    files.iter().try_for_each(|path| read_part(path, &mut joined))?;
    let parts: Vec<PartOfLine> = joined.into_values().collect();
    let Some(coverage) = parts.first().map(|first| first.coverage) else {
        bail!("there is nothing to merge: the files are empty");
    };
    let suspects: Vec<&PartOfLine> = parts.iter().filter(|part| part.skipped.is_none()).collect();
    ensure!(
        suspects.len() == coverage.suspects,
        "every part is cut short, and lacks some suspects"
    );

    let (mut results, mut originals) = (Vec::new(), Vec::new());
    for part in &suspects {
        let mut searched = part.searched.clone();
        (originals.len()..).zip(&mut searched.traces).for_each(|(at, trace)| trace.original = at);
        originals.extend(&part.originals);
        let missing = part.lacks_originals().then_some(Unchecked::PartsMissing);
        results.push(Searched { unchecked: searched.unchecked.or(missing), ..searched });
    }
    let suspect = |number: usize| placed(number, &suspects[number].suspect);
    let entries = judge(&results, coverage.whole, suspect, |at| placed(at, originals[at]));
    let mut case = Case::new(coverage, entries);

    let cite =
        |placed: &Placed| originals[placed.home.map_or(0, |it| it.collection as usize)].clone();
    let (mut lines, mut number) = (Vec::new(), 0);
    for PartOfLine { suspect, skipped, .. } in &parts {
        let content = if let Some(why) = skipped.clone() {
            case.gaps.push(Gap { after: number, file: None, fault: why.clone(), items: 1 });
            Content::Skipped(why)
        } else {
            number += 1;
            Content::of_entry(&case, number - 1, cite)
        };
        lines.push(Line { suspect: suspect.clone(), content, part: None });
    }
    Ok(Checked { case, lines })
}

fn read_part(path: &Path, joined: &mut BTreeMap<usize, PartOfLine>) -> anyhow::Result<()> {
    #[derive(Deserialize)]
    struct Printed {
        part: Option<PartOfLine>,
    }
    let name = shown(&path.to_string_lossy()).to_owned();
    let source: Box<dyn BufRead> = if is_standard_input(path) {
        Box::new(io::stdin().lock())
    } else {
        Box::new(BufReader::new(File::open(path).with_context(|| cannot_read(&name))?))
    };
    let mut take = |line: &str| {
        let printed: Printed =
            serde_json::from_str(line).context("this is no line of check --json")?;
        let part = printed.part.context("this part was checked without --total-originals")?;
        ensure!(
            part.originals.len() == part.searched.traces.len(),
            "its matches lack their places"
        );
        match joined.get_mut(&part.position) {
            Some(earlier) => earlier.join(part),
            None => {
                joined.insert(part.position, part);
                Ok(())
            }
        }
    };
    for (number, line) in (1..).zip(source.lines()) {
        let line = line.with_context(|| cannot_read(&name))?;
        if !line.trim().is_empty() {
            take(&line).with_context(|| format!("{name}: line {number}"))?;
        }
    }
    Ok(())
}

/// As much of a puzzle as orders the sources. Its home's collection is `at`, to find it again by.
fn placed(at: usize, cited: &Cited) -> Placed {
    #[derive(Default, Deserialize)]
    struct Place {
        file: String,
        index: usize,
        date: Option<String>,
    }
    let Place { file, index, date } = serde_json::from_str(cited.json.get()).unwrap_or_default();
    let origin = Origin::Text { file: Some(file.into()), line: 1, format: "".into() };
    let details = Details::default().with(Detail::Date, date.unwrap_or_default());
    Placed {
        record: Record::new(Puzzle::default(), origin).with_details(details),
        home: Some(Home { collection: at as u32, index: index.saturating_sub(1) }),
        collection: String::new(),
    }
}
