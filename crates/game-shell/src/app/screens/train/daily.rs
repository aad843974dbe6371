//! The day's puzzles, and how they went.

use super::practice::Practice;
use super::set::Plan;
use crate::app::context::Context;
use crate::app::game_kind::{GameKind, Games};
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::format;
use crate::input::Key;
use crate::library::DailyResult;
use crate::scene::{Icon, Role, Span, Style};
use crate::ui::{
    Card, Event, Header, Hint, Measures, Page, Place, Responsive, Space, Target, Widget, WidgetExt,
    chip, column, dim, paragraph, row, strong, text,
};

const COPY: Key = Key::Char('c');
const WIDTH: f32 = 96.0;
const PICTURE_ROWS: f32 = 11.0;

pub(in crate::app) struct Daily {
    games: Games,
    focus: usize,
}

fn result(game: &GameKind, cx: &Context) -> Option<DailyResult> {
    cx.training.history().daily(game.name, cx.training.today())
}

fn in_words(result: DailyResult) -> String {
    match result {
        DailyResult::Solved(time) => format!("solved in {}", format::seconds(time)),
        DailyResult::Failed => "not solved".to_owned(),
        DailyResult::Unfinished => "left unfinished".to_owned(),
    }
}

impl Daily {
    pub(in crate::app) fn new(games: Games) -> Self {
        Self { games, focus: 0 }
    }

    /// The line to share, once a puzzle has been tried.
    fn line(&self, cx: &Context) -> Option<String> {
        let told =
            |game: &&GameKind| Some(format!("{} {}", game.title, in_words(result(game, cx)?)));
        let results: Vec<String> = self.games.0.iter().filter_map(told).collect();
        let today = cx.training.today();
        (!results.is_empty()).then(|| format!("Sweepstack daily {today}: {}", results.join(", ")))
    }

    fn play(&mut self, game: usize, cx: &mut Context) -> Go {
        self.focus = game;
        Practice::open(Plan::Daily(self.games.0[game], cx.training.today()), self.games, cx)
    }

    fn card(&self, place: usize, cx: &Context) -> impl Widget + use<> {
        let game = self.games.0[place];
        let (is_focused, target) = (self.focus == place, Target::Item { group: 0, index: place });
        let (state, action) = match result(game, cx) {
            None => (dim("The first try counts."), "Play"),
            Some(result @ DailyResult::Solved(_)) => {
                (strong(in_words(result), Role::Good), "Play again")
            }
            Some(result) => (strong(in_words(result), Role::Warning), "Play again"),
        };
        let role = if is_focused { Role::Accent } else { Role::Text };
        let content =
            column(Space::Tight)
                .shrinking(Card::inset(game.trainer.daily_picture).height(
                    if cx.viewport.is_handheld() { PICTURE_ROWS / 2.5 } else { PICTURE_ROWS },
                ))
                .fixed(text([Span::new(game.title, role, Style::Figure)]))
                .fixed(paragraph([dim(game.trainer.daily)]))
                .fixed(text([state]))
                .fixed(row(Space::None).fixed(chip(action, target).chosen(is_focused)));
        Card::new(content).tint(is_focused.then_some(Role::Accent)).clickable(target)
    }
}

impl Screen for Daily {
    fn enter(&mut self, cx: &mut Context) {
        cx.load_training();
        let untried = self.games.0.iter().position(|game| result(game, cx).is_none());
        self.focus = untried.unwrap_or(self.focus);
    }

    fn is_reading(&self, cx: &Context) -> bool {
        !cx.training.is_loaded()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let count = self.games.0.len();
        match (event, event.typed()) {
            _ if event.goes_back(cx.settings()) => return Go::Back,
            _ if self.is_reading(cx) => {}
            (Event::Click(Target::Item { index, .. }), _) => return self.play(index, cx),
            (_, Some(Key::Enter | Key::Space)) => return self.play(self.focus, cx),
            (_, Some(Key::Left | Key::Char('h'))) => self.focus = (self.focus + count - 1) % count,
            (_, Some(Key::Right | Key::Char('l') | Key::Tab)) => {
                self.focus = (self.focus + 1) % count;
            }
            (_, Some(COPY)) => {
                if let Some(line) = self.line(cx) {
                    cx.notify(format_args!("Copied: {line}"));
                    cx.copied = Some(line);
                }
            }
            _ => {}
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let today = cx.training.today();
        let streak = cx.training.history().daily_streak(today);
        let header = Header::new("Daily", today.to_string())
            .icon(Icon::Calendar, Role::Warning)
            .status((streak > 1).then(|| strong(format!("{streak} days running"), Role::Good)));
        let body = Responsive::scrolling(move |_, measures: &Measures| {
            let cards = (0..self.games.0.len()).map(|place| self.card(place, cx));
            let cards = if measures.is_handheld() && !measures.is_sideways() {
                column(Space::Normal).all(cards)
            } else {
                row(Space::Normal).sharing(cards)
            };
            let copy = self.line(cx).map(|_| {
                let button =
                    chip("Copy the result", Target::Key(COPY)).icon(Icon::Copy).key(Some(COPY));
                button.placed(Place::Middle, Place::Fill)
            });
            column(Space::Normal).shrinking(cards).all(copy).width(WIDTH).centred()
        });
        Page::new(header, body)
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::named("← →", "choose"), Hint::key(Key::Enter, "play")];
        hints.extend(self.line(cx).map(|_| Hint::key(COPY, "copy")));
        hints.extend(Hint::help(cx.settings()));
        hints.push(Hint::back(cx.settings(), "home"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new().controls(&[
            ("Choose", "←  →  H  L  Tab"),
            ("Play", "Enter  Space  Click"),
            ("Copy the result", "C"),
        ])
    }
}
