use crate::Options;
use crate::outcome::Outcome;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: &Arguments, _: &Options) -> anyhow::Result<Outcome> {
    anyhow::bail!("this build has no `compare` command")
}
