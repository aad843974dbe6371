//! The screens joined to a host, as a frontend drives them. Below this layer, time is milliseconds.

mod first_screen;
mod page;
mod run;
#[cfg(test)]
mod tests;
mod timeline;
mod window_size;

pub use page::{PageSession, outline_of};
pub use run::Session;
