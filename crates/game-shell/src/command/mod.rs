//! The command line as plain values: the arguments, the files that they name, the start that they
//! ask for, and the JSON of a game. It knows no screen, and runs no tool.

#![cfg_attr(
    target_family = "wasm",
    expect(dead_code, unused_imports, reason = "only native programs have the tools")
)]

mod arguments;
mod blocks;
mod board;
pub(crate) mod document;
pub(crate) mod facts;
mod friends;
mod mines;
mod outputs;
mod query;
pub(crate) mod set_up;
mod start;
pub(crate) mod tools;
mod train;

pub(crate) use arguments::{Arguments, Command, Options};
#[cfg(test)]
pub(crate) use board::{BoardArgs, GradeName};
pub(crate) use mines::MinesArgs;
pub(crate) use outputs::check_outputs;
pub(crate) use query::arguments_of_query;
pub(crate) use start::Start;
pub(crate) use train::TrainTool;
