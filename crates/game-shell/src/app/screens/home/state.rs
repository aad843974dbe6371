//! What is on the home screen, and how the keyboard moves among it.

use crate::app::game_kind::{GameKind, Games};
use crate::app::screen::Go;
use crate::app::showcase::HomeCard;
use crate::capabilities::Capabilities;
use crate::format;
use crate::host::Task;
use crate::input::Key;
use crate::library::Summary;
use crate::scene::{Icon, Piece, Role};
use crate::settings::{Change, Settings};
use crate::ui::Target;

const TRAIN: HomeCard = HomeCard {
    title: "Train",
    blurb: |cx| match cx.training.outlook().due.len() {
        0 => "Courses".to_owned(),
        due => format!("{} due", format::counted(due, "mistake")),
    },
    icon: Icon::Training,
    colour: Role::Good,
    key: Key::Char('t'),
    open: |_| Go::Train,
};

const DAILY: HomeCard = HomeCard {
    title: "Daily",
    blurb: |cx| match cx.training.history().daily_streak(cx.training.today()) {
        0 | 1 => "Two puzzles".to_owned(),
        days => format!("{days} days running"),
    },
    icon: Icon::Calendar,
    colour: Role::Warning,
    key: Key::Char('d'),
    open: |_| Go::Daily,
};

const FRIENDS: HomeCard = HomeCard {
    title: "Friends",
    blurb: |_| "Two players".to_owned(),
    icon: Icon::People,
    colour: Role::Piece(Piece::T),
    key: Key::Char('f'),
    open: |_| Go::Friends,
};

const RECORDS: HomeCard = HomeCard {
    title: "Records",
    blurb: |_| "Bests, replays".to_owned(),
    icon: Icon::Chart,
    colour: Role::Accent,
    key: Key::Char('r'),
    open: |_| Go::Records,
};

pub(in crate::app) struct Home {
    pub(super) games: Games,
    /// A page can neither listen nor call.
    has_friends: bool,
    pub(super) focus: Item,
    /// The variant that the arrows have moved to in the focused game. It is chosen once it is played.
    pub(super) browsed: Option<usize>,
    pub(super) unfinished: Option<Summary>,
    pub(super) finding: Task<Option<Summary>>,
    /// It does no work, but answers only after the next picture, which reading every game would hold up.
    pub(super) drawing: Task<()>,
    /// Looks for leftovers of ended games among the unfinished, once a run. `None` until it has begun.
    pub(super) checking: Option<Task<bool>>,
    /// There were some, so the game to continue must be found the slow way.
    pub(super) has_leftovers: bool,
}

/// Something that the keyboard can be on. The numbers are places among the games or the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Continue,
    Open,
    Settings,
    Game(usize),
    Options(usize),
    Card(usize),
    NextStep,
}

/// The group of targets that are items. Each game's variants have a group after it.
pub(super) const ITEMS: u8 = 0;

pub(super) fn variant_target(game: usize, variant: usize) -> Target {
    Target::Item { group: ITEMS + 1 + game as u8, index: variant }
}

/// The place `step` on from `place` among `count`, going round.
fn round(place: usize, step: isize, count: usize) -> usize {
    (place + count).saturating_add_signed(step) % count
}

impl Home {
    pub(in crate::app) fn new(games: Games, capabilities: Capabilities) -> Self {
        let finding = Task::default();
        Self {
            games,
            has_friends: !capabilities.is_page,
            focus: Item::Game(0),
            browsed: None,
            unfinished: None,
            finding,
            drawing: Task::default(),
            checking: None,
            has_leftovers: false,
        }
    }

    pub(super) fn game(&self, game: usize) -> &'static GameKind {
        self.games.0[game]
    }

    pub(super) fn cards(&self) -> Vec<&'static HomeCard> {
        let of_games = self.games.0.iter().flat_map(|game| game.showcase.cards);
        let friends = self.has_friends.then_some(&FRIENDS);
        [&TRAIN, &DAILY].into_iter().chain(friends).chain([&RECORDS]).chain(of_games).collect()
    }

    /// Every item, as they stand on the screen.
    fn rows(&self) -> [Vec<Item>; 5] {
        let continuing = self.unfinished.is_some().then_some(Item::Continue);
        let games = 0..self.games.0.len();
        [
            continuing.into_iter().chain([Item::Open, Item::Settings]).collect(),
            games.clone().map(Item::Game).collect(),
            games.map(Item::Options).collect(),
            (0..self.cards().len()).map(Item::Card).collect(),
            vec![Item::NextStep],
        ]
    }

    /// Every item, in an order that does not change when there is a game to continue.
    pub(super) fn items(&self) -> Vec<Item> {
        let mut items = self.rows().concat();
        items.sort_by_key(|&item| item == Item::Continue);
        items
    }

    pub(super) fn target(&self, item: Item) -> Target {
        let index = self.items().iter().position(|&it| it == item).unwrap_or_default();
        Target::Item { group: ITEMS, index }
    }

    pub(super) fn shortcut(&self, item: Item) -> Option<Key> {
        match item {
            Item::Continue => Some(Key::Char('c')),
            Item::Open => Some(Key::Char('p')),
            Item::Settings => Some(Key::Char('s')),
            Item::Game(game) => Some(self.game(game).shortcut),
            Item::Options(game) => (game == self.nearest_game()).then_some(Key::Char('o')),
            Item::Card(card) => Some(self.cards()[card].key),
            Item::NextStep => Some(Key::Char('n')),
        }
    }

    fn nearest_game(&self) -> usize {
        if let Item::Game(game) | Item::Options(game) = self.focus { game } else { 0 }
    }

    pub(super) fn focus_on(&mut self, item: Item) {
        if item != self.focus {
            self.focus = item;
            self.browsed = None;
        }
    }

    /// The place of the variant of `game` that is shown as chosen.
    pub(super) fn shown_variant(&self, game: usize, settings: &Settings) -> usize {
        match self.browsed {
            Some(browsed) if self.focus == Item::Game(game) => browsed,
            _ => {
                let variants = (self.game(game).showcase.variants)(settings);
                variants.iter().position(|variant| variant.is_chosen).unwrap_or_default()
            }
        }
    }

    /// What would choose the variant that the arrows have moved to.
    pub(super) fn browsed_changes(&self, settings: &Settings) -> Vec<Change> {
        let (Item::Game(game), Some(browsed)) = (self.focus, self.browsed) else {
            return Vec::new();
        };
        let mut variants = (self.game(game).showcase.variants)(settings).into_iter();
        variants.nth(browsed).map(|variant| variant.changes).unwrap_or_default()
    }

    /// Moves among a game's variants, and past their ends to the next item in the row.
    pub(super) fn move_across(&mut self, step: isize, settings: &Settings) {
        if let Item::Game(game) = self.focus
            && let Some(next) = self.shown_variant(game, settings).checked_add_signed(step)
            && next < (self.game(game).showcase.variants)(settings).len()
        {
            self.browsed = Some(next);
            return;
        }
        let (row, place) = self.place();
        let row = &self.rows()[row];
        self.focus_on(row[round(place, step, row.len())]);
    }

    pub(super) fn move_down(&mut self, step: isize) {
        let (rows, (row, place)) = (self.rows(), self.place());
        let next = &rows[round(row, step, rows.len())];
        self.focus_on(next[place * next.len() / rows[row].len()]);
    }

    pub(super) fn move_to_next_game(&mut self) {
        let next = match self.focus {
            Item::Game(game) | Item::Options(game) => round(game, 1, self.games.0.len()),
            _ => 0,
        };
        self.focus_on(Item::Game(next));
    }

    /// The row that the focus is in, and its place there.
    fn place(&self) -> (usize, usize) {
        let within = |(row, items): (usize, Vec<Item>)| {
            Some((row, items.iter().position(|&item| item == self.focus)?))
        };
        self.rows().into_iter().enumerate().find_map(within).unwrap_or_default()
    }
}
