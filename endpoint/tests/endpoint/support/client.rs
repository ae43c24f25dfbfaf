use std::sync::atomic::{AtomicUsize, Ordering};

use patternbook_coach::{Ending, Format, ReplyReader};
use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder, Response};
use serde_json::{Value, json};

use super::contract;

pub const PASSWORD: &str = "correct horse battery";

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    address: String,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub body: Value,
}

impl Answer {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{} {}", self.status, self.text);
        self.body
    }

    /// The refusal's code, or "" for a success.
    pub fn code(&self) -> &str {
        self.body["error"]["code"].as_str().unwrap_or("")
    }
}

impl Client {
    pub fn new(address: &str) -> Self {
        #[allow(deprecated, reason = "the provider that the endpoint installs")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        // No roots: loading the system's is slow, and every address here is plain HTTP.
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Self { http, address: address.into(), headers: Vec::new() }
    }

    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(old, _)| *old != name);
        client.headers.push((name, value.into()));
        client
    }

    /// The same reader, on another replica.
    pub fn on(&self, replica: &Self) -> Self {
        Self { headers: self.headers.clone(), ..replica.clone() }
    }

    pub fn signed_in(&self, answer: &Value) -> Self {
        self.with("authorization", &format!("Bearer {}", answer["token"].as_str().unwrap()))
    }

    /// Adds a new idempotency key, unless the client has one.
    pub fn request(&self, method: Method, path: &str, body: &Value) -> RequestBuilder {
        static KEYS: AtomicUsize = AtomicUsize::new(0);
        let mut request = self.http.request(method, format!("http://{}{path}", self.address));
        if self.headers.iter().all(|(name, _)| *name != "idempotency-key") {
            request = request.header("idempotency-key", KEYS.fetch_add(1, Ordering::Relaxed));
        }
        if !body.is_null() {
            request = request.header("content-type", "application/json").body(body.to_string());
        }
        self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
    }

    pub async fn try_send(&self, method: Method, path: &str, request: Value) -> reqwest::Result<Answer> {
        let response = self.request(method.clone(), path, &request).send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await?;
        let body = serde_json::from_str(&text).unwrap_or_default();
        contract::check(method.as_str(), path, &request, status, &body);
        Ok(Answer { status, headers, text, body })
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.try_send(Method::GET, path, Value::Null).await.unwrap()
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.try_send(Method::POST, path, body).await.unwrap()
    }

    pub async fn delete(&self, path: &str, body: Value) -> Answer {
        self.try_send(Method::DELETE, path, body).await.unwrap()
    }

    pub async fn register(&self, name: &str, invite: &str) -> Answer {
        self.post("/v1/account", json!({ "name": name, "password": PASSWORD, "invite": invite })).await
    }

    pub async fn sign_up(&self, name: &str) -> Self {
        self.signed_in(&self.register(name, "").await.ok())
    }

    pub async fn invite(&self, name: &str) -> Self {
        let code = self.account().await["invite_code"].as_str().unwrap().to_uppercase();
        self.signed_in(&self.register(name, &code).await.ok())
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> Answer {
        self.post("/v1/session", json!({ "name": name, "password": password })).await
    }

    pub async fn account(&self) -> Value {
        self.get("/v1/account").await.ok()
    }

    pub async fn balance(&self) -> i64 {
        self.account().await["balance"].as_i64().unwrap()
    }

    pub async fn claim(&self) -> i64 {
        self.post("/v1/daily-claim", Value::Null).await.ok()["paid"].as_i64().unwrap()
    }

    pub async fn practise(&self) -> bool {
        self.post("/v1/practice-step", Value::Null).await.ok()["inviter_paid"] == true
    }

    pub async fn unlock(&self, extra: &str) -> Answer {
        self.post("/v1/unlocks", json!({ "extra": extra })).await
    }

    /// Oldest first, after checking that the entries add up to the balance.
    pub async fn ledger(&self) -> Vec<Value> {
        let export = self.get("/v1/account/export").await.ok();
        let entries: Vec<_> = export["ledger"].as_array().unwrap().iter().rev().cloned().collect();
        let mut sum = 0;
        for entry in &entries {
            sum += entry["amount"].as_i64().unwrap();
            assert!(sum >= 0 && entry["balance"] == sum, "{entry}");
        }
        assert_eq!(export["account"]["balance"], sum);
        entries
    }

    pub async fn ledger_kinds(&self) -> Vec<String> {
        self.ledger().await.iter().map(|entry| entry["kind"].as_str().unwrap().into()).collect()
    }

    pub async fn ask(&self, text: &str) -> Answer {
        self.post("/v1/coach/questions", json!({ "question": { "text": text } })).await
    }

    /// Returns once the reply's first text has come.
    pub async fn start_asking(&self, text: &str) -> Response {
        let request = self.request(Method::POST, "/v1/coach/questions", &json!({ "question": { "text": text } }));
        let mut response = request.send().await.unwrap().error_for_status().unwrap();
        response.chunk().await.unwrap().unwrap();
        response
    }
}

impl Answer {
    /// The hosted coach's stream, read as the browser reads it.
    #[track_caller]
    pub fn reply(&self) -> (String, Ending) {
        assert_eq!(self.status, 200, "{}", self.text);
        let mut reader = ReplyReader::new(Format::Hosted, 200, None);
        let text = reader.feed(self.text.as_bytes()).to_owned();
        (text, reader.finish().1)
    }
}
