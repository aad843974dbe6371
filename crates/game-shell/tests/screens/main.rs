//! The screens, driven through a session on a clock that the test sets.

#![cfg(test)]

mod blocks;
mod coach;
mod menus;
mod mines;
mod play;
mod rig;
mod viewer;
