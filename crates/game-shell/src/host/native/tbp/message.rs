//! The messages of both sides. Types and fields that are not known are skipped.

use game_core::blocks::engine::{Bag, Field, GarbageRows, Placement, View};
use game_core::blocks::{Orientation, Piece, Point, Pose, Spin};
use serde::{Deserialize, Serialize};

/// What a host says to a bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum HostMessage {
    Rules {
        /// `seven_bag`, for one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        randomizer: Option<serde_json::Value>,
    },
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Letter,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

/// What a bot says to its host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum BotMessage {
    Info(Info),
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        /// Best first.
        moves: Vec<Move>,
        #[serde(default)]
        move_info: MoveInfo,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Info {
    pub(crate) name: String,
    pub(crate) version: String,
    pub(crate) author: String,
    pub(crate) features: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MoveInfo {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) nodes: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) depth: Option<f64>,
}

/// A whole position. It converts to and from a [`View`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    /// From the bottom up.
    board: Vec<[Option<char>; 10]>,
    queue: Vec<Letter>,
    #[serde(default)]
    hold: Option<Letter>,
    #[serde(default)]
    combo: u32,
    #[serde(default)]
    back_to_back: bool,
    #[serde(default)]
    randomizer: Option<Randomizer>,
}

/// The generator after it has dealt the queue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Randomizer {
    SevenBag {
        bag_state: Vec<Letter>,
    },
    #[serde(other)]
    Unknown,
}

impl Start {
    /// The rows up to the highest that has a `G`.
    pub(crate) fn garbage(&self) -> GarbageRows {
        let top = self.board.iter().take(40).rposition(|row| row.contains(&Some('G')));
        GarbageRows::new(top.map_or(0, |y| y as u8 + 1))
    }
}

impl From<&Start> for View {
    fn from(start: &Start) -> Self {
        let row = |y| start.board.get(y as usize);
        let field = Field::from_fn(|at| row(at.y).is_some_and(|row| row[at.x as usize].is_some()));
        let mut view = Self::new(field, start.queue.iter().map(|it| it.0).collect::<Vec<_>>());
        view.hold = start.hold.map(|letter| letter.0);
        view.streaks.combo = start.combo.try_into().unwrap_or(u16::MAX);
        view.streaks.back_to_back = start.back_to_back.into();
        view.bag = match &start.randomizer {
            Some(Randomizer::SevenBag { bag_state }) => bag_state.iter().map(|it| it.0).collect(),
            Some(Randomizer::Unknown) => Bag::NONE,
            None => Bag::FULL,
        };
        view
    }
}

impl From<&View> for Start {
    fn from(view: &View) -> Self {
        let cell = |x, y| (!view.field.is_free(Point::new(x as i16, y))).then_some('G');
        Self {
            board: (0..40).map(|y| std::array::from_fn(|x| cell(x, y))).collect(),
            queue: view.queue.iter().copied().map(Letter).collect(),
            hold: view.hold.map(Letter),
            combo: view.streaks.combo.into(),
            back_to_back: view.streaks.back_to_back > 0,
            randomizer: Some(Randomizer::SevenBag {
                bag_state: view.bag.pieces().map(Letter).collect(),
            }),
        }
    }
}

/// A piece, as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub(crate) struct Letter(pub(crate) Piece);

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0.letter()
    }
}

impl TryFrom<char> for Letter {
    type Error = String;

    fn try_from(letter: char) -> Result<Self, String> {
        Piece::from_letter(letter).map(Self).ok_or_else(|| format!("{letter:?} is not a piece"))
    }
}

/// A placement. It converts to and from a [`Placement`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Move {
    location: Location,
    #[serde(default, with = "SpinName")]
    spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Letter,
    #[serde(with = "OrientationName")]
    orientation: Orientation,
    x: i16,
    y: i16,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "snake_case")]
pub(crate) enum SpinName {
    None,
    Mini,
    Full,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Orientation", rename_all = "snake_case")]
enum OrientationName {
    North,
    East,
    South,
    West,
}

impl From<Placement> for Move {
    fn from(Placement { pose, spin }: Placement) -> Self {
        let Pose { piece, orientation, pivot: Point { x, y } } = pose;
        Self { location: Location { piece: Letter(piece), orientation, x, y }, spin }
    }
}

impl From<Move> for Placement {
    fn from(Move { location, spin }: Move) -> Self {
        let Location { piece: Letter(piece), orientation, x, y } = location;
        Self { pose: Pose { piece, orientation, pivot: Point::new(x, y) }, spin }
    }
}
