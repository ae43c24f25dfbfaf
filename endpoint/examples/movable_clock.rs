//! The endpoint with a clock that the browser tests can move. The real command has no such switch.
//!
//! Time starts at noon UTC and stands still. Each line of input is a number of seconds to add,
//! and is echoed once it is added.

use std::process::ExitCode;
use std::sync::atomic::{AtomicI64, Ordering};

use patternbook_endpoint::{Clock, run_command_line};

static NOW: AtomicI64 = AtomicI64::new(20_000 * 86_400 + 43_200);

fn main() -> ExitCode {
    std::thread::spawn(|| {
        for line in std::io::stdin().lines().map_while(Result::ok) {
            NOW.fetch_add(line.trim().parse().expect("a number of seconds"), Ordering::SeqCst);
            println!("{line}");
        }
    });
    run_command_line(Clock::new(|| NOW.load(Ordering::SeqCst)))
}
