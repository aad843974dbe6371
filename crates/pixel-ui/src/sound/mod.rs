//! Sound effects, played on a thread of their own.
//!
//! The sound system is opened for the first effect and let go after a short silence, so a quiet game
//! costs nothing. Where it cannot be opened there is no sound, and no complaint.

mod cue;
#[cfg(not(x11))]
mod device;
#[cfg(x11)]
mod pulse;
#[cfg(x11)]
mod sockets;

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use cue::Cue;
#[cfg(not(x11))]
use device::play;
use game_shell::scene::Sound;
#[cfg(x11)]
use pulse::play;

#[derive(Default)]
pub(crate) struct Speaker {
    cues: Option<SyncSender<Cue>>,
}

impl Speaker {
    /// Never waits: a sound that the thread has no room for is dropped.
    pub(crate) fn play(&mut self, sound: Sound, volume: u8) {
        if volume > 0 {
            _ = self.cues.get_or_insert_with(start).try_send(Cue { sound, volume });
        }
    }
}

fn start() -> SyncSender<Cue> {
    let (sender, cues) = sync_channel(16);
    _ = thread::Builder::new().name("sound".into()).spawn(move || {
        while let Ok(first) = cues.recv() {
            if play(first, &cues).is_none() {
                // Sounds that waited for a failing system would be late. The next one tries again.
                cues.try_iter().for_each(drop);
            }
        }
    });
    sender
}
