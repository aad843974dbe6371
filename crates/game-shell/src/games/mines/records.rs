//! What the library knows of Minesweeper.

use game_core::mines::{Action, Config, Difficulty, Event, Mines, Source};
use game_core::replay::Replay;
use game_core::{Game, Outcome, Recorder};
use jiff::tz::TimeZone;

use super::counters::stored;
use super::setup::MinesSetup;
use super::{files, settings};
use crate::library::{
    BestRules, ExportFormat, GameBytes, Manner, Merit, Pausing, PlayPolicy, Playable, Recorded,
    Standing, StoredFigure, Summary, Tell,
};

#[derive(Default)]
pub(crate) struct Tracker {
    opened: u32,
}

impl Tracker {
    /// The share of the safe cells of `game` that are open.
    pub(super) fn progress(&self, game: &Mines) -> f32 {
        self.opened as f32 / game.config().spec.safe_cells() as f32
    }
}

impl Recorded for Mines {
    type Setup = MinesSetup;
    type Tracker = Tracker;
    type FigureInputs = Difficulty;

    const FIGURES: &[StoredFigure<Self>] = stored::FIGURES;
    const EXPORTS: &[ExportFormat<Self>] = files::EXPORTS;
    const BESTS: BestRules = BestRules {
        figures: &[stored::SPEED, stored::IOE],
        fewest: &[],
        difficulty: Some(stored::BBBV),
        limits: settings::LIMITS,
        is_hard_enough: |game, settings| {
            let (level, bbbv) = stored::level_and_bbbv(game);
            bbbv >= settings::least_bbbv_for_a_best(level, settings)
        },
    };

    fn setup(config: &Config) -> MinesSetup {
        MinesSetup::of(config)
    }

    fn figure_inputs(&self, _: &Tracker) -> Difficulty {
        self.difficulty()
    }

    fn track(tracker: &mut Tracker, event: &Event) {
        if let Event::Opened { spread, .. } = event {
            tracker.opened += spread.len() as u32;
        }
    }

    fn standing(&self, _: &Tracker) -> Standing {
        let manner = match (self.config().ranked, self.has_flagged()) {
            (false, _) => Manner::Any,
            (true, true) => Manner::WithFlags,
            (true, false) => Manner::NoFlags,
        };
        // A race can be won without clearing the board.
        let is_timed = self.outcome() == Some(Outcome::Won) && self.config().friend.is_none();
        let merit = is_timed.then(|| Merit::Time(self.timer()));
        Standing { manner, merit, has_stakes: true, splits: Box::default() }
    }

    fn derived_keys() -> Vec<&'static str> {
        stored::derived_keys()
    }

    fn derive(summary: &Summary, tell: Tell) {
        stored::derive(summary, tell);
    }

    fn unpack(bytes: &[u8]) -> Option<Vec<Result<GameBytes, String>>> {
        files::unpack(bytes)
    }

    fn import(
        bytes: &[u8],
        extension: &str,
        zone: &TimeZone,
    ) -> Option<Result<Recorder<Self>, String>> {
        Some(files::import(bytes, extension, zone))
    }

    fn fingerprint(&self, replay: &Replay<Self>) -> u64 {
        files::fingerprint(self, replay)
    }
}

impl Playable for Mines {
    fn is_move(&self, action: &Action) -> bool {
        self.turns() > 0
            && !matches!(action, Action::Point(_) | Action::LetGo | Action::QuestionMarks(_))
    }

    fn let_go() -> Action {
        Action::LetGo
    }

    fn policy(config: &Config) -> PlayPolicy {
        let pausing = match (config.friend, config.ranked) {
            (Some(_), _) => Pausing::ByLink,
            (None, true) => Pausing::Refused,
            (None, false) => Pausing::Free,
        };
        PlayPolicy {
            pausing,
            restarts_at_once: false,
            is_practice: config.source == Source::Ranged,
        }
    }
}
