//! One way through a board, a click at a time.

use game_core::mines::{Action, Assists, Cell, Clicks, Config, Layout, Mines, Spot};
use game_core::replay::{Moment, Playback, Replay};
use game_core::{Game, Recorder};

use crate::games::mines::play::{Board, Picture, tile};
use crate::scene::Role;
use crate::ui::{Bar, Space, Widget, WidgetExt, dim, row, strong, text};

const CAPTION_WIDTH: f32 = 26.0;

pub(super) struct Run {
    name: &'static str,
    playback: Playback<Mines>,
    clicks: Vec<Click>,
    /// How many of them the board shows.
    made: usize,
    pub(super) board: Board,
}

struct Click {
    /// Just after it.
    after: Moment,
    /// `None` for one that missed the board.
    cell: Option<Cell>,
    name: &'static str,
}

impl Run {
    pub(super) fn new(name: &'static str, replay: Replay<Mines>) -> Self {
        Self {
            name,
            clicks: clicks_of(&replay),
            made: 0,
            board: Board::new(replay.config().spec.size(), None),
            playback: Playback::new(replay),
        }
    }

    pub(super) fn of_clicks(name: &'static str, layout: Layout, clicks: Vec<Action>) -> Self {
        let mut config = Config::fixed(&layout);
        config.assists = Assists::NONE;
        let mut recorder = Recorder::new(config, 0);
        for action in [Action::Lay(layout)].into_iter().chain(clicks) {
            recorder.play(0, action);
        }
        Self::new(name, recorder.into_replay())
    }

    pub(super) fn len(&self) -> usize {
        self.clicks.len()
    }

    /// Shows the board after this many clicks, or after all that there are.
    pub(super) fn show(&mut self, clicks: usize) {
        self.made = clicks.min(self.len());
        let moment = self.latest().map(|click| click.after).unwrap_or_default();
        self.playback.seek(moment, &mut |_| ());
        if let Some(cell) = self.latest().and_then(|click| click.cell) {
            self.board.reveal(cell);
        }
    }

    fn latest(&self) -> Option<&Click> {
        self.clicks[..self.made].last()
    }

    pub(super) fn picture(&self) -> Picture<'_> {
        let mut picture = Picture::still(|cell| tile::unpressed(self.playback.game(), cell));
        if let Some(cell) = self.latest().and_then(|click| click.cell) {
            picture.annotation.outline(cell, Role::Warning);
        }
        picture
    }

    /// Its name, its latest click, and how much of the `bbbv` that has solved.
    pub(super) fn caption(&self, bbbv: u32, role: Role) -> impl Widget + use<> {
        let solved = self.playback.game().difficulty().bbbv_solved;
        let latest = self.latest().map(|click| format!(", {}", click.name)).unwrap_or_default();
        let words =
            [strong(self.name, role), dim(format!("  {} of {}{latest}", self.made, self.len()))];
        let share = solved as f32 / bbbv.max(1) as f32;
        row(Space::Normal)
            .fixed(text(words).width(CAPTION_WIDTH))
            .growing(Bar::new(share, role))
            .optional([text([dim(format!("3BV {solved}/{bbbv}"))])])
    }
}

/// The clicks that count, as the counters have them.
fn clicks_of(replay: &Replay<Mines>) -> Vec<Click> {
    let mut game = Mines::new(replay.config(), replay.seed());
    let mut clicks: Vec<Click> = Vec::new();
    for (index, made) in replay.moves().iter().enumerate() {
        let before = game.clicks();
        game.apply(&made.action, &mut |_| ());
        let after = Moment { time: made.at, moves: index + 1 };
        let cell = match made.action {
            Action::Open(cell) | Action::Flag(cell) | Action::Chord(cell) => Some(cell),
            _ => game.pointer().map(Spot::cell),
        };
        // A right click that begins a chord is counted at first, and then taken back.
        if game.clicks().right < before.right {
            clicks.pop();
        }
        if let Some(name) = name_of_click(before, game.clicks()) {
            clicks.push(Click { after, cell, name });
        } else if let (Action::Lay(_) | Action::MoveMines(_), Some(waiting)) =
            (&made.action, clicks.last_mut())
        {
            waiting.after = after;
        }
    }
    clicks
}

fn name_of_click(before: Clicks, after: Clicks) -> Option<&'static str> {
    let kinds = [
        (before.double, after.double, "chord"),
        (before.right, after.right, "flag"),
        (before.left, after.left, "open"),
    ];
    kinds.into_iter().find(|(before, after, _)| after > before).map(|(.., name)| name)
}
