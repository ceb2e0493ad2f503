//! The worker that gives the verdicts.

use samedoku_workers::{Handler, jobs, serve};

fn main() {
    serve(vec![
        Handler::of::<jobs::chessman_verdict::Reachable>(),
        Handler::of::<jobs::verdict::Decide>(),
    ]);
}
