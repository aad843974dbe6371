//! The memory host as a whole, with its clock and its seeds.

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use game_core::Rng;
use game_core::blocks::engine::View;
use jiff::tz::TimeZone;

use super::storage::MemoryStorage;
use super::workers::InlineWorkers;
use crate::error::Error;
use crate::host::animator::Animator;
use crate::host::bots::{BotAnswer, Forfeit, OutsideBot, OutsideBots};
use crate::host::clock::{Clock, Entropy, Uptime};
use crate::host::network::{Network, NoNetwork};
use crate::host::services::Host;
use crate::host::task::{Task, Waker, lock};

/// Noon on 1 January 2025, in UTC.
const FIRST_DATE: u64 = 1_735_732_800_000;

/// A machine that several programs can be run on, in turn or at once.
#[derive(Clone)]
pub(crate) struct MemoryHost {
    pub(crate) storage: Arc<MemoryStorage>,
    pub(crate) workers: Arc<InlineWorkers>,
    pub(crate) clock: Arc<StillClock>,
    network: Arc<dyn Network>,
    seeds: Arc<Seeds>,
}

impl MemoryHost {
    pub(crate) fn new() -> Self {
        Self {
            storage: Arc::default(),
            workers: Arc::default(),
            clock: Arc::default(),
            network: Arc::new(NoNetwork),
            seeds: Arc::new(Seeds::from(0)),
        }
    }

    /// One on `network`, whose random numbers come from `seed`.
    #[cfg(test)]
    pub(crate) fn on_network(network: &super::MemoryNetwork, seed: u64) -> Self {
        Self { network: Arc::new(network.clone()), seeds: Arc::new(seed.into()), ..Self::new() }
    }

    /// The machine's services, for one program. Its home is the folder `home`.
    pub(crate) fn host(&self) -> Host {
        let waker = Waker::default();
        Host {
            storage: self.storage.clone(),
            workers: self.workers.clone(),
            clock: self.clock.clone(),
            entropy: self.seeds.clone(),
            bots: Arc::new(NoPrograms(waker.clone())),
            network: Arc::clone(&self.network),
            animator: Arc::new(NoPrograms(waker.clone())),
            waker,
            user_path: "home".into(),
            games_path: "home".into(),
            settings_path: "home/settings.toml".into(),
        }
    }
}

/// A clock that moves only when it is told to.
#[derive(Default)]
pub(crate) struct StillClock {
    since_first_date: Mutex<u64>,
    uptime: Mutex<Uptime>,
}

#[cfg(test)]
impl StillClock {
    pub(crate) fn move_date(&self, millis: u64) {
        *lock(&self.since_first_date) += millis;
    }

    /// Lets real time pass, which a program that is not woken meanwhile takes for a freeze.
    pub(crate) fn pass(&self, millis: u64) {
        lock(&self.uptime).total += millis;
    }

    /// Lets it pass as it does under a closed lid.
    pub(crate) fn sleep(&self, millis: u64) {
        self.pass(millis);
        lock(&self.uptime).asleep += millis;
    }
}

impl Clock for StillClock {
    fn date(&self) -> u64 {
        FIRST_DATE + *lock(&self.since_first_date)
    }

    fn zone(&self) -> TimeZone {
        TimeZone::UTC
    }

    fn uptime(&self) -> Uptime {
        *lock(&self.uptime)
    }
}

pub(in crate::host) struct Seeds(Mutex<Rng>);

impl From<u64> for Seeds {
    fn from(seed: u64) -> Self {
        Self(Mutex::new(Rng::new(seed)))
    }
}

impl Entropy for Seeds {
    fn seed(&self) -> u64 {
        lock(&self.0).next_u64()
    }
}

/// This machine has no other programs, so a bot forfeits at its first move.
pub(in crate::host) struct NoPrograms(pub(in crate::host) Waker);

impl OutsideBots for NoPrograms {
    fn check(&self, _: &str) -> Result<(), Error> {
        Ok(())
    }

    fn seat(&self, _: &str) -> Box<dyn OutsideBot> {
        Box::new(Self(self.0.clone()))
    }
}

impl Animator for NoPrograms {
    fn draw_gif(&self, _: &Path, gif: &Path) -> Result<(), Error> {
        Err(Error::file("draw", gif, "this machine has no painter"))
    }
}

impl OutsideBot for NoPrograms {
    fn choose(&mut self, _: View, _: Duration) -> Task<BotAnswer> {
        let (task, reply) = Task::with_reply(&self.0);
        reply.send(Err(Forfeit::NotStarted(io::ErrorKind::Unsupported.to_string())));
        task
    }
}
