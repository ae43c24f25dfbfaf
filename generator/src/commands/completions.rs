//! `patternbook completions`.

use anyhow::Result;

use super::{Outcome, print};

#[derive(clap::Args)]
pub(crate) struct Args {
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: Args, mut command: clap::Command) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "patternbook", &mut script);
    print(&String::from_utf8(script)?)?;
    Ok(Outcome::Success)
}
