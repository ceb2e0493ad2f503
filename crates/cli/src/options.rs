use std::num::NonZeroUsize;

use clap::Args;

/// What every command accepts.
#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Options {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Use N threads; the output's order does not depend on it [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// Open locked PDFs with this password; may be given several times
    #[arg(long, global = true, value_name = "PASSWORD")]
    pub password: Vec<String>,
}
