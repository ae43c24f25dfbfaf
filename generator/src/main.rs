//! The `patternbook` command.

fn main() -> std::process::ExitCode {
    patternbook::run()
}
