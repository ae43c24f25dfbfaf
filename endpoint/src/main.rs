use std::process::ExitCode;

use patternbook_endpoint::{Clock, run_command_line};

fn main() -> ExitCode {
    run_command_line(Clock::system())
}
