//! A bot's network in floating point, fitted to examples by gradient descent.

use anyhow::{Context, Result};
use game_core::Rng;
use game_core::blocks::engine::tuning::{self, WeightsOf};

const UNITS: usize = tuning::Weights::UNITS;
const SCALE: f32 = tuning::Weights::SCALE;

/// The facts of a position, and what it turned out to be worth.
pub(super) struct Example {
    pub(super) facts: Vec<u16>,
    pub(super) worth: f32,
}

/// Examples to learn from. Once it is full, each new one takes the place of an old one.
pub(super) struct Memory {
    examples: Vec<Example>,
    size: usize,
}

impl Memory {
    pub(super) fn new(size: usize) -> Self {
        Self { examples: Vec::new(), size }
    }

    pub(super) fn add(&mut self, example: Example, rng: &mut Rng) {
        if self.examples.len() < self.size {
            self.examples.push(example);
        } else {
            self.examples[rng.below(self.size as u32) as usize] = example;
        }
    }

    pub(super) fn any(&self, rng: &mut Rng) -> &Example {
        &self.examples[rng.below(self.examples.len() as u32) as usize]
    }
}

pub(super) struct Network<const FACTS: usize> {
    weights: Vec<[f32; UNITS]>,
    /// A running mean of `weights`, which is what plays: the last few examples sway it less.
    averaged: Vec<[f32; UNITS]>,
    /// How often each fact has been seen, and how many examples there have been.
    seen: Vec<f32>,
    examples: f32,
}

impl<const FACTS: usize> Network<FACTS> {
    pub(super) fn random(rng: &mut Rng) -> Self {
        let mut weight = |_| (rng.below(2001) as f32 - 1000.0) / 40_000.0;
        Self::new((0..FACTS).map(|_| std::array::from_fn(&mut weight)).collect())
    }

    pub(super) fn from_weights(weights: &WeightsOf<FACTS>) -> Self {
        let weights = weights.as_bytes().as_chunks().0.iter();
        let weights: Vec<_> = weights.map(|&w| f32::from(i16::from_le_bytes(w)) / SCALE).collect();
        Self::new(weights.as_chunks().0.to_vec())
    }

    fn new(weights: Vec<[f32; UNITS]>) -> Self {
        Self { averaged: weights.clone(), seen: vec![1.0; weights.len()], examples: 1.0, weights }
    }

    /// Moves the weights toward `example`, and returns how far off they were.
    pub(super) fn learn(&mut self, example: &Example, rate: f32) -> f32 {
        // A lost game must pull harder than anything else, but not so hard that it wrecks the rest.
        const MOST_ERROR: f32 = 20.0;
        const MOST_BOOST: f32 = 6.0;
        let mut sums = [0.0; UNITS];
        for &fact in &example.facts {
            for (sum, weight) in sums.iter_mut().zip(&self.weights[usize::from(fact)]) {
                *sum += weight;
            }
        }
        let sign = |unit| if unit < UNITS / 2 { 1.0 } else { -1.0 };
        let slopes: [f32; UNITS] =
            std::array::from_fn(|i| if sums[i] > 0.0 { sign(i) } else { 0.0 });
        let error =
            example.worth - sums.iter().zip(slopes).map(|(sum, slope)| sum * slope).sum::<f32>();
        self.examples += 1.0;
        for &fact in &example.facts {
            let seen = &mut self.seen[usize::from(fact)];
            *seen += 1.0;
            // Rare facts have few chances to be learnt, so they take longer strides.
            let boost = ((self.examples / *seen).sqrt() / 4.0).min(MOST_BOOST);
            let stride = rate * boost * error.clamp(-MOST_ERROR, MOST_ERROR);
            for (weight, slope) in self.weights[usize::from(fact)].iter_mut().zip(slopes) {
                *weight += stride * slope;
            }
        }
        error
    }

    /// Brings the running mean `share` of the way to the latest weights, and rounds it for the bot.
    pub(super) fn averaged_weights(&mut self, share: f32) -> Result<WeightsOf<FACTS>> {
        let pairs = self.averaged.as_flattened_mut().iter_mut().zip(self.weights.as_flattened());
        let bytes = pairs.flat_map(|(averaged, latest)| {
            *averaged += share * (latest - *averaged);
            ((*averaged * SCALE).round() as i16).to_le_bytes()
        });
        WeightsOf::from_bytes(bytes.collect()).context("the weights do not fit the bot's facts")
    }
}
