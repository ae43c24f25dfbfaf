//! `patternbook bundle`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Outcome;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that holds content/site.toml
    #[arg(default_value = ".")]
    site: PathBuf,
    /// Write only this lesson, as one HTML file
    #[arg(long, value_name = "ID")]
    lesson: Option<String>,
    /// The .zip to write, or the .html with --lesson
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(crate) fn run(_args: Args) -> Result<Outcome> {
    bail!("`bundle` is not available yet")
}
