//! Patternbook's generator: load, verify, render, write.
//!
//! The command line is the public interface. These modules are internal to it.

pub mod assets;
mod bundle;
mod cli;
mod commands;
pub mod debugger;
pub mod fault;
pub mod load;
pub mod markdown;
pub mod model;
mod output;
mod pwa;
pub mod render;
mod scaffold;
mod search;
mod serve;
pub mod verify;

pub use cli::run;
