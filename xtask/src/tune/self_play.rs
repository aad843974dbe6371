//! A bot that keeps a record of its turns, and makes them into examples.

use std::fmt;

use game_core::Rng;
use game_core::blocks::engine::tuning::{self, DISCOUNT, LOSS, PAR, Weights};
use game_core::blocks::engine::{Bot, Choice};
use game_core::blocks::{Clear, Spin};

use super::game::{Player, Side};
use super::network::Example;

/// How much of a position's worth is taken from what really followed, and not from the search.
/// The search knows nothing of the garbage to come, and what followed is partly luck.
const OUTCOME_SHARE: f32 = 0.5;

/// One placement.
struct Turn {
    /// What the search thought of the position before it.
    estimate: f32,
    /// Its credit, unless it was an experiment.
    credit: Option<f32>,
    /// The position after it, and that position's mirror image.
    facts: Option<[Vec<u16>; 2]>,
}

pub(super) struct TrainingBot {
    bot: Bot,
    steps: u32,
    /// How often in a hundred pieces it tries a placement that only looks good. Without that, it
    /// would never learn what is wrong with the positions that its search turns down.
    experiment_percent: u32,
    rng: Rng,
    turns: Vec<Turn>,
    lost: bool,
    pub(super) totals: Totals,
}

impl TrainingBot {
    pub(super) fn new(weights: &Weights, steps: u32, experiment_percent: u32, seed: u64) -> Self {
        let bot = Bot::with_weights(weights.clone());
        let rng = Rng::new(seed);
        Self {
            bot,
            steps,
            experiment_percent,
            rng,
            turns: Vec::new(),
            lost: false,
            totals: Totals::default(),
        }
    }

    fn place(&mut self, side: &mut Side) -> Option<u8> {
        const EXPERIMENTS_AMONG: u32 = 5;
        self.bot.see(&side.view);
        let mut experiment: Option<Choice> = None;
        if self.rng.below(100) < self.experiment_percent {
            let among = 1 + self.rng.below(2 * EXPERIMENTS_AMONG);
            experiment = self.bot.choices().get(self.rng.below(among) as usize).copied();
        }
        self.bot.think(self.steps);
        let best = *self.bot.choices().first()?;
        let placement = experiment.unwrap_or(best).placement;
        let clear = side.play(placement)?;
        self.totals.count(clear);
        self.turns.push(Turn {
            estimate: best.worth.max(LOSS),
            credit: (placement == best.placement).then(|| tuning::credit(clear)),
            facts: tuning::facts(&side.view),
        });
        Some(side.exchange_garbage(clear))
    }

    /// Works back from the end of the game to the worth of each position.
    pub(super) fn examples(self) -> Vec<Example> {
        let mut examples = Vec::new();
        let mut future = self.lost.then_some(LOSS);
        for turn in self.turns.into_iter().rev() {
            if let Some((facts, worth)) = turn.facts.zip(future) {
                examples.extend(facts.map(|facts| Example { facts, worth }));
            }
            let real =
                turn.credit.zip(future).map(|(credit, worth)| credit - PAR + DISCOUNT * worth);
            future = Some(
                turn.estimate + real.map_or(0.0, |real| OUTCOME_SHARE * (real - turn.estimate)),
            );
        }
        examples
    }
}

impl Player for TrainingBot {
    fn turn(&mut self, side: &mut Side) -> Option<u8> {
        let sent = self.place(side);
        self.lost = sent.is_none();
        self.totals.losses += u64::from(self.lost);
        sent
    }
}

/// What a player has done.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub(super) pieces: u64,
    attack: u64,
    spins: u64,
    quads: u64,
    long_combos: u64,
    perfect_clears: u64,
    losses: u64,
}

impl Totals {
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

impl fmt::Display for Totals {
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
