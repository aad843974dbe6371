//! What is chosen before a falling-block game.

use alloc::vec::Vec;

use super::{Battle, Handling, Piece, Preset, Rules, Well};
use crate::Millis;
use crate::duel::{Friend, Round};

const USUAL_MESSINESS: u8 = 100;
const USUAL_RISE: u8 = 3;

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Mode {
    /// Clear some lines while it speeds up.
    Marathon,
    /// Clear some lines against the clock.
    Sprint,
    /// Score for two minutes.
    Ultra,
    /// Clear some rows of garbage.
    Dig,
    /// No end: a full well is emptied, pieces can be taken back, and left alone it waits.
    Zen,
    /// Outlast a rival who gets the same pieces.
    Versus,
    /// Play until the well is full, while it speeds up.
    Survival,
    /// Last as long as possible, while a row of garbage rises every few seconds.
    Rising,
}

impl Mode {
    /// The usual lines to clear, which in dig are rows of garbage. A game has its [`Config::goal`].
    pub const fn goal(self) -> Option<u32> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint => Some(40),
            Self::Dig => Some(10),
            _ => None,
        }
    }

    /// How long the game lasts.
    pub const fn time_limit(self) -> Option<Millis> {
        if matches!(self, Self::Ultra) { Some(120_000) } else { None }
    }

    pub(super) const fn countdown(self) -> Millis {
        match self {
            Self::Sprint | Self::Ultra | Self::Dig | Self::Versus | Self::Rising => 3000,
            Self::Marathon | Self::Zen | Self::Survival => 0,
        }
    }

    pub(super) const fn speeds_up(self) -> bool {
        matches!(self, Self::Marathon | Self::Survival)
    }
}

/// The rules, the goal and the start of one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// The rule set.
    pub rules: Rules,
    /// The goal.
    pub mode: Mode,
    /// The level to start at.
    pub level: u8,
    /// How held keys repeat, at the start.
    pub handling: Handling,
    /// Blocks that are there at the start. A well of another size than the rules' is ignored.
    pub well: Option<Well>,
    /// Pieces that come before the randomizer's.
    pub queue: Vec<Piece>,
    /// A piece that is held at the start.
    pub hold: Option<Piece>,
    /// In versus, the strength of the bot, or 0 for someone else. The rules do not read it.
    pub rival: u8,
    /// The bot's pace in tenths of a piece a second, or 0 for its strength's own. The rules do not read it.
    pub rival_pace: u8,
    /// The rival turns by plain SRS, as other programs' bots expect, even if the player has SRS+.
    pub rival_has_plain_srs: bool,
    /// The rival has five previews, however many the player has.
    pub rival_has_five_previews: bool,
    /// In versus, the match that the game is part of.
    pub round: Round,
    /// In versus, the person who plays in the bot's place. If they are far, `handling` must be the
    /// default, and change only by actions, as their copy of this game begins with that.
    pub friend: Option<Friend>,
    /// Against a friend, the rows of garbage that the player starts with. Below 0, the friend does.
    pub handicap: i8,
    /// The length of a sprint, a marathon or a dig, if it is not the usual one; 0 is endless.
    pub lines: Option<u32>,
    /// The chance in percent that a row of garbage has its hole elsewhere than the row before. It does
    /// not apply to a rival's garbage.
    pub messiness: u8,
    /// In [`Mode::Rising`], the seconds from one row to the next.
    pub rise_seconds: u8,
    /// In zen, whether pieces fall and lock by themselves at the start.
    pub has_gravity: bool,
    /// The version of the rules that the game began under, and so goes on under.
    pub(super) rules_version: u32,
}

impl Config {
    /// Raised when the same actions would give another game.
    pub(super) const PRESENT_PLAY: u32 = 2;
    /// It only adds friends, so a game without one states an older version.
    pub(super) const NEWEST_RULES: u32 = 3;
    /// The most rows of a [`handicap`](Self::handicap), either way.
    pub const MOST_HANDICAP: i8 = 12;

    /// A game under `rules`, from an empty well and the first level.
    pub fn new(rules: Rules, mode: Mode) -> Self {
        let level = *rules.gravity.levels().start();
        Self {
            rules,
            mode,
            level,
            handling: Handling::default(),
            well: None,
            queue: Vec::new(),
            hold: None,
            rival: 0,
            rival_pace: 0,
            rival_has_plain_srs: false,
            rival_has_five_previews: false,
            round: Round::ONLY,
            friend: None,
            handicap: 0,
            lines: None,
            messiness: USUAL_MESSINESS,
            rise_seconds: USUAL_RISE,
            has_gravity: true,
            rules_version: Self::PRESENT_PLAY,
        }
    }

    /// A game under the modern rules.
    pub fn modern(mode: Mode) -> Self {
        Self::new(Preset::Modern.rules(), mode)
    }

    /// The lines that win the game, which in dig are rows of garbage.
    pub fn goal(&self) -> Option<u32> {
        let usual = self.mode.goal()?;
        Some(self.lines.unwrap_or(usual)).filter(|&lines| lines > 0)
    }

    /// The rules version that its replay states. A config that was read from a file keeps the file's,
    /// unless it has been given a choice that only a later version has.
    pub const fn rules_version(&self) -> u32 {
        if self.friend.is_some() {
            Self::NEWEST_RULES
        } else if self.fits_first_version() {
            self.rules_version
        } else {
            Self::PRESENT_PLAY
        }
    }

    /// The friend, if the two play versus on different machines.
    pub(super) fn far_friend(&self) -> Option<Friend> {
        self.friend.filter(|friend| friend.is_far && self.mode == Mode::Versus)
    }

    /// The rows of garbage that are there at the start.
    pub(super) fn handicap_rows(&self) -> i8 {
        if self.friend.is_some() { self.handicap.clamp(0, Self::MOST_HANDICAP) } else { 0 }
    }

    /// Whether every choice that rules version 2 added is as it always was before.
    const fn fits_first_version(&self) -> bool {
        let has_usual_goal = self.lines.is_none() && !matches!(self.mode, Mode::Rising);
        let has_usual_garbage =
            self.messiness == USUAL_MESSINESS && self.rise_seconds == USUAL_RISE;
        let has_usual_rival =
            self.rival_pace == 0 && !self.rival_has_plain_srs && !self.rival_has_five_previews;
        has_usual_goal
            && has_usual_garbage
            && has_usual_rival
            && self.has_gravity
            && matches!(self.round, Round::ONLY)
            && matches!(self.rules.battle, Battle::Modern)
            && self.handling.fits_first_version()
    }

    /// The same choices for a new game, such as a restart of one that an older release began.
    #[must_use]
    pub fn with_newest_rules(self) -> Self {
        Self { rules_version: Self::PRESENT_PLAY, ..self }
    }
}
