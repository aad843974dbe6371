//! The host on an operating system: real files, threads, clocks and processes.

mod clock;
mod console;
pub(crate) mod disk;
mod frontends;
mod machine;
mod network;
mod pool;
pub(crate) mod signals;
pub(crate) mod tbp;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(crate) use frontends::find_frontend;
pub(crate) use machine::{host_at, usual_host};
pub(crate) use pool::run_here;
