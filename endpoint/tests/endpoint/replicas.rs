//! Real processes that share a database, under load and under `kill -9`.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures_util::future::join_all;
use patternbook_endpoint::Clock;
use reqwest::Method;
use serde_json::json;

use crate::support::{Client, DAY, World, eventually, on_both_databases};

on_both_databases!(
    parallel_requests_pay_once_and_never_overdraw,
    every_acknowledged_entry_survives_a_kill,
    a_question_is_refunded_after_its_replica_is_killed,
);

/// Sends 200 requests at once, half to each replica.
async fn stampede<T>(reader: &Client, replicas: [&Client; 2], request: impl AsyncFn(Client, usize) -> T) -> Vec<T> {
    join_all((0..200).map(|n| request(reader.on(replicas[n % 2]), n))).await
}

async fn parallel_requests_pay_once_and_never_overdraw(world: World) {
    let (one, two) = (world.spawn().await, world.spawn().await);
    let both = [&one.client, &two.client];
    let reader = one.client.sign_up("reader").await;

    // These run on the real clock, and two claims are right if midnight falls between them.
    let until_midnight = DAY - Clock::system().now() % DAY;
    if until_midnight < 60 {
        tokio::time::sleep(Duration::from_secs(until_midnight as u64 + 1)).await;
    }
    let claims = stampede(&reader, both, async |reader, _| reader.claim().await).await;
    assert_eq!(claims.iter().sum::<i64>(), 20);

    let friend = reader.invite("friend").await;
    let steps = stampede(&friend, both, async |friend, _| friend.practise().await).await;
    assert_eq!(steps.iter().filter(|&&paid| paid).count(), 1);

    let same = stampede(&reader, both, async |reader, _| {
        reader.unlock("solution/solve").await.ok()["charged"].as_i64().unwrap()
    })
    .await;
    assert_eq!(same.iter().sum::<i64>(), 2);

    let spends = stampede(&reader, both, async |reader, n| reader.unlock(&format!("hint/{n}")).await).await;
    let count = |code| spends.iter().filter(|answer| answer.code() == code).count();
    assert_eq!((count(""), count("too_few_coins")), (83, 117));
    assert_eq!((reader.balance().await, reader.ledger().await.len()), (0, 87));
    assert_eq!(world.audit().0, Some(0));
}

async fn every_acknowledged_entry_survives_a_kill(world: World) {
    let mut replica = world.spawn().await;
    let readers = join_all((0..8).map(async |n| replica.client.sign_up(&format!("reader{n}")).await)).await;
    let acknowledged = RefCell::new(Vec::new());
    let next = Cell::new(0);

    for round in 1..=3 {
        let client = replica.client.clone();
        let victim = RefCell::new(&mut replica);
        let spend_until_killed = async || loop {
            let n = next.replace(next.get() + 1);
            let (reader, extra) = (n % readers.len(), format!("hint/{}", n / readers.len()));
            let order = json!({ "extra": extra });
            let Ok(answer) = readers[reader].on(&client).try_send(Method::POST, "/v1/unlocks", order).await else {
                break;
            };
            answer.ok();
            acknowledged.borrow_mut().push((reader, extra));
            if acknowledged.borrow().len() == round * 60 {
                victim.borrow_mut().kill();
            }
        };
        join_all((0..16).map(|_| spend_until_killed())).await;
        replica = world.spawn().await;
    }

    let ledgers = join_all(readers.iter().map(async |reader| reader.on(&replica.client).ledger().await)).await;
    assert!(acknowledged.borrow().len() >= 180);
    for (reader, extra) in acknowledged.take() {
        assert!(ledgers[reader].iter().any(|entry| entry["subject"] == extra), "reader {reader} lost {extra}");
    }
    assert_eq!(world.audit().0, Some(0));
}

async fn a_question_is_refunded_after_its_replica_is_killed(world: World) {
    let mut doomed = world.spawn().await;
    let reader = doomed.client.sign_up("reader").await;
    reader.ask("Why?").await.reply();
    let _reply = reader.start_asking("wait").await;
    doomed.kill();

    world.set_time(Clock::system().now() - 3600);
    let reader = reader.on(&world.start().await);
    world.start().await;
    assert_eq!(reader.balance().await, 38, "a new replica leaves a live lease alone");
    world.set_time(Clock::system().now() + 21);
    eventually("the refund", async || reader.balance().await == 39).await;
    assert_eq!(reader.ledger_kinds().await, ["welcome", "question", "question", "refund"]);
}

#[tokio::test]
async fn postgres_replicas_can_migrate_at_the_same_moment() {
    let world = World::postgres().await;
    for replica in join_all((0..3).map(|_| world.spawn())).await {
        replica.client.get("/health").await.ok();
    }
}
