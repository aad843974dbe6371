//! Plays through the default device of Windows or macOS.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use pixel_paint::Mixer;

use super::cue::{Cue, IDLE_LIMIT};

/// Plays `first` and whatever follows until there is a silence. `None` if the device fails.
pub(super) fn play(first: Cue, cues: &Receiver<Cue>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    mixer.lock().ok()?.add(first.sound, first.volume);

    let source = Arc::clone(&mixer);
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if let Ok(mut mixer) = source.lock() {
            for frame in buffer.chunks_mut(channels) {
                frame.fill(mixer.next_sample());
            }
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    loop {
        match cues.recv_timeout(IDLE_LIMIT) {
            Ok(cue) => mixer.lock().ok()?.add(cue.sound, cue.volume),
            Err(_) => return Some(()),
        }
    }
}
