//! What a game tells the screens. Playing, pausing, results and the viewer are written once against this.

mod duelling;
mod figure_list;
mod jobs;
mod pace;
mod result_pages;
mod result_view;
mod stage;
mod traits;

pub(crate) use duelling::{Duelling, Seat};
pub(super) use jobs::{ReviewJob, VerdictJob};
pub(crate) use pace::{Pace, PaceLine, chart_card};
pub(super) use result_pages::ResultPages;
pub(crate) use result_view::ResultView;
pub(crate) use stage::{Audience, Caption, Phase, Stage};
pub(crate) use traits::{
    Again, Clipping, Coaching, Drawing, Face, GameView, Occasion, Playing, Reporting, Reviewing,
    SeekMark,
};
