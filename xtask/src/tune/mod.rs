//! Trains the weights of the bot and of the digger, and tries them out.

mod cheese;
mod dig;
pub(crate) mod game;
mod network;
mod self_play;
mod weights_file;

use std::path::PathBuf;

use anyhow::Result;
use game_core::Rng;
use game_core::blocks::engine::tuning::Weights;
use network::{Example, Memory, Network};
use self_play::{Totals, TrainingBot};
use weights_file::read;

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
    /// Make the digger's weights; the defaults make those that come with the game
    Dig(dig::DigTraining),
    /// Let the digger race through 100 rows of garbage
    Race {
        weights: PathBuf,
        #[arg(long, default_value_t = 100)]
        games: u64,
        /// Steps of thought for each piece
        #[arg(long, default_value_t = 100)]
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
        Tune::Dig(training) => training.run(),
        Tune::Race { weights, games, steps } => {
            println!("{}", dig::races(&read(&weights)?, games, steps));
            Ok(())
        }
        Tune::Compare { first, second, games, steps } => {
            compare(&[read(&first)?, read(&second)?], games, steps);
            Ok(())
        }
    }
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
        let mut memory = Memory::new(memory_size);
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
                    memory.add(example, &mut rng);
                }
                for _ in 0..count {
                    let example = memory.any(&mut rng);
                    squares += f64::from(network.learn(example, rate)).powi(2);
                }
                updates += count;
                weights = network.averaged_weights(0.2)?;
            }
            println!("error {:.2}, {totals}", (squares / updates as f64).sqrt());
            weights_file::write(&self.out, &weights)?;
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
