//! A game in play: its clock, its pause, its saving and its end.

use game_core::replay::{Moment, Origin, Replay, Storable};
use game_core::{Game, Millis, Outcome, Recorder};

use super::pause::{Choice, PauseMenu};
use super::result::{self, ResultPanel};
use super::settings::SettingsMenu;
use super::{Help, Viewer};
use crate::app::any_replay;
use crate::app::presenter::{Audience, Launch, Presenter, Stage};
use crate::app::table::Table;
use crate::app::ui::{Canvas, Hint, Target, dim, strong};
use crate::app::{Context, Event, Go, Keeper, Screen};
use crate::input::Key;
use crate::scene::{Extent, Role, Sound, Span};
use crate::settings::general::Command;

/// How long a first press of the restart key waits for the second.
const CONFIRM_FOR: u64 = 1500;
/// How long the computer's game stays on show before its next.
const DEMO_REST: u64 = 3000;
/// Timers show tenths of a second.
const TIMER_STEP: Millis = 100;

pub(crate) struct PlayScreen<P: Presenter> {
    recorder: Recorder<P::Game>,
    presenter: P,
    keeper: Keeper,
    setup: String,
    /// A seed that the player chose, which a restart keeps.
    seed: Option<u64>,
    /// The program's time when the game's clock was last set; `None` while that stands still.
    synced: Option<u64>,
    menu: Option<PauseMenu>,
    result: Option<ResultPanel<P>>,
    restart_armed_until: Option<u64>,
}

impl<P: Presenter> PlayScreen<P> {
    pub(crate) fn launch(mut launch: Launch<P::Game>, cx: &mut Context) -> Box<dyn Screen> {
        if launch.origin == Origin::Player {
            launch.seed = launch.seed.or(cx.seed);
            launch.records |= std::mem::take(&mut cx.records_next);
        }
        let (seed, records) = (launch.seed, launch.records);
        let recorder = launch.start(cx);
        let keeper = Keeper::new(recorder.replay(), records, cx);
        Box::new(Self { seed, ..Self::new(recorder, keeper) })
    }

    pub(crate) fn resume(replay: Replay<P::Game>, name: String, records: bool) -> Self {
        let keeper = Keeper::resumed(name, &replay, records);
        let recorder = any_replay::resume::<P>(replay);
        Self { menu: Some(PauseMenu::default()), ..Self::new(recorder, keeper) }
    }

    /// A practice game that goes on from `moment` of another.
    pub(super) fn take_over(
        replay: &Replay<P::Game>,
        moment: Moment,
        cx: &mut Context,
    ) -> Box<dyn Screen> {
        let mut recorder = Recorder::resume(replay.until(moment));
        let notes = recorder.notes_mut();
        (notes.started, notes.origin, notes.practice) = (cx.date(), Origin::Player, true);
        (notes.player, notes.program) = Default::default();
        for action in P::relaunch(replay, cx.settings()).opening.into_iter().skip(moment.moves) {
            recorder.play(0, action);
        }
        let keeper = Keeper::new(recorder.replay(), false, cx);
        let menu = recorder.game().next_deadline().map(|_| PauseMenu::default());
        Box::new(Self { menu, ..Self::new(recorder, keeper) })
    }

    fn new(recorder: Recorder<P::Game>, keeper: Keeper) -> Self {
        let (presenter, setup) = (P::new(recorder.game()), P::setup(recorder.replay().config()));
        Self {
            recorder,
            presenter,
            keeper,
            setup,
            seed: None,
            synced: None,
            menu: None,
            result: None,
            restart_armed_until: None,
        }
    }

    fn is_demo(&self) -> bool {
        self.recorder.replay().notes().origin == Origin::Bot
    }

    fn can_pause(&self) -> bool {
        let replay = self.recorder.replay();
        P::etiquette(replay.config()).can_pause || replay.notes().practice
    }

    /// Whether nothing has happened yet, and nothing will until the player acts.
    fn is_untouched(&self) -> bool {
        let game = self.recorder.game();
        game.turns() == 0
            && game.next_deadline().is_none()
            && self.presenter.next_deadline().is_none()
    }

    /// Brings the game up to the present, lets `act` touch it, and deals with what came of that.
    fn at_table(&mut self, cx: &mut Context, act: impl FnOnce(&mut P, &mut Table<P>)) {
        if self.result.is_some() {
            return;
        }
        let mut events = Vec::new();
        if let Some(synced) = self.synced.as_mut().map(|synced| std::mem::replace(synced, cx.now()))
        {
            let passed = if self.is_untouched() {
                0
            } else {
                (cx.now() - synced).try_into().unwrap_or(Millis::MAX)
            };
            events.extend_from_slice(
                self.recorder.advance(self.recorder.game().now().saturating_add(passed)),
            );
        }
        let mut table = Table { recorder: &mut self.recorder, events, has_moved: false, cx };
        act(&mut self.presenter, &mut table);
        let Table { events, has_moved, .. } = table;
        for event in &events {
            if let Some(sound) = self.presenter.observe(event, cx.now()) {
                cx.sound(sound);
            }
        }
        if has_moved {
            self.keeper.note_move();
        }
        self.keeper.keep_up(self.recorder.replay(), cx);
        if let Some(outcome) = self.recorder.game().outcome() {
            cx.sound(if outcome == Outcome::Won { Sound::Win } else { Sound::Explosion });
            self.presenter.finish();
            let saving = self.keeper.put_away(self.recorder.replay(), cx);
            self.result = Some(ResultPanel::new(
                &self.presenter,
                self.recorder.game(),
                self.recorder.replay(),
                saving,
                cx,
            ));
            self.menu = None;
        }
    }

    fn run(&mut self, cx: &mut Context) {
        self.menu = None;
        self.synced.get_or_insert(cx.now());
        self.let_go(cx);
        self.at_table(cx, P::resume);
    }

    /// Releases that happen while the game is not listening would leave their keys down for ever.
    fn let_go(&mut self, cx: &mut Context) {
        let last = self.recorder.replay().moves().last();
        if last.is_some_and(|last| last.action != P::let_go()) {
            self.at_table(cx, |_, table| table.play(P::let_go()));
        }
        self.keeper.save(self.recorder.replay(), cx);
    }

    /// Opens the menu, and stops the clock if the rules allow it.
    fn pause(&mut self, cx: &mut Context) {
        self.let_go(cx);
        if self.can_pause() {
            self.synced = None;
        }
        self.menu.get_or_insert_default();
    }

    fn restart(&mut self, cx: &mut Context) {
        let replay = self.recorder.replay();
        let (origin, records) = (replay.notes().origin, self.keeper.records_next(replay));
        let launch =
            Launch { seed: self.seed, origin, records, ..P::relaunch(replay, cx.settings()) };
        self.recorder.abandon();
        let next = Self::launch(launch, cx);
        cx.go(Go::Instead(next));
    }

    fn ask_restart(&mut self, cx: &mut Context) {
        let costs_nothing = self.result.is_some() || self.is_demo() || self.is_untouched();
        if costs_nothing
            || P::etiquette(self.recorder.replay().config()).restarts_at_once
            || self.restart_armed_until.is_some()
        {
            self.restart(cx);
        } else {
            self.restart_armed_until = Some(cx.now() + CONFIRM_FOR);
        }
    }

    fn handle_menu(&mut self, event: Event, cx: &mut Context) {
        match self.menu.as_mut().and_then(|menu| menu.handle(event, cx)) {
            Some(Choice::Resume) => self.run(cx),
            Some(Choice::Restart) => self.restart(cx),
            Some(Choice::Settings) => cx.go(Go::To(Box::new(SettingsMenu::default()))),
            Some(Choice::Home) => cx.go(Go::Home),
            Some(Choice::Quit) => cx.go(Go::Quit),
            None => {}
        }
    }

    fn handle_result(&mut self, event: Event, cx: &mut Context) {
        let Some(result) = &self.result else { return };
        let replay = self.recorder.replay();
        match (result.command(event, cx), &result.verdict) {
            (Some(result::Command::Again), _) => self.restart(cx),
            (Some(result::Command::Watch), _) => {
                cx.go(Go::To(Box::new(Viewer::<P>::new(replay.clone()))));
            }
            (Some(result::Command::Retry), Some(verdict)) => {
                let retry = Self::take_over(replay, verdict.moment, cx);
                cx.go(Go::Instead(retry));
            }
            _ => self.presenter.look_around(event, self.recorder.game(), cx),
        }
    }

    fn status(&self, cx: &Context) -> Option<Span> {
        if self.restart_armed_until.is_some() {
            Some(strong("Press again to restart", Role::Warning))
        } else if self.is_demo() {
            Some(dim("The computer plays"))
        } else if cx.is_not_saving {
            Some(strong("Not saving", Role::Bad))
        } else {
            self.recorder.replay().notes().practice.then(|| dim("Practice"))
        }
    }
}

impl<P: Presenter> Screen for PlayScreen<P> {
    fn enter(&mut self, cx: &mut Context) {
        cx.load_bests();
        if self.menu.is_none() {
            self.run(cx);
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.restart_armed_until.take_if(|until| *until <= cx.now());
        if self.synced.is_some() {
            self.at_table(cx, P::update);
        }
        if let Some(result) = &mut self.result {
            result.update();
            if cx.now() >= result.since + DEMO_REST && self.is_demo() && self.menu.is_none() {
                self.restart(cx);
            }
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event.command(cx.settings()) {
            Some(Command::Help) => {
                cx.go(Go::To(Box::new(Help::new(P::keys(self.recorder.replay().config())))));
            }
            Some(Command::Restart) => self.ask_restart(cx),
            _ if self.menu.is_some() => self.handle_menu(event, cx),
            Some(Command::RestartNow) => self.restart(cx),
            Some(Command::Pause) if self.result.is_some() => cx.go(Go::Home),
            Some(Command::Pause | Command::Quit) => self.pause(cx),
            None if event == Event::Click(Target::Restart) => self.restart(cx),
            None if self.result.is_some() => self.handle_result(event, cx),
            None if self.is_demo() => self.presenter.look_around(event, self.recorder.game(), cx),
            None => self.at_table(cx, |presenter, table| presenter.handle(event, table)),
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<u64> {
        if let Some(result) = &self.result {
            return (self.is_demo() && self.menu.is_none()).then_some(result.since + DEMO_REST);
        }
        let game = self.recorder.game();
        let tick = (!self.is_untouched())
            .then(|| game.now().saturating_add(TIMER_STEP - game.timer() % TIMER_STEP));
        let deadline = [game.next_deadline(), self.presenter.next_deadline(), tick]
            .into_iter()
            .flatten()
            .min();
        let deadline = self
            .synced
            .zip(deadline)
            .map(|(synced, at)| synced + u64::from(at.saturating_sub(game.now())));
        [deadline, self.keeper.next_wake(), self.restart_armed_until]
            .into_iter()
            .flatten()
            .min()
            .map(|at| at.max(cx.now() + 1))
    }

    fn interrupt(&mut self, cx: &mut Context) {
        if self.result.is_none() && self.can_pause() && !self.is_untouched() {
            self.pause(cx);
        } else {
            self.let_go(cx);
        }
    }

    fn plays_with(&self, key: Key, cx: &Context) -> bool {
        let group = P::keys(self.recorder.replay().config());
        group.bindings.iter().any(|it| cx.settings().keys(group.table, it).contains(&key))
    }

    fn close(&mut self, cx: &mut Context) {
        self.keeper.put_away(self.recorder.replay(), cx);
    }

    fn preferred_extent(&self) -> Option<Extent> {
        Some(P::preferred_extent(self.recorder.replay().config()))
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let (game, settings) = (self.recorder.game(), cx.settings());
        let audience = if self.is_demo() { Audience::Watcher } else { Audience::Player };
        let stage = Stage {
            area: canvas.body(),
            audience,
            is_paused: self.menu.is_some() && self.synced.is_none() && self.result.is_none(),
            shows_result: self.result.is_some(),
            remark: self.result.as_ref().and_then(|result| result.verdict.as_ref()),
            best: cx.bests.get(P::Game::NAME, &self.setup, ""),
        };
        canvas.header(P::TITLE, &self.setup, self.status(cx));
        let room = self.presenter.draw(game, &stage, canvas, cx);
        if let Some(result) = &self.result {
            result.draw(room, canvas, cx);
        }
        let can_pause = self.can_pause();
        match (&mut self.menu, &self.result) {
            (Some(menu), Some(_)) => menu.draw("Menu", canvas, cx),
            (Some(menu), None) => {
                menu.draw(if can_pause { "Paused" } else { "The clock runs on" }, canvas, cx);
            }
            (None, Some(result)) => canvas.footer(result.hints(cx)),
            (None, None) => {
                let mut hints = self.presenter.hints(game, audience, cx);
                hints.extend(Hint::general(settings, Command::Help, "keys"));
                hints.extend(Hint::general(settings, Command::Restart, "restart"));
                hints.push(Hint::back(settings, if can_pause { "pause" } else { "menu" }));
                canvas.footer(hints);
            }
        }
    }
}
