//! Putting the native host together, and finding its home.

use std::env;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use etcetera::{AppStrategy, AppStrategyArgs};

use super::clock::{SystemClock, SystemEntropy};
use super::disk::Disk;
use super::frontends::WindowProgram;
use super::network::Tcp;
use super::pool::Threads;
use super::tbp::Programs;
use crate::host::services::Host;
use crate::host::task::Waker;

const SETTINGS: &str = "settings.toml";

/// The host whose home is `SWEEPSTACK_HOME`, or else the platform's usual places.
pub(crate) fn usual_host() -> Host {
    if let Some(home) = env::var_os("SWEEPSTACK_HOME").filter(|home| !home.is_empty()) {
        return host_at(Path::new(&home));
    }
    let name = AppStrategyArgs { app_name: "sweepstack".to_owned(), ..AppStrategyArgs::default() };
    match etcetera::choose_app_strategy(name) {
        Ok(places) => host(places.data_dir(), places.in_config_dir(SETTINGS)),
        Err(_) => host_at(Path::new(".sweepstack")),
    }
}

/// The host that keeps the settings and every game under `home`.
pub(crate) fn host_at(home: &Path) -> Host {
    let home = path::absolute(home).unwrap_or_else(|_| home.to_owned());
    let settings_path = home.join(SETTINGS);
    host(home, settings_path)
}

fn host(games_path: PathBuf, settings_path: PathBuf) -> Host {
    let waker = Waker::default();
    Host {
        storage: Arc::new(Disk),
        workers: Arc::new(Threads::new()),
        clock: Arc::new(SystemClock::new()),
        entropy: Arc::new(SystemEntropy),
        bots: Arc::new(Programs::new(waker.clone())),
        network: Arc::new(Tcp(waker.clone())),
        animator: Arc::new(WindowProgram),
        waker,
        user_path: env::home_dir().or_else(|| env::current_dir().ok()).unwrap_or_default(),
        games_path,
        settings_path,
    }
}
