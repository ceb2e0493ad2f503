//! A takedown notice as plain text, for a marketplace's form. It has the six parts that
//! 17 U.S.C. 512(c)(3) asks for.

use samedoku_formats::imprint::BookDetail;
use samedoku_library::case::{CitedBook, Overview, RunningOrder, inert, one_disguise};
use samedoku_puzzle::Role;
use samedoku_solver::put;
use samedoku_solver::wording::counted;
use serde::{Deserialize, Serialize};

use crate::dossier::Dossier;
use crate::dossier::citing::cite;

/// The statement of good faith.
pub const GOOD_FAITH: &str = "I believe in good faith that this use of the work is not authorised \
    by the copyright owner, its agent or the law.";
/// The sworn statement.
pub const AUTHORITY: &str = "The information in this notice is accurate. Under penalty of perjury, \
    I am the owner of the right that I say is infringed, or am authorised to act for the owner.";

/// Forms take a few thousand characters.
const MOST_EXAMPLES: usize = 5;

/// What only the sender can declare. It is never stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declarations {
    /// Whether they make the statement of [`GOOD_FAITH`].
    pub good_faith: bool,
    /// Whether they make that of [`AUTHORITY`].
    pub authority: bool,
    /// Their full name, typed as a signature.
    pub signature: String,
}

/// A notice, as far as the sender has made it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Complaint {
    /// With a remark in square brackets for each part that it lacks.
    pub text: String,
    /// Those parts.
    pub lacking: Vec<String>,
}

impl Complaint {
    /// The notice that goes with a dossier.
    pub fn new(dossier: &Dossier, declared: &Declarations) -> Self {
        let (mut notice, claim) = (Self::default(), &dossier.case.claim);
        notice.line("Notice of copyright infringement");
        notice.line("\n1. The work that is copied");
        dossier.books.with_copies(Role::Original).into_iter().for_each(|book| notice.book(book));
        notice.line("\n2. The material to be removed, and where it is");
        for book in dossier.books.with_copies(Role::Suspect) {
            notice.book(book);
            if !book.can_be_found() {
                notice.lack(&format!("the web address or listing number of “{}”", book.title));
            }
            notice.line(&format!("{}.", book.tally()));
        }
        let others = dossier.books.all(Role::Suspect).iter().filter(|it| it.copies == 0).count();
        if others > 0 {
            let others = counted(others, "other book", "other books");
            notice.line(&format!(
                "The total below also counts {others}, of which I do not complain."
            ));
        }
        notice.line("");
        notice.evidence(dossier);
        claim.statement.lines().for_each(|line| notice.line(&inert(line)));
        notice.line("\n3. How to reach me");
        notice.given(&claim.claimant, "your name");
        notice.given(&claim.contact, "your address, telephone and email");
        notice.line("\n4. Good faith");
        notice.given(
            if declared.good_faith { GOOD_FAITH } else { "" },
            "your statement of good faith",
        );
        notice.line("\n5. Accuracy and authority");
        notice.given(if declared.authority { AUTHORITY } else { "" }, "your sworn statement");
        notice.line("\n6. Signature");
        notice.given(&declared.signature, "your signature");
        notice
    }

    fn line(&mut self, line: &str) {
        put!(self.text, "{line}\n");
    }

    fn lack(&mut self, what: &str) {
        self.line(&format!("[Missing: {what}]"));
        self.lacking.push(what.into());
    }

    fn given(&mut self, text: &str, what: &str) {
        match text.trim() {
            "" => self.lack(what),
            text => text.lines().for_each(|line| self.line(&inert(line))),
        }
    }

    fn book(&mut self, book: &CitedBook) {
        self.line(&format!("“{}”", book.title));
        for (detail, text) in book.book.imprint.iter().filter(|it| it.0 != BookDetail::Title) {
            let names_itself = text.starts_with("ISBN ") || text.starts_with("ASIN ");
            let label = if names_itself { String::new() } else { format!("{}: ", detail.label()) };
            self.line(&(label + &inert(text)));
        }
    }

    fn evidence(&mut self, dossier @ Dossier { case, overview, books, .. }: &Dossier) {
        let orders = RunningOrder::all(case, books).into_iter().filter_map(|it| it.pattern);
        let patterns = orders.take(1).chain(one_disguise(case)).map(|it| it.fact);
        let findings = books.total(overview).into_iter().chain(overview.chance_in_short());
        self.line(&Vec::from_iter(findings.chain(patterns).chain(overview.cautions())).join(" "));
        // In the order of their books, so that a reader goes through each book once.
        let examples = &dossier.exhibits.all[..dossier.exhibits.all.len().min(MOST_EXAMPLES)];
        for (_, entry) in case.entries.iter().enumerate().filter(|it| examples.contains(&it.0)) {
            let (Some(pair), Some(found)) = (entry.pair(), &entry.found) else { continue };
            let [mine, theirs] = Role::ALL.map(|role| match books.book_of(role, pair[role]) {
                Some(book) if books.with_copies(role).len() > 1 => {
                    format!("{} of “{}”", cite(pair[role]), book.title)
                }
                _ => cite(pair[role]),
            });
            let how = Overview::meaning(found.finding.kind).to_lowercase();
            self.line(&format!("- Their {theirs} matches my {mine}: {how}."));
        }
        let copies = counted(overview.copies(), "copy", "copies");
        self.line(&format!(
            "The dossier that goes with this notice lists the {copies}, with the proof."
        ));
    }
}
