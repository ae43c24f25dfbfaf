//! Mistakes in the set-up that show only when a request comes.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::config::Origin;

/// Any client can cause a warning, so none may fill the log.
const PAUSE: Duration = Duration::from_secs(60);

pub(crate) enum Warning {
    OtherOrigin(Origin),
    PathPrefix,
    UntrustedProxy,
    MissingExtra,
    CoachSpent,
}

/// When each kind was last logged.
#[derive(Default)]
pub(crate) struct Warnings(Mutex<HashMap<Discriminant<Warning>, Instant>>);

impl Warnings {
    pub fn give(&self, warning: Warning) {
        if !self.is_due(&warning) {
            return;
        }
        match warning {
            Warning::OtherOrigin(origin) => {
                tracing::warn!(%origin, help = "if that is your site, set `origin` to it", "a page of another origin called")
            }
            Warning::PathPrefix => {
                tracing::warn!(
                    help = "the proxy must remove its own path",
                    "a request's path has something before /v1/"
                )
            }
            Warning::UntrustedProxy => tracing::warn!(
                help = "list your proxy in `trusted_proxies`, or all readers share its rate limits",
                "X-Forwarded-For was ignored"
            ),
            Warning::MissingExtra => tracing::warn!(
                help = "use the pack from the build that is published",
                "a reader asked for an extra that the pack lacks"
            ),
            Warning::CoachSpent => tracing::warn!(
                help = "raise `daily_tokens`, or wait for midnight UTC",
                "a question did not fit today's spending cap"
            ),
        }
    }

    fn is_due(&self, warning: &Warning) -> bool {
        let mut given = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let due = given.get(&discriminant(warning)).is_none_or(|last| last.elapsed() >= PAUSE);
        if due {
            given.insert(discriminant(warning), Instant::now());
        }
        due
    }
}
