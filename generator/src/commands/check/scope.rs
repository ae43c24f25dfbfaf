//! Which site and files the paths given to `check` mean.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::load;

/// The site's root, and the chosen files unless the whole site is meant.
pub(super) fn of(paths: &[PathBuf]) -> Result<(PathBuf, Option<Vec<String>>)> {
    let (mut root, mut only) = (None::<PathBuf>, Some(Vec::new()));
    for typed in paths {
        let path = resolved(typed).with_context(|| format!("cannot open {}", typed.display()))?;
        let Some(site) = load::enclosing_site(&path) else {
            bail!(
                "{} is not in a site: no folder at or above it has {}. {}",
                typed.display(),
                load::CONFIG,
                load::where_to_look(typed)
            );
        };
        ensure!(
            *root.get_or_insert_with(|| site.clone()) == site,
            "{} is in another site than the first path",
            typed.display()
        );
        if path == site || path == site.join("content") || path == site.join(load::CONFIG) {
            only = None;
            continue;
        }
        let names = load::markdown_under(&site, &path);
        ensure!(
            !names.is_empty(),
            "{} is not a page of the site: pages are Markdown files under {}",
            typed.display(),
            site.join("content").display()
        );
        only.iter_mut().for_each(|only| only.extend(names.iter().cloned()));
    }
    Ok((root.unwrap_or_default(), only))
}

/// An absolute path. Links are followed only to get rid of `..`, since `content/` or a page may be one.
fn resolved(path: &Path) -> std::io::Result<PathBuf> {
    let real = path.canonicalize()?;
    if path.iter().any(|part| part == "..") { Ok(real) } else { Ok(std::path::absolute(path)?.components().collect()) }
}
