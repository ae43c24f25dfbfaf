//! One throwaway PostgreSQL for the whole test run.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use sqlx::{AssertSqlSafe, Connection, PgConnection};

struct Cluster {
    programs: PathBuf,
    folder: String,
    _keeper: Child,
}

static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    let mut script = Command::new("sh");
    script.args([concat!(env!("CARGO_MANIFEST_DIR"), "/tests/temporary-postgres.sh"), "-F", "-N", "400"]);
    let mut keeper = script.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(keeper.stdout.take().unwrap()).lines();
    let mut line = || lines.next().expect("PostgreSQL did not start").unwrap();
    Cluster { programs: line().into(), folder: line(), _keeper: keeper }
});

pub fn program(name: &str) -> Command {
    Command::new(CLUSTER.programs.join(name))
}

/// `login` is `USER` or `USER:PASSWORD`.
pub fn url(login: &str, database: &str) -> String {
    format!("postgres://{login}@localhost:5432/{database}?host={}", CLUSTER.folder)
}

pub async fn administer(statement: impl Into<String>) {
    let mut connection = PgConnection::connect(&url("tester", "postgres")).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statement.into())).execute(&mut connection).await.unwrap();
}

/// The URL of a new, empty database.
pub async fn new_database() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
    administer(format!("CREATE DATABASE {name}")).await;
    url("tester", &name)
}
