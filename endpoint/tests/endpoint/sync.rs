use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{World, on_both_databases};

on_both_databases!(devices_converge, parallel_syncs_lose_nothing, a_bad_file_changes_nothing);

pub fn redo(problem: &str, on: bool, at: u64) -> Value {
    json!({ "type": "patternbook-progress", "format": 1, "redo": { format!("problem:{problem}"): { "on": on, "at": at } } })
}

async fn devices_converge(world: World) {
    let endpoint = world.start().await;
    let reader = endpoint.sign_up("reader").await;
    reader.post("/v1/progress", redo("a", false, 2)).await.ok();
    reader.post("/v1/progress", redo("b", true, 1)).await.ok();
    let stale = reader.post("/v1/progress", redo("a", true, 1)).await.ok();
    assert_eq!(
        stale["progress"]["redo"],
        json!({ "problem:a": { "on": false, "at": 2 }, "problem:b": { "on": true, "at": 1 } })
    );
    assert_eq!((&stale["revision"], &reader.account().await["progress_revision"]), (&json!(2), &json!(2)));

    let other = endpoint.sign_up("other").await.post("/v1/progress", redo("c", true, 1)).await.ok();
    assert_eq!(other["progress"]["redo"], redo("c", true, 1)["redo"]);
}

async fn parallel_syncs_lose_nothing(world: World) {
    let reader = world.start().await.sign_up("reader").await;
    let devices = [reader.clone(), reader.on(&world.start().await)];
    join_all((0..20).map(async |n| devices[n % 2].post("/v1/progress", redo(&format!("p{n}"), true, 1)).await.ok()))
        .await;
    let export = reader.get("/v1/account/export").await.ok();
    assert_eq!(export["progress"]["redo"].as_object().unwrap().len(), 20);
}

async fn a_bad_file_changes_nothing(world: World) {
    let reader = world.start().await.sign_up("reader").await;
    let before = reader.post("/v1/progress", redo("a", true, 1)).await.ok();
    for bad in [json!([]), json!({ "type": "patternbook-progress", "format": 99 }), redo("a", false, u64::MAX)] {
        assert_eq!(reader.post("/v1/progress", bad).await.code(), "invalid");
    }
    assert_eq!(reader.post("/v1/progress", redo("a", true, 1)).await.ok(), before);
}
