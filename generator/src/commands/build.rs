//! `patternbook build`.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Outcome;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that holds content/site.toml
    #[arg(default_value = ".")]
    site: PathBuf,
    /// Where to write the site [default: SITE/dist]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The site's public address, for the sitemap and canonical links
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// Write the gated extras here, for the endpoint
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
}

pub(crate) fn run(_args: Args) -> Result<Outcome> {
    bail!("`build` is not available yet")
}
