//! This replica's counters, in Prometheus's text format.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const BUCKET_SECONDS: [f64; 8] = [0.001, 0.005, 0.025, 0.1, 0.25, 1.0, 5.0, f64::INFINITY];

#[derive(Default)]
pub(crate) struct Metrics(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    requests: BTreeMap<(String, u16), u64>,
    within_bucket: [u64; BUCKET_SECONDS.len()],
    seconds: f64,
    ledger_entries: BTreeMap<&'static str, u64>,
    coach_replies: BTreeMap<String, u64>,
    coach_tokens: i64,
}

impl Metrics {
    pub fn request(&self, route: &str, status: u16, time: Duration) {
        let mut counts = self.counts();
        *counts.requests.entry((route.into(), status)).or_default() += 1;
        counts.seconds += time.as_secs_f64();
        for (count, limit) in counts.within_bucket.iter_mut().zip(BUCKET_SECONDS) {
            *count += u64::from(time.as_secs_f64() <= limit);
        }
    }

    pub fn ledger_entry(&self, kind: &'static str) {
        *self.counts().ledger_entries.entry(kind).or_default() += 1;
    }

    pub fn coach_reply(&self, outcome: &str, tokens: i64) {
        let mut counts = self.counts();
        *counts.coach_replies.entry(outcome.into()).or_default() += 1;
        counts.coach_tokens += tokens;
    }

    pub fn render(&self) -> String {
        let counts = self.counts();
        let mut text = String::new();
        let mut family = |name: &str, kind: &str, samples: Vec<String>| {
            let _ = writeln!(text, "# TYPE patternbook_{name} {kind}");
            for sample in samples {
                let _ = writeln!(text, "patternbook_{name}{sample}");
            }
        };

        let requests = (counts.requests.iter())
            .map(|((route, status), n)| format!("{{route=\"{route}\",status=\"{status}\"}} {n}"));
        family("requests_total", "counter", requests.collect());

        let buckets = BUCKET_SECONDS
            .iter()
            .zip(counts.within_bucket)
            .map(|(limit, n)| format!("_bucket{{le=\"{}\"}} {n}", limit.to_string().replace("inf", "+Inf")));
        let totals = [format!("_sum {}", counts.seconds), format!("_count {}", counts.requests.values().sum::<u64>())];
        family("request_seconds", "histogram", buckets.chain(totals).collect());

        let entries = counts.ledger_entries.iter().map(|(kind, n)| format!("{{kind=\"{kind}\"}} {n}"));
        family("ledger_entries_total", "counter", entries.collect());

        let replies = counts.coach_replies.iter().map(|(outcome, n)| format!("{{outcome=\"{outcome}\"}} {n}"));
        family("coach_replies_total", "counter", replies.collect());
        family("coach_tokens_total", "counter", vec![format!(" {}", counts.coach_tokens)]);
        text
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
