//! All that calls the browser. `page` is the loop, `events` feeds it, and `start` is what the scripts call.

mod database;
mod display;
mod dom;
mod events;
mod history;
mod page;
mod reader;
mod saving;
mod speaker;
mod start;
mod tabs;
mod transfer;
mod workers;

pub use start::{records, run_job, start};
