//! A host and a guest, each on a machine of their own.

use game_core::duel::Duel;
use game_core::replay::Replay;

use crate::host::memory::{MemoryHost, MemoryNetwork};
use crate::session::tests::rig::{Machine, Rig};

const STEP: u64 = 25;
/// That before a round, with a little to spare.
pub(super) const COUNTDOWN: u64 = 3200;

pub(super) struct Pair {
    pub(super) network: MemoryNetwork,
    pub(super) ada: Rig,
    pub(super) bo: Rig,
}

impl Pair {
    /// Ada hosts `game` over a link of 200 ms there and back. Both are in the lobby.
    pub(super) fn meet(game: &str) -> Self {
        Self::meet_on(&MemoryNetwork::new(1, (100, 100)), 1, game)
    }

    pub(super) fn meet_on(network: &MemoryNetwork, seed: u64, game: &str) -> Self {
        let machine = |number| Machine(MemoryHost::on_network(network, 2 * seed + number));
        let ada = machine(0).run(&format!("host {game} --port 4000 --code K7M2 --name Ada"));
        let bo = machine(1).run("join here:4000/K7M2 --name Bo");
        let mut pair = Self { network: network.clone(), ada, bo };
        pair.until_both_show("not ready");
        pair
    }

    pub(super) fn both(&mut self) -> [&mut Rig; 2] {
        [&mut self.ada, &mut self.bo]
    }

    pub(super) fn pass(&mut self, millis: u64) -> &mut Self {
        let mut left = millis;
        while left > 0 {
            let step = left.min(STEP);
            left -= step;
            self.network.pass(step);
            self.ada.wait(step);
            self.bo.wait(step);
        }
        self
    }

    #[track_caller]
    pub(super) fn until_both(&mut self, holds: impl Fn(&str) -> bool) -> &mut Self {
        for _ in 0..600 {
            if holds(&self.ada.words()) && holds(&self.bo.words()) {
                return self;
            }
            self.pass(100);
        }
        panic!("it never came to pass:\n{}\n{}", self.ada.words(), self.bo.words());
    }

    #[track_caller]
    pub(super) fn until_both_show(&mut self, words: &str) -> &mut Self {
        self.until_both(|shown| shown.contains(words))
    }

    /// Both get ready, and wait until the round runs.
    #[track_caller]
    pub(super) fn start_round(&mut self) -> &mut Self {
        self.pass(1000);
        for side in self.both() {
            side.press("Enter");
        }
        self.until_both(|shown| !shown.contains("Waiting for"));
        self.pass(COUNTDOWN)
    }

    /// Quits both, and reads their rounds.
    pub(super) fn rounds<G: Duel>(self) -> [Vec<Replay<G>>; 2] {
        [self.ada.ended_games(), self.bo.ended_games()]
    }
}

/// Drops pieces until the well is full.
pub(super) fn top_out(rig: &mut Rig) {
    rig.press(&"Space ".repeat(20));
}
