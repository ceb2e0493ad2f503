//! The worker for all that is large to fetch or slow to answer.

use samedoku_workers::serve;

fn main() {
    serve(vec![]);
}
