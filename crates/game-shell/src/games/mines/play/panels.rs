//! The status over a game, and the counters beside it.

use game_core::duel::{Duel, Name};
use game_core::mines::Mines;
use game_core::{Game, Outcome};

use crate::app::Audience;
use crate::format;
use crate::games::mines::coach::Remark;
use crate::input::Key;
use crate::library::{Figure, Summary, Totals};
use crate::scene::{Align, Extent, Mood, Rect, Role, SeriesKind, Span, Style, Tile, Touch};
use crate::ui::{
    Adaptive, Bar, Button, Canvas, Card, Chip, Curve, Element, Measures, Place, Plot, Space,
    Target, TileIcon, Widget, WidgetExt, column, dim, label, paragraph, row, small, strong, text,
};

const BRIEF_COUNTER: f32 = 8.5;
/// In rows.
const LEAST_SURVIVAL_CARD: f32 = 3.0;
const LEAST_SURVIVAL_CHART: f32 = 8.0;

/// The mines that are left, the face and the clock. `leading` stands before them.
pub(in crate::games::mines) fn status(
    game: &Mines,
    audience: Audience,
    leading: Option<Chip>,
) -> impl Widget + use<'_> {
    let counter = |name: &'static str, value: String, width: f32| {
        let value = Span::new(value, Role::Text, Style::Counter);
        let line = move |_, _: &Measures| {
            row(Space::Tight)
                .growing(text([label(name)]).align(Align::Right))
                .fixed(text([value.clone()]))
        };
        Adaptive::new(line).width(width)
    };
    let time_width = 5.0 + 1.5 * format::hundredths(game.timer()).len().max(6) as f32;
    let digits = game.config().spec.mines().to_string().len().max(3) as f32;
    row(Space::Normal)
        .all(leading.map(WidgetExt::centred))
        .fixed(counter("Mines", game.mines_left().to_string(), 6.0 + 1.5 * digits))
        .fixed(face(game, audience).centred())
        .fixed(counter("Time", seconds(game, audience), time_width))
}

/// The same for a phone, with each name over its figure.
pub(in crate::games::mines) fn brief_status(
    game: &Mines,
    audience: Audience,
) -> impl Widget + use<'_> {
    let counter = |name, value: String, align| {
        let lines = [label(name), Span::new(value, Role::Text, Style::Counter)];
        column(Space::None).all(lines.map(|line| text([line]).align(align))).width(BRIEF_COUNTER)
    };
    row(Space::Normal)
        .fixed(counter("Mines", game.mines_left().to_string(), Align::Right))
        .fixed(face(game, audience).centred())
        .fixed(counter("Time", seconds(game, audience), Align::Left))
}

fn face(game: &Mines, audience: Audience) -> Element<'_> {
    let face = TileIcon(|canvas: &Canvas| Tile::Face(mood(game, canvas.touch(Target::Restart))));
    match audience {
        Audience::Player => Button { target: Target::Restart, child: face }.boxed(),
        Audience::Watcher => face.boxed(),
    }
}

fn seconds(game: &Mines, audience: Audience) -> String {
    let mut seconds = format::hundredths(game.timer());
    // A last digit that races would pull the player's eye from the board.
    if audience == Audience::Player && game.outcome().is_none() {
        seconds.pop();
    }
    seconds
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

/// It is rounded down, so that only a cleared board has 100%.
pub(in crate::games::mines) fn percent_open(share: f32) -> String {
    format!("{}%", (share * 100.0) as u32)
}

/// How a race stands. The friend's cells are never shown.
pub(in crate::games::mines) struct Race {
    friend: Name,
    /// The share of the board that the player has opened, and that the friend has.
    shares: [f32; 2],
    score: Option<(u8, u8)>,
}

impl Race {
    pub(crate) fn of(game: &Mines) -> Option<Self> {
        let config = game.config();
        Some(Self {
            friend: config.friend?.name,
            shares: [game.progress(), game.friends_game()?.progress()],
            score: (config.round.first_to > 1).then(|| config.round.score(game.outcome())),
        })
    }

    fn entries(&self) -> Vec<Element<'static>> {
        let sides = [("You", Role::Accent), (self.friend.as_str(), Role::Warning)];
        let bars = sides.into_iter().zip(self.shares).flat_map(|((name, role), share)| {
            [entry(name, percent_open(share)).boxed(), Bar::new(share, role).boxed()]
        });
        let score =
            self.score.map(|(won, lost)| entry("Rounds", format!("{won} : {lost}")).boxed());
        bars.chain(score).collect()
    }
}

/// The counters that the player has chosen.
pub(in crate::games::mines) struct Counters {
    /// It goes before them.
    pub(crate) race: Option<Race>,
    pub(crate) figures: Vec<Figure>,
    /// Whether others are chosen too, but would give the board away.
    pub(crate) withholds_some: bool,
    /// The key that chooses others, which a click on them stands for.
    pub(crate) chooser: Option<Key>,
}

impl Counters {
    /// `below` follows them, as far as there is room.
    fn card(&self, below: Vec<Element<'static>>) -> impl Widget + use<> {
        let entries = self.figures.iter().map(|it| entry(it.name, it.value.to_string()).boxed());
        let all = self.race.iter().flat_map(Race::entries).chain(entries).chain(below);
        let title = if self.race.is_some() { "Race" } else { "Counters" };
        let card = Card::new(column(Space::Hair).optional(all)).title(title);
        match self.chooser {
            Some(key) => card.clickable(Target::Key(key)),
            None => card,
        }
    }
}

/// `progress` is the share of the board that is open.
pub(in crate::games::mines) fn in_play(
    counters: &Counters,
    progress: f32,
    best: Option<&Summary>,
    today: Option<&Totals>,
) -> Element<'static> {
    let mut below = Vec::new();
    if counters.race.is_none() {
        below.push(entry("Open", percent_open(progress)).boxed());
        below.push(Bar::new(progress, Role::Accent).boxed());
    }
    let best = best.and_then(Summary::counted_merit);
    below.extend(
        best.map(|best| paragraph([dim("Best "), strong(best.to_string(), Role::Text)]).boxed()),
    );
    if let Some(Totals { won, played: played @ 1.., .. }) = today {
        below.push(entry("Today", format!("{won}/{played}")).boxed());
    }
    if counters.withholds_some {
        below.push(paragraph([small("More show at the end.")]).boxed());
    }
    counters.card(below).boxed()
}

/// The counters so far, and the chance of having survived each guess.
pub(in crate::games::mines) fn in_review(
    counters: &Counters,
    game: &Mines,
    review: &[Remark],
) -> Element<'static> {
    let is_over = game.outcome().is_some();
    let passed = review.partition_point(|remark| is_over || remark.mark().moment.time < game.now());
    let survival = passed.checked_sub(1).map_or(1.0, |last| review[last].survival);
    let chance = (!review.is_empty()).then(|| {
        let chart = SurvivalChart::new(review, passed);
        Adaptive::new(move |room: Extent, _: &Measures| {
            let so_far = text([strong(percent(survival * 100.0), Role::Text), small(" so far")]);
            let mut content = column(Space::Hair).fixed(so_far);
            if room.rows >= LEAST_SURVIVAL_CHART {
                content = content
                    .growing(chart.clone())
                    .fixed(text([small("guesses")]).align(Align::Right));
            }
            (room.rows >= LEAST_SURVIVAL_CARD).then(|| Card::new(content).title("Survival").snug())
        })
    });
    column(Space::Normal)
        .shrinking(counters.card(Vec::new()))
        .sharing(chance)
        .placed(Place::Fill, Place::Fill)
        .boxed()
}

fn percent(share: f64) -> String {
    format!("{share:.0}%")
}

#[derive(Clone)]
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
