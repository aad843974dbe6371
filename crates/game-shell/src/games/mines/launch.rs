//! From what was asked for to a game about to start.

use std::ops::RangeInclusive;

use game_core::Game;
use game_core::mines::formats::Board;
use game_core::mines::{Action, Cell, Config, Event, Layout, Level, Mines, Source, Spec, Spot};
use game_core::replay::{Move, Origin, Replay};

use super::settings;
use crate::library::{Launch, LiveGame};
use crate::settings::Settings;

/// A game that is asked for by name, and not through the menu.
pub(crate) struct MinesRequest {
    pub(crate) board: BoardRequest,
    /// Where the mines come from, if not from plain chance.
    pub(crate) source: Option<Source>,
    pub(crate) bbbv: Option<RangeInclusive<u32>>,
    pub(crate) ranked: bool,
}

pub(crate) enum BoardRequest {
    /// The one that was last chosen in the menu.
    Last,
    Level(Level),
    Custom(Spec),
    /// With the cell that is open from the start, if it has one.
    Fixed(Layout, Option<Cell>),
}

impl MinesRequest {
    pub(crate) fn on_board(board: Board) -> Self {
        let board = BoardRequest::Fixed(board.layout, board.first);
        Self { board, source: None, bbbv: None, ranked: false }
    }

    pub(crate) fn launch(self, settings: &Settings) -> Launch<Mines> {
        let first = if let BoardRequest::Fixed(_, first) = self.board { first } else { None };
        let (mut config, layout) = match self.board {
            BoardRequest::Last => {
                let beginner = |_| settings::on_level(Level::Beginner, self.ranked);
                (settings::on_chosen_board(self.ranked, settings).unwrap_or_else(beginner), None)
            }
            BoardRequest::Level(level) => (settings::on_level(level, self.ranked), None),
            BoardRequest::Custom(spec) => (settings::on_spec(spec, self.ranked), None),
            BoardRequest::Fixed(layout, _) => {
                (settings::on_spec(layout.spec(), self.ranked), Some(layout))
            }
        };
        if let Some(source) = self.source {
            config.source = source;
        }
        if let Some(range) = self.bbbv {
            config = config.with_bbbv(range);
        }
        let mut next = launch(settings::with_preferences(config, settings), layout);
        if let Some(cell) = first {
            // Letting go tells a review that the opening was not the player's.
            next.opening.extend([
                Action::Point(Some(Spot::middle(cell))),
                Action::Open(cell),
                Action::LetGo,
            ]);
        }
        next
    }
}

/// The game of `replay` from its start.
pub(super) fn again(replay: &Replay<Mines>, settings: &Settings) -> Launch<Mines> {
    let config = settings::with_preferences(replay.config().with_newest_rules(), settings);
    // An imported game is called ranked, but its seed would not lay its mines.
    let is_fixed = config.source == Source::Fixed || replay.notes().origin == Origin::Foreign;
    let fixed = first_layout(replay).filter(|_| is_fixed).cloned();
    let mut next = launch(config, fixed);
    if let [_, Move { at: 0, action: start @ Action::Point(_) }, ..] = replay.moves()
        && config.source == Source::Fixed
        && replay.notes().origin == Origin::Player
    {
        next.opening.push(start.clone());
    }
    next
}

/// Practice on the board of `game`, with the pointer where that began. The game after it is a new one.
pub(super) fn same_board(game: &LiveGame<Mines>, settings: &Settings) -> Option<Launch<Mines>> {
    let layout = game.state().layout()?;
    let config = settings::with_preferences(game.replay().config().with_newest_rules(), settings);
    let mut next = launch(config, Some(layout.clone()));
    let start = first_opened(game.replay()).map(Spot::middle);
    next.opening.extend(start.map(|spot| Action::Point(Some(spot))));
    let interrupted = (config.source != Source::Fixed).then_some(config);
    next.returns_to = game.returns_to().copied().or(interrupted);
    Some(next)
}

/// A game under the rules of `game` on another level. A range of 3BV suits only one, so it is dropped.
pub(super) fn at_level(level: Level, game: &LiveGame<Mines>, settings: &Settings) -> Launch<Mines> {
    let played = game.returns_to().unwrap_or(game.replay().config());
    let mut config = settings::on_level(level, played.ranked);
    if !matches!(played.source, Source::Fixed | Source::Ranged) {
        config.source = played.source;
    }
    Launch::new(settings::with_preferences(config, settings))
}

/// The mines as they were laid, before a fair game moved any.
pub(super) fn first_layout(replay: &Replay<Mines>) -> Option<&Layout> {
    replay.moves().iter().find_map(|made| match &made.action {
        Action::Lay(layout) => Some(layout),
        _ => None,
    })
}

fn first_opened(replay: &Replay<Mines>) -> Option<Cell> {
    let mut game = Mines::new(replay.config(), replay.seed());
    replay.moves().iter().find_map(|made| {
        let mut opened = None;
        game.apply(&made.action, &mut |event| {
            if let Event::Opened { cell, .. } = event {
                opened = Some(cell);
            }
        });
        opened
    })
}

/// A game of `config`, on a fixed layout if there is one.
fn launch(mut config: Config, layout: Option<Layout>) -> Launch<Mines> {
    let Some(layout) = layout else { return Launch::new(config) };
    config.source = Source::Fixed;
    Launch { practice: true, opening: vec![Action::Lay(layout)], ..Launch::new(config) }
}
