//! Faults are data: one value serves the terminal, `--json` and the preview's overlay.

use std::io::{IsTerminal, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    /// Reported, but the build goes on.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fault {
    /// From the site's root, with forward slashes: `content/a/b.md`.
    pub file: String,
    /// Counts from 1. `None` when the fault is the whole file's.
    pub line: Option<usize>,
    pub severity: Severity,
    pub message: String,
    pub hint: Option<String>,
    /// The text of that line.
    pub excerpt: Option<String>,
}

impl Fault {
    /// An error in a whole file. `Source::fault` makes one with a line and an excerpt.
    pub fn new(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            file: file.into(),
            line: None,
            severity: Severity::Error,
            message: message.into(),
            hint: None,
            excerpt: None,
        }
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Hints at the candidate nearest to `typed`. With none near, an earlier hint stays.
    pub fn suggest<S: AsRef<str>>(self, typed: &str, candidates: impl IntoIterator<Item = S>) -> Self {
        match nearest(typed, candidates) {
            Some(name) => self.hint(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    pub fn warning(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The fault as a compiler would print it.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(self.message.as_str()));
        group = match (self.line, self.excerpt.as_deref()) {
            (Some(line), Some(text)) if !text.trim().is_empty() => {
                let span = text.len() - text.trim_start().len()..text.trim_end().len();
                let snippet = Snippet::source(text).path(self.file.as_str()).line_start(line);
                group.element(snippet.annotation(AnnotationKind::Primary.span(span)))
            }
            (Some(line), _) => group.element(Origin::path(self.file.as_str()).line(line)),
            (None, _) => group.element(Origin::path(self.file.as_str())),
        };
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.message(hint.as_str()));
        }
        let renderer = if colour { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

pub fn has_errors(faults: &[Fault]) -> bool {
    faults.iter().any(Fault::is_error)
}

/// Prints faults to standard error, in the order of their files and lines.
pub fn print(faults: &[Fault]) {
    let mut out = std::io::stderr().lock();
    let colour = out.is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let mut sorted: Vec<_> = faults.iter().collect();
    sorted.sort();
    sorted.dedup();
    for fault in sorted {
        // A closed pipe is no reason to stop.
        let _ = writeln!(out, "{}\n", fault.render(colour));
    }
}

/// The candidate that `typed` is most likely a slip for.
pub fn nearest<S: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = S>) -> Option<String> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let allowed = (length / 3).clamp(1, 4);
    candidates
        .into_iter()
        .filter(|name| name.as_ref().chars().count().abs_diff(length) <= allowed)
        .map(|name| (strsim::osa_distance(&typed, &name.as_ref().to_lowercase()), name.as_ref().to_owned()))
        .filter(|(distance, _)| *distance <= allowed)
        .min()
        .map(|(_, name)| name)
}
