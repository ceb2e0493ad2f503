//! A line for each suspect, and the totals.

use std::io::{self, BufWriter, Write};

use samedoku_compare::FindingKind;
use samedoku_library::case::{
    Bibliography, Case, CaseFinding, Entry, Overview, RunningOrder, Standing, one_disguise,
};
use samedoku_puzzle::{Disguise, Flaw, Role};
use samedoku_solver::wording::grouped;
use serde::Serialize;
use serde_json::value::RawValue;

use super::merging::PartOfLine;
use super::{Checked, Cited, Content, Line};
use crate::outcome::{escaped, tell};

#[derive(Serialize)]
struct LineJson<'a> {
    suspect: &'a RawValue,
    copy: bool,
    finding: FindingKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(flatten)]
    matched: Option<MatchJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<Flaw>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<&'a PartOfLine>,
}

#[derive(Serialize)]
struct MatchJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    lead: Option<FindingKind>,
    original: &'a RawValue,
    expected: f64,
    transform: Option<&'a Disguise>,
    /// "original" or "suspect", where the dates tell.
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<String>,
    sources: Vec<&'a RawValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stock: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    look: bool,
}

pub fn print(Checked { case, lines }: &Checked, as_json: bool) -> anyhow::Result<()> {
    let puzzles = lines.iter().filter(|line| matches!(line.content, Content::Entry { .. }));
    let suspects: Vec<&Cited> = puzzles.map(|line| &line.suspect).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    for line in lines {
        let json = LineJson::new(line, case, &suspects);
        if as_json {
            serde_json::to_writer(&mut out, &json)?;
        } else {
            json.write_plain(line, &mut out)?;
            tell_notes(line, case, &suspects);
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}

impl<'a> LineJson<'a> {
    fn new(line: &'a Line, case: &'a Case, suspects: &[&'a Cited]) -> Self {
        let unchecked = |reason: String| Self {
            suspect: &line.suspect.json,
            copy: false,
            finding: FindingKind::NotChecked,
            reason: Some(reason),
            matched: None,
            repeats: None,
            flaw: None,
            part: line.part.as_ref(),
        };
        let (entry, original, sources) = match &line.content {
            Content::Skipped(why) => return unchecked(format!("It was skipped: {why}.")),
            Content::Entry { number, original, sources } => {
                (&case.entries[*number], original, sources)
            }
        };
        let (standing, found) = (entry.standing(), entry.found.as_deref());
        let reason = entry.unchecked.filter(|_| standing == Standing::NotChecked);
        let finding = found.map_or(FindingKind::None, |found| found.finding.kind);
        Self {
            copy: standing == Standing::Copy,
            finding: if reason.is_some() { FindingKind::NotChecked } else { finding },
            reason: reason.map(|unchecked| unchecked.reason().into()),
            matched: found
                .zip(original.as_ref())
                .map(|(it, at)| MatchJson::new(entry, it, at, sources)),
            repeats: repeated(entry, suspects).map(|earlier| &*earlier.json),
            flaw: entry.flaw,
            ..unchecked(String::new())
        }
    }

    fn write_plain(&self, line: &Line, out: &mut impl Write) -> io::Result<()> {
        let (suspect, finding) = (&line.suspect.text, self.finding.name());
        if let Some(reason) = &self.reason {
            return write!(out, "{suspect}\tunchecked\t{finding}\t{}", escaped(reason));
        }
        write!(out, "{suspect}\t{}\t{finding}", if self.copy { "copy" } else { "no" })?;
        if let (Some(matched), Content::Entry { original: Some(original), .. }) =
            (&self.matched, &line.content)
        {
            write!(out, "\t{}\t{:.0e}", original.text, rounded_up(matched.expected))?;
            if let Some(credits) = &original.credits {
                write!(out, "\t{credits}")?;
            }
        }
        Ok(())
    }
}

impl<'a> MatchJson<'a> {
    fn new(
        entry: &Entry,
        found: &'a CaseFinding,
        original: &'a Cited,
        sources: &'a [Cited],
    ) -> Self {
        let finding = &found.finding;
        let falls_short = finding.lead().is_some() || entry.standing() == Standing::NotChecked;
        Self {
            lead: finding.likeness().filter(|_| falls_short).map(|likeness| likeness.kind()),
            original: &original.json,
            expected: finding.expected,
            transform: finding.evidence.as_ref().map(|evidence| &evidence.disguise),
            earlier: found.dates.as_ref().and_then(|it| Some(it.earlier?.name().to_lowercase())),
            sources: sources.iter().map(|source| &*source.json).collect(),
            stock: finding.stock_sentence(),
            look: found.asks_for_a_look,
        }
    }
}

fn repeated<'a>(entry: &Entry, suspects: &[&'a Cited]) -> Option<&'a Cited> {
    suspects.get(entry.repeats?).copied()
}

/// What JSON has fields for, and a plain line has not.
fn tell_notes(line: &Line, case: &Case, suspects: &[&Cited]) {
    let Content::Entry { number, sources, .. } = &line.content else { return };
    let entry = &case.entries[*number];
    let places: Vec<&str> = sources.iter().map(|source| &*source.text).collect();
    let stock = entry.found.as_ref().and_then(|found| found.finding.stock);
    let notes = [
        entry.flaw.map(|flaw| flaw.label().to_lowercase()),
        repeated(entry, suspects).map(|earlier| format!("repeats {}", earlier.text)),
        entry.asks_for_a_look().then(|| "this weak lead asks for a look".into()),
        stock.map(|stock| format!("no evidence. {}", stock.sentence())),
        (places.len() > 1).then(|| format!("its sources, the oldest first: {}", places.join(", "))),
    ];
    for note in notes.into_iter().flatten() {
        tell(format_args!("{}: note: {note}", line.suspect.text));
    }
}

/// To one digit, against the accusation.
fn rounded_up(expected: f64) -> f64 {
    let unit = 10f64.powf(expected.max(f64::MIN_POSITIVE).log10().floor());
    (expected / unit).ceil() * unit
}

/// The totals and what was searched, a line each.
pub fn summary(case: &Case, overview: &Overview) -> Vec<String> {
    let kind =
        |(kind, &count): (&FindingKind, &usize)| format!("{} {}", grouped(count), kind.name());
    let kinds = overview.kinds.iter().map(kind).collect::<Vec<_>>().join(", ");
    let total = match overview.not_checked {
        _ if kinds.is_empty() => format!("{}.", overview.total()),
        0 => format!("{}: {kinds}.", overview.total()),
        _ => format!("{}. The copies: {kinds}.", overview.total()),
    };
    let mut lines =
        vec![[total].into_iter().chain(overview.cautions()).collect::<Vec<_>>().join(" ")];
    lines.extend(overview.chance().into_iter().chain(overview.others()).chain(overview.flaws()));
    lines.extend(about_books(case));
    let (coverage, searched) = (&case.coverage, case.coverage.searched());
    let tests = if searched.is_empty() { "No test could be run." } else { "Searched for:" };
    lines.push(format!("{} {tests}", coverage.extent()));
    lines.extend(searched.iter().map(|sentence| format!("- {sentence}")));
    lines.push(format!("Would be missed: {}", coverage.missed().join(" ")));
    lines
}

/// A line for each book that has details or company, and then what the copies show together.
fn about_books(case: &Case) -> Vec<String> {
    let books = Bibliography::of(case);
    let theirs = books.all(Role::Suspect);
    let told = theirs.iter().filter(|book| theirs.len() > 1 || !book.book.credits().is_empty());
    let lines = told.map(|book| {
        let name = [vec![book.title.as_str()], book.book.credits()].concat().join(" · ");
        format!("{name}: {}.", book.tally())
    });
    let orders = RunningOrder::all(case, &books).into_iter().filter_map(|order| order.pattern);
    let patterns = orders.chain(one_disguise(case)).map(|pattern| pattern.sentences());
    lines.chain(books.shared(case)).chain(patterns).collect()
}
