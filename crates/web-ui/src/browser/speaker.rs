//! Sound, through Web Audio.

use std::collections::hash_map::{Entry, HashMap};

use game_shell::scene::Sound;
use pixel_paint::Mixer;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};
use web_time::{Duration, Instant};

/// An output that runs keeps a phone's processor awake, so it is stopped after this much silence.
const RESTS_AFTER: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct Speaker {
    /// It is opened for the first sound, which the browser allows as that follows a key or a click.
    context: Option<AudioContext>,
    /// By the sound and its volume.
    rendered: HashMap<(Sound, u8), AudioBuffer>,
    rests_at: Option<Instant>,
}

impl Speaker {
    /// Where there is no sound, the game goes on without.
    pub(super) fn play(&mut self, sound: Sound, volume: u8) {
        if volume > 0 && self.try_play(sound, volume).is_ok() {
            self.rests_at = Some(Instant::now() + RESTS_AFTER);
        }
    }

    /// Stops the output if that is due, and tells when to call again.
    pub(super) fn rest(&mut self) -> Option<Instant> {
        if self.rests_at.take_if(|due| *due <= Instant::now()).is_some() {
            _ = self.context.as_ref()?.suspend();
        }
        self.rests_at
    }

    fn try_play(&mut self, sound: Sound, volume: u8) -> Result<(), JsValue> {
        let context = match &self.context {
            Some(context) => context,
            None => self.context.insert(AudioContext::new()?),
        };
        if context.state() != AudioContextState::Running {
            _ = context.resume()?;
        }
        if let Entry::Vacant(place) = self.rendered.entry((sound, volume)) {
            let rate = context.sample_rate();
            let samples = Mixer::samples_of(sound, volume, rate as u32);
            let buffer = context.create_buffer(1, samples.len() as u32, rate)?;
            buffer.copy_to_channel(&samples, 0)?;
            place.insert(buffer);
        }
        let source = context.create_buffer_source()?;
        source.set_buffer(self.rendered.get(&(sound, volume)));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }
}
