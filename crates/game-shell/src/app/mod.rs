//! The stack of screens, and the screens that serve any game. Timed input goes in; a scene, sounds and
//! the next time to wake come out. A game joins through a [`GameKind`] and the traits of its [`Face`].

mod commands;
mod context;
mod face;
mod fingers;
pub(crate) mod friendly;
mod game_kind;
mod gamepad;
mod guide;
pub(crate) mod link;
mod loss_report;
pub(crate) mod pasted_paths;
mod pointer;
mod screen;
pub(crate) mod screens;
mod settings_section;
mod showcase;
mod stack;
mod trainer;

pub(crate) use context::{Context, Requested};
pub(crate) use face::{
    Again, Audience, Caption, Clipping, Coaching, Drawing, Duelling, GameView, Occasion, Pace,
    PaceLine, Phase, Playing, Reporting, ResultView, Reviewing, Seat, SeekMark, Stage, chart_card,
};
pub(crate) use game_kind::{AtOneKeyboard, Friendly, GameKind, Games, Matches, Openers};
pub(crate) use guide::{Guide, Term};
pub(crate) use loss_report::{LossCause, LossReport, LossReview};
pub(crate) use screen::{Go, Opened, Outside, Screen};
pub(crate) use settings_section::SettingsSection;
pub(crate) use showcase::{Facet, HomeCard, Showcase, Variant};
pub(crate) use stack::App;
pub(crate) use trainer::{
    Answer, Assignment, Course, Drill, Frame, OwnOpeners, PastedOpener, Preparing, Request, Sample,
    Trainer,
};
