//! Sounds as samples.

mod synth;

use std::collections::VecDeque;
use std::time::Duration;

use game_shell::scene::Sound;

/// Adds overlapping sounds together, as one channel.
///
/// ```
/// use game_shell::scene::Sound;
///
/// let mut mixer = pixel_paint::Mixer::new(48_000);
/// mixer.add(Sound::Flag, 50);
/// assert!((0..480).any(|_| mixer.next_sample() > 0.01));
/// ```
#[derive(Debug)]
pub struct Mixer {
    /// Samples a second.
    rate: u32,
    ahead: VecDeque<f32>,
    /// The sounds that start with the next sample. Many alike at once would only be louder.
    starting: Vec<Sound>,
    silent_samples: u64,
}

impl Mixer {
    /// A silent mixer that makes `rate` samples a second.
    pub fn new(rate: u32) -> Self {
        Self { rate: rate.max(1), ahead: VecDeque::new(), starting: Vec::new(), silent_samples: 0 }
    }

    /// Starts `sound` with the next sample, at a `volume` from 0 to 100.
    pub fn add(&mut self, sound: Sound, volume: u8) {
        if self.starting.contains(&sound) {
            return;
        }
        self.starting.push(sound);
        self.silent_samples = 0;
        // The ear hears ratios, so the lower half of the scale needs the finer steps.
        let gain = (f32::from(volume.min(100)) / 100.0).powf(1.5);
        let samples = synth::render(sound, self.rate);
        self.ahead.resize(self.ahead.len().max(samples.len()), 0.0);
        for (mixed, sample) in self.ahead.iter_mut().zip(samples) {
            *mixed += gain * sample;
        }
    }

    /// All of one sound, for a device that mixes by itself.
    pub fn samples_of(sound: Sound, volume: u8, rate: u32) -> Vec<f32> {
        let mut mixer = Self::new(rate);
        mixer.add(sound, volume);
        (0..mixer.ahead.len()).map(|_| mixer.next_sample()).collect()
    }

    /// The next sample, from -1 to 1.
    pub fn next_sample(&mut self) -> f32 {
        self.starting.clear();
        let Some(sample) = self.ahead.pop_front() else {
            self.silent_samples += 1;
            return 0.0;
        };
        sample.tanh()
    }

    /// How much silence has been taken since the last sound ended.
    pub fn silent_for(&self) -> Duration {
        Duration::from_secs(self.silent_samples) / self.rate
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(sounds: &[Sound], volume: u8) -> f32 {
        let mut mixer = Mixer::new(48_000);
        for &sound in sounds {
            mixer.add(sound, volume);
        }
        let mut peak = 0.0;
        while mixer.silent_for().is_zero() {
            peak = mixer.next_sample().abs().max(peak);
        }
        peak
    }

    #[test]
    fn volume_sets_the_loudness() {
        assert!(peak(&[Sound::Lock], 100) > 2.0 * peak(&[Sound::Lock], 50));
    }

    #[test]
    fn a_piece_that_slides_to_the_wall_is_no_louder_than_one_step() {
        assert!(peak(&[Sound::Move; 9], 50) <= peak(&[Sound::Move], 50));
    }

    #[test]
    fn many_sounds_at_once_stay_in_range() {
        let sounds = [Sound::Explosion, Sound::Win, Sound::Lock, Sound::Clear(4)];
        assert!((0.5..1.0).contains(&peak(&sounds, 100)));
    }
}
