//! The counters over a game, and the figures beside it.

use game_core::mines::Mines;
use game_core::{Game, Outcome};

use crate::app::Audience;
use crate::format;
use crate::games::mines::coach::Remark;
use crate::library::Summary;
use crate::scene::{Align, Extent, Mood, Rect, Role, SeriesKind, Span, Style, Tile, Touch};
use crate::ui::{
    Adaptive, Bar, Button, Canvas, Card, Curve, Element, Measures, Place, Plot, Space, Target,
    TileIcon, Widget, WidgetExt, column, dim, label, paragraph, row, small, strong, text,
};

/// Measuring a board visits every cell, which for a larger one is too slow for every frame.
const LARGEST_MEASURED: usize = 10_000;

pub(in crate::games::mines) fn counters(game: &Mines, audience: Audience) -> impl Widget {
    let counter = |name: &'static str, value: String, width: f32| {
        let value = Span::new(value, Role::Text, Style::Counter);
        let line = move |_, _: &Measures| {
            row(Space::Tight)
                .growing(text([label(name)]).align(Align::Right))
                .fixed(text([value.clone()]))
        };
        Adaptive::new(line).width(width)
    };
    let face = TileIcon(|canvas: &Canvas| Tile::Face(mood(game, canvas.touch(Target::Restart))));
    let face = match audience {
        Audience::Player => Button { target: Target::Restart, child: face }.boxed(),
        Audience::Watcher => face.boxed(),
    };
    let seconds = format!("{}.{}", game.timer() / 1000, game.timer() / 100 % 10);
    let digits = game.config().spec.mines().to_string().len().max(3) as f32;
    row(Space::Normal)
        .fixed(counter("Mines", game.mines_left().to_string(), 6.0 + 1.5 * digits))
        .fixed(face.centred())
        .fixed(counter("Time", seconds.clone(), 5.0 + 1.5 * seconds.len().max(5) as f32))
}

fn mood(game: &Mines, touch: Touch) -> Mood {
    match game.outcome() {
        _ if touch == Touch::Pressed || game.is_pressing() => Mood::Pressing,
        Some(Outcome::Won) => Mood::Won,
        Some(Outcome::Lost) => Mood::Lost,
        None => Mood::Calm,
    }
}

fn entry(name: &str, value: String) -> impl Widget + use<> {
    row(Space::Tight).growing(text([dim(name)])).fixed(text([strong(value, Role::Text)]))
}

/// In play it tells nothing that the board does not, as the 3BV would.
pub(in crate::games::mines) fn in_play(
    game: &Mines,
    opened: u32,
    best: Option<&Summary>,
) -> Element<'static> {
    let share = opened as f32 / game.config().spec.safe_cells() as f32;
    let best = best
        .and_then(Summary::counted_merit)
        .map(|best| paragraph([dim("Best "), strong(best.to_string(), Role::Text)]));
    let figures = column(Space::Tight)
        .fixed(entry("Open", format!("{:.0}%", (share * 100.0).floor())))
        .fixed(Bar::new(share, Role::Accent))
        .fixed(entry("Clicks", game.clicks().total().to_string()))
        .all(best);
    Card::new(figures).title("This game").boxed()
}

/// The figures so far, and the chance of having survived each guess.
pub(in crate::games::mines) fn in_review<'a>(game: &Mines, review: &'a [Remark]) -> Element<'a> {
    let is_over = game.outcome().is_some();
    let passed = review.partition_point(|remark| is_over || remark.mark().moment.time < game.now());
    let survival = passed.checked_sub(1).map_or(1.0, |last| review[last].survival);
    let mut figures = column(Space::Hair);
    if game.size().area() <= LARGEST_MEASURED {
        let board = game.difficulty();
        figures = figures
            .fixed(entry("3BV", format!("{}/{}", board.bbbv_solved, board.bbbv)))
            .fixed(entry("3BV/s", format::per_second(board.bbbv_solved, game.timer())));
    }
    figures = figures.fixed(entry("Clicks", game.clicks().total().to_string()));
    let chance = (!review.is_empty()).then(|| {
        let content = column(Space::Hair)
            .fixed(text([strong(percent(survival * 100.0), Role::Text), small(" so far")]))
            .growing(SurvivalChart::new(review, passed))
            .fixed(text([small("guesses")]).align(Align::Right));
        Card::new(content).title("Survival").snug()
    });
    column(Space::Normal)
        .fixed(Card::new(figures))
        .sharing(chance)
        .placed(Place::Fill, Place::Fill)
        .boxed()
}

fn percent(share: f64) -> String {
    format!("{share:.0}%")
}

struct SurvivalChart {
    /// The count of guesses, and the chance in percent.
    points: Vec<(f64, f64)>,
    passed: usize,
}

impl SurvivalChart {
    fn new(review: &[Remark], passed: usize) -> Self {
        let chances = [1.0].into_iter().chain(review.iter().map(|remark| remark.survival));
        let points = chances.enumerate().map(|(guesses, chance)| (guesses as f64, chance * 100.0));
        Self { points: points.collect(), passed }
    }
}

impl Widget for SurvivalChart {
    fn measure(&self, room: Extent, _: &Measures) -> Extent {
        room
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let curve =
            Curve { name: "", kind: SeriesKind::Steps, role: Role::Accent, points: &self.points };
        let whole =
            |guesses: f64| if guesses.fract() == 0.0 { guesses.to_string() } else { String::new() };
        let plot = Plot {
            curves: vec![curve],
            x_label: Box::new(whole),
            y_label: Box::new(percent),
            describe: Box::new(|guess| format!("Guess {guess}: {}", percent(self.points[guess].1))),
            selected: (self.passed > 0).then_some(self.passed),
        };
        plot.draw(rect, canvas);
    }
}
