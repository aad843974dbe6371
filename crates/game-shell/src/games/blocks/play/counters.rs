//! The figures that change during play.

use game_core::blocks::{Blocks, Gravity, Mode, Player};
use game_core::{Game, Millis};

use crate::format;
use crate::games::blocks::records::is_raced;
use crate::library::Summary;
use crate::scene::{Align, Role, Span, Style};
use crate::ui::{Bar, Space, Widget, column, dim, label, text};

pub(super) struct Counter {
    name: &'static str,
    value: Span,
    /// How much of a goal has been reached, and the goal.
    progress: Option<(u32, u32)>,
}

impl Counter {
    fn new(name: &'static str, value: impl AsRef<str>) -> Self {
        Self { name, value: Span::new(value, Role::Text, Style::Counter), progress: None }
    }

    pub(super) fn plain(&self, align: Align) -> impl Widget + use<> {
        let goal = self.progress.map(|(_, goal)| dim(format!(" / {goal}")));
        let value = [self.value.clone()].into_iter().chain(goal);
        column(Space::None).all([text([label(self.name)]), text(value)].map(|it| it.align(align)))
    }

    pub(super) fn with_bar(&self, align: Align) -> impl Widget + use<> {
        let share = self.progress.map(|(reached, goal)| reached as f32 / goal as f32);
        column(Space::None)
            .fixed(self.plain(align))
            .all(share.map(|share| Bar::new(share, Role::Accent)))
    }
}

/// The counters that matter most in this mode, the most telling first.
pub(super) fn main(game: &Blocks) -> Vec<Counter> {
    let player = game.player();
    let score = Counter::new("Score", format::grouped(player.stats().score));
    match game.config().mode {
        Mode::Sprint | Mode::Dig => vec![time(game), lines(game), pace("Pieces / s", game, player)],
        Mode::Ultra | Mode::Zen => vec![time(game), score, lines(game)],
        _ => {
            let mut counters = vec![score, lines(game), time(game)];
            if player.rules().gravity != Gravity::Steady {
                counters.push(Counter::new("Level", player.level().to_string()));
            }
            counters
        }
    }
}

/// Those for whatever room is left.
pub(super) fn lesser(game: &Blocks, best: Option<&Summary>, faults: Option<u32>) -> Vec<Counter> {
    let mut counters = Vec::from_iter(best.and_then(|best| gap_to_best(game, best)));
    counters.extend(faults.map(|faults| Counter::new("Faults", faults.to_string())));
    if !matches!(game.config().mode, Mode::Sprint | Mode::Dig) {
        counters.push(pace("Pieces / s", game, game.player()));
    }
    counters
}

/// Those of either player in versus.
pub(super) fn of_contender(game: &Blocks, player: &Player) -> Vec<Counter> {
    let attack = player.stats().attack;
    vec![
        pace("PPS", game, player),
        Counter::new("APM", format::per_minute(attack, at_last_lock(game, player))),
        Counter::new("Sent", attack.to_string()),
    ]
}

pub(super) fn time(game: &Blocks) -> Counter {
    Counter::new("Time", clock(game))
}

pub(super) fn clock(game: &Blocks) -> String {
    let (mode, timer) = (game.config().mode, game.timer());
    let shown = mode.time_limit().map_or(timer, |limit| limit.saturating_sub(timer));
    if is_raced(mode) { format::clock(shown) } else { format::calm_clock(shown) }
}

fn lines(game: &Blocks) -> Counter {
    let (player, mode) = (game.player(), game.config().mode);
    let Some(goal) = mode.goal() else {
        return Counter::new("Lines", player.stats().lines.to_string());
    };
    let name = if mode == Mode::Dig { "Dug" } else { "Lines" };
    let reached = player.progress();
    Counter { progress: Some((reached, goal)), ..Counter::new(name, reached.to_string()) }
}

fn pace(name: &'static str, game: &Blocks, player: &Player) -> Counter {
    Counter::new(name, format::per_second(player.stats().pieces, at_last_lock(game, player)))
}

/// Rates are as of this time, so that they do not run down while the player thinks.
fn at_last_lock(game: &Blocks, player: &Player) -> Millis {
    player.last_lock().map_or(0, |lock| on_timer(game, lock.at))
}

fn on_timer(game: &Blocks, at: Millis) -> Millis {
    game.timer().saturating_sub(game.now() - at)
}

/// How far ahead of the best run, or behind it, the player was at the last clear.
fn gap_to_best(game: &Blocks, best: &Summary) -> Option<Counter> {
    let (player, splits) = (game.player(), &best.standing.splits);
    let reached = player.progress() as usize;
    let overdue = i64::from(game.timer()) - i64::from(*splits.get(reached)?);
    let cleared = player.last_clear().map(|at| on_timer(game, at));
    let gap = match cleared.zip(splits[..reached].last()) {
        // Once the best run has gone on to its next clear, the gap grows with every moment.
        Some((own, &best)) => Some(overdue.max(i64::from(own) - i64::from(best))),
        None => (overdue > 0).then_some(overdue),
    };
    let (words, role) = match gap.map(|millis| (millis as f64 / 100.0).round() / 10.0) {
        None => ("—".to_owned(), Role::Dim),
        Some(behind) if behind > 0.0 => (format!("+{behind:.1} s"), Role::Bad),
        Some(ahead) if ahead < 0.0 => (format!("−{:.1} s", -ahead), Role::Good),
        Some(_) => ("0.0 s".to_owned(), Role::Text),
    };
    Some(Counter { name: "Vs best", value: Span::new(words, role, Style::Figure), progress: None })
}
