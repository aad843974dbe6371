//! Plays through the default device of Windows or macOS.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use pixel_paint::Mixer;

use super::cue::{Cue, IDLE_LIMIT};

/// Plays `first` and whatever follows until there is a silence. `None` if there is no device.
pub(super) fn play(first: Cue, cues: &Receiver<Cue>) -> Option<()> {
    let mut output = Output::open()?;
    let later = std::iter::from_fn(|| cues.recv_timeout(IDLE_LIMIT).ok());
    for cue in [first].into_iter().chain(later) {
        if output.has_ended.load(Ordering::Relaxed) {
            output = Output::open()?;
        }
        output.mixer.lock().ok()?.add(cue.sound, cue.volume);
    }
    Some(())
}

/// A stream to the device that was the default when it was opened.
struct Output {
    mixer: Arc<Mutex<Mixer>>,
    /// Its device was removed, or another has become the default.
    has_ended: Arc<AtomicBool>,
    _stream: cpal::Stream,
}

impl Output {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let channels = usize::from(config.channels);
        let mixer = Arc::new(Mutex::new(Mixer::new(config.sample_rate)));
        let has_ended = Arc::new(AtomicBool::new(false));

        let source = Arc::clone(&mixer);
        let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
            if let Ok(mut mixer) = source.lock() {
                for frame in buffer.chunks_mut(channels) {
                    frame.fill(mixer.next_sample());
                }
            }
        };
        let ending = Arc::clone(&has_ended);
        let note_end = move |error: cpal::Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
                ending.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, note_end, None).ok()?;
        stream.play().ok()?;
        Some(Self { mixer, has_ended, _stream: stream })
    }
}
