//! A game in play, with its menu and its result.

mod linked;

use game_core::replay::{Moment, Origin, Replay, Storable};
use game_core::{Game, Outcome};

use super::export::Export;
use super::pause::{Choice, PauseMenu};
use super::result::{self, Ended};
use crate::app::context::Context;
use crate::app::face::{Audience, Face, Occasion, Phase, Reviewing, Stage};
use crate::app::guide::Guide;
use crate::app::screen::{Go, Opened, Screen};
use crate::input::Key;
use crate::library::{Claim, Launch, LiveGame, Pausing, Playable, PlayedOut, Setup, Totals};
use crate::scene::{Extent, Role, Sound, Span};
use crate::settings::general::{self, Command};
use crate::settings::{KeyGroup, Settings};
use crate::ui::{Control, Event, Header, Hint, Page, Target, dim, strong};

/// How long a first press of a key that gives a game up waits for the second.
pub(crate) const CONFIRM_FOR: u64 = 1500;
/// How long the computer's game stays on show before its next.
const DEMO_REST: u64 = 3000;
/// The same for a game that restarts by itself: long enough to see the blast, and to stop clicking.
const SHORT_REST: u64 = 400;

pub(crate) struct PlayScreen<F: Face> {
    game: LiveGame<F::Game>,
    face: F,
    setup: Setup,
    subtitle: String,
    keys: KeyGroup,
    /// Those of a second player at the same keyboard.
    second_keys: Option<KeyGroup>,
    menu: Option<PauseMenu>,
    ended: Option<Ended<F>>,
    restart_armed_until: Option<u64>,
    /// When the next game starts by itself.
    restarts_at: Option<u64>,
    /// For a round of a match over a link.
    linked: Option<Linked>,
}

/// What passes between a match over a link and the screen of its round.
#[derive(Default)]
struct Linked {
    /// For the first line.
    status: Option<Span>,
    /// The player has asked for what follows the round.
    wants_next: bool,
    /// The clock is about to go on after a break, so the game is shown although it stands still.
    is_resuming: bool,
}

impl<F: Face> PlayScreen<F> {
    pub(crate) fn start(mut launch: Launch<F::Game>, cx: &mut Context) -> Go {
        if launch.origin == Origin::Player {
            launch.seed = launch.seed.or(cx.requested.seed);
            launch.writes_record_file |= std::mem::take(&mut cx.requested.records_next);
        }
        Self::show(LiveGame::start(launch, &cx.library), false, cx)
    }

    /// Plays a stored game through, to go on with it.
    pub(in crate::app) fn resume(replay: Replay<F::Game>, claim: Claim) -> Opened {
        let stored = PlayedOut::new(replay);
        Box::new(move |cx| {
            if let Some(damage) = &claim.damage {
                cx.notify(format_args!(
                    "{damage}; it goes on from there, and the file is kept in `damaged`"
                ));
            }
            let writes_record_file = std::mem::take(&mut cx.requested.records_next);
            let game = LiveGame::resume(stored, claim, writes_record_file, &cx.library);
            if game.is_linked() {
                cx.notify("That round has lost its link, so it is now stored as it stood.");
                return Go::Watch(Box::new(game.replay().clone()), None);
            }
            Self::show(game, true, cx)
        })
    }

    /// Goes to a practice game that goes on from `moment` of another.
    pub(crate) fn take_over(replay: &Replay<F::Game>, moment: Moment, cx: &mut Context) -> Go {
        if F::Game::policy(replay.config()).pausing == Pausing::ByLink {
            cx.notify("A round against a friend cannot go on without them.");
            return Go::Nowhere;
        }
        let part = replay.until(moment);
        let opening = F::opening(replay, cx.settings()).into_iter().skip(moment.moves).collect();
        Go::open(cx, move |_| {
            let part = PlayedOut::new(part);
            Ok(Box::new(move |cx| {
                let game = LiveGame::take_over(part, opening, &cx.library);
                let moves_by_itself = game.state().next_deadline().is_some();
                Self::show(game, moves_by_itself, cx)
            }))
        })
    }

    fn show(game: LiveGame<F::Game>, is_paused: bool, cx: &Context) -> Go {
        Go::Play(Box::new(Self::new(game, is_paused, cx)))
    }

    fn new(game: LiveGame<F::Game>, is_paused: bool, cx: &Context) -> Self {
        let config = game.replay().config();
        let setup = Setup::of::<F::Game>(config);
        Self {
            keys: F::keys(config),
            second_keys: F::second_keys(config),
            face: F::new(game.state()),
            menu: is_paused.then(|| Self::new_menu(&game, cx)),
            game,
            subtitle: cx.library.catalog().describe(&setup),
            setup,
            ended: None,
            restart_armed_until: None,
            restarts_at: None,
            linked: None,
        }
    }

    fn new_menu(game: &LiveGame<F::Game>, cx: &Context) -> PauseMenu {
        let has_review = F::reviewing(game.replay().config()) == Reviewing::FromPause;
        let menu = PauseMenu::new(has_review, !game.is_linked(), !cx.capabilities.is_page);
        if game.is_linked() && !game.is_over() { menu.giving_up() } else { menu }
    }

    fn key_groups(&self) -> impl Iterator<Item = &KeyGroup> {
        [&self.keys].into_iter().chain(&self.second_keys)
    }

    fn has_two_players(&self) -> bool {
        self.second_keys.is_some()
    }

    fn is_the_games(&self, key: Key, settings: &Settings) -> bool {
        self.key_groups().any(|group| group.has(key, settings))
    }

    fn audience(&self) -> Audience {
        if self.game.is_demo() { Audience::Watcher } else { Audience::Player }
    }

    /// Whether keys go to the game just now.
    fn is_playing(&self) -> bool {
        self.menu.is_none()
            && self.ended.is_none()
            && !self.game.is_demo()
            && !self.game.is_paused()
    }

    /// Lets the face act, and shows what has come of that and of all before it.
    fn catch_up(&mut self, cx: &mut Context) {
        if self.ended.is_some() || self.game.is_paused() {
            return;
        }
        self.face.update(&mut self.game, cx);
        for event in self.game.take_events() {
            if let Some(sound) = self.face.observe(&event, cx.now()) {
                cx.sound(sound);
            }
        }
        if let Some(outcome) = self.game.state().outcome() {
            cx.sound(if outcome == Outcome::Won { Sound::Win } else { Sound::Explosion });
            self.ended = Some(Ended::new(&mut self.game, cx));
            self.menu = None;
            self.face.study(self.game.replay(), self.game.state(), Phase::Ended, cx);
            let rest = if self.game.is_demo() {
                Some(DEMO_REST)
            } else {
                F::restarts_by_itself(&self.game, cx.settings()).then_some(SHORT_REST)
            };
            self.restarts_at = rest.map(|rest| cx.now() + rest);
        }
    }

    fn run(&mut self, cx: &mut Context) {
        self.menu = None;
        self.game.run(cx.now());
        if self.game.is_running() {
            self.face.resume(&mut self.game, cx);
        }
        self.catch_up(cx);
    }

    fn open_menu(&mut self, cx: &Context) {
        self.game.pause();
        self.menu.get_or_insert_with(|| Self::new_menu(&self.game, cx));
    }

    fn restart(&mut self, cx: &mut Context) -> Go {
        let next = self.game.next(F::relaunch(&self.game, cx.settings()));
        self.give_way_to(next, cx)
    }

    fn give_way_to(&mut self, next: Launch<F::Game>, cx: &mut Context) -> Go {
        if let Some(linked) = &mut self.linked {
            linked.wants_next = self.ended.is_some();
            return Go::Nowhere;
        }
        let next = self.game.restart(next);
        if F::SHOWS_TODAY && self.ended.is_none() && !self.game.is_untouched() {
            cx.bests.add_to_today(self.game.summary());
        }
        Self::start(next, cx)
    }

    fn ask_restart(&mut self, cx: &mut Context) -> Go {
        let costs_nothing = self.ended.is_some() || self.game.is_demo() || self.game.is_untouched();
        if costs_nothing
            || self.linked.is_some()
            || self.game.policy().restarts_at_once
            || self.restart_armed_until.is_some()
        {
            return self.restart(cx);
        }
        self.restart_armed_until = Some(cx.now() + CONFIRM_FOR);
        Go::Nowhere
    }

    /// What a key asks for among the commands that work everywhere. In play, a key that the keyboard's
    /// layout has moved onto one of theirs is the game's, as AZERTY has Q where the half turn is.
    fn command(&self, event: Event, settings: &Settings) -> Option<Command> {
        let (command, key) = (event.command(settings)?, event.pressed()?);
        // With four hands on the keyboard, a slip onto R or Q must not cost the round.
        let is_slip = self.has_two_players() && matches!(key, Key::Char('a'..='z'));
        let is_the_games = self.is_playing()
            && (is_slip || self.key_groups().any(|group| group.has_moved_to(key, settings)))
            && !general::KEYS.is_bound_by_player(settings, key);
        (!is_the_games).then_some(command)
    }

    fn handle_menu(&mut self, event: Event, cx: &mut Context) -> Go {
        match self.menu.as_mut().and_then(|menu| menu.handle(event, cx.settings())) {
            Some(Choice::Resume) => {
                self.run(cx);
                Go::Nowhere
            }
            Some(Choice::Restart) => self.restart(cx),
            Some(Choice::Review) => F::open_review(self.game.replay(), None, cx),
            Some(Choice::Settings) => Go::Settings,
            Some(Choice::Home) => Go::Home,
            Some(Choice::Quit) => Go::Quit,
            None => Go::Nowhere,
        }
    }

    /// `None` unless the input was for the coach.
    fn consult(&mut self, event: Event, cx: &mut Context) -> Option<Go> {
        let occasion = Occasion {
            game: self.game.state(),
            replay: self.game.replay(),
            remark: self.ended.as_ref().and_then(|ended| ended.verdict.as_ref()),
            is_live: self.is_playing(),
            // A game that cannot be paused cannot become practice either.
            allows_help: self.ended.is_some() || self.game.can_pause(),
        };
        let go = self.face.intercept(event, occasion, cx)?;
        self.catch_up(cx);
        Some(go)
    }

    fn handle_game(&mut self, event: Event, cx: &mut Context) -> Go {
        if !self.game.is_demo()
            && let Some(next) = self.face.other_game(event, &self.game, cx)
        {
            return self.give_way_to(next, cx);
        }
        if self.is_playing() {
            if let Some(next) = self.face.handle(event, &mut self.game, cx) {
                return self.give_way_to(next, cx);
            }
            self.catch_up(cx);
            return Go::Nowhere;
        }
        let command = self.ended.as_ref().and_then(|ended| ended.command(event, cx));
        let verdict = self.ended.as_ref().and_then(|ended| ended.verdict.as_ref());
        let is_the_games = event.pressed().is_some_and(|key| self.is_the_games(key, cx.settings()));
        match (command, verdict) {
            (Some(result::Command::Again), _) => self.restart(cx),
            (Some(result::Command::Watch), _) => F::open_review(self.game.replay(), None, cx),
            (Some(result::Command::Retry), Some(verdict)) if self.linked.is_none() => {
                Self::take_over(self.game.replay(), F::mark(verdict).moment, cx)
            }
            (Some(result::Command::Export), _) if !is_the_games => {
                Go::to(Export::of_replay::<F>(self.game.replay(), cx))
            }
            (Some(result::Command::More), _) => {
                self.ended.iter().for_each(|ended| ended.pages.turn());
                Go::Nowhere
            }
            _ => {
                self.face.look_around(event, self.game.state(), cx);
                Go::Nowhere
            }
        }
    }

    /// A menu keeps the next game from starting by itself.
    fn next_restart(&self) -> Option<u64> {
        self.restarts_at.filter(|_| self.menu.is_none())
    }

    fn status(&self, cx: &Context) -> Option<Span> {
        if self.restart_armed_until.is_some() {
            Some(strong("Press again to restart", Role::Warning))
        } else if self.game.is_demo() {
            Some(dim("The computer plays"))
        } else if self.game.is_help_refused() {
            Some(strong("Not saving, so no help", Role::Bad))
        } else if let Some(not_saving) = cx.saving_status() {
            Some(not_saving)
        } else if self.game.has_outgrown_its_replay() {
            Some(strong("The replay is full", Role::Bad))
        } else if let Some(Linked { status: Some(status), .. }) = &self.linked {
            Some(status.clone())
        } else {
            self.game.is_practice().then(|| dim("Practice"))
        }
    }
}

impl<F: Face> Screen for PlayScreen<F> {
    fn enter(&mut self, cx: &mut Context) {
        cx.load_bests();
        if self.menu.is_none() {
            self.run(cx);
        }
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        self.restart_armed_until.take_if(|until| *until <= cx.now());
        self.game.advance(cx.now());
        self.catch_up(cx);
        if let Some(ended) = &mut self.ended {
            ended.update(cx);
            self.face.follow(self.game.state(), ended.verdict.as_ref(), cx);
        }
        if self.next_restart().is_some_and(|due| due <= cx.now()) {
            self.restart(cx)
        } else {
            Go::Nowhere
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if self.menu.is_none()
            && let Some(go) = self.consult(event, cx)
        {
            return go;
        }
        match self.command(event, cx.settings()) {
            Some(Command::Restart) => self.ask_restart(cx),
            _ if self.menu.is_some() => self.handle_menu(event, cx),
            Some(Command::RestartNow) => self.restart(cx),
            Some(Command::Pause) if self.ended.is_some() && self.linked.is_none() => Go::Home,
            Some(Command::Pause | Command::Quit) => {
                self.open_menu(cx);
                Go::Nowhere
            }
            None if event == Event::Click(Target::Restart) => self.restart(cx),
            Some(Command::Help) | None => self.handle_game(event, cx),
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<u64> {
        let state = self.game.state();
        let step = F::clock_step(self.game.replay().config(), cx.settings());
        let tick = (!self.game.is_untouched())
            .then(|| state.now().saturating_add(step - state.timer() % step));
        let on_game_clock = [self.face.next_deadline(), tick].map(|time| self.game.when(time?));
        let others = [self.game.next_wake(), self.restart_armed_until, self.next_restart()];
        on_game_clock.into_iter().chain(others).flatten().min().map(|at| at.max(cx.now() + 1))
    }

    fn save(&mut self) {
        self.game.save();
    }

    fn interrupt(&mut self, cx: &mut Context) {
        if self.ended.is_none() && self.game.can_pause() && !self.game.is_untouched() {
            self.open_menu(cx);
        } else {
            self.game.let_go();
        }
    }

    fn plays_with(&self, key: Key, cx: &Context) -> bool {
        // The last keys of a game come after its end too.
        self.menu.is_none() && self.is_the_games(key, cx.settings())
    }

    fn controls(&self, cx: &Context) -> Vec<Control> {
        if self.ended.is_some() || self.game.is_demo() {
            return Vec::new();
        }
        let controls = self.face.controls(self.game.state(), cx.settings());
        match self.menu {
            Some(_) => controls.into_iter().map(Control::without_pad).collect(),
            None => controls,
        }
    }

    fn preferred_extent(&self) -> Option<Extent> {
        Some(F::preferred_extent(self.game.replay().config()))
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let is_resuming = self.linked.as_ref().is_some_and(|linked| linked.is_resuming);
        let stage = Stage {
            cx,
            audience: self.audience(),
            is_paused: self.game.is_paused() && !is_resuming,
            may_show_help: self.game.may_show_help() || self.game.is_demo() || self.ended.is_some(),
            result: self.ended.as_ref().map(|ended| ended.view(&self.game, &self.face, cx)),
            remark: self.ended.as_ref().and_then(|ended| ended.verdict.as_ref()),
            review: &[],
            tracker: (!self.game.is_demo()).then(|| self.game.tracker()),
            best: cx.bests.best_of(&self.setup),
        };
        let title = match (&self.ended, self.game.can_pause()) {
            (Some(_), _) => "Menu",
            (None, false) if self.game.is_untouched() => "Menu",
            (None, true) => "Paused",
            (None, false) => "The clock runs on",
        };
        let today = if F::SHOWS_TODAY { cx.bests.today(&self.setup) } else { None };
        let mut header = Header::new(F::TITLE, &self.subtitle)
            .note(today.and_then(Totals::as_today))
            .status(self.status(cx));
        if let Some(counters) = self.face.counters(self.game.state(), self.audience(), cx) {
            header = header.trailing(counters);
        }
        Page::new(header, self.face.view(self.game.state(), stage))
            .with_dialog(self.menu.as_ref().map(|menu| menu.view(title, cx.settings())))
    }

    fn guide(&self, _: &Context) -> Guide {
        let guide = if self.linked.is_some() {
            Guide::new().commands(&[(Command::Pause, "Menu; the round runs on")])
        } else if self.has_two_players() {
            Guide::new().commands(&[(Command::Pause, "Pause"), (Command::RestartNow, "Restart")])
        } else {
            Guide::in_play()
        };
        let guide = guide.keys(self.face.lesson_keys()).terms_of(F::Game::NAME);
        match (&self.menu, &self.ended) {
            (Some(_), _) => {
                guide.controls(PauseMenu::CONTROLS).more_keys(self.key_groups().cloned().collect())
            }
            (None, Some(_)) => {
                guide.keys(result::KEYS.group()).more_keys(F::more_keys(Phase::Ended))
            }
            (None, None) => guide
                .more_keys(self.key_groups().cloned().chain(F::more_keys(Phase::InPlay)).collect()),
        }
    }

    fn keeps(&self, event: Event, cx: &Context) -> bool {
        self.command(event, cx.settings()).is_none()
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let settings = cx.settings();
        if self.menu.is_none()
            && let Some(hints) = self.face.lesson_hints(settings)
        {
            return hints;
        }
        match (&self.menu, &self.ended) {
            (Some(_), _) => PauseMenu::hints(&self.keys, settings),
            (None, Some(ended)) => {
                ended.hints(self.face.hints(self.game.state(), Audience::Watcher, cx), settings)
            }
            (None, None) => {
                let mut hints = self.face.hints(self.game.state(), self.audience(), cx);
                hints.extend(Hint::help_beside(&self.keys, settings));
                if self.linked.is_none() && !self.has_two_players() {
                    hints.extend(Hint::general(settings, Command::Restart, "restart"));
                }
                hints.push(Hint::back(
                    settings,
                    if self.game.can_pause() { "pause" } else { "menu" },
                ));
                hints
            }
        }
    }
}
