//! A match over a link as a screen: the round's own, with what the link has to say in front of it.

use game_core::Game;
use game_core::replay::Storable;

use super::linked_match::LinkedMatch;
use crate::app::context::Context;
use crate::app::face::{Again, Duelling};
use crate::app::guide::Guide;
use crate::app::screen::{Go, Screen};
use crate::app::screens::{PlayScreen, result};
use crate::input::Key;
use crate::library::{Relay, Wait};
use crate::link::Ending;
use crate::scene::{Align, Extent, Icon, Role, Span, Style};
use crate::settings::general::Command;
use crate::ui::{
    Card, Element, Event, Header, Hint, Page, Place, Space, Target, Widget, WidgetExt, body, chip,
    column, dim, paragraph, row, strong, text, title,
};

const GO_ON: Key = Key::Enter;
const LOBBY_WIDTH: f32 = 50.0;
const DIALOG_WIDTH: f32 = 44.0;

fn seconds_to(time: u64, cx: &Context) -> u64 {
    time.saturating_sub(cx.now()).div_ceil(1000)
}

impl<F: Duelling> LinkedMatch<F> {
    /// The round's screen, unless there has been none, or it has ended with nothing to show.
    fn playing(&self) -> Option<&PlayScreen<F>> {
        let screen = &self.round.as_ref()?.screen;
        let is_abandoned = screen.game().is_over() && screen.game().state().outcome().is_none();
        (!is_abandoned).then_some(screen)
    }

    fn playing_mut(&mut self) -> Option<&mut PlayScreen<F>> {
        self.playing()?;
        self.round.as_mut().map(|round| &mut round.screen)
    }

    /// Why the round stands still, if it does.
    fn wait(&self, cx: &Context) -> Option<Wait> {
        let round = self.round.as_ref()?;
        round.relay.wait(round.screen.game(), &self.link, cx.now())
    }

    /// What the link has to say in the first line.
    fn status(&self, wait: Option<Wait>, cx: &Context) -> Option<Span> {
        let friend = self.friend;
        if let Some(Wait::Resuming(time)) = wait {
            return Some(strong(format!("Going on in {}…", seconds_to(time, cx)), Role::Warning));
        }
        if let Some(ending) = self.link.ending() {
            let has_left = matches!(ending, Ending::Left(_));
            let words = if has_left { ending.to_string() } else { "The link has ended".to_owned() };
            return Some(strong(words, Role::Warning));
        }
        match (self.link.is_up(), self.is_ready, self.is_friend_ready) {
            (false, ..) => Some(strong("Reconnecting…", Role::Warning)),
            (_, true, _) => Some(strong(format!("Waiting for {friend}…"), Role::Accent)),
            (_, _, true) => Some(strong(format!("{friend} is ready"), Role::Good)),
            _ if self.is_between_rounds() => F::score(self.playing()?.game().state()).map(body),
            _ => {
                let progress = F::friends_progress(self.playing()?.game().state())?;
                Some(strong(format!("{friend} {progress}"), Role::Warning))
            }
        }
    }

    fn again(&self) -> Again {
        let (button, hint) = match (self.link.ending(), self.is_ready, self.is_decided()) {
            (Some(_), ..) => ("Home", "home"),
            (None, true, _) => ("Waiting…", "ready"),
            (None, false, true) => ("Rematch", "rematch"),
            (None, false, false) => ("Next round", "next round"),
        };
        Again { button, hint }
    }

    fn all_time(&self) -> Span {
        dim(format!("Against {}: {}", self.friend, self.score))
    }

    fn tell_round(&mut self, cx: &Context) {
        let wait = self.wait(cx);
        let is_resuming = matches!(wait, Some(Wait::Resuming(_)));
        let status = self.status(wait, cx);
        let all_time = self.all_time();
        let again = self.again();
        if let Some(screen) = self.playing_mut() {
            screen.tell_of_link(status, is_resuming);
            screen.tell_of_match(all_time, again);
        }
    }

    /// What is asked for by the key that goes on.
    fn go_on(&mut self) -> Go {
        if self.link.ending().is_some() {
            return Go::Home;
        }
        self.get_ready();
        Go::Nowhere
    }

    /// Opens a round that has ended with no result, if `event` asks for that.
    fn review(&self, event: Event, cx: &Context) -> Option<Go> {
        let replay = self.round.as_ref()?.screen.game().replay();
        let command = result::KEYS.command(cx.settings(), event.pressed()?)?;
        (command == result::Command::Watch).then(|| F::open_review(replay, None, cx))
    }

    /// Says why the round stands still.
    fn dialog(&self, cx: &Context) -> Option<impl Widget + use<F>> {
        if self.playing()?.has_menu() {
            return None;
        }
        let seconds_to = |time| seconds_to(time, cx);
        let friend = self.friend;
        let (heading, line) = match self.wait(cx)? {
            Wait::Reconnecting(end) => {
                let words = format!("Trying to reach {friend} for {} s more.", seconds_to(end));
                ("The link is broken", body(words))
            }
            Wait::Countdown(end) => {
                ("Get ready", Span::new(seconds_to(end).to_string(), Role::Accent, Style::Hero))
            }
            // The players need to see where they were.
            Wait::Resuming(_) => return None,
            Wait::Friend => ("Paused", body(format!("Waiting for {friend} to catch up."))),
        };
        Some(Card::dialog(heading, paragraph([line]).align(Align::Centre)).width(DIALOG_WIDTH))
    }

    /// Before the first round, and after one that had no result.
    fn lobby(&self, cx: &Context) -> Element<'static> {
        let button = |words| chip(words, Target::Key(GO_ON)).key(Some(GO_ON)).chosen(true);
        if let Some(ending) = self.link.ending() {
            let kept = self.round.is_some().then(|| dim("The round is kept, with no winner."));
            return column(Space::Wide)
                .fixed(text([title("The match is over", Role::Warning)]))
                .fixed(paragraph([body(ending.sentence())]))
                .all(kept.map(|kept| paragraph([kept])))
                .fixed(button("Home").placed(Place::End, Place::Start))
                .boxed();
        }
        let player = |name: &str, is_ready| {
            let state = if is_ready { strong("ready", Role::Good) } else { dim("not ready") };
            row(Space::Wide).growing(text([title(name, Role::Text)])).fixed(text([state]))
        };
        let terms = cx.library.catalog().describe(&self.setup);
        let players = column(Space::Normal)
            .fixed(player("You", self.is_ready))
            .fixed(player(self.friend.as_str(), self.is_friend_ready));
        column(Space::Wide)
            .fixed(paragraph([dim(format!("{terms} · first to {}", self.next.first_to))]))
            .fixed(players)
            .fixed(paragraph([self.all_time()]))
            .fixed(button("Ready").chosen(!self.is_ready).placed(Place::End, Place::Start))
            .boxed()
    }
}

impl<F: Duelling> Screen for LinkedMatch<F> {
    fn update(&mut self, cx: &mut Context) -> Go {
        self.update_covered(cx);
        Go::Nowhere
    }

    fn update_covered(&mut self, cx: &mut Context) -> bool {
        let has_begun = self.keep_up(cx);
        self.tell_round(cx);
        has_begun
    }

    fn next_wake(&self, cx: &Context) -> Option<u64> {
        let of_round = self.round.iter().flat_map(|round| {
            [round.screen.next_wake(cx), Relay::next_wake(round.screen.game(), cx.now())]
        });
        let due = of_round.chain([self.link.next_wake()]).flatten().min();
        due.map(|at| at.max(cx.now() + 1))
    }

    fn next_wake_covered(&self, cx: &Context) -> Option<u64> {
        self.next_wake(cx)
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        let go = match self.playing_mut() {
            Some(screen) => {
                let go = screen.handle(event, cx);
                if screen.take_wish_for_next() { self.go_on() } else { go }
            }
            None if event.pressed() == Some(GO_ON) => self.go_on(),
            None if event.goes_back(cx.settings()) => Go::Home,
            None => self.review(event, cx).unwrap_or(Go::Nowhere),
        };
        self.update_covered(cx);
        go
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let Some(screen) = self.playing() else {
            let status = self.status(self.wait(cx), cx).filter(|_| self.link.ending().is_none());
            let header = Header::new(F::TITLE, "").icon(Icon::People, Role::Accent).status(status);
            return Page::new(header, Card::new(self.lobby(cx)).width(LOBBY_WIDTH).centred());
        };
        match self.dialog(cx) {
            Some(dialog) => screen.view(cx).with_dialog(Some(dialog)),
            None => screen.view(cx),
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        if let Some(screen) = self.playing() {
            return screen.hints(cx);
        }
        let has_ended = self.link.ending().is_some();
        let mut hints = vec![Hint::key(GO_ON, if has_ended { "home" } else { "ready" })];
        if self.round.is_some() {
            let review = [result::Command::Watch];
            hints.extend(Hint::bound(&result::KEYS, cx.settings(), &review, "review"));
        }
        hints.extend(Hint::help(cx.settings()));
        hints.extend((!has_ended).then(|| Hint::back(cx.settings(), "leave")));
        hints
    }

    fn guide(&self, cx: &Context) -> Guide {
        let in_lobby = || {
            let guide = Guide::new().controls(&[("Say that you are ready", "Enter")]);
            guide.commands(&[(Command::Pause, "Leave the match")]).terms_of(F::Game::NAME)
        };
        self.playing().map_or_else(in_lobby, |screen| screen.guide(cx))
    }

    fn keeps(&self, event: Event, cx: &Context) -> bool {
        self.playing().is_some_and(|screen| screen.keeps(event, cx))
    }

    fn enter(&mut self, cx: &mut Context) {
        if let Some(screen) = self.playing_mut() {
            screen.enter(cx);
        }
    }

    fn save(&mut self) {
        if let Some(screen) = self.playing_mut() {
            screen.save();
        }
    }

    fn interrupt(&mut self, cx: &mut Context) {
        if let Some(screen) = self.playing_mut() {
            screen.interrupt(cx);
        }
    }

    fn plays_with(&self, key: Key, cx: &Context) -> bool {
        self.playing().is_some_and(|screen| screen.plays_with(key, cx))
    }

    fn preferred_extent(&self) -> Option<Extent> {
        self.playing()?.preferred_extent()
    }
}
