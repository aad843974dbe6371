//! A falling-block game in words and figures.

use game_core::blocks::{Blocks, Config, Event, Gravity, Mode, Preset, RotationSystem, Side};
use game_core::replay::Replay;
use game_core::{Game, Outcome};

use super::finesse::Finesse;
use super::settings;
use crate::format;
use crate::summary::{Merit, Report};

pub(super) const FIGURES: &[&str] = &["pieces", "lines", "score", "keys", "attack"];

pub(super) fn setup(config: &Config) -> String {
    let (rules, preset) = (&config.rules, config.rules.preset());
    let name = match preset {
        Some(Preset::Modern) => None,
        Some(Preset::Classic) => Some("Classic"),
        Some(Preset::Retrix) => Some("Retrix"),
        Some(Preset::Wide) => Some("Wide"),
        _ => Some("Custom rules"),
    };
    let mode = match config.mode {
        Mode::Marathon => Some("Marathon"),
        Mode::Sprint => Some("Sprint"),
        Mode::Ultra => Some("Ultra"),
        Mode::Dig => Some("Dig"),
        Mode::Zen => Some("Zen"),
        Mode::Versus => Some("Versus"),
        _ => name.is_none().then_some("Survival"),
    };
    let rival = settings::rival_level(config.rival).map_or("Guest", |level| level.name);
    let has_own_level =
        rules.gravity != Gravity::Steady && config.level != *rules.gravity.levels().start();
    crate::games::join([
        name.map(str::to_owned),
        mode.map(str::to_owned),
        (config.mode == Mode::Versus).then(|| rival.to_owned()),
        preset
            .is_none_or(|preset| preset.rules().size != rules.size)
            .then(|| rules.size.to_string()),
        has_own_level.then(|| format!("level {}", config.level)),
        (rules.rotation == RotationSystem::SrsPlus).then(|| "SRS+".to_owned()),
    ])
}

pub(super) fn report(replay: &Replay<Blocks>) -> (Blocks, Report) {
    let mode = replay.config().mode;
    let mut splits = Vec::new();
    let game = replay.play_out_telling(&mut |event| {
        if let (Mode::Sprint, Event::Locked(Side::Player, lock)) = (mode, event) {
            splits.extend(lock.rows.iter().map(|_| lock.at));
        }
    });
    let (stats, won) = (game.player().stats(), game.outcome() == Some(Outcome::Won));
    // Guests differ, and some forfeit at once, so games against them are kept but not compared.
    let has_guest = mode == Mode::Versus && replay.config().rival == 0;
    let merit = match mode {
        _ if has_guest => None,
        Mode::Sprint | Mode::Dig | Mode::Versus => won.then(|| Merit::Time(game.timer())),
        Mode::Zen => None,
        _ => game.outcome().map(|_| Merit::Score(stats.score)),
    };
    let began = game.now() - game.timer();
    let splits = splits.into_iter().filter(|_| won).map(|at| at - began).collect();
    let figures = vec![
        stats.pieces.into(),
        stats.lines.into(),
        stats.score,
        stats.keys.into(),
        stats.attack.into(),
    ];
    let has_stakes = !has_guest && !matches!(mode, Mode::Zen | Mode::Survival);
    (game, Report { manner: String::new(), merit, has_stakes, figures, splits })
}

pub(super) fn figures(replay: &Replay<Blocks>, game: &Blocks) -> Vec<(String, String)> {
    let stats = game.player().stats();
    let row = |name: &str, value: String| (name.to_owned(), value);
    let mut rows = vec![
        row("Time", format::exact_time(game.timer())),
        row("Score", format::grouped(stats.score)),
        row("Lines", stats.lines.to_string()),
        row("Pieces/s", format::per_second(stats.pieces, game.timer())),
        row("Keys/piece", format::ratio(stats.keys, stats.pieces)),
        row("Clears 1-4", stats.clears.map(|count| count.to_string()).join("/")),
    ];
    let rare = [
        ("T-spins", stats.t_spins),
        ("Mini T-spins", stats.mini_spins),
        ("All clears", stats.perfect_clears),
        ("Lines sent", if game.rival().is_some() { stats.attack } else { 0 }),
    ];
    let runs =
        [("Best combo", stats.best_combo.into()), ("Best B2B", stats.best_back_to_back.into())];
    let made = |(name, count): (&str, u32)| (count > 0).then(|| row(name, count.to_string()));
    rows.extend(rare.into_iter().filter_map(made));
    rows.extend(Finesse::of(replay).into_iter().flat_map(Finesse::figures));
    rows.extend(runs.into_iter().filter_map(made));
    rows.push(row("Pieces", stats.pieces.to_string()));
    rows
}
