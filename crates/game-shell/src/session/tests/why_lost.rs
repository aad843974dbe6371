//! "Why you lost" in the records.

use game_core::Recorder;
use game_core::mines::{Action, Cell, Config, Layout, Mines};

use super::rig::{Machine, Rig};
use crate::host::Queue;
use crate::host::memory::Condition;

const CACHE: &str = "losses-mines";

/// Each is a board, and the cells that are opened on it.
type Loss = (&'static str, &'static [(u16, u16)]);
const CERTAIN_MINE: Loss = (".*.*.\n.....\n.....", &[(0, 2), (1, 0)]);
const BAD_LUCK: Loss = ("*..*.\n.....\n.....", &[(0, 2), (2, 0), (0, 0)]);
const BEFORE_OPENING: Loss = (".*.*.\n.....\n.....", &[(0, 0), (1, 0)]);

/// A home with so many of each loss, the oldest first.
fn home_with(losses: &[(usize, Loss)]) -> Machine {
    let machine = Machine::new();
    let games = losses.iter().flat_map(|&(count, loss)| std::iter::repeat_n(loss, count));
    for (number, (rows, cells)) in (1..).zip(games) {
        let layout: Layout = rows.parse().unwrap();
        let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), number);
        recorder.notes_mut().started = number;
        recorder.play(0, Action::Lay(layout));
        for &(x, y) in cells {
            recorder.play(0, Action::Open(Cell::new(x, y)));
        }
        machine.put(&format!("replays/{number}.sweep"), &recorder.replay().to_bytes());
    }
    machine
}

fn card(machine: &Machine) -> Rig {
    let mut rig = machine.run("");
    rig.press("R W");
    rig
}

#[test]
fn the_last_hundred_losses_after_an_opening_are_counted() {
    let machine = home_with(&[(50, BAD_LUCK), (62, CERTAIN_MINE), (30, BEFORE_OPENING)]);
    card(&machine)
        .shows("Opened a certain mine 62% Bad luck 38%")
        .shows("62 of them were yours to save.")
        .shows("most often was a 1-2-1.");
}

#[test]
fn the_card_says_when_it_is_still_at_work() {
    let machine = home_with(&[(1, BEFORE_OPENING)]);
    machine.0.workers.hold(Some(Queue::Reviews));
    let mut rig = card(&machine);
    rig.shows("Looking through your lost games");
    machine.0.workers.release();
    rig.settle().shows("No loss to learn from yet.");
}

#[test]
fn the_cache_goes_by_content_and_is_made_again_if_damaged() {
    let machine = home_with(&[(1, CERTAIN_MINE)]);
    card(&machine).shows("Opened a certain mine 100%");
    let cache = machine.read(CACHE);
    machine.put(CACHE, &cache[..cache.len() - 1]);
    card(&machine).shows("Opened a certain mine 100%");
    assert_eq!(machine.read(CACHE), cache);

    let other = home_with(&[(1, BAD_LUCK)]);
    card(other.put(CACHE, &cache)).shows("Bad luck 100%").shows("No mistake was found.");
    assert!(other.read(CACHE).len() > cache.len());
}

#[test]
fn a_disk_that_takes_no_cache_costs_only_time() {
    let machine = home_with(&[(1, CERTAIN_MINE)]);
    machine.0.storage.set_condition(Condition::ReadOnly);
    card(&machine).shows("It was yours to save.").lacks("cannot");
}
