//! A bot that takes notes as it plays, and turns them into examples.

use std::fmt;

use game_core::Rng;
use game_core::blocks::engine::tuning::{self, DISCOUNT, LOSS, PAR, Weights};
use game_core::blocks::engine::{Bot, Choice};
use game_core::blocks::{Clear, Spin};

use super::game::{Player, Side};
use super::learner::Example;

/// How much of a position's worth is taken from what really followed, and not from the search.
/// The search knows nothing of the garbage to come, and what followed is partly luck.
const HINDSIGHT: f32 = 0.5;

/// One placement.
struct Note {
    /// What the search thought of the position before it.
    foreseen: f32,
    /// Its credit, unless it was an experiment.
    credit: Option<f32>,
    /// The position after it, and that position's mirror image.
    facts: Option<[Vec<u16>; 2]>,
}

pub(super) struct Pupil {
    bot: Bot,
    steps: u32,
    /// How often in a hundred pieces it tries a placement that only looks good. Without that, it
    /// would never learn what is wrong with the positions that its search turns down.
    curiosity: u32,
    rng: Rng,
    notes: Vec<Note>,
    lost: bool,
    pub(super) tally: Tally,
}

impl Pupil {
    pub(super) fn new(weights: &Weights, steps: u32, curiosity: u32, seed: u64) -> Self {
        let (bot, rng) = (Bot::with_weights(weights.clone()), Rng::new(seed));
        Self { bot, steps, curiosity, rng, notes: Vec::new(), lost: false, tally: Tally::default() }
    }

    fn place(&mut self, side: &mut Side) -> Option<u8> {
        const EXPERIMENTS_AMONG: u32 = 5;
        self.bot.see(&side.view);
        let mut experiment: Option<Choice> = None;
        if self.rng.below(100) < self.curiosity {
            let among = 1 + self.rng.below(2 * EXPERIMENTS_AMONG);
            experiment = self.bot.choices().get(self.rng.below(among) as usize).copied();
        }
        self.bot.think(self.steps);
        let best = *self.bot.choices().first()?;
        let placement = experiment.unwrap_or(best).placement;
        let clear = side.play(placement)?;
        self.tally.count(clear);
        self.notes.push(Note {
            foreseen: best.worth.max(LOSS),
            credit: (placement == best.placement).then(|| tuning::credit(clear)),
            facts: tuning::facts(&side.view),
        });
        Some(side.settle(clear))
    }

    /// Works back from the end of the game to the worth of each position.
    pub(super) fn examples(self) -> Vec<Example> {
        let mut examples = Vec::new();
        let mut future = self.lost.then_some(LOSS);
        for note in self.notes.into_iter().rev() {
            if let Some((facts, worth)) = note.facts.zip(future) {
                examples.extend(facts.map(|facts| Example { facts, worth }));
            }
            let real =
                note.credit.zip(future).map(|(credit, worth)| credit - PAR + DISCOUNT * worth);
            future =
                Some(note.foreseen + real.map_or(0.0, |real| HINDSIGHT * (real - note.foreseen)));
        }
        examples
    }
}

impl Player for Pupil {
    fn turn(&mut self, side: &mut Side) -> Option<u8> {
        let sent = self.place(side);
        self.lost = sent.is_none();
        self.tally.losses += u64::from(self.lost);
        sent
    }
}

/// What a player has done.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) pieces: u64,
    attack: u64,
    spins: u64,
    quads: u64,
    long_combos: u64,
    perfect_clears: u64,
    losses: u64,
}

impl Tally {
    fn count(&mut self, clear: Clear) {
        self.pieces += 1;
        self.attack += u64::from(clear.attack());
        self.spins += u64::from(clear.spin == Spin::Full && clear.lines > 1);
        self.quads += u64::from(clear.lines == 4);
        self.long_combos += u64::from(clear.combo == 5);
        self.perfect_clears += u64::from(clear.perfect);
    }

    pub(super) fn add(&mut self, other: Self) {
        self.pieces += other.pieces;
        self.attack += other.attack;
        self.spins += other.spins;
        self.quads += other.quads;
        self.long_combos += other.long_combos;
        self.perfect_clears += other.perfect_clears;
        self.losses += other.losses;
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rate = |count| 1000.0 * count as f64 / self.pieces as f64;
        write!(
            f,
            "in 1000 pieces: {:.0} lines sent, {:.0} T-spins, {:.0} quads, {:.1} long combos, {:.1} perfect clears, {:.2} losses",
            rate(self.attack),
            rate(self.spins),
            rate(self.quads),
            rate(self.long_combos),
            rate(self.perfect_clears),
            rate(self.losses),
        )
    }
}
