//! The worker for all that is large to fetch or slow to answer.

use samedoku_workers::{Handler, jobs, library, serve};

fn main() {
    serve(vec![
        Handler::of::<jobs::chessman_moves::Solve>(),
        Handler::of::<jobs::chessman_states::Explore>(),
        Handler::of::<jobs::chessman_text::ReadStrips>(),
        Handler::of::<jobs::dates::CompareDates>(),
        Handler::of::<jobs::examine::Examine>(),
        Handler::of::<jobs::export::WriteSudokuPadLink>(),
        Handler::of::<jobs::open::Open>(),
        Handler::of::<jobs::report::WriteReport>(),
        Handler::of::<library::Request>(),
    ]);
}
