//! `patternbook serve`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Outcome;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that holds content/site.toml
    #[arg(default_value = ".")]
    site: PathBuf,
    /// The port to listen on
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

pub(crate) fn run(_args: Args) -> Result<Outcome> {
    bail!("`serve` is not available yet")
}
