//! Which games compete with each other, and what players call them.

use std::fmt;

use game_core::blocks::{Config, Gravity, Mode, Preset, RotationSystem, WellSize};
use game_core::duel::Name;
use serde::{Deserialize, Serialize};

use super::settings::rival_level;
use crate::format;

/// Each `Option` after the mode is `None` where the game has the usual.
#[derive(Serialize, Deserialize)]
pub(crate) struct BlocksSetup {
    /// `None` for rules that are no preset's.
    preset: Option<Preset>,
    mode: Mode,
    /// 0 is endless.
    lines: Option<u32>,
    rise_seconds: Option<u8>,
    messiness: Option<u8>,
    /// In versus, the bot's strength, or 0 for a guest.
    rival: Option<u8>,
    rival_pace: Option<u8>,
    friend: Option<Name>,
    handicap: Option<i8>,
    size: Option<WellSize>,
    level: Option<u8>,
    previews: Option<u8>,
    has_srs_plus: bool,
    lacks_gravity: bool,
}

/// `own` if the game has such a choice, and it is not the `usual` one.
fn unusual<T: PartialEq + Copy>(applies: bool, own: T, usual: T) -> Option<T> {
    (applies && own != usual).then_some(own)
}

impl BlocksSetup {
    pub(super) fn of(config: &Config) -> Self {
        let Config { rules, mode, .. } = *config;
        let preset = rules.nearest_preset();
        let usual = Config::new(preset.map_or(rules, Preset::rules), mode);
        let has_garbage = matches!(mode, Mode::Dig | Mode::Rising);
        let is_plus = |config: &Config| config.rules.rotation == RotationSystem::SrsPlus;
        Self {
            preset,
            mode,
            lines: unusual(true, config.goal(), usual.goal()).map(|goal| goal.unwrap_or(0)),
            rise_seconds: unusual(mode == Mode::Rising, config.rise_seconds, usual.rise_seconds),
            messiness: unusual(has_garbage, config.messiness, usual.messiness),
            rival: (mode == Mode::Versus && config.friend.is_none()).then_some(config.rival),
            friend: config.friend.map(|friend| friend.name),
            handicap: unusual(config.friend.is_some(), config.handicap, 0),
            rival_pace: unusual(mode == Mode::Versus, config.rival_pace, 0),
            size: (preset.is_none() || usual.rules.size != rules.size).then_some(rules.size),
            level: unusual(rules.gravity != Gravity::Steady, config.level, usual.level),
            previews: unusual(true, rules.previews, usual.rules.previews),
            has_srs_plus: is_plus(config) && (preset.is_none() || !is_plus(&usual)),
            lacks_gravity: mode == Mode::Zen && !config.has_gravity,
        }
    }

    pub(super) fn friend(&self) -> Option<Name> {
        self.friend
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        let rules = match self.preset {
            Some(Preset::Modern) => None,
            Some(preset) => Some(rules_name(preset)),
            None => Some("Custom rules"),
        };
        // Rules that have no modes are named by themselves.
        let mode = (self.mode != Mode::Survival || rules.is_none()).then(|| mode_name(self.mode));
        let rival = self.rival.map(|rival| rival_level(rival).map_or("Guest", |level| level.name));
        [rules, mode, rival].into_iter().flatten()
    }
}

impl fmt::Display for BlocksSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = |lines: u32| match lines {
            0 => "endless".to_owned(),
            _ => {
                format::counted(lines as usize, if self.mode == Mode::Dig { "row" } else { "line" })
            }
        };
        let mut parts: Vec<String> = self.names().map(str::to_owned).collect();
        parts.extend(self.friend.map(|friend| format!("against {friend}")));
        parts.extend(self.handicap.map(handicap_words));
        parts.extend(self.rival_pace.map(pace_words));
        parts.extend(self.lines.map(length));
        parts.extend(self.rise_seconds.map(|seconds| format!("every {seconds} s")));
        parts.extend(self.messiness.map(|percent| format!("{percent}% messy")));
        parts.extend(self.size.map(|size| size.to_string()));
        parts.extend(self.level.map(|level| format!("level {level}")));
        parts.extend(self.previews.map(|previews| format::counted(previews.into(), "preview")));
        parts.extend(self.has_srs_plus.then(|| "SRS+".to_owned()));
        parts.extend(self.lacks_gravity.then(|| "no gravity".to_owned()));
        f.write_str(&parts.join(" · "))
    }
}

fn handicap_words(rows: i8) -> String {
    let counted = format::counted(rows.unsigned_abs().into(), "row");
    format!("{counted} {}", if rows > 0 { "behind" } else { "ahead" })
}

pub(super) fn rules_name(preset: Preset) -> &'static str {
    match preset {
        Preset::League => "League",
        Preset::Classic => "Classic",
        Preset::Retrix => "Retrix",
        Preset::Wide => "Wide",
        _ => "Modern",
    }
}

pub(super) fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Marathon => "Marathon",
        Mode::Sprint => "Sprint",
        Mode::Ultra => "Ultra",
        Mode::Dig => "Dig",
        Mode::Zen => "Zen",
        Mode::Versus => "Versus",
        Mode::Rising => "Survival",
        // `Mode::Survival` only speeds up, and players mean rising garbage by that word.
        _ => "Endless",
    }
}

/// A bot's pace, which is given in tenths of a piece a second.
pub(super) fn pace_words(pace: u8) -> String {
    format!("{} PPS", format::tenths(pace.into()))
}
