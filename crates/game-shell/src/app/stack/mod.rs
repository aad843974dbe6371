//! The stack of screens: following where the top one leads, giving it input, and drawing it.

mod drawing;
mod input;
mod screens;

pub(crate) use screens::App;
