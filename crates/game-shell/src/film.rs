//! Scenes for a picture file, on a clock of their own.

use std::time::Duration;

use crate::input::Input;
use crate::scene::{Extent, Look, Scene, TextMetrics, Viewport};
use crate::session::Session;

/// Twenty frames a second, which GIF can time exactly.
const SHORTEST_FRAME: u64 = 50;
/// A longer game has longer frames, so that no film takes long to make.
const MOST_FRAMES: u64 = 3000;
/// That makes five minutes. A still longer game is sped up to fit.
const LONGEST_FRAME: u64 = 100;
/// The last motion is given time to end, and then the picture rests before it starts again.
const RUN_OUT: u64 = 800;
const LAST_FRAME: Duration = Duration::from_secs(2);
const LOAD_PATIENCE: Duration = Duration::from_secs(1);

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// One frame.
    Png,
    /// An animation.
    Gif,
}

/// The frames of a screenshot or an animation.
#[derive(Debug)]
pub struct Film {
    session: Session,
    /// The time of the next frame; `None` after the last.
    next: Option<u64>,
    step: u64,
    end: u64,
}

impl Film {
    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "only native programs make films")
    )]
    pub(crate) fn new(mut session: Session, format: Picture) -> Self {
        // A picture has no later frame in which what is still being read could appear.
        session.app_mut().cx.host().wait_for_loads(LOAD_PATIENCE);
        let mut end = 0;
        if format == Picture::Gif {
            end = session.app_mut().prepare_film() + RUN_OUT;
            // Frames are made faster than they show, so a late answer would miss many.
            session.app_mut().cx.host().wait_for_jobs(LOAD_PATIENCE);
        }
        Self { session, next: Some(0), step: SHORTEST_FRAME.max(end.div_ceil(MOST_FRAMES)), end }
    }

    /// How the player wants it to look.
    pub fn look(&self) -> Look {
        self.session.look()
    }

    /// The room that it would like.
    pub fn preferred_extent(&self) -> Extent {
        self.session.preferred_extent()
    }

    /// As [`Session::set_text_metrics`].
    pub fn set_text_metrics(&mut self, metrics: impl TextMetrics + 'static) {
        self.session.set_text_metrics(metrics);
    }

    /// The next scene, and how long it shows.
    pub fn next_frame(&mut self, viewport: Viewport) -> Option<(Scene, Duration)> {
        let now = self.next?;
        self.next = (now < self.end).then_some(now + self.step);
        let app = self.session.app_mut();
        app.input(now, Input::Resize(viewport));
        let shown_for = Duration::from_millis(self.step.min(LONGEST_FRAME));
        Some((app.scene(), if self.next.is_some() { shown_for } else { LAST_FRAME }))
    }

    /// The share of the frames that have been taken, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.next.map_or(1.0, |next| next as f32 / (self.end + self.step) as f32)
    }
}
