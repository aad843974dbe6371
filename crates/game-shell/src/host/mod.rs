//! What the shell needs from the machine that it runs on: storage, workers, a clock, entropy,
//! other programs' bots, a network and an animator. Each is a trait. `native` implements them on an operating system,
//! `browser` for a web page, and `memory` on nothing at all. No layer between this one and the session
//! reaches past them.

mod animator;
mod bots;
pub(crate) mod browser;
mod clock;
mod job;
pub(crate) mod memory;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod native;
mod network;
mod queued;
mod runner;
mod services;
mod storage;
mod task;
mod workers;

pub(crate) use animator::Animator;
pub(crate) use bots::{BotAnswer, Forfeit, OutsideBot};
pub(crate) use clock::{Clock, Uptime};
pub(crate) use job::{Job, Worker};
#[cfg(test)]
pub(crate) use network::Network;
pub(crate) use network::{Connection, Listener};
pub use queued::PackedJob;
pub(crate) use runner::{AnyJob, Runner};
pub(crate) use services::Host;
pub(crate) use storage::{
    EntryKind, FolderEntry, LockedFile, Stamp, Storage, lossy_string, refuse_stream, too_large,
};
pub(crate) use task::{Task, lock};
pub(crate) use workers::Queue;
