//! Keeps `node_modules` in step with the lock file.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

pub(crate) fn install_if_stale(checkout: &Path) -> Result<()> {
    let modules = checkout.join("node_modules");
    let installed = modules.join(".installed-lock.json");
    let wanted = fs::read(checkout.join("package-lock.json")).context("cannot read package-lock.json")?;
    // `npm ci` would empty a linked folder, which belongs to someone else.
    if modules.is_symlink() || fs::read(&installed).is_ok_and(|lock| lock == wanted) {
        return Ok(());
    }
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    crate::run(Command::new(npm).args(["ci", "--include=dev", "--no-audit", "--no-fund"]).current_dir(checkout))?;
    fs::write(&installed, wanted).with_context(|| format!("cannot write {}", installed.display()))
}
