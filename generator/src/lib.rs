//! Patternbook's generator: load, verify, render, write.
//!
//! The command line is the public interface. These modules are internal to it.

pub mod assets;
mod cli;
mod commands;
pub mod debugger;
pub mod fault;
pub mod load;
pub mod markdown;
pub mod model;
mod output;
pub mod render;
pub mod verify;

pub use cli::run;
