//! Plays through the default device of Windows or macOS.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{Cue, LINGER, Mixer};

/// Plays `first` and whatever follows until there is a silence. `None` if the device fails.
pub(super) fn play(first: Cue, cues: &Receiver<Cue>) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let channels = usize::from(config.channels);
    let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
    mixer.lock().ok()?.add(first);

    let source = Arc::clone(&mixer);
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        if let Ok(mut mixer) = source.lock() {
            buffer.chunks_mut(channels).for_each(|frame| frame.fill(mixer.sample()));
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    loop {
        match cues.recv_timeout(Duration::from_secs((2 * LINGER).into())) {
            Ok(cue) => mixer.lock().ok()?.add(cue),
            // A device that did not play it all has been unplugged.
            Err(RecvTimeoutError::Timeout) => return mixer.lock().ok()?.is_done().then_some(()),
            Err(RecvTimeoutError::Disconnected) => return Some(()),
        }
    }
}
