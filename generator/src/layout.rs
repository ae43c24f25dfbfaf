//! Which files under a site's root are its sources, and what they are called.

use std::path::{Path, PathBuf};

/// The folders that a build reads.
pub const FOLDERS: [&str; 3] = ["content", "static", "themes"];

/// Whether a file or folder was left by an editor or by the system. These are never read, published or watched.
pub fn is_litter(name: &str) -> bool {
    const ENDINGS: [&str; 8] = ["~", ".swp", ".swo", ".swx", ".tmp", ".crswap", "___jb_tmp___", "___jb_old___"];
    let from_emacs = name.starts_with(".#") || (name.starts_with('#') && name.ends_with('#'));
    from_emacs
        || ENDINGS.iter().any(|end| name.ends_with(end))
        || matches!(name, ".git" | ".DS_Store" | "Thumbs.db" | "__pycache__")
}

/// The way from `folder` to `path`, with forward slashes on every system.
pub fn name_in(folder: &Path, path: &Path) -> String {
    let parts: Vec<_> = path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

/// Where a site really is. Its root, or one of its folders as a whole, may itself be a symbolic link.
pub struct Bounds(Vec<PathBuf>);

impl Bounds {
    pub fn of(root: &Path) -> Self {
        Self(FOLDERS.into_iter().chain([""]).flat_map(|name| root.join(name).canonicalize()).collect())
    }

    /// Whether a symbolic link takes `path` out of the site.
    pub fn excludes(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| !self.0.iter().any(|folder| real.starts_with(folder)))
    }
}
