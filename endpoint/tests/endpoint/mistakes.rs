//! An operator's ordinary mistakes, and what each is told.

use serde_json::json;
use sqlx::Connection;

use crate::support::{ORIGIN, Process, World, command, eventually, on_both_databases, postgres, refusal};

on_both_databases!(a_newer_database_is_refused);

fn serve_on(database: &str) -> String {
    refusal(command(&["serve", "--listen", "127.0.0.1:0", "--database", database]))
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert_eq!(text.matches(part).count(), 1, "{part:?} in {text:?}");
}

#[tokio::test]
async fn a_bad_set_up_is_explained() {
    let world = World::sqlite().await;
    let serve = |arguments: &[&str]| {
        let mut serve = command(&["serve"]);
        serve.args(arguments).current_dir(&world.folder);
        if !arguments.contains(&"--listen") {
            serve.args(["--listen", "127.0.0.1:0"]);
        }
        refusal(serve)
    };
    assert_has(&serve(&["--config", "none.toml"]), "cannot read none.toml");
    for (coach, expected) in [
        ("", "PATTERNBOOK_PROVIDER_KEY: This provider needs an API key"),
        ("provider = 'compatible', address = ''", "`address` under [coach]: Give the server's address"),
        ("provider = 'compatible', model = ' '", "`model` under [coach] is empty"),
        ("provider = 'compatible', daily_tokens = 4000", "too low for one question"),
    ] {
        world.configure(&format!("coach = {{ {coach} }}"));
        assert_has(&serve(&["--config", "endpoint.toml"]), expected);
    }

    std::fs::write(world.folder.path().join("pack.json"), r#"{"format": 2, "extras": []}"#).unwrap();
    assert_has(&serve(&["--config", "endpoint.toml"]), "pack.json is format 2");
    assert_has(&serve(&["--database", "sqlite:pack.json"]), "not a database");
    assert_has(&serve(&["--database", "sqlite::memory:"]), "needs a file");
    for url in ["mysql://user:hunter2@localhost/db", "postgres://user:hunter2@localhost:port/db"] {
        assert!(!serve(&["--database", url]).contains("hunter2"));
    }

    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    assert_has(&serve(&["--listen", &taken.local_addr().unwrap().to_string()]), "choose another with --listen");
    assert_has(&serve(&["--listen", "8787"]), "such as 127.0.0.1:8787");
}

#[tokio::test]
async fn postgres_troubles_are_said_once_with_a_remedy() {
    postgres::administer("CREATE ROLE newcomer LOGIN PASSWORD 'hunter/2'").await;
    for database in ["not_owned", "shared OWNER newcomer", "standby OWNER newcomer"] {
        postgres::administer(format!("CREATE DATABASE {database}")).await;
    }
    postgres::administer("ALTER DATABASE standby SET default_transaction_read_only = on").await;
    let url = |database| postgres::url("newcomer:hunter%2F2", database);
    for (url, statement) in [
        (url("shared"), "CREATE TABLE accounts (id INT)"),
        // The default since PostgreSQL 15.
        (postgres::url("tester", "not_owned"), "REVOKE CREATE ON SCHEMA public FROM PUBLIC"),
    ] {
        sqlx::raw_sql(statement).execute(&mut sqlx::PgConnection::connect(&url).await.unwrap()).await.unwrap();
    }

    let nowhere = tempfile::tempdir().unwrap();
    for (url, cause, help) in [
        (postgres::url("newcomer:hunter3", "shared"), "password authentication failed", "user and password"),
        (url("missing"), "\"missing\" does not exist", "CREATE DATABASE"),
        (url("not_owned"), "permission denied for schema public", "ALTER DATABASE"),
        (url("shared"), "\"accounts\" already exists", "a database of its own"),
        (url("standby"), "read-only transaction", "primary server"),
        (format!("postgres:///a?host={}", nowhere.path().display()), "No such file", "PostgreSQL is running"),
    ] {
        let error = serve_on(&url);
        let (first, second) = error.split_once("\nhelp: ").expect(&error);
        assert_has(first, cause);
        assert_has(second, help);
        assert!(!error.contains("at line") && !error.contains("hunter"), "{error}");
    }
    assert_has(&refusal(command(&["audit", "--database", &url("standby")])), "not an endpoint's database");
}

async fn a_newer_database_is_refused(world: World) {
    drop(world.spawn().await);
    let renumber = sqlx::query("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2");
    renumber.execute(&world.sql().await).await.unwrap();
    assert_has(&serve_on(&world.database), "migration 999 that this release does not know, from a newer release");
}

#[tokio::test]
async fn a_start_that_waits_for_the_database_can_be_stopped() {
    let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("postgres://user@{}/name", silent.local_addr().unwrap());
    let mut endpoint = Process::spawn(command(&["serve", "--listen", "127.0.0.1:0", "--database", &url]));
    let _connection = silent.accept().await.unwrap();
    endpoint.terminate();
    assert!(endpoint.exit_status().await.success());
}

#[tokio::test]
async fn variables_may_end_with_a_carriage_return() {
    let folder = tempfile::tempdir().unwrap();
    let mut serve = command(&["serve", "--listen", "127.0.0.1:0"]);
    serve.current_dir(&folder).envs([("PATTERNBOOK_DATABASE_URL", "sqlite:a.db\r"), ("PATTERNBOOK_LOG", "INFO\r")]);
    let _endpoint = Process::start(serve).await;
    assert!(folder.path().join("a.db").exists());
}

#[tokio::test]
async fn mistakes_that_only_a_request_shows_are_logged_once() {
    let world = World::sqlite().await;
    world.configure("coach.daily_tokens = 8000");
    let endpoint = world.spawn().await;
    let helps = || Vec::from_iter(endpoint.log().iter().filter_map(|line| Some(line["help"].as_str()?.to_owned())));
    let reader = endpoint.client.with("origin", ORIGIN).sign_up("reader").await;
    reader.unlock("hint/1").await.ok();
    reader.ask("Why?").await.reply();
    endpoint.logged("reply").await;
    assert_eq!(helps(), [""; 0]);

    for _ in 0..2 {
        reader.with("origin", "https://www.course.example").get("/v1/rules").await;
        reader.get("/api/v1/rules").await;
        reader.with("x-forwarded-for", "192.0.2.1").sign_in("reader", "wrong").await;
        reader.unlock("hint/new").await;
        assert_eq!(reader.ask(&"é".repeat(3900)).await.code(), "coach_spent");
    }
    reader.ask("bad-key").await.reply();
    endpoint.logged("the coach cannot answer").await;
    let expected = ["`origin`", "own path", "`trusted_proxies`", "the pack", "`daily_tokens`", "_PROVIDER_KEY"];
    assert_eq!(helps().len(), expected.len(), "{:?}", helps());
    for (help, part) in helps().iter().zip(expected) {
        assert_has(help, part);
    }
    for line in endpoint.log().iter().filter(|line| line["help"].is_string()) {
        assert_has(include_str!("../../../docs/endpoint.md"), &format!("| `{}` |", line["message"].as_str().unwrap()));
    }
    assert_eq!(endpoint.logged("a page of another origin called").await["origin"], "https://www.course.example");
}

#[tokio::test]
async fn a_new_pack_needs_no_restart_and_a_broken_one_is_not_taken() {
    let world = World::sqlite().await;
    let endpoint = world.spawn().await;
    let reader = endpoint.client.sign_up("reader").await;
    let pack = json!({ "format": 1, "extras": { "hint/1": { "kind": "hint", "html": "New" } } }).to_string();
    let publish = |text: &str| std::fs::write(world.folder.path().join("pack.json"), text).unwrap();

    publish(&pack[..20]);
    endpoint.logged("keeping the old pack").await;
    assert_eq!(reader.unlock("hint/1").await.ok()["html"], "<p>hint/1</p>");
    publish(&pack);
    eventually("the new pack", async || reader.unlock("hint/1").await.ok()["html"] == "New").await;
    assert_eq!(reader.balance().await, 39);
}

#[tokio::test]
async fn a_request_cut_off_by_a_postgres_restart_is_told_to_try_again() {
    let world = World::postgres().await;
    let reader = world.start().await.sign_up("reader").await;
    let database = world.sql().await;
    let mut lock = database.begin().await.unwrap();
    sqlx::query("SELECT 1 FROM accounts FOR UPDATE").execute(&mut *lock).await.unwrap();
    let end_the_waiter = eventually("the claim to wait", async || {
        let end = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event_type = 'Lock'";
        sqlx::query(end).fetch_optional(&database).await.unwrap().is_some()
    });
    let (answer, ()) = tokio::join!(reader.post("/v1/daily-claim", json!(null)), end_the_waiter);
    assert_eq!((answer.status, answer.code()), (503, "busy"));
    lock.rollback().await.unwrap();
    assert_eq!(reader.claim().await, 20);
}
