//! Reading the ledger.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::app::{App, Shared};
use crate::database::Database;
use crate::error::{ApiError, ApiResult};
use crate::sessions::Session;

const PAGE_SIZE: i64 = 50;

#[derive(Serialize)]
pub(crate) struct Entry {
    number: i64,
    kind: String,
    subject: String,
    amount: i64,
    balance: i64,
    at: i64,
}

/// Newest first.
pub(crate) async fn entries(app: &App, account: &str, before: i64, limit: i64) -> sqlx::Result<Vec<Entry>> {
    let rows = sqlx::query_as(
        "SELECT number, kind, subject, amount, balance, at FROM ledger
         WHERE account_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3",
    )
    .bind(account)
    .bind(before)
    .bind(limit)
    .fetch_all(&app.database.reader)
    .await?;
    Ok(rows
        .into_iter()
        .map(|(number, kind, subject, amount, balance, at)| Entry { number, kind, subject, amount, balance, at })
        .collect())
}

#[derive(Deserialize)]
pub(crate) struct Position {
    before: Option<i64>,
}

pub(crate) async fn page(
    State(app): State<Shared>,
    session: Session,
    query: Result<Query<Position>, QueryRejection>,
) -> ApiResult<Json<Value>> {
    let before = query.map_err(|rejection| ApiError::Invalid(rejection.body_text()))?.before;
    Ok(Json(json!({ "entries": entries(&app, &session.account, before.unwrap_or(i64::MAX), PAGE_SIZE).await? })))
}

pub(crate) struct Audit {
    pub accounts: i64,
    pub entries: i64,
    pub mismatched: Vec<String>,
}

/// The comparison is one statement, so it sees one moment even on a database in use.
pub(crate) async fn audit(database: &Database) -> sqlx::Result<Audit> {
    let mismatched = sqlx::query_scalar(
        "SELECT name FROM accounts LEFT JOIN ledger ON ledger.account_id = accounts.id
         GROUP BY accounts.id
         HAVING accounts.balance <> COALESCE(SUM(amount), 0) OR accounts.entries <> COUNT(number)
         ORDER BY name",
    )
    .fetch_all(&database.reader)
    .await?;
    let (accounts, entries) = sqlx::query_as("SELECT (SELECT COUNT(*) FROM accounts), (SELECT COUNT(*) FROM ledger)")
        .fetch_one(&database.reader)
        .await?;
    Ok(Audit { accounts, entries, mismatched })
}
