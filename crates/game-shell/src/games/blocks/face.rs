//! The falling-block game's face: its parts, joined to the screens.

use game_core::blocks::coach::{self as judge, Mark, Review};
use game_core::blocks::{self, Action, Blocks, Config, Control, Handling, Mode, Side};
use game_core::replay::{Moment, Replay};
use game_core::{Game, Millis, Outcome};

use super::coach::{Coach, Wish, words};
use super::keys::{self, Command};
use super::launch::launch;
use super::play::layout::{self, Arena, Seat};
use super::play::{Advice, Alarm, BotPlayer, Keyboard, WellView, effects};
use super::records::{self, Tracker};
use super::review::ReviewScreen;
use super::{report, settings};
use crate::app::screens::PlayScreen;
use crate::app::{
    Audience, Caption, Coaching, Context, Drawing, GameView, Go, Pace, Playing, Reporting,
    Reviewing, SeekMark, Stage,
};
use crate::library::{Figure, Launch, LiveGame, Quantity, Summary};
use crate::scene::{Extent, Motion, Role, Sound};
use crate::settings::{KeyGroup, Settings, general};
use crate::ui::{Element, Event, Hint, WidgetExt};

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
}

impl BlocksFace {
    fn obey(&mut self, command: Command, game: &mut LiveGame<Blocks>, cx: &mut Context) {
        match command {
            Command::Control(_) => {}
            Command::Hint if game.is_practice() || game.state().config().mode == Mode::Zen => {
                self.coach.toggle(Wish::BestPlacement, game.state(), cx);
            }
            Command::Hint => cx.notify("Hints are for practice. Play zen, or take over a replay."),
            _ if !keys::is_offered(game.state().config(), command) => {
                cx.notify("Undo and the perfect-clear hint are for zen.");
            }
            Command::Undo if game.state().can_undo() => {
                game.mark_practice();
                game.play(Action::Undo);
                game.save();
            }
            Command::Undo => {}
            Command::PerfectClear => self.coach.toggle(Wish::PerfectClear, game.state(), cx),
        }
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
                words::of_recent_fault(tracker.last_fault.as_ref()?, game.now(), settings)
            }
        };
        stage
            .remark
            .map(|mark| words::of_mark(mark, settings))
            .or_else(forfeit)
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

    fn hints(&self, game: &Blocks, audience: Audience, settings: &Settings) -> Vec<Hint> {
        match audience {
            Audience::Player => keys::hints(game.config(), settings),
            Audience::Watcher => Vec::new(),
        }
    }

    fn relaunch(replay: &Replay<Blocks>, settings: &Settings) -> Launch<Blocks> {
        launch(replay.config().clone().with_newest_rules(), settings)
    }

    fn resume(&mut self, game: &mut LiveGame<Blocks>, cx: &mut Context) {
        self.keyboard.let_go();
        if self.handling.is_none() {
            self.bot = BotPlayer::for_game(game, cx);
        }
        let wanted = settings::handling(cx.settings());
        let is_fresh = game.replay().moves().is_empty();
        let in_force = self.handling.or(is_fresh.then(|| game.state().config().handling));
        if in_force != Some(wanted) {
            game.play(Action::Handling(wanted));
        }
        self.handling = Some(wanted);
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
        if let Some(action) = self.keyboard.action(event, &rules, cx) {
            game.play(action);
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
        let own = Seat {
            game,
            player: game.player(),
            view: &self.well,
            is_hidden: stage.is_paused,
            is_calm: general::REDUCED_MOTION.get(stage.cx.settings()),
            advice: match stage.remark {
                Some(mark) => Some(Advice {
                    better: mark.better.placement.pose,
                    played: Some(mark.played.placement.pose),
                }),
                None => coach.and_then(Coach::advice).map(|better| Advice { better, played: None }),
            },
            caption: self.caption(game, &stage, coach),
            now: stage.cx.now(),
        };
        let view = &self.rival_well;
        let rival =
            game.rival().map(|player| Seat { player, view, advice: None, caption: None, ..own });
        let faults = stage.tracker.and_then(|tracker| Some(tracker.finesse.as_ref()?.faults()));
        Arena { own, rival, faults, best: stage.best, result: stage.result }.view().boxed()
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
        match (game.config().mode, game.outcome() == Some(Outcome::Won)) {
            (Mode::Versus, true) => "You win!",
            (Mode::Versus, false) => "You lose",
            (Mode::Ultra, true) => "Time!",
            (_, true) => "Finished!",
            (_, false) => "Game over",
        }
    }

    fn hero(game: &Blocks) -> Quantity {
        report::hero(game)
    }

    fn progress(game: &Blocks, _: &Tracker) -> Option<f32> {
        let mode = game.config().mode;
        let share = game.player().progress() as f32 / mode.goal()? as f32;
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
}
