//! Waiting for mines: for a board that has to be searched for, or for those of a fair game to move.

use std::ops::RangeInclusive;
use std::time::Duration;

use game_core::Rng;
use game_core::mines::solver::{Budget, PendingClick, graded_layout, no_guess_layout};
use game_core::mines::{Action, Cell, Config, FirstClick, Grade, Layout, Mines, Source, Spec};
use serde::{Deserialize, Serialize};

use crate::app::{Caption, Context};
use crate::games::mines::keys::{Command, KEYS};
use crate::games::mines::settings;
use crate::games::mines::setup::name_of_range;
use crate::host::{Job, Task, Worker};
use crate::library::{Launch, LiveGame};
use crate::scene::Role;
use crate::settings::Settings;
use crate::ui::key_cap;

/// A shorter wait for a click goes unremarked, so that the caption does not blink at every move.
const SLOW_CLICK: u64 = 250;

/// The search for a board. The clock can only make it give up: a seed that gives a board always
/// gives the same one.
#[derive(Serialize, Deserialize)]
pub(crate) struct LayBoard {
    pub(crate) spec: Spec,
    pub(crate) first: Cell,
    pub(crate) wanted: Wanted,
    pub(crate) rng: Rng,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Wanted {
    /// `None` is any grade.
    NoGuess(Option<Grade>),
    Bbbv(RangeInclusive<u32>, FirstClick),
}

impl LayBoard {
    /// The search that `game` is waiting for, if it is.
    pub(crate) fn awaited_by(game: &LiveGame<Mines>) -> Option<Self> {
        let first = game.state().awaiting_layout()?;
        let config = game.state().config();
        let wanted = match config.source {
            Source::NoGuess => Wanted::NoGuess(None),
            Source::Graded(grade) => Wanted::NoGuess(Some(grade)),
            _ if config.ranked => Wanted::Bbbv(config.bbbv()?, FirstClick::Safe),
            _ => Wanted::Bbbv(config.bbbv()?, FirstClick::Opening),
        };
        Some(Self { spec: config.spec, first, wanted, rng: Rng::stream(game.replay().seed(), 0) })
    }
}

impl Job for LayBoard {
    type Answer = Result<Layout, String>;

    const PATIENCE: Duration = Duration::from_secs(2);

    fn run(self, worker: &Worker) -> Self::Answer {
        let Self { spec, first, wanted, mut rng } = self;
        let budget = &mut Budget::new(u64::MAX).cancel_when(worker.should_stop);
        let logical = match wanted {
            Wanted::NoGuess(Some(grade)) => graded_layout(spec, first, grade, &mut rng, budget),
            Wanted::NoGuess(None) => no_guess_layout(spec, first, &mut rng, budget),
            Wanted::Bbbv(range, promise) => {
                let found = Layout::random_with_bbbv(
                    spec,
                    first,
                    promise,
                    &range,
                    &mut rng,
                    worker.should_stop,
                );
                return found
                    .ok_or_else(|| format!("found no board with {}", name_of_range(&range)));
            }
        };
        logical.map_err(|cause| cause.to_string())
    }
}

/// The decision on one click of a fair game. Only steps limit it, so a slow machine is as fair as any.
#[derive(Serialize, Deserialize)]
pub(crate) struct MoveMines(PendingClick);

impl MoveMines {
    /// The decision that `game` is waiting for, if it is.
    pub(crate) fn awaited_by(game: &LiveGame<Mines>) -> Option<Self> {
        PendingClick::of(game.state()).map(Self)
    }
}

impl Job for MoveMines {
    type Answer = Action;

    fn run(self, worker: &Worker) -> Action {
        self.0.decide(&mut Budget::default().cancel_when(worker.should_stop))
    }
}

#[derive(Default)]
pub(in crate::games::mines) struct Generation {
    searching: Task<Result<Layout, String>>,
    /// The game for which no board was found.
    failed: Option<Config>,
    moving: Task<Action>,
    moving_since: u64,
    is_moving_slowly: bool,
}

/// The game to offer in place of one for which no board was found. Medium and hard boards are rare
/// with few mines too, so those give up their grade, as a range of 3BV is given up. Others lose a fifth
/// of their mines.
fn easier_to_lay(mut config: Config) -> Option<Config> {
    if config.source == Source::Ranged {
        let mut usual = settings::on_spec(config.spec, config.ranked);
        (usual.assists, usual.question_marks) = (config.assists, config.question_marks);
        config = usual;
    } else if matches!(config.source, Source::Graded(Grade::Medium | Grade::Hard)) {
        config.source = Source::NoGuess;
    } else {
        config.spec = Spec::new(config.spec.size(), config.spec.mines() * 4 / 5).ok()?;
    }
    Some(config)
}

impl Generation {
    pub(crate) fn update(&mut self, game: &mut LiveGame<Mines>, cx: &Context) {
        self.lay_board(game, cx);
        self.move_mines(game, cx);
    }

    fn lay_board(&mut self, game: &mut LiveGame<Mines>, cx: &Context) {
        let Some(search) = LayBoard::awaited_by(game) else { return };
        match self.searching.take() {
            Some(Ok(layout)) => game.play(Action::Lay(layout)),
            Some(Err(_)) => self.failed = Some(*game.state().config()),
            None if self.searching.is_pending() || self.has_failed() => {}
            None => self.searching = cx.spawn(search),
        }
    }

    /// The game keeps later clicks in line, so the board cannot change under a decision.
    fn move_mines(&mut self, game: &mut LiveGame<Mines>, cx: &Context) {
        if let Some(action) = self.moving.take() {
            game.play(action);
        }
        if !self.moving.is_pending()
            && let Some(decision) = MoveMines::awaited_by(game)
        {
            self.moving = cx.spawn(decision);
            self.moving_since = cx.now();
        }
        self.is_moving_slowly =
            self.moving.is_pending() && cx.now() >= self.moving_since + SLOW_CLICK;
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failed.is_some()
    }

    /// The game that is offered in place of one for which no board was found.
    pub(crate) fn with_fewer_mines(&self, game: &Mines) -> Option<Launch<Mines>> {
        if !self.has_failed() {
            return None;
        }
        easier_to_lay(*game.config()).map(Launch::new)
    }

    pub(crate) fn caption(&self, config: &Config, settings: &Settings) -> Option<Caption> {
        let range = config.bbbv().as_ref().map(name_of_range);
        if self.searching.is_pending() {
            let kind = range.map_or("that needs no guess".to_owned(), |it| format!("with {it}"));
            return Some(Caption::new(format!("Laying a board {kind}…"), Role::Dim));
        }
        if self.is_moving_slowly {
            return Some(Caption::new("Working out what is fair…", Role::Dim));
        }
        let failed = self.failed?;
        let mines = failed.spec.mines();
        let offer = match easier_to_lay(failed).zip(KEYS.key(settings, Command::Open)) {
            Some((_, key)) if range.is_some() => format!("Press {} for any.", key_cap(key)),
            Some((next, key)) if next.spec == failed.spec => {
                format!("Press {} for any grade.", key_cap(key))
            }
            Some((next, key)) => {
                format!("Press {} to play with {}.", key_cap(key), next.spec.mines())
            }
            None => "Try a larger board.".to_owned(),
        };
        let words = match (failed.source, range) {
            (_, Some(range)) => format!("Found no board with {range}. {offer}"),
            (Source::Graded(grade), _) => {
                format!("Found no {grade} board with {mines} mines. {offer}")
            }
            _ => format!("Found no board with {mines} mines that needs no guess. {offer}"),
        };
        Some(Caption::new(words, Role::Warning))
    }
}
