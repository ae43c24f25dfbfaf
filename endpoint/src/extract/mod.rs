//! What handlers take from a request.

mod address;

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::HeaderName;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

pub(crate) use address::ClientAddress;

use crate::error::ApiError;

/// A JSON body, refused in the API's own error format.
pub(crate) struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        match Json::from_request(request, state).await {
            Ok(Json(body)) => Ok(Self(body)),
            Err(rejection) => Err(ApiError::from_rejection(rejection.status(), rejection.body_text())),
        }
    }
}

/// The client's name for one purchase, prefixed so that it cannot be a key of the server's own.
pub(crate) struct IdempotencyKey(pub String);

impl IdempotencyKey {
    pub const HEADER: HeaderName = HeaderName::from_static("idempotency-key");
}

impl<S: Send + Sync> FromRequestParts<S> for IdempotencyKey {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        (parts.headers.get(Self::HEADER))
            .and_then(|value| value.to_str().ok())
            .filter(|key| (1..=100).contains(&key.len()))
            .map(|key| Self(format!("client:{key}")))
            .ok_or_else(|| ApiError::Invalid("Send an Idempotency-Key header of 1 to 100 characters.".into()))
    }
}
