//! A host that keeps everything in memory and has no threads. What it does depends on nothing outside.

mod machine;
#[cfg(test)]
mod network;
mod storage;
mod workers;

pub(crate) use machine::MemoryHost;
pub(super) use machine::{NoPrograms, Seeds};
#[cfg(test)]
pub(crate) use network::MemoryNetwork;
#[cfg(test)]
pub(crate) use storage::Condition;
pub(super) use storage::MemoryStorage;
