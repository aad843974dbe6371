//! The host on an operating system: real files, threads, clocks and processes.

mod clock;
mod console;
pub(crate) mod disk;
mod frontends;
mod machine;
mod pool;
pub(crate) mod signals;
pub(crate) mod tbp;
#[cfg(unix)]
mod unix;

pub(crate) use frontends::find_frontend;
pub(crate) use machine::{host_at, usual_host};
pub(crate) use pool::{in_halves, run_here};
