//! Input to the review, and what surrounds its pages.

use game_core::blocks::coach::Reason;
use game_core::blocks::{Blocks, Config, Mode};
use game_core::replay::Storable;

use super::attempt::Attempt;
use super::findings::Finding;
use super::keys::{Command, KEYS};
use super::state::{Activity, ReviewScreen, STEP_MILLIS};
use crate::app::{Context, Go, Guide, Screen};
use crate::games::blocks::coach::words;
use crate::games::blocks::controls;
use crate::games::blocks::keys as playing;
use crate::input::{Button, Key};
use crate::library::Recorded;
use crate::scene::{Point, Role};
use crate::settings::KeyGroup;
use crate::ui::{
    self, Event, Header, Hint, Measures, Page, Responsive, Space, Target, WidgetExt, chip, dim,
    row, tag,
};

/// A phone that is held sideways scrolls, rather than show the wells in fewer rows.
const LEAST_ROWS: f32 = 24.0;

impl ReviewScreen {
    fn obey(&mut self, command: Command, cx: &Context) -> Go {
        let here = self.selected().map(Finding::moment);
        let mut moments: Vec<_> = self.list().into_iter().map(|it| Some(it.moment())).collect();
        moments.sort_unstable();
        match command {
            // Past the last mark comes the first.
            Command::Earlier => {
                let earlier = moments.iter().rfind(|&&moment| moment < here).or(moments.last());
                self.choose(earlier.copied().flatten());
            }
            Command::Later => {
                let later = moments.iter().find(|&&moment| moment > here).or(moments.first());
                self.choose(later.copied().flatten());
            }
            Command::Try if self.offers_line() => {
                self.choose(here);
                if let Some(mark) = self.selected_mark() {
                    let attempt = Attempt::new(mark.clone(), self.replay.config(), cx);
                    self.activity = Activity::Trying(Box::new(attempt));
                }
            }
            Command::WatchLine if self.offers_line() => {
                self.choose(here);
                self.activity = Activity::Watching(cx.now());
            }
            Command::TurnPage if self.has_time_page() => {
                let is_timing = matches!(self.activity, Activity::Timing);
                self.activity = if is_timing { Activity::Comparing } else { Activity::Timing };
            }
            Command::Replay => return Go::Watch(Box::new(self.replay.clone()), None),
            Command::Try | Command::WatchLine | Command::TurnPage => {}
        }
        Go::Nowhere
    }

    /// Whether the chosen mark has a better line, to watch or to find.
    pub(super) fn offers_line(&self) -> bool {
        !matches!(self.activity, Activity::Timing)
            && self.selected_mark().is_some_and(|mark| !matches!(mark.reason, Reason::Finesse(_)))
    }

    fn choose_on_bar(&mut self, point: Point) {
        let bar = self.bar.get();
        let time = (point.x - bar.x) / bar.width * self.replay.length() as f32;
        let moments = self.list().into_iter().map(Finding::moment);
        self.choose(moments.min_by_key(|moment| moment.time.abs_diff(time as u32)));
    }

    pub(super) fn attempt_under_way(&self) -> Option<&Attempt> {
        match &self.activity {
            Activity::Trying(attempt) if attempt.is_under_way() => Some(attempt),
            _ => None,
        }
    }

    fn playing_keys(&self) -> KeyGroup {
        let rules = &self.replay.config().rules;
        playing::keys(rules).group_of(
            |it| matches!(it, playing::Command::Control(control) if rules.allows(control)),
        )
    }

    fn header(&self, cx: &Context) -> Header<'static> {
        let review = self.findings.as_ref().map(|findings| &findings.review);
        let status = match (self.progress(), review) {
            (Some(share), _) => Some(dim(format!("Reviewing… {:.0}%", share * 100.0))),
            (_, Some(review)) if review.skipped > 0 => {
                Some(dim(format!("From piece {} on", review.skipped + 1)))
            }
            _ => review.and_then(|it| it.opener).map(|it| tag(words::of_opener(it), Role::Good)),
        };
        let mut subtitle = Blocks::setup(self.replay.config()).to_string();
        if let Some(findings) = self.findings.as_ref().filter(|_| !cx.viewport.is_coarse()) {
            subtitle += &findings.figures();
        }
        let header = Header::new("Review", subtitle).status(status);
        match KEYS.key(cx.settings(), Command::TurnPage) {
            Some(key) if self.has_time_page() => {
                let is_timing = matches!(self.activity, Activity::Timing);
                let pages = [("Moves", !is_timing), ("Time", is_timing)];
                let chips =
                    pages.map(|(name, is_shown)| chip(name, Target::Key(key)).chosen(is_shown));
                header.trailing(row(Space::Tight).all(chips))
            }
            _ => header,
        }
    }
}

impl Screen for ReviewScreen {
    fn enter(&mut self, cx: &mut Context) {
        cx.load_bests();
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        self.take_findings(cx);
        if let Activity::Trying(attempt) = &mut self.activity {
            attempt.update(cx);
        }
        Go::Nowhere
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let is_the_games = event.pressed().is_some_and(|key| self.plays_with(key, cx));
        if event.goes_back(cx.settings()) && !is_the_games {
            let left = std::mem::replace(&mut self.activity, Activity::Comparing);
            let was_busy = matches!(left, Activity::Watching(_) | Activity::Trying(_));
            return if was_busy { Go::Nowhere } else { Go::Back };
        }
        let is_for_attempt = match event {
            // The keys that placed the piece may still be down, and must not take the verdict away.
            Event::Key(key, _) => {
                self.attempt_under_way().is_some() || self.playing_keys().has(key, cx.settings())
            }
            _ => false,
        };
        if let (Activity::Trying(attempt), true) = (&mut self.activity, is_for_attempt) {
            attempt.handle(event, cx);
            return Go::Nowhere;
        }
        match (event, event.pressed().and_then(|key| KEYS.command(cx.settings(), key))) {
            (_, Some(command)) => return self.obey(command, cx),
            _ if matches!(self.activity, Activity::Timing) => {}
            (Event::Press(Button::Left, point), _) if self.bar.get().contains(point) => {
                self.choose_on_bar(point);
            }
            _ => {
                let (before, count) = (self.menu.selected, self.list().len());
                let picked = self.menu.handle(event, count);
                if self.menu.selected != before || (picked.is_some() && event.typed().is_none()) {
                    self.choose(self.selected().map(Finding::moment));
                }
            }
        }
        Go::Nowhere
    }

    fn next_wake(&self, cx: &Context) -> Option<u64> {
        match &self.activity {
            Activity::Watching(since) => {
                let next = self.step(cx.now())? + 1;
                (next < self.selected_mark()?.line.len())
                    .then_some(since + next as u64 * STEP_MILLIS)
            }
            Activity::Trying(attempt) => attempt.next_wake(),
            Activity::Comparing | Activity::Timing => None,
        }
    }

    fn interrupt(&mut self, cx: &mut Context) {
        // Its keys may never come up, so it starts again.
        if let Some(attempt) = self.attempt_under_way() {
            let again = Attempt::new(attempt.mark.clone(), self.replay.config(), cx);
            self.activity = Activity::Trying(Box::new(again));
        }
    }

    fn plays_with(&self, key: Key, cx: &Context) -> bool {
        self.attempt_under_way().is_some() && self.playing_keys().has(key, cx.settings())
    }

    fn controls(&self, cx: &Context) -> Vec<ui::Control> {
        let of_attempt = |_| controls::of(&self.replay.config().rules, cx.settings());
        self.attempt_under_way().map(of_attempt).unwrap_or_default()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let body = match (&self.activity, &self.findings) {
            (Activity::Timing, Some(findings)) => {
                Responsive::scrolling(|_, _: &Measures| self.time_view(&findings.sprint, cx))
                    .boxed()
            }
            _ => self.moves_view(cx).boxed(),
        };
        let least_rows = if self.attempt_under_way().is_some() { 0.0 } else { LEAST_ROWS };
        Page::new(self.header(cx), body).at_least(least_rows)
    }

    fn guide(&self, _: &Context) -> Guide {
        let keys = match self.attempt_under_way() {
            Some(_) => self.playing_keys(),
            None => KEYS.group_of(|it| it != Command::TurnPage || self.has_time_page()),
        };
        Guide::new().keys(keys).terms_of(Blocks::NAME)
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let settings = cx.settings();
        let hint = |command, action| Hint::bound(&KEYS, settings, &[command], action);
        if self.attempt_under_way().is_some() {
            let config = Config::new(self.replay.config().rules, Mode::Marathon);
            let mut hints = playing::hints(&config, settings);
            hints.extend(Hint::help_beside(&self.playing_keys(), settings));
            hints.push(Hint::back(settings, "stop"));
            return hints;
        }
        if matches!(self.activity, Activity::Trying(_)) {
            let hints = [hint(Command::Try, "try again"), hint(Command::Later, "next mark")];
            let hints = hints.into_iter().chain([Hint::help(settings)]).flatten();
            return hints.chain([Hint::back(settings, "show the better move")]).collect();
        }
        let is_timing = matches!(self.activity, Activity::Timing);
        let mut hints = Vec::new();
        if self.list().len() > 1 && !is_timing {
            hints.push(Hint::named("↑ ↓", "mark"));
        }
        if self.offers_line() {
            hints.extend(hint(Command::Try, "try"));
            hints.extend(hint(Command::WatchLine, "watch"));
        }
        if self.has_time_page() {
            hints.extend(hint(Command::TurnPage, if is_timing { "moves" } else { "time" }));
        }
        hints.extend(hint(Command::Replay, "replay"));
        hints.extend(Hint::help(settings));
        hints.push(Hint::back(settings, "back"));
        hints
    }
}
