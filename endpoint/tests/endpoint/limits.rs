use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{DAY, HOUR, ORIGIN, PASSWORD, World, on_both_databases};

on_both_databases!(
    replicas_share_the_sign_up_limit,
    a_trusted_proxy_tells_readers_apart,
    password_guesses_are_limited,
    questions_and_syncs_are_limited,
    only_the_site_may_call_from_a_browser,
    large_bodies_are_refused,
);

async fn replicas_share_the_sign_up_limit(world: World) {
    world.configure("limits.sign_ups_per_hour = 2");
    let (one, two) = (world.start().await, world.start().await);
    one.sign_up("first").await;
    world.advance(600);
    two.sign_up("second").await;
    let refused = one.with("x-forwarded-for", "192.0.2.1").register("third", "").await;
    assert_eq!(refused.body["error"]["message"], "Too many sign-ups from your network. Try again in 50 minutes.");
    assert_eq!(refused.headers["retry-after"], "3000");
    world.advance(3000);
    two.sign_up("third").await;
}

async fn a_trusted_proxy_tells_readers_apart(world: World) {
    world.configure("trusted_proxies = ['127.0.0.1']\nlimits.sign_ups_per_hour = 1");
    let endpoint = world.start().await;
    endpoint.with("x-forwarded-for", "192.0.2.1").sign_up("first").await;
    endpoint.with("x-forwarded-for", "192.0.2.2").sign_up("second").await;
    let forged = endpoint.with("x-forwarded-for", "192.0.2.3, 192.0.2.1");
    assert_eq!(forged.register("third", "").await.code(), "rate_limited");
}

async fn password_guesses_are_limited(world: World) {
    world.configure("trusted_proxies = ['127.0.0.1']\nlimits = { logins_per_hour = 3, logins_per_name_per_hour = 2 }");
    let endpoint = world.start().await;
    let reader = endpoint.sign_up("reader").await;
    for (n, code) in ["wrong_login", "wrong_login", "rate_limited"].into_iter().enumerate() {
        let from = endpoint.with("x-forwarded-for", &format!("192.0.2.{n}"));
        assert_eq!(from.sign_in(["reader", "READER", "Reader"][n], "guess").await.code(), code);
    }
    for (n, code) in ["wrong_login", "wrong_login", "wrong_login", "rate_limited"].into_iter().enumerate() {
        assert_eq!(endpoint.sign_in(&format!("name{n}"), "guess").await.code(), code);
    }
    for code in ["wrong_password", "wrong_password", "rate_limited"] {
        assert_eq!(reader.delete("/v1/account", json!({ "password": "guess" })).await.code(), code);
    }
    world.advance(HOUR);
    endpoint.sign_in("reader", PASSWORD).await.ok();
}

async fn questions_and_syncs_are_limited(world: World) {
    world.configure("limits = { questions_per_minute = 1, questions_per_day = 2, syncs_per_minute = 1 }");
    let reader = world.start().await.sign_up("reader").await;
    for (wait, code) in [(0, ""), (59, "rate_limited"), (1, ""), (60, "rate_limited"), (DAY, "")] {
        world.advance(wait);
        assert_eq!(reader.ask("Why?").await.code(), code);
    }
    assert_eq!(reader.balance().await, 37);
    for code in ["", "rate_limited"] {
        assert_eq!(reader.post("/v1/progress", crate::sync::redo("a", true, 1)).await.code(), code);
    }
}

async fn only_the_site_may_call_from_a_browser(world: World) {
    let endpoint = world.start().await;
    for origin in [ORIGIN, "https://course.example.evil.example", "http://course.example", "null"] {
        let page = endpoint.with("origin", origin);
        let preflight =
            page.with("access-control-request-method", "POST").request(Method::OPTIONS, "/v1/unlocks", &Value::Null);
        let preflight = preflight.send().await.unwrap();
        assert!(preflight.status().is_success());
        for headers in [preflight.headers(), &page.get("/v1/account").await.headers] {
            let allowed = headers.get("access-control-allow-origin").map(|value| value.to_str().unwrap());
            assert_eq!(allowed, Some(ORIGIN).filter(|_| origin == ORIGIN));
        }
    }
}

async fn large_bodies_are_refused(world: World) {
    let reader = world.start().await.sign_up("reader").await;
    let filler = |bytes| json!("x".repeat(bytes));
    for (path, limit) in [("/v1/session", 16 << 10), ("/v1/coach/questions", 256 << 10), ("/v1/progress", 8 << 20)] {
        assert_eq!(reader.post(path, filler(limit - 2)).await.code(), "invalid");
        assert_eq!(reader.post(path, filler(limit - 1)).await.code(), "too_large");
    }
}
