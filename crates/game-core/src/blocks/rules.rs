//! Rule sets, as data.

use core::ops::RangeInclusive;

use super::{Battle, Control, Piece, Point, Pose, RotationSystem, WellSize};

/// Everything that differs between one kind of falling-block game and another.
///
/// ```
/// use game_core::blocks::{Preset, WellSize};
///
/// let mut rules = Preset::Modern.rules();
/// rules.size = WellSize::new(4, 20)?;
/// rules.previews = 1;
/// # Ok::<(), game_core::blocks::WellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a rule that is on or off by itself")]
pub struct Rules {
    /// The well.
    pub size: WellSize,
    /// How pieces turn.
    pub rotation: RotationSystem,
    /// How pieces are dealt.
    pub randomizer: Randomizer,
    /// Where pieces appear.
    pub entry: Entry,
    /// How fast they fall.
    pub gravity: Gravity,
    /// When they lock, and how keys repeat.
    pub timing: Timing,
    /// What clears are worth.
    pub scoring: Scoring,
    /// What clears send, and how garbage behaves.
    pub battle: Battle,
    /// How many coming pieces are shown.
    pub previews: u8,
    /// Whether a piece can be put aside.
    pub hold: bool,
    /// Whether the landing place is shown.
    pub ghost: bool,
    /// Whether a piece can be dropped at once.
    pub hard_drop: bool,
    /// Whether a piece can be turned by half.
    pub half_turn: bool,
    /// Whether colours are dealt at random instead of following the shape.
    pub random_colours: bool,
    /// Whether the first piece hangs until a key is pressed.
    pub waits_for_key: bool,
}

/// How pieces are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Randomizer {
    /// All seven in a random order, then all seven again.
    Bag,
    /// Each at equal odds, every time.
    Uniform,
    /// The NES: one more roll after a repeat, with the cartridge's slight bias.
    Nes,
}

/// Where pieces appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// In the middle, just above the well, falling one row at once. Locking wholly above the well loses,
    /// except under [`Battle::League`].
    Above,
    /// In the middle of the top rows.
    Top,
    /// In the top left corner.
    TopLeft,
}

/// How fast pieces fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gravity {
    /// From a row a second at level 1 to twenty rows a frame at level 19.
    Modern,
    /// The NES table, from level 0.
    Nes,
    /// One row a second, with no levels.
    Steady,
}

/// When pieces lock, and how keys repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Timing {
    /// After half a second on the ground, which 15 moves may restart. Keys follow the player's handling.
    LockDelay,
    /// When a step of gravity fails. Keys follow the player's handling.
    FailedStep,
    /// Frame by frame as on the NES, with its own key repeat and delays. A blocked piece loses only when it locks.
    NesFrames,
}

/// What clears are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Spins, back-to-back, combos, perfect clears and drops, times the level.
    Modern,
    /// 40, 100, 300 and 1200, times the level plus one.
    Nes,
    /// 100, 300, 500 and 800, and nothing else.
    Plain,
}

/// The rule sets that have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Preset {
    /// Today's competitive rules.
    Modern,
    /// The NES.
    Classic,
    /// A tall well, one preview and no kicks.
    Retrix,
    /// A well 80 wide, with no preview or hard drop.
    Wide,
    /// The modern rules with SRS+ and the league's attack, spins and garbage.
    League,
}

const MODERN: Rules = Rules {
    size: WellSize::STANDARD,
    rotation: RotationSystem::Srs,
    randomizer: Randomizer::Bag,
    entry: Entry::Above,
    gravity: Gravity::Modern,
    timing: Timing::LockDelay,
    scoring: Scoring::Modern,
    battle: Battle::Modern,
    previews: 5,
    hold: true,
    ghost: true,
    hard_drop: true,
    half_turn: true,
    random_colours: false,
    waits_for_key: false,
};
const LEAGUE: Rules = Rules { rotation: RotationSystem::SrsPlus, battle: Battle::League, ..MODERN };
const CLASSIC: Rules = Rules {
    rotation: RotationSystem::Nes,
    randomizer: Randomizer::Nes,
    entry: Entry::Top,
    gravity: Gravity::Nes,
    timing: Timing::NesFrames,
    scoring: Scoring::Nes,
    previews: 1,
    hold: false,
    ghost: false,
    hard_drop: false,
    half_turn: false,
    ..MODERN
};
const RETRIX: Rules = Rules {
    size: WellSize::preset(9, 23),
    rotation: RotationSystem::Centre,
    randomizer: Randomizer::Uniform,
    gravity: Gravity::Steady,
    timing: Timing::FailedStep,
    scoring: Scoring::Plain,
    hard_drop: true,
    waits_for_key: true,
    ..CLASSIC
};
const WIDE: Rules = Rules {
    size: WellSize::preset(80, 15),
    entry: Entry::TopLeft,
    previews: 0,
    hard_drop: false,
    random_colours: true,
    waits_for_key: false,
    ..RETRIX
};

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Modern, Self::Classic, Self::Retrix, Self::Wide, Self::League];

    /// The preset's rules.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Modern => MODERN,
            Self::Classic => CLASSIC,
            Self::Retrix => RETRIX,
            Self::Wide => WIDE,
            Self::League => LEAGUE,
        }
    }
}

impl Rules {
    /// The preset that these rules are, apart from the size of the well and the choice of SRS+.
    pub fn preset(&self) -> Option<Preset> {
        self.nearest_preset().filter(|preset| preset.rules().previews == self.previews)
    }

    /// The same, however many previews there are.
    pub fn nearest_preset(&self) -> Option<Preset> {
        let essence = |rules: Self| {
            let is_plus = rules.rotation == RotationSystem::SrsPlus;
            let rotation = if is_plus { RotationSystem::Srs } else { rules.rotation };
            Self { size: WellSize::STANDARD, previews: 0, rotation, ..rules }
        };
        Preset::ALL.iter().copied().find(|preset| essence(preset.rules()) == essence(*self))
    }

    /// Whether `control` does anything.
    pub fn allows(&self, control: Control) -> bool {
        match control {
            Control::HardDrop | Control::Floor => self.hard_drop,
            Control::HalfTurn => self.half_turn,
            Control::Hold => self.hold,
            _ => true,
        }
    }

    /// Where `piece` appears, before any fall.
    pub fn spawn(&self, piece: Piece) -> Pose {
        let (width, height) = (i16::from(self.size.width()), i16::from(self.size.height()));
        let orientation = self.rotation.spawn_orientation();
        let cells = piece.cells(orientation);
        let (left, top) =
            cells.iter().fold((0, 0), |(left, top), cell| (cell.x.min(left), cell.y.max(top)));
        // NES pieces face the other way, which puts their pivot right of the middle.
        let middle = (width - i16::from(self.rotation != RotationSystem::Nes)) / 2;
        let pose = |x, y| Pose { piece, orientation, pivot: Point::new(x, y) };
        match self.entry {
            Entry::Above => pose(middle, height - pose(0, 0).bottom()),
            Entry::Top => pose(middle, height - 1 - top),
            Entry::TopLeft => pose(-left, height - 1 - top),
        }
    }
}

impl Gravity {
    /// The levels that a game can start at.
    pub fn levels(self) -> RangeInclusive<u8> {
        match self {
            Self::Modern => 1..=20,
            Self::Nes => 0..=29,
            Self::Steady => 1..=1,
        }
    }

    /// The level after `lines`, in a game that speeds up.
    pub(super) fn level_after(self, start: u8, lines: u32) -> u32 {
        let start = u32::from(start);
        match self {
            Self::Modern => start.max(lines / 10 + 1),
            Self::Nes => {
                // The cartridge reads the decimal digits of the tens as hexadecimal.
                let as_read = |tens: u32| tens / 10 * 16 + tens % 10;
                let first_rise = (1..=100).find(|&tens| as_read(tens) > start).unwrap_or(100);
                start + (lines / 10 + 1).saturating_sub(first_rise)
            }
            Self::Steady => start,
        }
    }

    pub(super) fn micros_per_row(self, level: u32) -> u32 {
        /// (0.8 - 0.007 (level - 1)) to the power of (level - 1), in seconds; then twenty rows a frame.
        const MODERN: [u32; 19] = [
            1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882,
            64_152, 42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 833,
        ];
        match self {
            Self::Modern => MODERN[level.clamp(1, 19) as usize - 1],
            Self::Nes => {
                let frames = match level {
                    0..=8 => 48 - 5 * level,
                    9 => 6,
                    10..=18 => 5 - (level - 10) / 3,
                    19..=28 => 2,
                    _ => 1,
                };
                frames * NES_FRAME_MICROS
            }
            Self::Steady => 1_000_000,
        }
    }
}

/// One frame at 60.0988 a second.
pub(super) const NES_FRAME_MICROS: u32 = 16_639;
