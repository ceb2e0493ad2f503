//! The text and the picture of a complaint.

use samedoku_library::case::Case;
use samedoku_library::{Error, Id};
use samedoku_render::complaint::{Complaint, Declarations};
use samedoku_render::dossier::{Dossier, Exhibits, is_local};
use serde::{Deserialize, Serialize};

use super::database::library;
use super::reply::Reply;
use crate::job::{Context, Job, Stop};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrepareComplaint {
    pub case: Id,
    pub declarations: Declarations,
    pub app_address: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prepared {
    pub complaint: Complaint,
    /// The address of a picture of the dossier's first page.
    pub first_page: String,
    /// What the dossier is about.
    pub subject: String,
    /// Whether its links would lead a reader nowhere.
    pub has_local_links: bool,
}

impl Job for PrepareComplaint {
    const NAME: &'static str = "complaint";
    type Reply = Reply<Prepared>;

    async fn run(self, context: Context<Self::Reply>) -> Result<(), Stop> {
        let case = with_cut_outs(self.case).await?;
        let dossier = Dossier::new(&case, &self.app_address);
        context.give(Prepared {
            complaint: Complaint::new(&dossier, &self.declarations),
            first_page: dossier.first_page(),
            subject: dossier.subject(),
            has_local_links: is_local(&self.app_address),
        });
        Ok(())
    }
}

/// A saved case, with the pictures that its dossier shows.
pub async fn with_cut_outs(id: Id) -> Result<Case, Error> {
    let library = library().await;
    let mut case = library.case(id).await?;
    let exhibits = Exhibits::of(&case);
    library.add_cut_outs(&mut case, exhibits.in_full()).await?;
    Ok(case)
}
