//! Routes for the operator.

use std::sync::LazyLock;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde_json::{Value, json};

use crate::app::Shared;
use crate::error::{ApiError, ApiResult};

const HEALTH_WAIT: Duration = Duration::from_secs(5);

pub(crate) async fn health(State(app): State<Shared>) -> ApiResult<Json<Value>> {
    match tokio::time::timeout(HEALTH_WAIT, sqlx::query("SELECT 1").execute(&app.database.reader)).await {
        Ok(Ok(_)) => Ok(Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") }))),
        _ => Err(ApiError::Busy),
    }
}

pub(crate) async fn metrics(State(app): State<Shared>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "text/plain; version=0.0.4")], app.metrics.render())
}

pub(crate) async fn openapi() -> Json<&'static Value> {
    Json(document())
}

pub(crate) fn document() -> &'static Value {
    static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
        let mut document: Value = toml::from_str(include_str!("../openapi.toml")).expect("a test parses it");
        document["info"]["version"] = env!("CARGO_PKG_VERSION").into();
        document
    });
    &DOCUMENT
}
