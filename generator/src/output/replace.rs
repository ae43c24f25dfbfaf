//! Writes one file whole or not at all.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};

/// `path` is absolute. Its folder is made if need be.
pub fn replace_file(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let replace = || -> Result<()> {
        let folder = path.parent().context("it has no folder")?;
        fs::create_dir_all(folder)?;
        // Made as any new file is: a temporary file's usual mode would hide it from a server's user.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        fill(file.as_file_mut())?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}
