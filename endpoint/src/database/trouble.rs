//! A database's errors in an operator's terms.

use anyhow::anyhow;
use sqlx::Error;
use sqlx::migrate::MigrateError;

/// The driver's own text repeats its source, and ends with a line number in PostgreSQL's code.
pub(crate) fn cause(error: &Error) -> String {
    match error {
        Error::Database(error) => error.message().into(),
        Error::Io(error) => error.to_string(),
        Error::Tls(error) | Error::Configuration(error) => error.to_string(),
        Error::PoolTimedOut => "no connection came in time, so the database is down or overloaded".into(),
        _ => error.to_string(),
    }
}

/// Whether the same request may work later.
pub(crate) fn is_outage(error: &Error) -> bool {
    // The classes for a lost connection, a lack of resources and a shutdown.
    let passing = |state: String| ["08", "53", "57"].contains(&&state[..2]);
    matches!(error, Error::PoolTimedOut | Error::PoolClosed | Error::Io(_)) || sql_state(error).is_some_and(passing)
}

/// The cause, and what to do about it, for a command that cannot go on.
pub(crate) fn explain(error: Error) -> anyhow::Error {
    match help(&error) {
        Some(help) => anyhow!("{}\nhelp: {help}", cause(&error)),
        None => anyhow!(cause(&error)),
    }
}

pub(super) fn explain_migration(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => explain(error),
        MigrateError::VersionMissing(version) | MigrateError::VersionMismatch(version) => anyhow!(
            "it has a migration {version} that this release does not know, from a newer release or another program\n\
             help: run that release, or restore a backup from before it"
        ),
        _ => anyhow!(error.to_string()),
    }
}

fn help(error: &Error) -> Option<&'static str> {
    Some(match (error, sql_state(error).as_deref()) {
        (Error::Io(_), _) => "check the URL's host and port, and that PostgreSQL is running",
        (Error::Tls(_), _) => "check the URL's `sslmode` and `sslrootcert`",
        (_, Some("28P01")) => "check the URL's user and password",
        (_, Some("28000")) => "check that the role exists, and that pg_hba.conf lets it in",
        (_, Some("3D000")) => "create it with `CREATE DATABASE name OWNER role`",
        (_, Some("42501" | "3F000")) => {
            "the role must own the database and any tables in it: `ALTER DATABASE name OWNER TO role`"
        }
        (_, Some("42P01")) => "this is not an endpoint's database; `serve` creates the tables",
        (_, Some("42P07")) => "the endpoint needs a database of its own",
        (_, Some("25006")) => "connect to the primary server, not to a standby",
        _ => return None,
    })
}

/// PostgreSQL's five-character code. SQLite's codes are shorter.
fn sql_state(error: &Error) -> Option<String> {
    Some(error.as_database_error()?.code()?.into_owned()).filter(|code| code.len() == 5)
}
