//! The theme, the harness and the widgets that the binary carries, and how a site serves them.

mod folder;
mod source;

use std::borrow::Cow;

pub use folder::{Folder, app, data, script_twin};
use source::Source;

/// A file's contents: borrowed from the binary, or read from a checkout.
pub type Bytes = Cow<'static, [u8]>;

/// A file of the default theme, such as `css/00-tokens.css`.
pub fn theme(name: &str) -> Option<Bytes> {
    Source::Theme.get(name)
}

/// The names of the default theme's files, in order.
pub fn theme_names() -> Vec<String> {
    Source::Theme.names()
}

/// The harness and the packages that it imports, by their path from `PYTHONPATH`, in order.
pub fn harness() -> Vec<(String, Bytes)> {
    let own = Source::Harness.files().map(|(name, bytes)| (format!("harness/{name}"), bytes));
    own.chain(Source::Packages.files()).filter(|(name, _)| name.ends_with(".py")).collect()
}

/// A compiled widget file, such as `boot.js` or `frames.wasm`.
pub fn widget(name: &str) -> Option<Bytes> {
    Source::App.get(name)
}
