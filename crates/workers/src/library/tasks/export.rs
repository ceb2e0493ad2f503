//! Collections and the whole library as files.

use super::blobs::{Download, today};
use super::{Context, advance, store};
use crate::Stop;
use crate::library::matching::question::spots;
use crate::library::stored::backup;
use crate::library::{Collection, Reply, Stage, csv};

pub async fn backup(context: &Context) -> Result<Reply, Stop> {
    let (catalog, file) = (store::catalog().await?, Download::default());
    file.push(&backup::heading(&catalog))?;
    let spots = spots(&catalog.0);
    for (done, spot) in spots.iter().enumerate() {
        file.push(&backup::chunk_frames(&store::chunk(spot).await?.pack()))?;
        advance(context, Stage::Writing, done as f64, spots.len() as f64).await?;
    }
    file.offer(format!("library-{}.samedoku", today()), "application/octet-stream")
}

/// As a table with all details, or as a list of grids.
pub async fn collection(
    context: &Context,
    collection: &Collection,
    is_table: bool,
) -> Result<Reply, Stop> {
    let file = Download::default();
    let mut text = String::from(if is_table { csv::PUZZLES_HEADING } else { "" });
    for spot in spots(std::slice::from_ref(collection)) {
        for entry in store::chunk(&spot).await?.entries() {
            if is_table {
                csv::puzzle_row(&mut text, &entry);
            } else {
                text.extend([&entry.side.givens.to_string(), "\n"]);
            }
        }
        file.push(std::mem::take(&mut text).as_bytes())?;
        advance(context, Stage::Writing, spot.first as f64, collection.puzzles as f64).await?;
    }
    let (extension, media_type) =
        if is_table { ("csv", "text/csv") } else { ("txt", "text/plain") };
    file.offer(format!("{}.{extension}", collection.name), media_type)
}
