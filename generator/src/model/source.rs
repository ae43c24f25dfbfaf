//! The text of a file, kept so that a fault can quote it.

use crate::fault::Fault;

const EXCERPT_CHARS: usize = 400;

#[derive(Debug, Default, PartialEq)]
pub struct Source {
    /// From the site's root, with forward slashes: `content/a/b.md`.
    pub path: String,
    /// Decoded, with `\n` line ends.
    pub text: String,
}

impl Source {
    /// An error at a line, counted from 1.
    pub fn fault(&self, line: usize, message: impl Into<String>) -> Fault {
        let text = self.text.lines().nth(line.saturating_sub(1));
        Fault {
            line: Some(line.max(1)),
            excerpt: text.map(|text| text.chars().take(EXCERPT_CHARS).collect()),
            ..Fault::new(&self.path, message)
        }
    }
}
