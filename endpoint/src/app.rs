use std::sync::Arc;

use tokio::sync::watch;

use crate::accounts::Hasher;
use crate::clock::Clock;
use crate::coach::Upstream;
use crate::config::Config;
use crate::database::Database;
use crate::metrics::Metrics;
use crate::pack::Pack;

/// What every request can reach.
pub(crate) struct App {
    pub config: Config,
    pub pack: Pack,
    pub database: Database,
    pub clock: Clock,
    pub hasher: Hasher,
    pub coach: Option<Upstream>,
    pub metrics: Metrics,
    /// Turns true when a shutdown can wait no longer for replies to end.
    pub out_of_time: watch::Sender<bool>,
}

pub(crate) type Shared = Arc<App>;
