//! Accounts, coins and the hosted coach for a Patternbook site.
//!
//! A replica keeps nothing of its own: whatever must be agreed on is in the database.

mod accounts;
mod app;
mod cli;
mod clock;
mod coach;
mod coins;
mod config;
mod database;
mod error;
mod extract;
mod limits;
mod metrics;
mod operations;
mod pack;
mod passwords;
mod routes;
mod secrets;
mod server;
mod sessions;
mod sync;
mod upstream;
mod warnings;
mod words;

pub use cli::run_command_line;
pub use clock::Clock;
pub use server::{Options, Server};
