//! What a game tells the screens. Playing, pausing, results and the viewer are written once against this.

mod jobs;
mod result_view;
mod stage;
mod traits;

pub(super) use jobs::{ReviewJob, VerdictJob};
pub(crate) use result_view::ResultView;
pub(crate) use stage::{Audience, Caption, Stage};
pub(crate) use traits::{Coaching, Drawing, Face, GameView, Playing, Reporting, SeekMark};
