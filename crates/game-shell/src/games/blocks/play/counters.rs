//! The figures that change during play.

use game_core::blocks::{Blocks, Gravity, Mode, Piece, Player, Scoring};
use game_core::{Game, Millis};

use crate::format;
use crate::games::blocks::records::is_raced;
use crate::games::blocks::settings::{FIGURES, LiveFigure};
use crate::games::blocks::{matches, report};
use crate::library::Summary;
use crate::scene::{Align, Role, Span, Style};
use crate::settings::Settings;
use crate::ui::{Bar, Over, Widget, dim, label, text};

/// The frames that a held direction takes to charge on the NES.
const DAS_FRAMES: u32 = 16;

/// What decides the counters, besides the game.
#[derive(Clone, Copy)]
pub(in crate::games::blocks) struct Shown {
    chosen: [LiveFigure; 3],
    /// Only where they are being counted.
    pub(crate) faults: Option<u32>,
}

impl Shown {
    pub(crate) fn new(faults: Option<u32>, settings: &Settings) -> Self {
        Self { chosen: FIGURES.each_ref().map(|figure| figure.get(settings)), faults }
    }

    /// `usual`, with the player's choices in their places.
    fn replace(self, usual: [LiveFigure; 3]) -> impl Iterator<Item = LiveFigure> {
        let choose = |(chosen, usual)| if chosen == LiveFigure::Usual { usual } else { chosen };
        self.chosen.into_iter().zip(usual).map(choose)
    }

    fn counter(self, figure: LiveFigure, game: &Blocks, player: &Player) -> Option<Counter> {
        let (stats, time_played) = (player.stats(), at_last_lock(game, player));
        let count = |name, count: u32| Counter::new(name, count.to_string());
        Some(match figure {
            LiveFigure::Usual | LiveFigure::Nothing => return None,
            LiveFigure::Time => time(game),
            LiveFigure::Lines => lines(game, player),
            LiveFigure::Score => Counter::new("Score", format::grouped(stats.score)),
            LiveFigure::Pieces => count("Pieces", stats.pieces),
            LiveFigure::Pace => {
                let name = if game.rival().is_some() { "PPS" } else { "Pieces / s" };
                Counter::new(name, format::per_second(stats.pieces, time_played))
            }
            LiveFigure::Apm => Counter::new("APM", format::per_minute(stats.attack, time_played)),
            LiveFigure::Vs => {
                let score = matches::vs_score(stats.attack, stats.garbage_cleared, time_played);
                Counter::new("VS", score.to_string())
            }
            LiveFigure::Attack => count("Sent", stats.attack),
            LiveFigure::Keys => Counter::new("Keys/piece", format::ratio(stats.keys, stats.pieces)),
            LiveFigure::Faults => count("Faults", self.faults?),
            LiveFigure::QuadRate => {
                Counter::new("Quad rate", report::quad_rate(player).to_string())
            }
            LiveFigure::Drought => {
                let is_over =
                    player.falling().is_some_and(|falling| falling.pose.piece == Piece::I);
                count("Drought", if is_over { 0 } else { stats.drought })
            }
            LiveFigure::Burns => count("Burns", report::burns(player)),
        })
    }
}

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

    pub(super) fn with_bar(self, align: Align) -> impl Widget + use<> {
        let share = self.progress.map(|(reached, goal)| reached as f32 / goal as f32);
        let bar = share.map(|share| Bar::new(share, Role::Accent));
        Over(self.plain(align), bar)
    }

    pub(super) fn plain(self, align: Align) -> impl Widget + use<> {
        let goal = self.progress.map(|(_, goal)| dim(format!(" / {goal}")));
        let value = [self.value].into_iter().chain(goal);
        Over(text([label(self.name)]).align(align), text(value).align(align))
    }
}

fn main_figures(game: &Blocks, shown: Shown) -> impl Iterator<Item = LiveFigure> {
    use LiveFigure::{Apm, Lines, Pace, Score, Time, Vs};

    shown.replace(match game.config().mode {
        Mode::Versus => [Pace, Apm, Vs],
        Mode::Sprint | Mode::Dig | Mode::Rising => [Time, Lines, Pace],
        Mode::Ultra | Mode::Zen => [Time, Score, Lines],
        _ => [Score, Lines, Time],
    })
}

/// The rounds of a match that each side has won, or else the attack that the player has sent.
pub(super) fn rounds(game: &Blocks) -> Counter {
    if !matches::is_match(game.config()) {
        return Counter::new("Sent", game.player().stats().attack.to_string());
    }
    let (won, lost) = matches::score(game);
    Counter::new("Rounds", format!("{won} : {lost}"))
}

/// The counters that matter most in this mode, the most telling first.
pub(super) fn main(game: &Blocks, shown: Shown) -> Vec<Counter> {
    let player = game.player();
    let mut counters = of_player(game, player, shown);
    let speeds_up = matches!(game.config().mode, Mode::Marathon | Mode::Survival);
    if speeds_up && player.rules().gravity != Gravity::Steady {
        counters.push(Counter::new("Level", player.level().to_string()));
    }
    counters
}

/// The three that the player can choose, for either well.
pub(super) fn of_player(game: &Blocks, player: &Player, shown: Shown) -> Vec<Counter> {
    main_figures(game, shown).filter_map(|figure| shown.counter(figure, game, player)).collect()
}

/// Those for whatever room is left.
pub(super) fn lesser(game: &Blocks, best: Option<&Summary>, shown: Shown) -> Vec<Counter> {
    use LiveFigure::{Burns, Drought, Faults, Pace, QuadRate};

    let player = game.player();
    let is_classic = player.rules().scoring == Scoring::Nes;
    let figures: &[_] = match game.config().mode {
        _ if is_classic => &[QuadRate, Drought, Burns],
        Mode::Sprint | Mode::Dig | Mode::Rising => &[Faults],
        _ => &[Faults, Pace],
    };
    let is_new = |figure: &&LiveFigure| !main_figures(game, shown).any(|main| main == **figure);
    let mut counters = Vec::from_iter(best.and_then(|best| gap_to_best(game, best)));
    counters.extend(
        game.next_rise().map(|at| Counter::new("Next row", format::seconds(at - game.now()))),
    );
    counters.extend(game.das_charge().map(das_meter));
    counters
        .extend(figures.iter().filter(is_new).filter_map(|&it| shown.counter(it, game, player)));
    let transition = player.stats().transition_score.filter(|_| is_classic);
    counters.extend(transition.map(|score| Counter::new("Transition", format::grouped(score))));
    counters
}

fn das_meter(charge: f32) -> Counter {
    let frames = (charge * DAS_FRAMES as f32).round() as u32;
    Counter { progress: Some((frames, DAS_FRAMES)), ..Counter::new("DAS", frames.to_string()) }
}

pub(super) fn time(game: &Blocks) -> Counter {
    Counter::new("Time", clock(game))
}

pub(super) fn clock(game: &Blocks) -> String {
    let (mode, timer) = (game.config().mode, game.timer());
    let shown = mode.time_limit().map_or(timer, |limit| limit.saturating_sub(timer));
    if is_raced(mode) { format::clock(shown) } else { format::calm_clock(shown) }
}

fn lines(game: &Blocks, player: &Player) -> Counter {
    let name = if game.config().mode == Mode::Dig { "Dug" } else { "Lines" };
    let reached = player.progress();
    let progress = game.config().goal().map(|goal| (reached, goal));
    Counter { progress, ..Counter::new(name, reached.to_string()) }
}

/// Rates are as of this time, so that they do not run down while the player thinks.
fn at_last_lock(game: &Blocks, player: &Player) -> Millis {
    player.last_lock().map_or(0, |lock| on_timer(game, lock.at))
}

/// `at` may be ahead of the game, if it is on a friend's clock.
fn on_timer(game: &Blocks, at: Millis) -> Millis {
    at.saturating_sub(game.now() - game.timer())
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
