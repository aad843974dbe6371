//! Both programs for Windows, under Wine. `cargo xtask wine` builds them and runs these.

mod desktop;
mod input;
mod sharing;
mod terminal;

use end_to_end::{Desktop, Home, eventually};
use serde_json::Value;

fn desktop() -> Desktop {
    Desktop::start().expect("`cargo xtask wine` has found Xvfb")
}

/// Waits until another copy of the program lists one game, which has `value` as its `figure`.
#[track_caller]
fn wait_for_record(home: &Home, figure: &str, value: impl Into<Value>) -> Value {
    let value = value.into();
    eventually(&format!("a game whose {figure} is {value}"), || {
        let [game] = home.json(&["records"]).try_into().ok()?;
        (game[figure] == value).then_some(game)
    })
}
