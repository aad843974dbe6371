//! What the library knows of Minesweeper.

use std::fmt;

use game_core::mines::{
    Action, Assists, Config, Event, FirstClick, Grade, Level, Mines, Source, Spec,
};
use game_core::replay::Replay;
use game_core::{Game, Millis, Outcome};
use serde::{Deserialize, Serialize};

use crate::library::{
    Figure, Manner, Merit, Pausing, PlayPolicy, Playable, Quantity, Recorded, Standing,
    StoredFigure,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct MinesSetup {
    spec: Spec,
    source: Source,
    /// `None` in a ranked game.
    assists: Option<Assists>,
}

impl fmt::Display for MinesSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spec.level() {
            Some(Level::Beginner) => f.write_str("Beginner"),
            Some(Level::OldBeginner) => f.write_str("Beginner 8x8"),
            Some(Level::Intermediate) => f.write_str("Intermediate"),
            Some(Level::Expert) => f.write_str("Expert"),
            _ => self.spec.fmt(f),
        }?;
        let source = match (self.source, self.assists) {
            (Source::NoGuess, _) => Some("no guess"),
            (Source::Graded(Grade::Easy), _) => Some("easy logic"),
            (Source::Graded(Grade::Medium), _) => Some("medium logic"),
            (Source::Graded(Grade::Hard), _) => Some("hard logic"),
            (Source::Fair, _) => Some("fair"),
            (Source::Fixed, _) => Some("fixed board"),
            (Source::Random(FirstClick::Safe), Some(_)) => Some("no first opening"),
            _ => None,
        };
        let assists = match self.assists.map(|it| (it.click_chords, it.chord_flags)) {
            None => Some("ranked"),
            Some((true, true)) => None,
            Some((true, false)) => Some("click chords only"),
            Some((false, true)) => Some("chord flags only"),
            Some((false, false)) => Some("no assists"),
        };
        source.into_iter().chain(assists).try_for_each(|part| write!(f, " · {part}"))
    }
}

/// A chart needs no more points than this.
const LONGEST_COURSE: usize = 1024;

#[derive(Default)]
pub(crate) struct Tracker {
    pub(super) opened: u32,
    /// In a game that is shown: the timer, and the cells that were open by then.
    pub(super) course: Vec<(Millis, u32)>,
}

impl Recorded for Mines {
    type Setup = MinesSetup;
    type Tracker = Tracker;

    const FIGURES: &[StoredFigure<Self>] = &[
        StoredFigure::new("width", |game, _| game.size().width().into()),
        StoredFigure::new("height", |game, _| game.size().height().into()),
        StoredFigure::new("mines", |game, _| game.config().spec.mines().into()),
        StoredFigure::new("bbbv", |game, _| game.difficulty().bbbv.into()),
        StoredFigure::new("bbbv_solved", |game, _| game.difficulty().bbbv_solved.into()),
        StoredFigure::new("openings", |game, _| game.difficulty().openings.into()),
        StoredFigure::new("islands", |game, _| game.difficulty().islands.into()),
        StoredFigure::new("left", |game, _| game.clicks().left.into()),
        StoredFigure::new("right", |game, _| game.clicks().right.into()),
        StoredFigure::new("double", |game, _| game.clicks().double.into()),
    ];

    fn setup(config: &Config) -> MinesSetup {
        let assists = (!config.ranked).then_some(config.assists);
        MinesSetup { spec: config.spec, source: config.source, assists }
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
        let merit = (self.outcome() == Some(Outcome::Won)).then(|| Merit::Time(self.timer()));
        Standing { manner, merit, has_stakes: true, splits: Box::default() }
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

    fn watch(&self, tracker: &mut Tracker) {
        if tracker.course.len() == LONGEST_COURSE {
            tracker.course = tracker.course.iter().copied().step_by(2).collect();
        }
        tracker.course.push((self.timer(), tracker.opened));
    }

    fn watch_again(replay: &Replay<Self>, tracker: &mut Tracker) {
        let mut game = Self::new(replay.config(), replay.seed());
        let mut seen = Tracker::default();
        for made in replay.moves() {
            let before = seen.opened;
            game.advance(made.at, &mut |_| ());
            game.apply(&made.action, &mut |event| Self::track(&mut seen, &event));
            if seen.opened > before {
                game.watch(&mut seen);
            }
        }
        tracker.course = seen.course;
    }

    fn policy(config: &Config) -> PlayPolicy {
        let pausing = if config.ranked { Pausing::Refused } else { Pausing::Free };
        PlayPolicy { pausing, restarts_at_once: false }
    }
}

/// The figures of a result, the most telling first.
pub(crate) fn figures(game: &Mines) -> Vec<Figure> {
    let (difficulty, clicks) = (game.difficulty(), game.clicks());
    vec![
        Figure::new("Time", Quantity::Time(game.timer())),
        Figure::new("3BV", Quantity::OutOf(difficulty.bbbv_solved, difficulty.bbbv)),
        Figure::new("3BV/s", Quantity::PerSecond(difficulty.bbbv_solved, game.timer())),
        Figure::new("Clicks", Quantity::Count(clicks.total())),
        Figure::new("Efficiency", Quantity::Share(difficulty.bbbv_solved, clicks.total())),
        Figure::new("Left", Quantity::Count(clicks.left)),
        Figure::new("Right", Quantity::Count(clicks.right)),
        Figure::new("Double", Quantity::Count(clicks.double)),
        Figure::new("Openings", Quantity::Count(difficulty.openings)),
        Figure::new("Islands", Quantity::Count(difficulty.islands)),
    ]
}
