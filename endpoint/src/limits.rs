//! Rate limits. The counts are in the database, so replicas share them.

use crate::app::App;
use crate::clock::{DAY, HOUR, MINUTE};
use crate::error::{ApiError, ApiResult};
use crate::secrets::digest;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    SignUps,
    Logins,
    LoginsPerName,
    QuestionsPerMinute,
    QuestionsPerDay,
    Syncs,
}

impl Limit {
    /// Counts one attempt by `who`, in a window that starts at the first.
    pub async fn count(self, app: &App, who: &str) -> ApiResult<()> {
        let limits = &app.config.limits;
        let (allowed, window, what) = match self {
            Self::SignUps => (limits.sign_ups_per_hour, HOUR, "sign-ups from your network"),
            Self::Logins => (limits.logins_per_hour, HOUR, "sign-ins from your network"),
            Self::LoginsPerName => (limits.logins_per_name_per_hour, HOUR, "attempts for this name"),
            Self::QuestionsPerMinute => (limits.questions_per_minute, MINUTE, "questions"),
            Self::QuestionsPerDay => (limits.questions_per_day, DAY, "questions for one day"),
            Self::Syncs => (limits.syncs_per_minute, MINUTE, "syncs"),
        };
        let now = app.clock.now();
        let (hits, resets_at): (i64, i64) = sqlx::query_as(
            "INSERT INTO rate_limits (bucket, hits, resets_at) VALUES ($1, 1, $2)
             ON CONFLICT (bucket) DO UPDATE SET
                 hits = CASE WHEN rate_limits.resets_at <= $3 THEN 1 ELSE rate_limits.hits + 1 END,
                 resets_at = CASE WHEN rate_limits.resets_at <= $3 THEN $2 ELSE rate_limits.resets_at END
             RETURNING hits, resets_at",
        )
        .bind(digest(&format!("{self:?} {who}")))
        .bind(now + window)
        .bind(now)
        .fetch_one(&app.database.writer)
        .await?;
        if hits > allowed.into() {
            return Err(ApiError::RateLimited { what, seconds: resets_at - now });
        }
        Ok(())
    }
}
