use std::path::PathBuf;
use std::pin::pin;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Args, Parser};
use tracing::level_filters::LevelFilter;

use crate::database::{Database, trouble};
use crate::words::count;
use crate::{Clock, Options, Server, coins};

/// Accounts, coins and the hosted coach for a Patternbook site.
#[derive(Parser)]
#[command(
    name = "patternbook-endpoint",
    version,
    after_help = "\
Environment:
  PATTERNBOOK_DATABASE_URL  Stands in for --database, to keep a password off the command line
  PATTERNBOOK_PROVIDER_KEY  The API key of the coach's provider
  PATTERNBOOK_LOG           error, warn, info (the default) or debug"
)]
enum Command {
    /// Run the server
    Serve {
        /// An address of this machine, and a port
        #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8787")]
        listen: String,
        #[command(flatten)]
        database: DatabaseArgument,
        /// A TOML file that names the pack, the site's origin and the provider
        #[arg(long, value_name = "FILE")]
        config: Option<PathBuf>,
    },
    /// Copy a SQLite database to a new file, even while it is in use
    Backup {
        #[command(flatten)]
        database: DatabaseArgument,
        /// The copy, which must not exist yet
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Check that every balance equals its ledger
    Audit {
        #[command(flatten)]
        database: DatabaseArgument,
    },
}

#[derive(Args)]
struct DatabaseArgument {
    /// sqlite:FILE or postgres://USER:PASSWORD@HOST:PORT/NAME [default: sqlite:patternbook.db]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
}

impl DatabaseArgument {
    fn url(self) -> String {
        (self.database)
            .or_else(|| variable("PATTERNBOOK_DATABASE_URL"))
            .unwrap_or_else(|| "sqlite:patternbook.db".into())
    }
}

fn variable(name: &str) -> Option<String> {
    // An environment file with Windows line ends leaves a carriage return on each value.
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// Exits with 0 for success, 1 if an audit finds faults, and 2 if the command could not run.
pub fn run_command_line(clock: Clock) -> ExitCode {
    let command = Command::parse();
    runtime().and_then(|runtime| runtime.block_on(run(command, clock))).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

/// Half the cores. The database and password hashing have threads of their own, and a worker for every core
/// spends more on waking the others than it gains.
fn runtime() -> Result<tokio::runtime::Runtime> {
    let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    Ok(tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?)
}

async fn run(command: Command, clock: Clock) -> Result<ExitCode> {
    match command {
        Command::Serve { listen, database, config } => {
            start_logging()?;
            let mut stop = pin!(stop_signal()?);
            let provider_key = variable("PATTERNBOOK_PROVIDER_KEY");
            let options = Options { listen, database: database.url(), config, provider_key };
            tokio::select! {
                server = Server::bind(options, clock) => server?.run(stop).await?,
                () = &mut stop => tracing::info!("stopped"),
            }
        }
        Command::Backup { database, out } => {
            Database::open_existing(&database.url()).await?.back_up(&out).await?;
            println!("Wrote {}", out.display());
        }
        Command::Audit { database } => {
            let database = Database::open_existing(&database.url()).await?;
            let audit = coins::audit(&database).await.map_err(trouble::explain).context("cannot read the ledger")?;
            for name in &audit.mismatched {
                println!("{name}: the balance does not equal the ledger");
            }
            let accounts = count(audit.accounts, "account", "accounts");
            let entries = count(audit.entries, "entry", "entries");
            println!("{accounts}, {entries}, {}", count(audit.mismatched.len() as i64, "fault", "faults"));
            if !audit.mismatched.is_empty() {
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn start_logging() -> Result<()> {
    let level = variable("PATTERNBOOK_LOG").map_or(Ok(LevelFilter::INFO), |level| level.parse());
    let level = level.ok().context("PATTERNBOOK_LOG is `error`, `warn`, `info` or `debug`")?;
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_max_level(level)
        .with_writer(std::io::stderr)
        .init();
    Ok(())
}

/// Listens from the moment it is called, so that no signal after "listening" is missed.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = tokio::signal::ctrl_c().await;
    })
}
