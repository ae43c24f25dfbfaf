//! The operator's database URL. No error repeats it, as it may hold a password.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;

use super::trouble;

const MALFORMED: &str = "the database's URL is not of the form `postgres://USER:PASSWORD@HOST:PORT/NAME`\n\
                         help: in a password, write / ? # and % as %2F %3F %23 and %25";

#[derive(Debug, PartialEq)]
pub(super) enum Location {
    Sqlite(PathBuf),
    Postgres { server: String },
}

impl Location {
    pub fn parse(url: &str) -> Result<Self> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            return Ok(Self::Postgres { server: postgres_server(url)? });
        }
        let Some(rest) = url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:")) else {
            bail!("a database is `sqlite:FILE` or `postgres://USER:PASSWORD@HOST:PORT/NAME`");
        };
        let path = rest.split('?').next().unwrap_or(rest);
        ensure!(!["", ":memory:"].contains(&path), "SQLite needs a file: a ledger in memory would be lost");
        Ok(Self::Sqlite(path.into()))
    }
}

fn postgres_server(url: &str) -> Result<String> {
    let url = Url::parse(url).ok().filter(|url| !password_spills(url)).context(MALFORMED)?;
    let options = PgConnectOptions::from_url(&url).map_err(trouble::explain).context("the database's URL is wrong")?;
    let host = options.get_socket().map_or(options.get_host().into(), |folder| folder.to_string_lossy());
    Ok(format!("{host}:{}", options.get_port()))
}

/// A bare `/`, `?` or `#` ends the password early, and a piece of it would be looked up and shown as the host.
fn password_spills(url: &Url) -> bool {
    url.path().contains('@') || url.fragment().is_some() || url.query_pairs().any(|(name, _)| name.contains('@'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_postgres_url_gives_its_server() {
        for (url, server) in [
            ("postgres://user:p%2Fw@db.example:6543/name", "db.example:6543"),
            ("postgresql://user:p@ss@db.example:1/name?sslmode=require&user=a@b", "db.example:1"),
            ("postgres:///name?host=/run/postgresql&port=2", "/run/postgresql:2"),
        ] {
            assert_eq!(Location::parse(url).unwrap(), Location::Postgres { server: server.into() });
        }
    }

    #[test]
    fn a_password_that_is_not_escaped_is_refused() {
        for start in ["hunter", "12", "p@hunter"] {
            for mark in ['/', '?', '#'] {
                let url = format!("postgres://user:{start}{mark}2@db.example/name");
                assert_eq!(Location::parse(&url).unwrap_err().to_string(), MALFORMED, "{url}");
            }
        }
    }
}
