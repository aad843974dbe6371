//! From what was asked for to a game about to start.

use game_core::mines::{Action, Config, Layout, Level, Mines, Source, Spec};
use game_core::replay::Replay;

use super::settings;
use crate::library::Launch;
use crate::settings::Settings;

/// A game that is asked for by name, and not through the menu.
pub(crate) struct MinesRequest {
    pub(crate) board: BoardRequest,
    /// Where the mines come from, if not from plain chance.
    pub(crate) source: Option<Source>,
    pub(crate) ranked: bool,
}

pub(crate) enum BoardRequest {
    /// The one that was last chosen in the menu.
    Last,
    Level(Level),
    Custom(Spec),
    Fixed(Layout),
}

impl MinesRequest {
    pub(crate) fn launch(self, settings: &Settings) -> Launch<Mines> {
        let (mut config, layout) = match self.board {
            BoardRequest::Last => {
                let beginner = |_| settings::on_level(Level::Beginner, self.ranked);
                (settings::on_chosen_board(self.ranked, settings).unwrap_or_else(beginner), None)
            }
            BoardRequest::Level(level) => (settings::on_level(level, self.ranked), None),
            BoardRequest::Custom(spec) => (settings::on_spec(spec, self.ranked), None),
            BoardRequest::Fixed(layout) => {
                (settings::on_spec(layout.spec(), self.ranked), Some(layout))
            }
        };
        if let Some(source) = self.source {
            config.source = source;
        }
        launch(settings::with_preferences(config, settings), layout)
    }
}

/// The game of `replay` from its start.
pub(super) fn again(replay: &Replay<Mines>, settings: &Settings) -> Launch<Mines> {
    let config = settings::with_preferences(replay.config().with_newest_rules(), settings);
    let fixed = replay.moves().iter().find_map(|made| match &made.action {
        Action::Lay(layout) if config.source == Source::Fixed => Some(layout.clone()),
        _ => None,
    });
    launch(config, fixed)
}

/// A game of `config`, on a fixed layout if there is one.
fn launch(mut config: Config, layout: Option<Layout>) -> Launch<Mines> {
    let Some(layout) = layout else { return Launch::new(config) };
    config.source = Source::Fixed;
    Launch { practice: true, opening: vec![Action::Lay(layout)], ..Launch::new(config) }
}
