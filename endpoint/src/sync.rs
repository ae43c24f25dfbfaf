//! Progress sync: the same merge as importing a file.

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use patternbook_progress::Document;

use crate::app::{App, Shared};
use crate::error::{ApiError, ApiResult};
use crate::limits::Limit;
use crate::sessions::Session;

pub(crate) const MAX_BYTES: usize = 8 * 1024 * 1024;

pub(crate) struct Stored {
    pub revision: i64,
    pub document: String,
}

pub(crate) async fn stored(app: &App, account: &str) -> sqlx::Result<Stored> {
    let row = sqlx::query_as("SELECT revision, document FROM progress WHERE account_id = $1")
        .bind(account)
        .fetch_optional(&app.database.reader)
        .await?;
    let (revision, document) = row.unwrap_or_else(|| (0, Document::default().to_json()));
    Ok(Stored { revision, document })
}

/// Merges outside any transaction, and starts again if another device wrote meanwhile.
pub(crate) async fn merge(
    State(app): State<Shared>,
    session: Session,
    body: Result<Bytes, BytesRejection>,
) -> ApiResult<Response> {
    let body = body.map_err(|rejection| ApiError::from_rejection(rejection.status(), rejection.body_text()))?;
    Limit::Syncs.count(&app, &session.account).await?;
    loop {
        let Stored { revision, document } = stored(&app, &session.account).await?;
        let incoming = body.clone();
        let (merged, changed) =
            tokio::task::spawn_blocking(move || merged(&document, &incoming)).await.map_err(ApiError::internal)??;
        if !changed || replace(&app, &session.account, revision, &merged).await? {
            let reply = format!(r#"{{"revision":{},"progress":{merged}}}"#, revision + i64::from(changed));
            return Ok(([(CONTENT_TYPE, "application/json")], reply).into_response());
        }
    }
}

fn merged(stored: &str, incoming: &[u8]) -> ApiResult<(String, bool)> {
    let mut document = Document::parse(incoming).map_err(|error| ApiError::Invalid(error.to_string()))?;
    document.merge(Document::parse(stored.as_bytes()).map_err(ApiError::internal)?);
    let merged = document.to_json();
    if merged.len() > MAX_BYTES {
        return Err(ApiError::TooLarge);
    }
    let changed = merged != stored;
    Ok((merged, changed))
}

async fn replace(app: &App, account: &str, revision: i64, document: &str) -> sqlx::Result<bool> {
    let written = sqlx::query(
        "INSERT INTO progress (account_id, revision, document) VALUES ($1, $2 + 1, $3)
         ON CONFLICT (account_id) DO UPDATE SET revision = excluded.revision, document = excluded.document
         WHERE progress.revision = $2",
    )
    .bind(account)
    .bind(revision)
    .bind(document)
    .execute(&app.database.writer)
    .await?;
    Ok(written.rows_affected() == 1)
}
