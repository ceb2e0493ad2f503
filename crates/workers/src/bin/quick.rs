//! The worker that gives the verdicts.

use samedoku_workers::{Handler, jobs, serve};

fn main() {
    serve(vec![Handler::of::<jobs::verdict::Decide>()]);
}
