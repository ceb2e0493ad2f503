//! Opening a dossier that is dropped on the app.

use samedoku_library::case::Received;
use samedoku_library::{FileHasher, Follower, Id, Monitor, Stage};
use samedoku_puzzle::{Both, Detail, Record};
use samedoku_render::verify::{MOST_BYTES, StatedDossier, StatedExhibit};
use web_sys::File;

use super::database::library;
use super::importing::Imported;
use super::reporter::Reporter;
use crate::blob;
use crate::job::Stop;

impl Follower for Reporter<'_, Imported> {}

/// Works out every exhibit again, and gives the case that holds them.
pub async fn open_dossier(reporter: &Reporter<'_, Imported>, file: &File) -> Result<Id, Stop> {
    let refused = |cause: &str| Stop::Failed(format!("{} was not opened: {cause}.", file.name()));
    if file.size() > MOST_BYTES as f64 {
        return Err(refused("it is larger than any dossier"));
    }
    let bytes = blob::bytes(file).await.map_err(|cause| refused(&cause))?;
    let (library, mut hasher) = (library().await, FileHasher::default());
    hasher.feed(&bytes);
    let hash = hasher.finish(file.name());
    if let Some(opened) = library.case_from(&hash).await? {
        return Ok(opened);
    }
    let stated = StatedDossier::read(&bytes).map_err(refused)?;
    let mut faults = Vec::from_iter(stated.miscount());
    for (done, exhibit) in stated.exhibits.iter().enumerate() {
        let fault = exhibit.verify(reporter).await?;
        faults.extend(fault.map(|fault| format!("Exhibit {}: {fault}.", exhibit.number)));
        reporter.report(Stage::Comparing, done as f64 / stated.exhibits.len() as f64);
    }
    let StatedDossier { subject, sender, total, accused, exhibits } = stated;
    let received = Received { sender, total, exhibits: exhibits.len(), faults, cited: 0, accused };
    let pairs = Vec::from_iter(exhibits.into_iter().filter_map(numbered_pair));
    if pairs.is_empty() {
        return Err(refused("it has no exhibit whose puzzles can be read"));
    }
    Ok(library.receive(hash, &subject, pairs, received, reporter).await?)
}

/// A reply must name each puzzle as the dossier does.
fn numbered_pair(exhibit: StatedExhibit) -> Option<Both<Record>> {
    let mut pair = exhibit.pair.ok()?;
    let title = pair.suspect.title().map(|title| format!(": {title}")).unwrap_or_default();
    pair.suspect.details_mut().set(Detail::Title, format!("Exhibit {}{title}", exhibit.number));
    Some(pair)
}
