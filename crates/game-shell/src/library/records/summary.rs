//! What the records keep of a game.

use std::fmt;

use game_core::Millis;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::figure::Quantity;
use super::short_bytes::ShortBytes;
use crate::format;

/// A replay in brief. It is worked out by playing the replay, so it can always be made again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) setup: Setup,
    pub(crate) result: GameResult,
    pub(crate) time: Millis,
    /// Milliseconds since 1970.
    pub(crate) started: u64,
    pub(crate) practice: bool,
    /// False for a bot's game and for another program's.
    pub(crate) own: bool,
    /// The program that made it, if it was another. Among the stored games, that marks the imported.
    pub(crate) program: Option<Box<str>>,
    pub(crate) standing: Standing,
    /// Read through the catalog, which knows their keys.
    pub(super) figures: StoredFigures,
}

impl Summary {
    /// Whether it counts towards bests, win rates and streaks.
    pub(crate) fn counts(&self) -> bool {
        self.own && self.has_ended_unaided()
    }

    /// Whether it has ended, and had no help.
    pub(crate) fn has_ended_unaided(&self) -> bool {
        !self.practice && self.result != GameResult::Unfinished
    }

    /// Whether it can go on and still count, so that nothing may be told of what it hides.
    pub(crate) fn may_yet_count(&self) -> bool {
        self.own && !self.practice && self.result == GameResult::Unfinished
    }

    pub(crate) fn is_imported(&self) -> bool {
        self.program.is_some()
    }

    /// Whether the player played it, here or in another program.
    pub(crate) fn is_players(&self) -> bool {
        self.own || self.is_imported()
    }

    /// Its stored figures, in the order of its game's list.
    pub(crate) fn figures(&self) -> impl Iterator<Item = u64> {
        self.figures.iter()
    }

    /// Whether it was given up in its first seconds, as players do who want another start.
    pub(crate) fn is_early_restart(&self) -> bool {
        self.result == GameResult::Abandoned && self.time < 5000
    }

    /// The merit, if it may be a best.
    pub(crate) fn counted_merit(&self) -> Option<Merit> {
        if self.counts() { self.standing.merit } else { None }
    }
}

/// A game's name and its own setup value, with the type erased. Games compete only with those of an
/// equal setup.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Setup(ShortBytes);

impl Setup {
    pub(super) fn encode(game: &str, value: &impl Serialize) -> Self {
        let bytes = postcard::to_stdvec(&(game, value)).expect("a setup can be serialised");
        Self(ShortBytes::new(&bytes))
    }

    pub(crate) fn decode<T: DeserializeOwned>(&self) -> Option<T> {
        let (_, value): (&str, T) = postcard::from_bytes(&self.0).ok()?;
        Some(value)
    }

    /// The game's name in files and JSON.
    pub(crate) fn game(&self) -> &str {
        postcard::from_bytes(&self.0).unwrap_or_default()
    }

    /// Whether it is a setup of the game called `game`. This is quicker than comparing
    /// [`game`](Self::game), which checks that the name is text.
    pub(crate) fn is_of(&self, game: &str) -> bool {
        postcard::from_bytes(&self.0) == Ok(game.as_bytes())
    }
}

/// Whole numbers, each in as few bytes as it needs, since every stored game's are in memory at once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredFigures(ShortBytes);

impl StoredFigures {
    pub(super) fn of(figures: impl Iterator<Item = u64>) -> Self {
        let append = |bytes, figure| postcard::to_extend(&figure, bytes).expect("it is a number");
        Self(ShortBytes::new(&figures.fold(Vec::new(), append)))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = u64> {
        let mut bytes = &*self.0;
        std::iter::from_fn(move || {
            let (figure, rest) = postcard::take_from_bytes(bytes).ok()?;
            bytes = rest;
            Some(figure)
        })
    }
}

/// How a game compares with others of its setup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    pub(crate) manner: Manner,
    /// What it is ranked by, if it got far enough to be.
    pub(crate) merit: Option<Merit>,
    /// Whether its setup can be lost and won, so that a win rate means something.
    pub(crate) has_stakes: bool,
    /// The timer at each step towards the goal, for racing against it.
    pub(crate) splits: Box<[Millis]>,
}

/// A way of playing that has bests of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Manner {
    #[default]
    Any,
    WithFlags,
    NoFlags,
}

impl Manner {
    pub(crate) const ALL: [Self; 3] = [Self::Any, Self::WithFlags, Self::NoFlags];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Any => "",
            Self::WithFlags => "with flags",
            Self::NoFlags => "no flags",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GameResult {
    Won,
    Lost,
    Unfinished,
    Abandoned,
}

impl GameResult {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unfinished => "unfinished",
            Self::Abandoned => "abandoned",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Merit {
    Time(Millis),
    Score(u64),
    /// A time of which more is better.
    Lasted(Millis),
    Rows(u32),
}

impl Merit {
    /// What it is called over a list of bests.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Time(_) | Self::Lasted(_) => "Time",
            Self::Score(_) => "Score",
            Self::Rows(_) => "Rows",
        }
    }

    /// Another of its kind, of `amount` milliseconds, points or rows.
    pub(super) fn with_amount(self, amount: u64) -> Self {
        match self {
            Self::Time(_) => Self::Time(amount as Millis),
            Self::Score(_) => Self::Score(amount),
            Self::Lasted(_) => Self::Lasted(amount as Millis),
            Self::Rows(_) => Self::Rows(amount as u32),
        }
    }

    /// In seconds, points or rows.
    pub(crate) fn number(self) -> f64 {
        match self {
            Self::Time(time) | Self::Lasted(time) => f64::from(time) / 1000.0,
            Self::Rows(rows) => rows.into(),
            Self::Score(score) => score as f64,
        }
    }

    /// Larger is better.
    pub(crate) fn rank(self) -> i128 {
        match self {
            Self::Time(time) => -i128::from(time),
            Self::Score(score) => score.into(),
            Self::Lasted(amount) | Self::Rows(amount) => amount.into(),
        }
    }

    /// How far it is from `other`, in words for either direction: "0.412 s faster".
    pub(crate) fn against(self, other: Self) -> String {
        let gap = self.rank().abs_diff(other.rank());
        let [better, worse] = match self {
            _ if gap == 0 => return "equal".to_owned(),
            Self::Time(_) => ["faster", "slower"],
            Self::Score(_) => ["more", "less"],
            Self::Lasted(_) => ["longer", "shorter"],
            Self::Rows(_) => ["more", "fewer"],
        };
        let way = if self.rank() > other.rank() { better } else { worse };
        format!("{} {way}", self.with_amount(gap as u64))
    }
}

impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Time(time) | Self::Lasted(time) => Quantity::Time(time).fmt(f),
            Self::Rows(rows) => f.write_str(&format::counted(rows as usize, "row")),
            Self::Score(score) => Quantity::Points(score).fmt(f),
        }
    }
}

#[cfg(test)]
impl Summary {
    /// A game in words: its result, then any of a time, `practice`, `bot`, `imported`, `early`, `flags` and `other` (a setup).
    pub(crate) fn sample(words: &str) -> Self {
        use GameResult::{Abandoned, Lost, Unfinished, Won};
        let results = [Won, Lost, Unfinished, Abandoned];
        Self {
            setup: Setup::encode("sample", &words.contains("other")),
            result: results.into_iter().find(|it| words.starts_with(it.name())).unwrap(),
            time: if words.contains("early") { 4999 } else { 5000 },
            started: 0,
            practice: words.contains("practice"),
            own: !words.contains("bot") && !words.contains("imported"),
            program: words.contains("imported").then(|| "Arbiter".into()),
            standing: Standing {
                manner: if words.contains("flags") { Manner::WithFlags } else { Manner::Any },
                merit: words.split(' ').find_map(|word| word.parse().ok()).map(Merit::Time),
                has_stakes: true,
                splits: Box::default(),
            },
            figures: StoredFigures::default(),
        }
    }
}
