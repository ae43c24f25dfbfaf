//! `patternbook init`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Outcome;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that holds content/site.toml
    #[arg(default_value = ".")]
    site: PathBuf,
}

pub(crate) fn run(_args: Args) -> Result<Outcome> {
    bail!("`init` is not available yet")
}
