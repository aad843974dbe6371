//! The falling-block game's face: its parts, joined to the screens.

use game_core::blocks::coach::{self as judge, Fault, Mark, Review};
use game_core::blocks::{self, Action, Blocks, Config, Control, Handling, Mode, Side};
use game_core::replay::{Moment, Replay};
use game_core::{Game, Millis, Outcome};

use super::coach::{Coach, Wish, words};
use super::editor::{self, Editor};
use super::faults::{self, Refusal};
use super::keys::{self, Command, LOOKING, LookCommand};
use super::ladder::Ladder;
use super::launch::launch;
use super::play::layout::{self, Arena, Seat, Shown};
use super::play::{Advice, Alarm, BotPlayer, Dressing, Keyboard, WellLook, WellView, effects};
use super::records::{self, Tracker};
use super::review::ReviewScreen;
use super::rounds_screen::RoundsScreen;
use super::sandbox::{self, Sandbox};
use super::{matches, report, settings, setup};
use crate::app::screens::PlayScreen;
use crate::app::{
    Again, Audience, Caption, Coaching, Context, Drawing, GameView, Go, Occasion, Pace, Phase,
    Playing, Reporting, Reviewing, SeekMark, Stage,
};
use crate::library::{Figure, Launch, LiveGame, Quantity, Summary};
use crate::scene::{Extent, Motion, Role, Sound};
use crate::settings::{KeyGroup, Settings, general};
use crate::ui::{Element, Event, Hint, WidgetExt, dim, text};

pub(crate) fn start(launch: Launch<Blocks>, cx: &mut Context) -> Go {
    PlayScreen::<BlocksFace>::start(launch, cx)
}

#[derive(Default)]
pub(super) struct BlocksFace {
    keyboard: Keyboard,
    /// What the game was last told; `None` until play begins.
    handling: Option<Handling>,
    well: WellView,
    rival_well: WellView,
    alarm: Alarm,
    coach: Coach,
    /// The rival, or the one in the player's place.
    bot: Option<BotPlayer>,
    sandbox: Sandbox,
    /// The last drop that was refused as a fault, and when.
    refused: Option<(Millis, Fault)>,
    refusals: u32,
    /// The ladder before and after this game, once it has been rated.
    rated: Option<[Ladder; 2]>,
}

impl BlocksFace {
    fn obey(&mut self, command: Command, game: &mut LiveGame<Blocks>, cx: &mut Context) {
        match command {
            Command::Control(_) => {}
            Command::Hint if game.is_practice() || game.state().config().mode == Mode::Zen => {
                self.coach.toggle(Wish::BestPlacement, game.state(), cx);
            }
            Command::Hint => cx.notify("Hints are for practice. Play zen, or take over a replay."),
            // Their keys lie among those that are played with, so a slip must not cost a message.
            Command::Sandbox(_) if !keys::is_offered(game.state().config(), command) => {}
            _ if !keys::is_offered(game.state().config(), command) => {
                cx.notify("Undo and the perfect-clear hint are for zen.");
            }
            Command::Undo if game.state().can_undo() => {
                sandbox::change(game, Action::Undo);
                game.save();
            }
            Command::Undo => {}
            Command::PerfectClear => self.coach.toggle(Wish::PerfectClear, game.state(), cx),
            Command::Sandbox(command) => {
                self.sandbox.obey(command, game, cx);
                if self.sandbox.editor.is_some() {
                    self.keyboard.let_go();
                }
            }
        }
    }

    /// Makes `action`, unless it is a fault that the player wants refused. That may ask for a restart.
    fn play(
        &mut self,
        action: Action,
        game: &mut LiveGame<Blocks>,
        cx: &mut Context,
    ) -> Option<Launch<Blocks>> {
        match faults::refusal(action, game.state(), cx.settings()) {
            None => game.play(action),
            Some(Refusal::Redo(fault)) => {
                self.refused = Some((game.state().now(), fault));
                self.refusals += 1;
                sandbox::change(game, Action::Retry);
            }
            Some(Refusal::Restart(fault)) => {
                let fewest = words::spell(&fault.fewest, cx.settings());
                cx.notify(format_args!("A fault with the {}. Shorter: {fewest}", fault.piece));
                return Some(Self::relaunch(game.replay(), cx.settings()));
            }
        }
        None
    }

    fn rate(&mut self, game: &LiveGame<Blocks>, cx: &mut Context) {
        let counts = self.rated.is_none() && !game.is_practice();
        if counts && let Some(after) = matches::ladder_after(game.state(), cx.settings()) {
            self.rated = Some([settings::ladder(cx.settings()), after]);
            settings::keep_ladder(after, cx);
        }
    }

    /// The new rating, and after a match the opponent that it calls for.
    fn rating_caption(&self, game: &Blocks) -> Option<Caption> {
        let [before, after] = self.rated?;
        let gain = i32::from(after.rating) - i32::from(before.rating);
        let mut words = format!("Rating {} ({gain:+}).", after.rating);
        if matches::is_decided(game) {
            let next = after.opponent();
            let name = settings::rival_level(next.level)?.name;
            words = format!("{words} Next: {name}, {}.", setup::pace_words(next.pace));
        }
        Some(Caption::new(words, Role::Accent))
    }

    /// An attack flies with the rival's well, which only versus has, and which is drawn over the
    /// cards that it passes.
    fn send(&mut self, attack: Option<Motion>, now: u64) {
        if let Some(attack) = attack {
            self.rival_well.start(attack, now);
        }
    }

    fn caption(
        &self,
        game: &Blocks,
        stage: &Stage<Mark, Tracker>,
        coach: Option<&Coach>,
    ) -> Option<Caption> {
        let forfeit = || {
            let why = self.bot.as_ref()?.forfeit()?;
            Some(Caption::new(format!("Forfeit: {why}."), Role::Warning))
        };
        let settings = stage.cx.settings();
        let on_finesse = || {
            let tracker = stage.tracker?;
            if stage.result.is_some() {
                words::of_commonest_fault(tracker.finesse.as_ref()?, settings)
            } else {
                let faults = [&tracker.last_fault, &self.refused].into_iter().flatten();
                words::of_recent_fault(faults.max_by_key(|(at, _)| at)?, game.now(), settings)
            }
        };
        stage
            .remark
            .map(|mark| words::of_mark(mark, settings))
            .or_else(forfeit)
            .or_else(|| self.rating_caption(game))
            .or_else(|| self.sandbox.editor.as_ref().map(Editor::caption))
            .or_else(|| coach?.caption())
            .or_else(on_finesse)
    }
}

impl GameView for BlocksFace {
    type Game = Blocks;
    type Remark = Mark;

    const TITLE: &'static str = "Blocks";

    fn new(_: &Blocks) -> Self {
        Self::default()
    }
}

impl Playing for BlocksFace {
    fn keys(config: &Config) -> KeyGroup {
        keys::keys(&config.rules).group_of(|command| keys::is_offered(config, command))
    }

    fn more_keys(phase: Phase) -> Vec<KeyGroup> {
        match phase {
            Phase::InPlay => Vec::new(),
            Phase::Ended => vec![LOOKING.group_of(|command| command == LookCommand::Rounds)],
            Phase::InViewer => vec![LOOKING.group()],
        }
    }

    fn hints(&self, game: &Blocks, audience: Audience, settings: &Settings) -> Vec<Hint> {
        match audience {
            Audience::Player => keys::hints(game.config(), settings),
            Audience::Watcher if matches::is_match(game.config()) => {
                Vec::from_iter(Hint::bound(&LOOKING, settings, &[LookCommand::Rounds], "rounds"))
            }
            Audience::Watcher => Vec::new(),
        }
    }

    fn relaunch(replay: &Replay<Blocks>, settings: &Settings) -> Launch<Blocks> {
        match replay.config().mode {
            Mode::Versus => matches::next_round(replay, settings),
            _ => launch(replay.config().clone().with_newest_rules(), settings),
        }
    }

    fn resume(&mut self, game: &mut LiveGame<Blocks>, cx: &mut Context) {
        self.keyboard.let_go();
        self.sandbox.let_go();
        if self.handling.is_none() {
            self.bot = BotPlayer::for_game(game, cx);
        }
        let has_later_actions = sandbox::has_later_actions(game.state().config());
        let wanted = if has_later_actions {
            settings::handling(cx.settings())
        } else {
            settings::first_handling(cx.settings())
        };
        let is_fresh = game.replay().moves().is_empty();
        let in_force = self.handling.or(is_fresh.then(|| game.state().config().handling));
        if in_force != Some(wanted) {
            game.play(Action::Handling(wanted));
        }
        self.handling = Some(wanted);
        if is_fresh && game.state().config().round.match_started != 0 {
            // This stores the round at once, and with it the score of the match.
            game.play(Action::LetGo);
        }
        if is_fresh && has_later_actions && !game.is_demo() {
            for action in self.keyboard.take_directions(&game.state().config().rules, cx) {
                game.play(action);
            }
        }
        if game.is_demo() && game.state().countdown().is_some() {
            game.play(Action::Tap(Control::HardDrop));
        }
    }

    fn handle(
        &mut self,
        event: Event,
        game: &mut LiveGame<Blocks>,
        cx: &mut Context,
    ) -> Option<Launch<Blocks>> {
        let rules = game.state().config().rules;
        if self.sandbox.handle(event, &self.well, game, cx) {
            return None;
        } else if let Some(action) = self.keyboard.action(event, &rules, cx) {
            return self.play(action, game, cx);
        } else if let Some(command) =
            event.pressed().and_then(|key| keys::keys(&rules).command(cx.settings(), key))
        {
            self.obey(command, game, cx);
        }
        None
    }

    fn update(&mut self, game: &mut LiveGame<Blocks>, cx: &mut Context) {
        if let Some(bot) = &mut self.bot {
            bot.update(game, cx);
        }
        self.sandbox.update(game);
        self.rate(game, cx);
        if matches::has_sequel(game.state()) {
            game.set_sequel(matches::next_round(game.replay(), cx.settings()));
        }
        if let Some(sound) = self.alarm.check(game.state().player()) {
            cx.sound(sound);
        }
        self.coach.update(game.state(), cx);
        if self.coach.is_on() {
            game.ask_for_help();
        }
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.bot.as_ref()?.next_deadline()
    }
}

impl Drawing for BlocksFace {
    fn preferred_extent(config: &Config) -> Extent {
        layout::preferred_extent(config)
    }

    fn clock_step(config: &Config, _: &Settings) -> Millis {
        if records::is_raced(config.mode) { 100 } else { 1000 }
    }

    fn view<'a>(&'a self, game: &'a Blocks, stage: Stage<'a, Mark, Tracker>) -> Element<'a> {
        let coach = (stage.may_show_help && !stage.is_paused).then_some(&self.coach);
        let settings = stage.cx.settings();
        let advice = match stage.remark {
            Some(mark) => Some(Advice {
                better: mark.better.placement.pose,
                played: Some(mark.played.placement.pose),
            }),
            None => coach.and_then(Coach::advice).map(|better| Advice { better, played: None }),
        };
        let look = WellLook::of(game.player(), settings);
        let plain = Dressing { look, is_hidden: stage.is_paused, ..Dressing::default() };
        let finesse = stage.tracker.and_then(|tracker| tracker.finesse.as_ref());
        let faults = finesse.map(|finesse| finesse.faults() + self.refusals);
        let own = Seat {
            game,
            player: game.player(),
            view: &self.well,
            dressing: Dressing { advice, cursor: self.sandbox.cursor(), ..plain },
            figures: Shown::new(faults, settings),
            is_calm: general::REDUCED_MOTION.get(settings),
            caption: self.caption(game, &stage, coach),
            now: stage.cx.now(),
        };
        let rival = game.rival().map(|player| Seat {
            player,
            view: &self.rival_well,
            dressing: plain,
            figures: Shown::new(None, settings),
            caption: None,
            ..own
        });
        Arena { own, rival, best: stage.best, result: stage.result }.view().boxed()
    }

    fn counters<'a>(&self, game: &'a Blocks, _: Audience, _: &Settings) -> Option<Element<'a>> {
        let config = game.config();
        let words = match (config.has_gravity, game.has_gravity()) {
            _ if matches::is_match(config) => format!("First to {}", config.round.first_to),
            (true, false) => "Gravity off".to_owned(),
            (false, true) if config.mode == Mode::Zen => "Gravity on".to_owned(),
            _ => return None,
        };
        Some(text([dim(words)]).boxed())
    }

    fn observe(&mut self, event: &blocks::Event, now: u64) -> Option<Sound> {
        match event {
            blocks::Event::Moved(Side::Player) => Some(Sound::Move),
            blocks::Event::Locked(Side::Player, lock) => {
                self.well.observe(lock, now);
                self.send(self.well.attack(lock, &self.rival_well), now);
                Some(effects::sound_of(lock))
            }
            blocks::Event::Locked(Side::Rival, lock) => {
                self.rival_well.observe(lock, now);
                self.send(self.rival_well.attack(lock, &self.well), now);
                None
            }
            _ => None,
        }
    }
}

impl Reporting for BlocksFace {
    fn headline(game: &Blocks) -> &'static str {
        let is_match = matches::is_match(game.config());
        match (game.config().mode, game.outcome() == Some(Outcome::Won)) {
            (_, true) if is_match && matches::is_decided(game) => "Match won!",
            (_, false) if is_match && matches::is_decided(game) => "Match lost",
            (_, true) if is_match => "Round won",
            (_, false) if is_match => "Round lost",
            (Mode::Versus, true) => "You win!",
            (Mode::Versus, false) => "You lose",
            (Mode::Ultra, true) => "Time!",
            (_, true) => "Finished!",
            (_, false) => "Game over",
        }
    }

    fn again(game: &Blocks) -> Again {
        match game.config().mode {
            _ if matches::has_sequel(game) => Again { button: "Next round", hint: "next round" },
            Mode::Versus if game.config().round.is_rated => {
                Again { button: "Next bot", hint: "next bot" }
            }
            _ => Again::USUAL,
        }
    }

    fn hero(game: &Blocks) -> Quantity {
        report::hero(game)
    }

    fn progress(game: &Blocks, _: &Tracker) -> Option<f32> {
        let mode = game.config().mode;
        let share = game.player().progress() as f32 / game.config().goal()? as f32;
        records::is_raced(mode).then_some(share)
    }

    fn pace(&self, game: &Blocks, tracker: &Tracker, best: Option<&Summary>) -> Option<Pace> {
        report::pace(game, tracker, best)
    }

    fn figures(&self, game: &Blocks, tracker: &Tracker, _: &Settings) -> Vec<Figure> {
        report::figures(game, tracker)
    }
}

impl Coaching for BlocksFace {
    fn review(replay: &Replay<Blocks>, should_stop: &dyn Fn() -> bool) -> Vec<Mark> {
        Review::of(replay, should_stop).map(|review| review.marks).unwrap_or_default()
    }

    fn mark(mark: &Mark) -> SeekMark {
        words::seek_mark(mark)
    }

    fn reviewing(config: &Config) -> Reviewing {
        match judge::Goal::of(config) {
            None => Reviewing::InViewer,
            Some(_) if config.mode == Mode::Zen => Reviewing::FromPause,
            Some(_) => Reviewing::Apart,
        }
    }

    fn open_review(replay: &Replay<Blocks>, moment: Option<Moment>, cx: &Context) -> Go {
        match Self::reviewing(replay.config()) {
            Reviewing::InViewer => Go::Watch(Box::new(replay.clone()), None),
            _ => Go::to(ReviewScreen::new(replay.clone(), moment, cx)),
        }
    }

    fn intercept(
        &mut self,
        event: Event,
        occasion: Occasion<Self>,
        cx: &mut Context,
    ) -> Option<Go> {
        let Occasion { game, replay, is_live, .. } = occasion;
        if let Some(editor) = &mut self.sandbox.editor {
            editor.is_done |= event.goes_back(cx.settings());
            return editor.is_done.then_some(Go::Nowhere);
        }
        let key = event.pressed().filter(|_| !is_live)?;
        match LOOKING.command(cx.settings(), key)? {
            // The last keys of a game come after its end too.
            _ if game.outcome().is_some() && Self::keys(game.config()).has(key, cx.settings()) => {
                None
            }
            LookCommand::Rounds => {
                matches::is_match(game.config()).then(|| Go::to(RoundsScreen::new(replay, cx)))
            }
            LookCommand::OpenInZen => {
                let config = sandbox::position_of(game).filter(|_| game.outcome().is_none())?;
                Some(start(launch(config, cx.settings()), cx))
            }
        }
    }

    fn lesson_keys(&self) -> Option<KeyGroup> {
        self.sandbox.editor.as_ref().map(|_| editor::KEYS.group())
    }

    fn lesson_hints(&self, settings: &Settings) -> Option<Vec<Hint>> {
        self.sandbox.editor.as_ref().map(|_| Editor::hints(settings))
    }
}
