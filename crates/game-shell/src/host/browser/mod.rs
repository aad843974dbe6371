//! The host of a web page, which has one thread and may never wait. Its files are in memory. The page
//! carries their changes to its database and jobs to its workers, so nothing here calls a browser.

mod files;
mod machine;
mod workers;

pub use files::FileChange;
pub use machine::BrowserHost;
pub use workers::JobWorker;
