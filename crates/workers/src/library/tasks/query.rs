//! Reading the one puzzle to look for.

use samedoku_solver::formats::own_link::Side;
use samedoku_solver::formats::{Puzzle, ReadError, Reader, Reading};

use super::Context;
use super::blobs::Source;
use crate::Stop;
use crate::library::Reply;

pub async fn first_puzzle(context: &Context) -> Result<Reply, Stop> {
    let fault = |fault: ReadError| Stop::Failed(format!("At {fault}."));
    let (mut reader, mut reading, mut dropped) = (Reader::new(), Reading::default(), 0);
    let items = |reading: &Reading| reading.puzzles.len() + reading.skipped.len();
    for mut source in Source::all_of(context.attachment()) {
        while let Some(piece) = source.next_piece().await? {
            reader.feed(&piece, &mut reading).map_err(fault)?;
            let before = items(&reading);
            reading.puzzles.truncate(1);
            reading.skipped.truncate(1);
            dropped += before - items(&reading);
            context.pause().await?;
        }
    }
    reader.finish(&mut reading).map_err(fault)?;
    let count = dropped + items(&reading);
    let Puzzle { givens, variant, details, mut warnings, .. } = reading.puzzles.swap_remove(0);
    warnings.extend(reading.skipped.first().map(|skip| format!("Skipped {skip}.")));
    Ok(Reply::Puzzle(Side { givens, variant, details }, count, warnings))
}
