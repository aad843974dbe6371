//! The rules of Minesweeper.

mod clicks;
mod fair;
mod odometer;
mod race;

use alloc::boxed::Box;
use alloc::collections::{BTreeSet, VecDeque};
use alloc::vec;
use alloc::vec::Vec;

use self::odometer::Odometer;
use super::mouse::{Gesture, Mouse, Pressure};
use super::{Action, Cell, Config, Event, FirstClick, Layout, Size, Source, Spot};
use crate::duel::Contest;
use crate::{Game, Millis, Outcome, Rng};

/// How a cell looks to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Look {
    /// Not opened.
    Covered,
    /// Covered, with a flag.
    Flagged,
    /// Covered, with a question mark.
    Questioned,
    /// Open, with this many mines around it.
    Open(u8),
    /// After a loss: a mine that had no flag.
    Mine,
    /// After a loss: a flag with no mine.
    WrongFlag,
    /// After a loss: a mine that went off.
    Detonated,
}

/// A count of each kind of click.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clicks {
    /// Left clicks, and cells opened by key.
    pub left: u32,
    /// Right clicks, and flags by key.
    pub right: u32,
    /// Chords with two buttons, the middle one or a key.
    pub double: u32,
}

impl Clicks {
    /// All three kinds.
    pub fn total(self) -> u32 {
        self.left + self.right + self.double
    }
}

/// A game of Minesweeper.
///
/// ```
/// use game_core::mines::{Action, Cell, Config, Layout, Look, Mines};
/// use game_core::{Game, Outcome, Recorder};
///
/// let layout: Layout = "...*".parse()?;
/// let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
/// recorder.play(0, Action::Lay(layout));
/// recorder.play(500, Action::Open(Cell::new(0, 0)));
///
/// assert_eq!(recorder.game().look(Cell::new(2, 0)), Look::Open(1));
/// assert_eq!(recorder.game().outcome(), Some(Outcome::Won));
/// # Ok::<(), game_core::mines::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mines {
    config: Config,
    seed: u64,
    layout: Option<Layout>,
    /// The first opening, while it waits for the mines.
    first: Option<Cell>,
    /// In a fair game, the opening that waits for the mines to move, and the clicks made since.
    waiting: VecDeque<(Gesture, Cell)>,
    /// Row by row. `Mine` and `WrongFlag` are never stored: `look` works them out.
    cells: Vec<Look>,
    opened: u32,
    flags: u32,
    has_flagged: bool,
    mouse: Mouse,
    pointer: Option<Spot>,
    odometer: Odometer,
    clicks: Clicks,
    effective: Clicks,
    /// The cells that a right click has ever flagged.
    ever_flagged: BTreeSet<Cell>,
    turns: u32,
    now: Millis,
    started: Option<Millis>,
    /// In a race, only how this board has ended.
    outcome: Option<Outcome>,
    contest: Option<Box<Contest<Self>>>,
}

impl Game for Mines {
    type Config = Config;
    type Action = Action;
    type Event = Event;

    fn new(config: &Config, seed: u64) -> Self {
        let alone = Config { friend: None, ..*config };
        Self {
            contest: config
                .friend
                .map(|friend| Contest::new(Self::new(&alone, seed), friend))
                .map(Box::new),
            config: *config,
            seed,
            layout: None,
            first: None,
            waiting: VecDeque::new(),
            cells: vec![Look::Covered; config.spec.size().area()],
            opened: 0,
            flags: 0,
            has_flagged: false,
            mouse: Mouse::default(),
            pointer: None,
            odometer: Odometer::default(),
            clicks: Clicks::default(),
            effective: Clicks::default(),
            ever_flagged: BTreeSet::new(),
            turns: 0,
            now: 0,
            started: None,
            outcome: None,
        }
    }

    #[inline]
    fn advance(&mut self, to: Millis, _: &mut dyn FnMut(Event)) {
        if self.outcome.is_none() && self.outcome().is_none() {
            self.now = self.now.max(self.next_deadline().map_or(to, |deadline| deadline.min(to)));
            self.judge_race();
        }
    }

    #[inline]
    fn apply(&mut self, action: &Action, tell: &mut dyn FnMut(Event)) {
        match *action {
            _ if self.outcome().is_some() => {}
            // Nearly every action is one of these, and none of them can decide anything.
            Action::Point(spot) if self.outcome.is_none() => self.point_at(spot),
            _ => self.play(action, tell),
        }
    }

    fn reaction(&self) -> Option<Action> {
        let promise = match self.config.source {
            Source::Random(promise) => promise,
            Source::Fair => FirstClick::Opening,
            Source::NoGuess | Source::Graded(_) | Source::Fixed | Source::Ranged => return None,
        };
        Some(Action::Lay(Layout::random(
            self.config.spec,
            self.first?,
            promise,
            &mut Rng::new(self.seed),
        )))
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.contest.as_ref()?.deadline().filter(|_| self.outcome.is_none())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.contest.as_ref().map_or(self.outcome, |contest| contest.result)
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn timer(&self) -> Millis {
        self.started.map_or(0, |started| self.now - started)
    }

    fn turns(&self) -> u32 {
        self.turns
    }
}

impl Mines {
    /// The board and the rules.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.config.spec.size()
    }

    /// The mines as they lie now, once they are laid. Show them to no player and no solver.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The first opened cell, while it waits for [`Action::Lay`].
    pub fn awaiting_layout(&self) -> Option<Cell> {
        self.first
    }

    /// Whether a cell has been opened, which starts the timer.
    pub fn has_started(&self) -> bool {
        self.started.is_some()
    }

    /// How `cell` looks. After a win every mine has a flag; off the board all is covered.
    pub fn look(&self, cell: Cell) -> Look {
        let is_mine = || self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell));
        match (self.stored(cell).unwrap_or(Look::Covered), self.outcome) {
            (Look::Covered | Look::Questioned, Some(Outcome::Won)) if is_mine() => Look::Flagged,
            (Look::Covered | Look::Questioned, Some(Outcome::Lost)) if is_mine() => Look::Mine,
            (Look::Flagged, Some(Outcome::Lost)) if !is_mine() => Look::WrongFlag,
            (look, _) => look,
        }
    }

    /// The number that `cell` shows, if it is open.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        if let Some(Look::Open(number)) = self.stored(cell) { Some(number) } else { None }
    }

    /// Whether a held button sinks `cell`.
    pub fn is_pressed(&self, cell: Cell) -> bool {
        if !self.is_pressing() {
            return false;
        }
        let Some(under) = self.under_pointer() else { return false };
        let chords = self.mouse.pressure() == Some(Pressure::Neighbourhood)
            || (self.config.assists.click_chords && self.number(under).is_some());
        cell.steps_to(under) <= u16::from(chords) && self.can_open(cell)
    }

    /// Whether a button is down whose release would open or chord.
    pub fn is_pressing(&self) -> bool {
        self.outcome.is_none() && self.mouse.pressure().is_some()
    }

    /// Where the pointer last was, if on the board.
    pub fn pointer(&self) -> Option<Spot> {
        self.pointer
    }

    /// The mine counter: mines less flags.
    pub fn mines_left(&self) -> i32 {
        if self.outcome == Some(Outcome::Won) {
            0
        } else {
            self.config.spec.mines() as i32 - self.flags as i32
        }
    }

    /// The cells that the player has flagged, row by row.
    pub fn flagged(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.stored(cell) == Some(Look::Flagged))
    }

    /// Whether a flag was ever planted.
    pub fn has_flagged(&self) -> bool {
        self.has_flagged
    }

    /// The clicks so far, whether or not they changed anything.
    pub fn clicks(&self) -> Clicks {
        self.clicks
    }

    /// The left clicks that opened a safe cell, the right clicks that flagged a mine for the first time,
    /// and the chords that opened anything. The second tells whether a flag is right, so keep it from a
    /// player until the game is over.
    pub fn effective_clicks(&self) -> Clicks {
        self.effective
    }

    /// How far the pointer has gone on the board while the timer ran, in cells.
    pub fn path_length(&self) -> f64 {
        self.odometer.cells()
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// It stays out of line, so that `apply` is small enough to be inlined.
    #[inline(never)]
    fn play(&mut self, action: &Action, tell: &mut dyn FnMut(Event)) {
        self.follow_race(action);
        if self.outcome.is_none() {
            self.play_on_board(action, tell);
        }
        self.judge_race();
    }

    fn play_on_board(&mut self, action: &Action, tell: &mut dyn FnMut(Event)) {
        let mut changed = false;
        self.act(action, &mut |event| {
            changed = true;
            tell(event);
        });
        self.turns += u32::from(changed);
        if self.opened == self.config.spec.safe_cells() {
            self.outcome.get_or_insert(Outcome::Won);
        }
    }

    fn stored(&self, cell: Cell) -> Option<Look> {
        self.size().contains(cell).then(|| self.cells[self.size().index(cell)])
    }

    fn can_open(&self, cell: Cell) -> bool {
        matches!(self.stored(cell), Some(Look::Covered | Look::Questioned))
    }

    fn can_mark(&self, cell: Cell) -> bool {
        self.number(cell).is_none()
    }

    fn under_pointer(&self) -> Option<Cell> {
        self.pointer.map(Spot::cell)
    }
}
