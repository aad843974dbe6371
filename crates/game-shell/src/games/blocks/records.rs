//! What the library knows of the falling-block game.

use std::fmt;

use game_core::blocks::coach::{self, Fault, Finesse};
use game_core::blocks::{
    Action, Blocks, Clear, Config, Event, Gravity, Mode, Preset, RotationSystem, Side, Spin,
    WellSize,
};
use game_core::{Game, Millis, Outcome};
use serde::{Deserialize, Serialize};

use super::settings::rival_level;
use crate::library::{
    Manner, Merit, Pausing, PlayPolicy, Playable, Recorded, Standing, StoredFigure,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct BlocksSetup {
    /// `None` for rules that are no preset's.
    preset: Option<Preset>,
    mode: Mode,
    /// In versus, the bot's strength, or 0 for a guest.
    rival: Option<u8>,
    /// If it is not the preset's.
    size: Option<WellSize>,
    /// If it is not the first.
    level: Option<u8>,
    has_srs_plus: bool,
}

impl fmt::Display for BlocksSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = match self.preset {
            Some(Preset::Modern) => None,
            Some(Preset::Classic) => Some("Classic"),
            Some(Preset::Retrix) => Some("Retrix"),
            Some(Preset::Wide) => Some("Wide"),
            _ => Some("Custom rules"),
        };
        let mode = match self.mode {
            Mode::Marathon => Some("Marathon"),
            Mode::Sprint => Some("Sprint"),
            Mode::Ultra => Some("Ultra"),
            Mode::Dig => Some("Dig"),
            Mode::Zen => Some("Zen"),
            Mode::Versus => Some("Versus"),
            _ => rules.is_none().then_some("Survival"),
        };
        let rival = self.rival.map(|rival| rival_level(rival).map_or("Guest", |level| level.name));
        let mut parts: Vec<String> =
            [rules, mode, rival].into_iter().flatten().map(str::to_owned).collect();
        parts.extend(self.size.map(|size| size.to_string()));
        parts.extend(self.level.map(|level| format!("level {level}")));
        parts.extend(self.has_srs_plus.then(|| "SRS+".to_owned()));
        f.write_str(&parts.join(" · "))
    }
}

#[derive(Default)]
pub(crate) struct Tracker {
    /// When each of the first lines was cleared, as many as a sprint has.
    pub(super) clears: Vec<Millis>,
    /// When each piece locked.
    pub(super) locks: Vec<Millis>,
    pub(super) rivals_locks: Vec<Millis>,
    /// The clears with no spin, a mini and a full one, each by its rows.
    pub(super) kinds: [[u32; 4]; 3],
    /// The rows that went beyond a quad's four, as a set-up may start with full ones.
    pub(super) further_rows: u32,
    /// The finesse faults, which mean something only under rules that finesse is defined for.
    faults: u32,
    /// Only in a game that is shown, under rules that finesse is defined for.
    pub(super) finesse: Option<Finesse>,
    /// The last fault, and when it was made.
    pub(super) last_fault: Option<(Millis, Fault)>,
}

impl Tracker {
    fn count(&mut self, clear: Clear) {
        let by_rows = match clear.spin {
            Spin::None => &mut self.kinds[0],
            Spin::Mini => &mut self.kinds[1],
            Spin::Full => &mut self.kinds[2],
        };
        if clear.lines > 0 {
            by_rows[usize::from(clear.lines.min(4)) - 1] += 1;
        }
        self.further_rows += u32::from(clear.lines.saturating_sub(4));
    }
}

impl Recorded for Blocks {
    type Setup = BlocksSetup;
    type Tracker = Tracker;

    const FIGURES: &[StoredFigure<Self>] = &[
        StoredFigure::new("pieces", |game, _| game.player().stats().pieces.into()),
        StoredFigure::new("lines", |game, _| game.player().stats().lines.into()),
        StoredFigure::new("score", |game, _| game.player().stats().score),
        StoredFigure::new("keys", |game, _| game.player().stats().keys.into()),
        StoredFigure::new("attack", |game, _| game.player().stats().attack.into()),
        StoredFigure::new("faults", |game, tracker: &Tracker| {
            if coach::serves(&game.config().rules) { tracker.faults.into() } else { 0 }
        }),
    ];

    fn setup(config: &Config) -> BlocksSetup {
        let (rules, preset) = (&config.rules, config.rules.preset());
        let has_own_size = preset.is_none_or(|preset| preset.rules().size != rules.size);
        let has_own_level =
            rules.gravity != Gravity::Steady && config.level != *rules.gravity.levels().start();
        BlocksSetup {
            preset,
            mode: config.mode,
            rival: (config.mode == Mode::Versus).then_some(config.rival),
            size: has_own_size.then_some(rules.size),
            level: has_own_level.then_some(config.level),
            has_srs_plus: rules.rotation == RotationSystem::SrsPlus,
        }
    }

    fn track(tracker: &mut Tracker, event: &Event) {
        let Event::Locked(side, lock) = event else { return };
        if *side == Side::Rival {
            tracker.rivals_locks.push(lock.at);
            return;
        }
        tracker.locks.push(lock.at);
        tracker.count(lock.clear);
        tracker.faults += u32::from(Fault::is_in(lock));
        if Mode::Sprint.goal().is_some_and(|goal| tracker.clears.len() < goal as usize) {
            tracker.clears.extend(lock.rows.iter().map(|_| lock.at));
        }
        if let Some(fault) = tracker.finesse.as_mut().and_then(|finesse| finesse.judge(lock)) {
            tracker.last_fault = Some((lock.at, fault));
        }
    }

    fn standing(&self, tracker: &Tracker) -> Standing {
        let (mode, score) = (self.config().mode, self.player().stats().score);
        let won = self.outcome() == Some(Outcome::Won);
        // Guests differ, and some forfeit at once, so games against them are kept but not compared.
        let has_guest = mode == Mode::Versus && self.config().rival == 0;
        let merit = match mode {
            _ if has_guest => None,
            Mode::Sprint | Mode::Dig | Mode::Versus => won.then(|| Merit::Time(self.timer())),
            Mode::Zen => None,
            _ => (self.outcome().is_some() && score > 0).then_some(Merit::Score(score)),
        };
        let began = self.now() - self.timer();
        let clears = if won && mode == Mode::Sprint { &tracker.clears[..] } else { &[] };
        Standing {
            manner: Manner::Any,
            merit,
            has_stakes: !has_guest && !matches!(mode, Mode::Zen | Mode::Survival),
            splits: clears.iter().map(|at| at - began).collect(),
        }
    }
}

impl Playable for Blocks {
    fn is_move(&self, action: &Action) -> bool {
        matches!(action, Action::Press(_) | Action::Tap(_))
    }

    fn let_go() -> Action {
        Action::LetGo
    }

    fn live_tracker(config: &Config) -> Tracker {
        Tracker {
            finesse: coach::serves(&config.rules).then(Finesse::default),
            ..Tracker::default()
        }
    }

    fn policy(config: &Config) -> PlayPolicy {
        let pausing = if is_raced(config.mode) { Pausing::MakesPractice } else { Pausing::Free };
        PlayPolicy { pausing, restarts_at_once: config.mode == Mode::Sprint, is_practice: false }
    }
}

/// Whether the mode is played against the clock.
pub(super) fn is_raced(mode: Mode) -> bool {
    matches!(mode, Mode::Sprint | Mode::Dig | Mode::Ultra)
}
