//! Sound effects, played on a thread of their own.
//!
//! The sound system is opened for the first effect and let go after a short silence, so a quiet game
//! costs nothing. Where it cannot be opened there is no sound, and no complaint.

#[cfg(not(x11))]
mod device;
#[cfg(x11)]
mod pulse;
mod synth;

use std::collections::VecDeque;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

#[cfg(not(x11))]
use device::play;
use game_shell::scene::Sound;
#[cfg(x11)]
use pulse::play;

/// The seconds of silence after which the sound system is let go.
const LINGER: u32 = 3;
/// How long to leave a sound system alone after it has failed.
const RETRY: Duration = Duration::from_secs(5);

/// A sound, and its volume from 1 to 100.
type Cue = (Sound, u8);

#[derive(Default)]
pub(crate) struct Speaker {
    cues: Option<SyncSender<Cue>>,
}

impl Speaker {
    /// Never waits: a sound that the thread has no room for is dropped.
    pub(crate) fn play(&mut self, sound: Sound, volume: u8) {
        if volume > 0 {
            _ = self.cues.get_or_insert_with(start).try_send((sound, volume));
        }
    }
}

fn start() -> SyncSender<Cue> {
    let (sender, cues) = sync_channel(16);
    _ = thread::Builder::new().name("sound".into()).spawn(move || {
        while let Ok(first) = cues.recv() {
            if play(first, &cues).is_none() {
                thread::sleep(RETRY);
                cues.try_iter().for_each(drop);
            }
        }
    });
    sender
}

/// Adds overlapping effects together.
struct Mixer {
    /// Samples a second.
    rate: u32,
    ahead: VecDeque<f32>,
    /// The sounds that start with the next sample. Many alike at once would only be louder.
    starting: Vec<Sound>,
    silent_samples: u32,
}

impl Mixer {
    fn new(rate: u32) -> Self {
        Self { rate, ahead: VecDeque::new(), starting: Vec::new(), silent_samples: 0 }
    }

    fn add(&mut self, (sound, volume): Cue) {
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

    /// The next sample, from -1 to 1.
    fn sample(&mut self) -> f32 {
        self.starting.clear();
        self.silent_samples += u32::from(self.ahead.is_empty());
        self.ahead.pop_front().map_or(0.0, f32::tanh)
    }

    fn is_done(&self) -> bool {
        self.silent_samples > LINGER * self.rate
    }
}

impl Extend<Cue> for Mixer {
    fn extend<Cues: IntoIterator<Item = Cue>>(&mut self, cues: Cues) {
        for cue in cues {
            self.add(cue);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(cues: &[Cue]) -> f32 {
        let mut mixer = Mixer::new(48_000);
        mixer.extend(cues.iter().copied());
        let samples = std::iter::from_fn(|| (!mixer.is_done()).then(|| mixer.sample()));
        samples.map(f32::abs).fold(0.0, f32::max)
    }

    #[test]
    fn volume_sets_the_loudness() {
        assert!(peak(&[(Sound::Lock, 100)]) > 2.0 * peak(&[(Sound::Lock, 50)]));
    }

    #[test]
    fn a_piece_that_slides_to_the_wall_is_no_louder_than_one_step() {
        assert!(peak(&[(Sound::Move, 50); 9]) <= peak(&[(Sound::Move, 50)]));
    }

    #[test]
    fn many_sounds_at_once_stay_in_range() {
        let sounds = [Sound::Explosion, Sound::Win, Sound::Lock, Sound::Clear(4)];
        assert!((0.5..1.0).contains(&peak(&sounds.map(|sound| (sound, 100)))));
    }
}
