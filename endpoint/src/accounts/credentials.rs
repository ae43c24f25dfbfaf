//! Signing in, and changing the password or the recovery code.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::sign_up::valid_name;
use crate::app::{App, Shared};
use crate::database::Transaction;
use crate::error::{ApiError, ApiResult};
use crate::extract::{Body, ClientAddress};
use crate::limits::Limit;
use crate::passwords::NewPassword;
use crate::secrets::{recovery_code, recovery_digest};
use crate::sessions::{self, Session, SignedIn};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Login {
    name: String,
    password: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Confirmation {
    pub(super) password: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PasswordChange {
    password: String,
    new_password: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recovery {
    name: String,
    recovery_code: String,
    new_password: String,
}

/// A password that was right a moment ago.
pub(super) struct Proof {
    account: String,
    password_hash: String,
}

impl Proof {
    /// A stolen token must not allow unlimited guesses. The count is apart from the name's, so
    /// that a stranger's guesses cannot stop the owner from changing the password.
    pub async fn ask(app: &App, session: &Session, password: String) -> ApiResult<Self> {
        Limit::LoginsPerName.count(app, &format!("#{}", session.account)).await?;
        let hash = sqlx::query_scalar("SELECT password_hash FROM accounts WHERE id = $1")
            .bind(&session.account)
            .fetch_optional(&app.database.reader)
            .await?;
        let proof = Self::check(app, hash.map(|hash| (session.account.clone(), hash)), password).await?;
        proof.ok_or(ApiError::WrongPassword)
    }

    async fn check(app: &App, stored: Option<(String, String)>, password: String) -> ApiResult<Option<Self>> {
        let right = app.hasher.verify(password, stored.clone().map(|(_, hash)| hash)).await?;
        Ok(stored.filter(|_| right).map(|(account, password_hash)| Self { account, password_hash }))
    }

    /// Locks the account, unless the password changed while it was being checked.
    pub async fn begin(&self, app: &App) -> ApiResult<Transaction> {
        let mut transaction = app.database.begin().await?;
        let locked = sqlx::query("UPDATE accounts SET password_hash = $2 WHERE id = $1 AND password_hash = $2")
            .bind(&self.account)
            .bind(&self.password_hash)
            .execute(&mut *transaction)
            .await?;
        if locked.rows_affected() == 1 { Ok(transaction) } else { Err(ApiError::SignedOut) }
    }
}

pub(crate) async fn sign_in(
    State(app): State<Shared>,
    ClientAddress(address): ClientAddress,
    Body(form): Body<Login>,
) -> ApiResult<Json<SignedIn>> {
    Limit::Logins.count(&app, &address).await?;
    let name = valid_name(&form.name).ok_or(ApiError::WrongLogin)?.to_ascii_lowercase();
    Limit::LoginsPerName.count(&app, &name).await?;
    let stored = sqlx::query_as("SELECT id, password_hash FROM accounts WHERE lower(name) = $1")
        .bind(name)
        .fetch_optional(&app.database.reader)
        .await?;
    let proof = Proof::check(&app, stored, form.password).await?.ok_or(ApiError::WrongLogin)?;

    let mut transaction = proof.begin(&app).await?;
    let signed_in = sessions::start(&mut transaction, &proof.account, app.clock.now(), None).await?;
    transaction.commit().await?;
    Ok(Json(signed_in))
}

/// Signs out every other device.
pub(crate) async fn change_password(
    State(app): State<Shared>,
    session: Session,
    Body(form): Body<PasswordChange>,
) -> ApiResult<StatusCode> {
    let new_password = NewPassword::new(form.new_password)?;
    let proof = Proof::ask(&app, &session, form.password).await?;
    let hash = app.hasher.hash(new_password).await?;

    let mut transaction = proof.begin(&app).await?;
    sqlx::query("UPDATE accounts SET password_hash = $1 WHERE id = $2")
        .bind(hash)
        .bind(&session.account)
        .execute(&mut *transaction)
        .await?;
    sessions::end_all(&mut transaction, &session.account, Some(&session)).await?;
    transaction.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(crate) async fn replace_recovery_code(
    State(app): State<Shared>,
    session: Session,
    Body(form): Body<Confirmation>,
) -> ApiResult<Json<Value>> {
    let mut transaction = Proof::ask(&app, &session, form.password).await?.begin(&app).await?;
    let code = recovery_code();
    sqlx::query("UPDATE accounts SET recovery_hash = $1 WHERE id = $2")
        .bind(recovery_digest(&code))
        .bind(&session.account)
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    Ok(Json(json!({ "recovery_code": code })))
}

/// A code works once. It is too long to guess, so only the address is limited, and a reader whose
/// name is being attacked can still get in.
pub(crate) async fn recover(
    State(app): State<Shared>,
    ClientAddress(address): ClientAddress,
    Body(form): Body<Recovery>,
) -> ApiResult<Json<SignedIn>> {
    let new_password = NewPassword::new(form.new_password)?;
    Limit::Logins.count(&app, &address).await?;
    let name = valid_name(&form.name).ok_or(ApiError::WrongRecoveryCode)?.to_ascii_lowercase();
    let (hash, next_code) = (app.hasher.hash(new_password).await?, recovery_code());

    let mut transaction = app.database.begin().await?;
    let account: Option<String> =
        sqlx::query_scalar("UPDATE accounts SET password_hash = $1, recovery_hash = $2 WHERE lower(name) = $3 AND recovery_hash = $4 RETURNING id")
            .bind(hash)
            .bind(recovery_digest(&next_code))
            .bind(name)
            .bind(recovery_digest(&form.recovery_code))
            .fetch_optional(&mut *transaction)
            .await?;
    let account = account.ok_or(ApiError::WrongRecoveryCode)?;
    sessions::end_all(&mut transaction, &account, None).await?;
    let signed_in = sessions::start(&mut transaction, &account, app.clock.now(), Some(next_code)).await?;
    transaction.commit().await?;
    Ok(Json(signed_in))
}
