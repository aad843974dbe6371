//! What every Sweepstack frontend shares: the screens, the command line and the stored games.
//!
//! A frontend only translates. It turns its platform's events into [`input::Input`], paints each
//! [`scene::Scene`], and knows no screen and no game. Implement [`Frontend`], hand it to [`main`], and
//! name the program `sweepstack-NAME`; then `sweepstack --ui NAME` launches it.
//!
//! ```no_run
//! use std::time::Instant;
//!
//! use game_shell::input::Input;
//! use game_shell::scene::Viewport;
//! use game_shell::{Capabilities, Frontend, FrontendError, Session};
//!
//! /// Describes the first screen, and leaves.
//! struct Glance;
//!
//! impl Frontend for Glance {
//!     fn name(&self) -> &'static str {
//!         "glance"
//!     }
//!
//!     fn capabilities(&self) -> Capabilities {
//!         Capabilities::default()
//!     }
//!
//!     fn run(&mut self, session: &mut Session) -> Result<(), FrontendError> {
//!         session.input(Instant::now(), Input::Resize(Viewport::characters(80, 24)));
//!         println!("{:#?}", session.scene());
//!         Ok(())
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     game_shell::main(Glance)
//! }
//! ```

mod app;
mod capabilities;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod command;
mod error;
mod film;
mod format;
mod frontend;
mod games;
mod host;
pub mod input;
mod library;
mod link;
pub mod scene;
mod session;
mod settings;
mod ui;

pub use capabilities::Capabilities;
#[cfg(not(target_family = "wasm"))]
pub use cli::{command, main};
pub use error::Error;
pub use film::{Film, Picture};
pub use frontend::{Frontend, FrontendError};
pub use session::Session;

/// Writing a file whole or not at all, for Sweepstack's own window. It is not a stable interface.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod disk {
    pub use crate::host::native::disk::{check_replaceable, replace};
}

/// What Sweepstack's own web page is built on. It is not a stable interface.
#[doc(hidden)]
pub mod browser {
    pub use crate::host::PackedJob;
    pub use crate::host::browser::{BrowserHost, FileChange, JobWorker};
    pub use crate::session::{PageSession, outline_of};
    pub use crate::ui::{ItemKind, Outline, OutlineItem};
}
