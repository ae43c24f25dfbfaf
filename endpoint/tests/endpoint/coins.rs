use serde_json::json;

use crate::support::{DAY, HOUR, World, on_both_databases};

on_both_databases!(
    the_daily_claim_follows_utc_days,
    an_unlock_lasts_24_hours,
    refused_unlocks_charge_nothing,
    an_invite_pays_once_and_within_a_daily_cap,
    the_ledger_is_paged_and_append_only,
);

async fn the_daily_claim_follows_utc_days(world: World) {
    let reader = world.start().await.sign_up("reader").await;
    assert_eq!(reader.balance().await, 40);
    assert_eq!([reader.claim().await, reader.claim().await], [20, 0]);
    world.advance(12 * HOUR - 1);
    let account = reader.account().await;
    assert_eq!(account["next_claim_at"], account["now"].as_i64().unwrap() + 1);
    assert_eq!(reader.claim().await, 0);
    world.advance(1);
    assert_eq!(reader.account().await["next_claim_at"], account["next_claim_at"]);
    assert_eq!(reader.claim().await, 20);
    world.advance(5 * DAY);
    assert_eq!([reader.claim().await, reader.claim().await], [20, 0], "missed days are not saved up");
    assert_eq!(reader.ledger_kinds().await, ["welcome", "daily", "daily", "daily"]);
}

async fn an_unlock_lasts_24_hours(world: World) {
    let endpoint = world.start().await;
    let reader = endpoint.sign_up("reader").await;
    for (extra, price) in [("hint/1", 1), ("solution/solve", 2), ("solution/card", 1), ("more/graphs", 1)] {
        let unlocked = reader.unlock(extra).await.ok();
        assert_eq!((&unlocked["charged"], &unlocked["html"]), (&json!(price), &json!(format!("<p>{extra}</p>"))));
    }
    assert_eq!(endpoint.sign_up("other").await.unlock("hint/1").await.ok()["charged"], 1);

    world.advance(DAY - 1);
    let again = reader.unlock("hint/1").await.ok();
    assert_eq!((&again["charged"], &again["balance"]), (&json!(0), &json!(35)));
    assert_eq!(reader.account().await["unlocks"][0], json!({ "extra": "hint/1", "expires_at": again["expires_at"] }));
    world.advance(1);
    assert_eq!(reader.account().await["unlocks"], json!([]));
    assert_eq!(reader.unlock("hint/1").await.ok()["balance"], 34);
}

async fn refused_unlocks_charge_nothing(world: World) {
    let endpoint = world.start().await;
    assert_eq!(endpoint.unlock("hint/1").await.code(), "signed_out");
    let reader = endpoint.sign_up("reader").await;
    assert_eq!(reader.unlock("hint/none").await.code(), "no_such_extra");
    assert_eq!(
        reader.post("/v1/unlocks", json!({ "extra": "solution/solve", "max_price": 1 })).await.code(),
        "price_higher"
    );
    assert_eq!(reader.with("idempotency-key", "").unlock("hint/1").await.code(), "invalid");
    assert_eq!(reader.balance().await, 40);

    // The key looks like tomorrow's claim, and must not block it.
    let retrying = reader.with("idempotency-key", "daily:20001");
    assert_eq!(retrying.unlock("hint/0").await.ok()["charged"], 1);
    assert_eq!(retrying.unlock("hint/0").await.ok()["charged"], 0);
    assert_eq!(retrying.unlock("hint/1").await.code(), "key_used");
    world.advance(DAY);
    assert_eq!(retrying.unlock("hint/0").await.code(), "key_used");

    for n in 1..39 {
        reader.unlock(&format!("hint/{n}")).await.ok();
    }
    let refused = reader.unlock("solution/solve").await;
    assert_eq!(refused.body["error"]["message"], "This costs 2 coins, and you have 1.");
    assert_eq!(reader.claim().await, 20);
    assert_eq!(reader.balance().await, 21);
}

async fn an_invite_pays_once_and_within_a_daily_cap(world: World) {
    let inviter = world.start().await.sign_up("inviter").await;
    let mut friends = Vec::new();
    for n in 0..4 {
        friends.push(inviter.invite(&format!("friend{n}")).await);
    }
    assert!(!inviter.practise().await);
    assert_eq!(inviter.balance().await, 40, "neither a sign-up nor the inviter's own step pays");

    for friend in &friends[..3] {
        assert_eq!([friend.practise().await, friend.practise().await], [true, false]);
    }
    assert!(!friends[3].practise().await);
    assert_eq!(friends[3].account().await["inviter_unpaid"], true);
    assert_eq!(inviter.balance().await, 40 + 3 * 25);

    world.advance(12 * HOUR);
    assert_eq!([friends[0].practise().await, friends[3].practise().await], [false, true]);
    assert_eq!([inviter.balance().await, friends[3].balance().await], [40 + 4 * 25, 40]);
}

async fn the_ledger_is_paged_and_append_only(world: World) {
    let reader = world.start().await.sign_up("reader").await;
    reader.claim().await;
    for n in 0..53 {
        reader.unlock(&format!("hint/{n}")).await.ok();
    }
    let numbers = async |path| -> Vec<i64> {
        let page = reader.get(path).await.ok();
        page["entries"].as_array().unwrap().iter().map(|entry| entry["number"].as_i64().unwrap()).collect()
    };
    assert_eq!(numbers("/v1/ledger").await, Vec::from_iter((6..=55).rev()));
    assert_eq!(numbers("/v1/ledger?before=6").await, [5, 4, 3, 2, 1]);
    assert_eq!(reader.get("/v1/ledger?before=x").await.code(), "invalid");

    let sql = world.sql().await;
    for change in ["UPDATE ledger SET amount = 0", "DELETE FROM ledger"] {
        let error = sqlx::query(change).execute(&sql).await.unwrap_err();
        assert!(error.to_string().contains("append-only"), "{error}");
    }
    assert_eq!(world.audit(), (Some(0), "1 account, 55 entries, 0 faults\n".into()));
    sqlx::query("UPDATE accounts SET balance = 99").execute(&sql).await.unwrap();
    assert_eq!(world.audit().0, Some(1));
}
