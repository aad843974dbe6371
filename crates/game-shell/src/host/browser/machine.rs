//! The browser's host as a whole, with its clock.

use std::path::Path;
use std::sync::Arc;

use jiff::tz::TimeZone;
use web_time::{Instant, SystemTime};

use super::workers::WaitingWork;
use crate::host::clock::{Clock, Uptime};
use crate::host::memory::{MemoryStorage, NoPrograms, Seeds};
use crate::host::network::NoNetwork;
use crate::host::queued::PackedJob;
use crate::host::services::Host;
use crate::host::task::Waker;

/// The folder that is kept. Its name is in the key of every file in the database, so it never changes.
pub(super) const HOME: &str = "sweepstack";
/// The folder of what the player has dropped or chosen, which lasts as long as the page.
pub(super) const RECEIVED: &str = "received";

/// What a page gives a session to run on. Its clones share everything.
#[derive(Clone)]
pub struct BrowserHost {
    pub(crate) host: Host,
    pub(super) storage: Arc<MemoryStorage>,
    work: Arc<WaitingWork>,
}

impl BrowserHost {
    /// A host with no files. `zone` is a name such as `Europe/Paris`, and `entropy` a random number.
    pub fn new(zone: &str, entropy: u64) -> Self {
        let storage = Arc::new(MemoryStorage::default());
        let work = Arc::new(WaitingWork::default());
        let waker = Waker::default();
        let zone = TimeZone::get(zone).unwrap_or(TimeZone::UTC);
        let host = Host {
            storage: storage.clone(),
            workers: work.clone(),
            clock: Arc::new(PageClock { start: Instant::now(), zone }),
            entropy: Arc::new(Seeds::from(entropy)),
            bots: Arc::new(NoPrograms(waker.clone())),
            network: Arc::new(NoNetwork),
            animator: Arc::new(NoPrograms(waker.clone())),
            waker,
            user_path: RECEIVED.into(),
            games_path: HOME.into(),
            settings_path: Path::new(HOME).join("settings.toml"),
        };
        Self { host, storage, work }
    }

    /// The oldest job that is still wanted, for a worker.
    pub fn take_job(&self) -> Option<PackedJob> {
        self.work.take_job()
    }

    /// Does the work on the stored games that was put off so as not to hold up a frame. Call it after
    /// each frame, and after a job has been answered or dropped.
    pub fn do_waiting_work(&self) {
        self.work.run();
    }
}

struct PageClock {
    start: Instant,
    zone: TimeZone,
}

impl Clock for PageClock {
    fn date(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
    }

    fn zone(&self) -> TimeZone {
        self.zone.clone()
    }

    fn uptime(&self) -> Uptime {
        Uptime { total: self.start.elapsed().as_millis() as u64, asleep: 0 }
    }
}
