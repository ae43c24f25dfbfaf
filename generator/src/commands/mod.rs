//! One file for each command. An `Err` means that it could not run.

pub(crate) mod build;
pub(crate) mod bundle;
pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod grade;
pub(crate) mod init;
pub(crate) mod new;
pub(crate) mod serve;

/// How a command that ran to its end went.
pub(crate) enum Outcome {
    Success,
    /// Faults were found, or the solution was not accepted.
    Faults,
}
