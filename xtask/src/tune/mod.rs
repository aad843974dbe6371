//! Trains the bot's weights by self-play, and tries one set of weights against another.

pub(crate) mod game;
mod network;
mod self_play;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use game_core::Rng;
use game_core::blocks::engine::tuning::Weights;
use network::{Example, Network};
use self_play::{Totals, TrainingBot};

const GAME_PIECES: u32 = 400;

#[derive(clap::Subcommand)]
pub(crate) enum Tune {
    /// Improve weights by self-play
    Train(Training),
    /// Play two sets of weights against each other, and each alone
    Compare {
        first: PathBuf,
        second: PathBuf,
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// Steps of thought for each piece
        #[arg(long, default_value_t = 50)]
        steps: u32,
    },
}

#[derive(clap::Args)]
pub(crate) struct Training {
    /// Where to write the weights
    out: PathBuf,
    /// The weights to start from, instead of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many pieces to play
    #[arg(long, default_value_t = 1_000_000)]
    pieces: u64,
    /// Steps of thought for each piece
    #[arg(long, default_value_t = 15)]
    steps: u32,
    /// The learning rate at the start; it falls to a tenth
    #[arg(long, default_value_t = 1e-4)]
    rate: f32,
    /// How often each example is learnt from
    #[arg(long, default_value_t = 6)]
    repeats: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(tune: Tune) -> Result<()> {
    match tune {
        Tune::Train(training) => training.run(),
        Tune::Compare { first, second, games, steps } => {
            compare(&[read(&first)?, read(&second)?], games, steps);
            Ok(())
        }
    }
}

fn read(path: &Path) -> Result<Weights> {
    let bytes = fs::read(path).with_context(|| format!("could not read {}", path.display()))?;
    Weights::from_bytes(bytes)
        .with_context(|| format!("{} does not fit this bot's facts", path.display()))
}

impl Training {
    fn run(&self) -> Result<()> {
        const REPORTS: u64 = 10;
        const ROUND_EXAMPLES: usize = 4000;
        let memory_size = (self.pieces as usize / 10).clamp(ROUND_EXAMPLES, 300_000);
        let mut rng = Rng::new(self.seed);
        let mut network = match &self.from {
            Some(path) => Network::from_weights(&read(path)?),
            None => Network::random(&mut rng),
        };
        let mut weights = network.averaged_weights(1.0)?;
        let mut memory: Vec<Example> = Vec::new();
        for report in 0..REPORTS {
            let rate = self.rate * (REPORTS - report) as f32 / REPORTS as f32;
            let mut totals = Totals::default();
            let mut squares = 0.0;
            let mut updates = 0;
            while totals.pieces <= self.pieces / REPORTS {
                let mut fresh = Vec::new();
                while fresh.len() < ROUND_EXAMPLES {
                    self.play(&weights, &mut rng, &mut totals, &mut fresh);
                }
                let count = fresh.len() * self.repeats;
                // Only differences matter, and pinning the mean keeps a loss equally bad at any skill.
                let mean = fresh.iter().map(|it| it.worth).sum::<f32>() / fresh.len() as f32;
                for mut example in fresh {
                    example.worth -= mean;
                    if memory.len() < memory_size {
                        memory.push(example);
                    } else {
                        memory[rng.below(memory_size as u32) as usize] = example;
                    }
                }
                for _ in 0..count {
                    let example = &memory[rng.below(memory.len() as u32) as usize];
                    squares += f64::from(network.learn(example, rate)).powi(2);
                }
                updates += count;
                weights = network.averaged_weights(0.2)?;
            }
            println!("error {:.2}, {totals}", (squares / updates as f64).sqrt());
            fs::write(&self.out, weights.as_bytes())
                .with_context(|| format!("could not write {}", self.out.display()))?;
        }
        Ok(())
    }

    /// Plays one game, under anything from no garbage to all that an equal sends.
    fn play(
        &self,
        weights: &Weights,
        rng: &mut Rng,
        totals: &mut Totals,
        examples: &mut Vec<Example>,
    ) {
        let pressure = [0, 50, 100, 100][rng.below(4) as usize];
        let mut bots = [1, 6].map(|experiment_percent| {
            TrainingBot::new(weights, self.steps, experiment_percent, rng.next_u64())
        });
        game::duel(&mut bots, [rng.next_u64(), rng.next_u64()], GAME_PIECES / 2, pressure);
        for bot in bots {
            totals.add(bot.totals);
            examples.extend(bot.examples());
        }
    }
}

fn compare(weights: &[Weights; 2], games: u64, steps: u32) {
    for (name, pressure, games) in [("alone", 0, games.div_ceil(4)), ("in versus", 100, games)] {
        let mut points = 0.0;
        let mut totals = [Totals::default(); 2];
        for seed in 0..games {
            let mut bots =
                weights.each_ref().map(|weights| TrainingBot::new(weights, steps, 0, seed));
            points += game::duel(&mut bots, [seed; 2], GAME_PIECES, pressure);
            totals[0].add(bots[0].totals);
            totals[1].add(bots[1].totals);
        }
        println!(
            "{name}, the first took {points} of {games} points\n  {}\n  {}",
            totals[0], totals[1]
        );
    }
}
