//! A host that keeps everything in memory and has no threads. What it does depends on nothing outside.

mod machine;
mod storage;
mod workers;

pub(crate) use machine::MemoryHost;
#[cfg(test)]
pub(crate) use storage::Condition;
