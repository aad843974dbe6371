//! What the library knows of the falling-block game.

use game_core::blocks::coach::{self, Fault, Finesse};
use game_core::blocks::{Action, Blocks, Clear, Config, Event, Mode, Side, Spin, Stats};
use game_core::{Game, Millis, Outcome};

use super::setup::BlocksSetup;
use super::{matches, people};
use crate::library::{
    BestRules, FigureColumn, Manner, Merit, Pausing, PlayPolicy, Playable, Quantity, Recorded,
    Standing, StoredFigure,
};

/// Only a dig that was finished stores a count here.
const DIG_PIECES: FigureColumn = FigureColumn {
    name: "Pieces",
    value: |game| match game.figure::<Blocks>("dig_pieces") {
        0 => Quantity::Unknown,
        pieces => Quantity::Count(pieces as u32),
    },
};

#[derive(Default)]
pub(crate) struct Tracker {
    /// When each line was cleared.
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
    /// The finesse faults.
    type FigureInputs = u32;

    const FIGURES: &[StoredFigure<Self>] = &[
        StoredFigure::new("pieces", |game, _| game.player().stats().pieces.into()),
        StoredFigure::new("lines", |game, _| game.player().stats().lines.into()),
        StoredFigure::new("score", |game, _| game.player().stats().score),
        StoredFigure::new("keys", |game, _| game.player().stats().keys.into()),
        StoredFigure::new("attack", |game, _| game.player().stats().attack.into()),
        StoredFigure::new("faults", |game, &faults: &u32| {
            if coach::serves(&game.config().rules) { faults.into() } else { 0 }
        }),
        StoredFigure::unprinted("dug", |game, _| game.player().stats().garbage_cleared.into()),
        StoredFigure::unprinted("dig_pieces", |game, _| {
            let has_dug = game.config().mode == Mode::Dig && game.outcome() == Some(Outcome::Won);
            if has_dug { game.player().stats().pieces.into() } else { 0 }
        }),
        StoredFigure::unprinted("match", |game, _| game.config().round.match_started),
        StoredFigure::unprinted("earlier_rounds", |game, _| {
            u64::from(game.config().round.won) + u64::from(game.config().round.lost)
        }),
        StoredFigure::unprinted("rival_pieces", |game, _| rivals(game).pieces.into()),
        StoredFigure::unprinted("rival_attack", |game, _| rivals(game).attack.into()),
        StoredFigure::unprinted("rival_dug", |game, _| rivals(game).garbage_cleared.into()),
    ];
    const BESTS: BestRules = BestRules { fewest: &[DIG_PIECES], ..BestRules::NONE };

    fn setup(config: &Config) -> BlocksSetup {
        BlocksSetup::of(config)
    }

    fn figure_inputs(&self, tracker: &Tracker) -> u32 {
        tracker.faults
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
        tracker.clears.extend(lock.rows.iter().map(|_| lock.at));
        if let Some(fault) = tracker.finesse.as_mut().and_then(|finesse| finesse.judge(lock)) {
            tracker.last_fault = Some((lock.at, fault));
        }
    }

    fn standing(&self, tracker: &Tracker) -> Standing {
        let config = self.config();
        let (mode, score) = (config.mode, self.player().stats().score);
        let won = self.outcome() == Some(Outcome::Won);
        // Guests differ, and some forfeit at once, so games against them are kept but not compared.
        let has_guest = mode == Mode::Versus && config.rival == 0 && config.friend.is_none();
        let is_endless = mode.goal().is_some() && config.goal().is_none();
        let rows = self.player().progress();
        let merit = match mode {
            _ if has_guest || config.friend.is_some() => None,
            Mode::Sprint | Mode::Dig if is_endless => (rows > 0).then_some(Merit::Rows(rows)),
            Mode::Sprint | Mode::Dig | Mode::Versus => won.then(|| Merit::Time(self.timer())),
            Mode::Rising => self.outcome().map(|_| Merit::Lasted(self.timer())),
            Mode::Zen => None,
            _ => ((self.outcome().is_some() || is_endless) && score > 0)
                .then_some(Merit::Score(score)),
        };
        let began = self.now() - self.timer();
        let clears = if won && mode == Mode::Sprint { &tracker.clears[..] } else { &[] };
        Standing {
            manner: Manner::Any,
            merit,
            has_stakes: !has_guest
                && !is_endless
                && !matches!(mode, Mode::Zen | Mode::Survival | Mode::Rising),
            splits: clears.iter().map(|at| at - began).collect(),
        }
    }
}

impl Playable for Blocks {
    fn is_move(&self, action: &Action) -> bool {
        // A round that counts for something is stored even if the player never touches a key.
        let config = self.config();
        let counts = matches::is_match(config) || config.round.is_rated || config.friend.is_some();
        counts || matches!(action, Action::Press(_) | Action::Tap(_) | Action::Edit(_))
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
        let pausing = match config.mode {
            _ if people::is_over_link(config) => Pausing::ByLink,
            mode if is_raced(mode) => Pausing::MakesPractice,
            _ => Pausing::Free,
        };
        PlayPolicy { pausing, restarts_at_once: is_raced(config.mode), is_practice: false }
    }
}

/// Whether the mode is played against the clock.
pub(super) fn is_raced(mode: Mode) -> bool {
    matches!(mode, Mode::Sprint | Mode::Dig | Mode::Ultra | Mode::Rising)
}

fn rivals(game: &Blocks) -> Stats {
    game.rival().map(|rival| *rival.stats()).unwrap_or_default()
}
