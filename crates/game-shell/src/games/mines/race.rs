//! A race against a friend: its rules, its settings, and the board of each round.

use game_core::Rng;
use game_core::duel::Duel;
use game_core::mines::{
    Action, Cell, Config, FirstClick, Grade, Layout, Level, Mines, Size, Source, Spec, Spot,
};
use serde::{Deserialize, Serialize};

use super::face::MinesFace;
use super::play::panels::percent_open;
use super::play::{LayBoard, Wanted};
use super::setup::MinesSetup;
use super::{race_result, settings};
use crate::app::friendly::{ROUNDS, about};
use crate::app::{Context, Duelling, Friendly, Matches, Seat};
use crate::host::{Job, Task, Worker};
use crate::settings::{AnySetting, Choice, Setting};

/// A board is sent as text, in one message.
pub(crate) const LONGEST_SIDE: u16 = 100;
/// How many boards are tried for one that its opening does not clear.
const MOST_DEALS: u64 = 50;

/// What the host chooses.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct RaceRules {
    width: u16,
    height: u16,
    mines: u32,
    board: Logic,
    ranked: bool,
}

/// What it takes to clear a board.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Logic {
    /// It may need guesses.
    Luck,
    NoGuess,
    Easy,
    Medium,
    Hard,
}

impl Logic {
    pub(crate) fn of(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self::Easy,
            Grade::Medium => Self::Medium,
            _ => Self::Hard,
        }
    }

    fn source(self) -> Source {
        match self {
            Self::Luck => Source::Random(FirstClick::Opening),
            Self::NoGuess => Source::NoGuess,
            Self::Easy => Source::Graded(Grade::Easy),
            Self::Medium => Source::Graded(Grade::Medium),
            Self::Hard => Source::Graded(Grade::Hard),
        }
    }
}

impl RaceRules {
    pub(crate) fn new(spec: Spec, board: Logic, ranked: bool) -> Self {
        let (width, height) = (spec.size().width(), spec.size().height());
        Self { width, height, mines: spec.mines(), board, ranked }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct RaceLevel(Level);

impl Choice for RaceLevel {
    const NAMED: &[(&str, Self)] = &[
        ("beginner", Self(Level::Beginner)),
        ("intermediate", Self(Level::Intermediate)),
        ("expert", Self(Level::Expert)),
    ];
}

pub(crate) const USUAL_LEVEL: Level = Level::Intermediate;

static LEVEL: Setting<RaceLevel> = Setting::choice(
    about("race_level", "Level", "Both get the same board, with the same opening."),
    RaceLevel(USUAL_LEVEL),
);
static NO_GUESS: Setting<bool> =
    Setting::switch(about("race_no_guess", "No guessing", "Logic alone clears the board."), true);

pub(super) static SETTINGS: &[&dyn AnySetting] = &[&LEVEL, &NO_GUESS];

pub(super) const FRIENDLY: Friendly = Friendly {
    hosting: "Host a Mines race",
    options: |_| vec![&LEVEL, &NO_GUESS, &ROUNDS],
    rules: |settings| {
        let board = if NO_GUESS.get(settings) { Logic::NoGuess } else { Logic::Luck };
        serde_json::json!(RaceRules::new(LEVEL.get(settings).0.spec(), board, false))
    },
    friend_in: |setup| setup.decode::<MinesSetup>()?.friend(),
    at_one_keyboard: None,
    matches: Matches::of::<MinesFace>(),
};

/// The mines of a round, and the cell that is open for both.
#[derive(Serialize, Deserialize)]
pub(in crate::games::mines) struct Deal {
    board: String,
    first: (u16, u16),
}

#[derive(Serialize, Deserialize)]
struct MakeDeal(Config, u64);

impl Job for MakeDeal {
    type Answer = Result<Deal, String>;

    const PATIENCE: std::time::Duration = LayBoard::PATIENCE;

    fn run(self, worker: &Worker) -> Self::Answer {
        let Self(Config { spec, source, .. }, seed) = self;
        let first = Cell::new(spec.size().width() / 2, spec.size().height() / 2);
        let mines = spec.mines();
        let search = |grade, rng| LayBoard { spec, first, wanted: Wanted::NoGuess(grade), rng };
        for mut rng in (0..MOST_DEALS).map(|stream| Rng::stream(seed, stream)) {
            let layout = match source {
                Source::NoGuess => search(None, rng).run(worker),
                Source::Graded(grade) => search(Some(grade), rng).run(worker),
                _ => Ok(Layout::random(spec, first, FirstClick::Opening, &mut rng)),
            };
            let layout = layout.map_err(|_| {
                format!("the host found no such board with {mines} mines; try fewer, or --guess")
            })?;
            if layout.difficulty().bbbv > 1 {
                return Ok(Deal { board: layout.to_string(), first: (first.x, first.y) });
            }
        }
        Err(format!("the opening alone clears such a board with {mines} mines; choose another"))
    }
}

impl Duelling for MinesFace {
    type Rules = RaceRules;
    type Deal = Deal;

    const COUNTDOWN: u64 = 3000;

    fn config(rules: &RaceRules, seat: Seat) -> Option<Config> {
        if rules.width.max(rules.height) > LONGEST_SIDE {
            return None;
        }
        let spec = Spec::new(Size::new(rules.width, rules.height).ok()?, rules.mines).ok()?;
        let mut config = settings::on_spec(spec, rules.ranked);
        config.source = rules.board.source();
        config.friend = Some(seat.friend);
        config.round = seat.round;
        Some(config)
    }

    fn deal(config: &Config, seed: u64, cx: &Context) -> Task<Result<Deal, String>> {
        cx.spawn(MakeDeal(*config, seed))
    }

    fn dealt(config: &Config, Deal { board, first: (x, y) }: Deal) -> Option<Vec<Action>> {
        let layout: Layout = board.parse().ok()?;
        let first = Cell::new(x, y);
        let is_safe = layout.size().contains(first) && !layout.is_mine(first);
        if layout.spec() != config.spec || !is_safe {
            return None;
        }
        // Letting go tells a review that the opening was not the player's.
        let pointer = Action::Point(Some(Spot::middle(first)));
        Some(vec![Action::Lay(layout), pointer, Action::Open(first), Action::LetGo])
    }

    fn score(game: &Mines) -> Option<String> {
        race_result::score(game)
    }

    fn friends_progress(game: &Mines) -> Option<String> {
        game.friends_game().map(|theirs| percent_open(theirs.progress()))
    }
}
