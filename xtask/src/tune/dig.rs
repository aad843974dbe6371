//! Trains the digger's weights from nothing, by fitting them to what its own search finds.
//!
//! The network judges the ends of lines, beyond which no piece is known. So each example is such an
//! end, and is searched with pieces that are dealt afresh: those that led to it would flatter it.

use std::path::PathBuf;
use std::thread;

use anyhow::{Result, anyhow};
use game_core::Rng;
use game_core::blocks::engine::Digger;
use game_core::blocks::engine::dig_tuning::{self, Weights};

use super::cheese::Cheese;
use super::network::{Example, Memory, Network};
use super::weights_file;

/// It is fixed, so that the weights are the same however many cores there are.
const THREADS: usize = 2;
const REPORTS: usize = 10;
const ROUND_EXAMPLES: usize = 4000;
const REPEATS: usize = 4;
/// The stack is given up at this height.
const HOPELESS: usize = 19;

#[derive(clap::Args)]
pub(crate) struct DigTraining {
    /// Where to write the weights
    out: PathBuf,
    /// How many positions to search
    #[arg(long, default_value_t = 800_000)]
    examples: usize,
    /// Steps of thought for each
    #[arg(long, default_value_t = 40)]
    steps: u32,
    /// The learning rate at the start; it falls to a tenth
    #[arg(long, default_value_t = 1e-3)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl DigTraining {
    pub(super) fn run(&self) -> Result<()> {
        let memory_size = (self.examples / 10).max(ROUND_EXAMPLES);
        let mut rng = Rng::new(self.seed);
        let mut network = Network::random(&mut rng);
        let mut weights: Weights = network.averaged_weights(1.0)?;
        let mut memory = Memory::new(memory_size);
        for report in 0..REPORTS {
            let rate = self.rate * (REPORTS - report) as f32 / REPORTS as f32;
            for _ in 0..(self.examples / REPORTS).div_ceil(ROUND_EXAMPLES) {
                for example in self.round(&Digger::with_weights(weights), &mut rng)? {
                    memory.add(example, &mut rng);
                }
                for _ in 0..ROUND_EXAMPLES * REPEATS {
                    network.learn(memory.any(&mut rng), rate);
                }
                weights = network.averaged_weights(0.2)?;
            }
            println!("{}", races(&weights, 20, self.steps));
            weights_file::write(&self.out, &weights)?;
        }
        Ok(())
    }

    fn round(&self, digger: &Digger, rng: &mut Rng) -> Result<Vec<Example>> {
        let search = |seed| {
            let mut rng = Rng::new(seed);
            let mut examples = Vec::new();
            while examples.len() < ROUND_EXAMPLES / THREADS {
                self.dig_one_well(digger, &mut rng, &mut examples);
            }
            examples
        };
        let seeds = [(); THREADS].map(|()| rng.next_u64());
        thread::scope(|scope| {
            let mut examples = Vec::new();
            for thread in seeds.map(|seed| scope.spawn(move || search(seed))) {
                examples.extend(thread.join().map_err(|_| anyhow!("a search panicked"))?);
            }
            Ok(examples)
        })
    }

    fn dig_one_well(&self, digger: &Digger, rng: &mut Rng, examples: &mut Vec<Example>) {
        const MOST_EXAMPLES: usize = 30;
        let mut cheese = Cheese::new(rng.next_u64());
        let repeat_percent = if rng.below(10) == 0 { 50 } else { 0 };
        for _ in 0..11 + rng.below(2) {
            cheese.raise(repeat_percent);
        }
        for _ in 0..MOST_EXAMPLES {
            let spare = cheese.side.deal_afresh();
            let (view, garbage) = (&cheese.side.view, cheese.garbage);
            if garbage.count() == 0 || view.field.stack_height() >= HOPELESS {
                return;
            }
            let plans = digger.plans(view, garbage, self.steps);
            let Some(best) = plans.first() else { return };
            let facts = dig_tuning::facts(&view.field, garbage, spare);
            examples.push(Example { facts, worth: best.pieces - dig_tuning::par(&view.field) });

            // Lesser plans and unfinished ones show the network what the search must learn to drop.
            let among = [1, 1, 4, 12][rng.below(4) as usize].min(plans.len() as u32);
            let placements = &plans[rng.below(among) as usize].placements;
            let followed = 1 + rng.below(placements.len() as u32) as usize;
            if placements[..followed].iter().try_for_each(|&it| cheese.play(it)).is_none() {
                return;
            }
        }
    }
}

/// The mean pieces that `games` races of 100 rows take, in words.
pub(super) fn races(weights: &Weights, games: u64, steps: u32) -> String {
    let digger = Digger::with_weights(weights.clone());
    let won: Vec<_> =
        (0..games).filter_map(|seed| Cheese::race(&digger, steps, 100, seed)).collect();
    let mean = f64::from(won.iter().sum::<u32>()) / won.len().max(1) as f64;
    format!("{mean:.1} pieces for 100 rows, in the {} of {games} races that it finished", won.len())
}
