//! The gated extras, as `patternbook build --pack` writes them.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use patternbook_coach::coins::ExtraKind;
use serde::Deserialize;

const FORMAT: u32 = 1;

#[derive(Default, Deserialize)]
pub(crate) struct Pack {
    pub extras: BTreeMap<String, Extra>,
}

#[derive(Deserialize)]
pub(crate) struct Extra {
    pub kind: ExtraKind,
    pub html: String,
}

impl Pack {
    pub fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        let name = path.display();
        let text = std::fs::read_to_string(path).with_context(|| format!("cannot read the pack {name}"))?;
        let text = text.trim_start_matches('\u{feff}');
        let not_a_pack = || format!("{name} is not a pack from `patternbook build --pack`");
        let Header { format } = serde_json::from_str(text).with_context(not_a_pack)?;
        ensure!(format == FORMAT, "{name} is format {format}, and this release reads format {FORMAT}");
        serde_json::from_str(text).with_context(not_a_pack)
    }
}
