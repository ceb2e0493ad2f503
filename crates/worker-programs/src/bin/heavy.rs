//! The worker for all that is large to fetch or slow to answer.

use samedoku_workers::{Handler, jobs, library, serve};

fn main() {
    serve(vec![
        Handler::of::<jobs::chessman_moves::Solve>(),
        Handler::of::<jobs::chessman_states::Explore>(),
        Handler::of::<jobs::chessman_text::ReadStrips>(),
        Handler::of::<jobs::count_solutions::CountSolutions>(),
        Handler::of::<jobs::dates::CompareDates>(),
        Handler::of::<jobs::examine::Examine>(),
        Handler::of::<jobs::export::WriteSudokuPadLink>(),
        Handler::of::<jobs::open::Open>(),
        Handler::of::<jobs::report::WriteReport>(),
        Handler::of::<library::Acceptance>(),
        Handler::of::<library::Browse>(),
        Handler::of::<library::CallOff>(),
        Handler::of::<library::Change>(),
        Handler::of::<library::CountOverlaps>(),
        Handler::of::<library::Download>(),
        Handler::of::<library::Help>(),
        Handler::of::<library::Import>(),
        Handler::of::<library::Peek>(),
        Handler::of::<library::PrepareComplaint>(),
        Handler::of::<library::ResultsPage>(),
        Handler::of::<library::Review>(),
        Handler::of::<library::RunCheck>(),
        Handler::of::<library::ShardWork>(),
        Handler::of::<library::SyncCase>(),
        Handler::of::<library::UpdateTally>(),
        Handler::of::<library::Watch>(),
    ]);
}
