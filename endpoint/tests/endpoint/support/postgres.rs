//! One throwaway PostgreSQL for the whole test run, on a Unix socket in a temporary folder.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use sqlx::{AssertSqlSafe, Connection, PgConnection};

/// `read` returns when the test process ends, however it ends, so nothing is left behind.
const SCRIPT: &str = r#"
    trap '' HUP INT PIPE
    "$1/initdb" -D data -U tester --auth=trust --no-sync --no-locale -E UTF8 >log 2>&1 &&
        "$1/pg_ctl" -D data -l log -w -t 300 -o "-k '$PWD' -h '' -F -N 400" start >>log 2>&1 &&
        echo ready || { tr '\n' ' ' <log; echo; }
    read -r _
    "$1/pg_ctl" -D data -m immediate stop >/dev/null 2>&1
    rm -rf "$PWD"
"#;

struct Cluster {
    folder: PathBuf,
    _keeper: Child,
}

static CLUSTER: LazyLock<Cluster> = LazyLock::new(|| {
    let programs = programs();
    let folder = tempfile::Builder::new().prefix("patternbook-pg").tempdir_in("/tmp").unwrap().keep();
    let mut shell = Command::new("sh");
    shell.args(["-c", SCRIPT, "sh"]).arg(programs).current_dir(&folder).process_group(0);
    // PostgreSQL refuses to run as root.
    if folder.metadata().unwrap().uid() == 0 {
        let (user, group) = (id_of_nobody("-u"), id_of_nobody("-g"));
        std::os::unix::fs::chown(&folder, Some(user), Some(group)).unwrap();
        shell.uid(user).gid(group);
    }
    let mut keeper = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(keeper.stdout.take().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, "ready\n", "PostgreSQL did not start");
    Cluster { folder, _keeper: keeper }
});

fn id_of_nobody(flag: &str) -> u32 {
    let output = Command::new("id").args([flag, "nobody"]).output().unwrap();
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
}

/// The folder of PostgreSQL's programs. Debian keeps them off `PATH`.
pub fn programs() -> PathBuf {
    let debian = std::fs::read_dir("/usr/lib/postgresql")
        .into_iter()
        .flatten()
        .map(|version| version.unwrap().path().join("bin"));
    (debian.chain(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())))
        .find(|folder| folder.join("initdb").exists())
        .expect("these tests need PostgreSQL: run scripts/test, or install it and put initdb on PATH")
}

fn url(database: &str) -> String {
    format!("postgres://tester@localhost/{database}?host={}", CLUSTER.folder.display())
}

pub async fn administer(statement: String) {
    let mut connection = PgConnection::connect(&url("postgres")).await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
}

/// The URL of a new, empty database.
pub async fn new_database() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
    administer(format!("CREATE DATABASE {name}")).await;
    url(&name)
}
