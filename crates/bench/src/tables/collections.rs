use crate::bench::Bench;

pub fn print(_: &Bench) -> anyhow::Result<()> {
    anyhow::bail!("this build has no such table")
}
