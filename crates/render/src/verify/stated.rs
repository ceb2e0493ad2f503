//! What a dossier says, as its reader sees it.

use std::collections::HashSet;

use samedoku_formats::own_link::{self, Query};
use samedoku_library::case::inert;
use samedoku_puzzle::{Both, Record, Role};
use samedoku_solver::wording::counted;

use super::page::{Element, Page};
use super::showing::Showing;
use crate::dossier::TITLE;

/// Enough of a file to tell a dossier by.
pub const START_BYTES: usize = 1024;
/// No dossier is larger.
pub const MOST_BYTES: usize = 256 << 20;
/// The characters that are kept of a title or a headline.
const LONGEST_TEXT: usize = 400;

/// Whether a file begins as a dossier does.
pub fn is_dossier(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&start[..start.len().min(START_BYTES)]);
    start.contains(&format!("<title>{TITLE}")) && start.contains("Content-Security-Policy")
}

/// A dossier's own word.
pub struct StatedDossier {
    /// What it is about.
    pub subject: String,
    /// Who it is from. It may be empty.
    pub sender: String,
    /// Its headline.
    pub total: String,
    /// The SHA-256 of each file that it lists as a suspect.
    pub accused: Vec<String>,
    /// In the order of their numbers.
    pub exhibits: Vec<StatedExhibit>,
}

/// One exhibit's own word, whether it is shown in full or stands only in the table.
pub struct StatedExhibit {
    /// Its number.
    pub number: usize,
    /// What it says that the two puzzles share.
    pub headline: String,
    /// The puzzles in its link, or what is wrong with that.
    pub pair: Result<Both<Record>, String>,
    /// Among how many originals its chance is reckoned.
    pub(super) originals: usize,
    pub(super) statements: Vec<Statement>,
    pub(super) showings: Vec<Showing>,
}

/// What is said of a pair, in its exhibit or in the table of all copies.
pub(super) struct Statement {
    pub headline: String,
    pub chance: Option<f64>,
}

impl StatedDossier {
    /// Reads a whole file.
    ///
    /// # Errors
    /// Why it is no dossier, as a clause without a full stop.
    pub fn read(bytes: &[u8]) -> Result<Self, &'static str> {
        if !is_dossier(bytes) {
            return Err("it is not a Samedoku dossier; give the HTML file, and not a print of it");
        }
        let page = Page::read(&String::from_utf8_lossy(bytes));
        if !page.all().any(|it| it.is("section.method")) {
            return Err("the dossier is cut short: its last part is missing");
        }
        let text =
            |selector| page.all().find(|it| it.is(selector)).map(short_text).unwrap_or_default();
        let rarity = page.all().find(|it| it.is("section.exhibit")).and_then(|it| it.first("p"));
        let originals = rarity.and_then(|it| number_after("Checked against ", &it.text()));
        let originals = originals.map_or(1, |(number, _)| number);
        let exhibits = page.all().filter(|it| it.is("section.exhibit") || it.is("tr.brief"));
        let mut exhibits = Vec::from_iter(exhibits.map(|it| StatedExhibit::read(it, originals)));
        exhibits.sort_by_key(|exhibit| exhibit.number);
        add_mentions(&page, &mut exhibits);
        let subject = text("title").trim_start_matches(TITLE).into();
        let files = page.all().filter(|it| it.is("table.files")).flat_map(|it| it.select("tr"));
        let accused =
            files.filter(|it| it.first("td").is_some_and(|it| it.text() == Role::Suspect.name()));
        let accused = accused.filter_map(|file| file.first("code").map(short_text)).collect();
        Ok(Self { subject, sender: text(".sender"), total: text(".headline"), accused, exhibits })
    }

    /// That its headline counts other copies than it has exhibits, if it does.
    pub fn miscount(&self) -> Option<String> {
        let total = self.total.trim_start_matches("All ");
        let counts_copies = |rest: &str| {
            [" of ", " cop", " match", " puzzles in "].iter().any(|it| rest.starts_with(it))
        };
        let stated = match number_after("", total) {
            Some((number, rest)) if counts_copies(&rest) => number,
            _ => usize::from(total.starts_with("The puzzle")),
        };
        let suspects = self.exhibits.iter().flat_map(|it| &it.pair).map(|pair| &pair.suspect);
        let mut seen = HashSet::new();
        let repeats = suspects
            .filter(|it| !seen.insert(own_link::write_find(it, Role::Suspect).to_string()))
            .count();
        (stated != self.exhibits.len() - repeats).then(|| {
            let exhibits = counted(self.exhibits.len() - repeats, "exhibit", "different exhibits");
            format!(
                "The first page counts {}, but the dossier has {exhibits}.",
                counted(stated, "copy", "copies")
            )
        })
    }
}

impl StatedExhibit {
    fn read(exhibit: Element, originals: usize) -> Self {
        let id = exhibit.attribute("id").unwrap_or_default();
        let statement = Statement::read(exhibit);
        Self {
            number: number_after("exhibit-", id).map_or(0, |(number, _)| number),
            headline: statement.headline.clone(),
            pair: pair_of(exhibit),
            originals,
            statements: vec![statement],
            showings: vec![Showing::of_exhibit(exhibit)],
        }
    }
}

/// Adds to the exhibits what the first page and the table say of them.
fn add_mentions(page: &Page, exhibits: &mut [StatedExhibit]) {
    if let Some(first) = exhibits.first_mut() {
        let examples = page.all().filter(|it| it.is("div.plainest"));
        first.showings.extend(examples.map(Showing::of_first_page));
    }
    for row in page.all().filter(|it| it.is("table.copies")).flat_map(|it| it.select("tr")) {
        let place = |link: Element| {
            let (number, _) = number_after("#exhibit-", link.attribute("href")?)?;
            exhibits.binary_search_by_key(&number, |exhibit| exhibit.number).ok()
        };
        if let Some(place) = row.select("a").find_map(place) {
            exhibits[place].statements.push(Statement::read(row));
        }
    }
}

impl Statement {
    fn read(element: Element) -> Self {
        let mut headline =
            element.first("h3").or(element.first(".finding")).map(short_text).unwrap_or_default();
        for label in element.select(".number").chain(element.select(".tag")).take(2) {
            headline = headline.replacen(&label.text(), "", 1).trim().into();
        }
        let odds = element.first(".odds").or(element.first("p")).map(Element::text);
        Self { headline, chance: odds.as_deref().and_then(chance_in) }
    }
}

fn pair_of(exhibit: Element) -> Result<Both<Record>, String> {
    let mut addresses = exhibit.select("a").filter_map(|link| link.attribute("href"));
    let (_, query) =
        addresses.find_map(|it| it.split_once("#/compare?")).ok_or("it has no link")?;
    let pair = own_link::read_pair(&Query::parse(query)).map_err(|error| error.to_string())?;
    pair.transpose().ok_or("its link lacks a puzzle".into())
}

fn short_text(element: Element) -> String {
    inert(&element.text()).chars().take(LONGEST_TEXT).collect()
}

/// The number, with its commas, that follows some words, and the text after it.
fn number_after(words: &str, text: &str) -> Option<(usize, String)> {
    let rest = text.split_once(words)?.1;
    let after = rest.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ',');
    Some((rest[..rest.len() - after.len()].replace(',', "").parse().ok()?, after.into()))
}

/// The chance that "1 in 5 billion" stands for.
fn chance_in(text: &str) -> Option<f64> {
    let (_, odds) = text.split_once("1 in ")?;
    let (count, rest) = odds.split_once(' ').unwrap_or((odds, ""));
    let count: u64 = if count == "a" { 1 } else { count.replace(',', "").parse().ok()? };
    let units = [("million", 1e6), ("billion", 1e9), ("trillion", 1e12)];
    let unit = units.into_iter().find(|(name, _)| rest.starts_with(name)).map_or(1.0, |it| it.1);
    Some(1.0 / (count as f64 * unit))
}
