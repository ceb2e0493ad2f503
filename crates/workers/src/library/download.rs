//! Making files for the user a piece at a time, so that none is ever in memory whole.

use std::cell::RefCell;

use js_sys::{Array, Date, Uint8Array};
use samedoku_library::export::Export;
use samedoku_library::search::Ending;
use samedoku_library::{Error, Id, Timestamp};
use samedoku_render::dossier::Dossier;
use samedoku_render::reply::reply;
use samedoku_render::search_report::search_report;
use samedoku_solver::wording::counted;
use serde::{Deserialize, Serialize};
use web_sys::{Blob, BlobPropertyBag, Url};

use super::collections::collection;
use super::complaining::with_cut_outs;
use super::database::library;
use super::indexed::failure;
use super::reply::Reply;
use super::reporter::{CallOff, Reporter};
use super::searching::tally;
use crate::job::{Context, Job, Stop};

thread_local! {
    static OFFERED_URL: RefCell<String> = RefCell::default();
}

/// A file to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Download {
    Backup,
    Export(Id, Export),
    /// The matches of the latest search, as a table or a report.
    Table(Ending),
    Report(Ending),
    /// These two with the address that their links lead to.
    Dossier(Id, String),
    ReplyTo(Id, String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferedFile {
    pub name: String,
    /// Holds until the next file is made.
    pub url: String,
    /// What the page should say of it.
    pub remark: Option<String>,
}

impl Job for Download {
    const NAME: &'static str = "download";
    type Reply = Reply<OfferedFile>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        match self.make(&Reporter::until(CallOff::Work, &context)).await {
            // The page has called it off itself.
            Err(Stop::Cancelled) => Ok(()),
            outcome => outcome.map(|file| context.give(file)),
        }
    }
}

impl Download {
    async fn make(self, reporter: &Reporter<'_, OfferedFile>) -> Result<OfferedFile, Stop> {
        let (library, pieces) = (library().await, Array::new());
        let (today, mut remark) = (local_date(library.now()), None);
        // The browser holds the pieces.
        let write = &mut |bytes: &[u8]| -> Result<(), Error> {
            let piece = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
            pieces.push(&piece.map_err(failure)?.into());
            Ok(())
        };
        let (name, media_type) = match self {
            Self::Backup => {
                library.back_up(write, reporter).await?;
                let now = Date::new_0();
                let time = format!("{:02}h{:02}", now.get_hours(), now.get_minutes());
                (format!("library-{today}-{time}.samedoku"), "application/octet-stream")
            }
            Self::Export(id, form) => {
                let collection = collection(id).await?;
                let (name, repeats) =
                    (&collection.name, library.export(&collection, form, write, reporter).await?);
                match form {
                    Export::List => (format!("{name}.txt"), "text/plain"),
                    Export::Table => (format!("{name}.csv"), "text/csv"),
                    Export::TableWithoutRepeats => {
                        let kept = counted(collection.puzzles - repeats, "puzzle", "puzzles");
                        let repeats = counted(repeats, "repeat", "repeats");
                        remark = Some(format!(
                            "Exported {kept}, and left out {repeats} in any disguise."
                        ));
                        (format!("{name} without repeats.csv"), "text/csv")
                    }
                }
            }
            Self::Table(ending) => {
                library.export_matches(&*tally()?, ending, write, reporter).await?;
                (format!("matches-{today}.csv"), "text/csv")
            }
            Self::Report(ending) => {
                write(
                    search_report(&library.digest(&*tally()?, ending).await?, &today).as_bytes(),
                )?;
                (format!("matches-{today}.html"), "text/html")
            }
            Self::Dossier(id, app_address) => {
                let case = with_cut_outs(id).await?;
                let dossier = Dossier::new(&case, &app_address);
                write(dossier.html().as_bytes())?;
                remark = Some(
                    "The dossier is among your downloads. For a PDF, open it and print it.".into(),
                );
                (format!("Dossier - {}.html", dossier.subject()), "text/html")
            }
            Self::ReplyTo(id, app_address) => {
                let case = library.case(id).await?;
                let received = case.received.as_ref().ok_or(Error::Changed)?;
                write(reply(&case, received, &app_address).as_bytes())?;
                remark = Some("The reply is among your downloads.".into());
                (format!("Reply - {}.html", case.name), "text/html")
            }
        };
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let url = Url::create_object_url_with_blob(&Blob::new_with_blob_sequence_and_options(
            &pieces, &options,
        )?)?;
        Url::revoke_object_url(&OFFERED_URL.replace(url.clone()))?;
        Ok(OfferedFile { name, url, remark })
    }
}

/// The user's date at some moment, as 2031-01-09.
pub fn local_date(moment: Timestamp) -> String {
    let date = Date::new(&(moment as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
