//! From keys to actions, and from the game to the screen.

use game_core::blocks::engine::Level;
use game_core::blocks::{self, Action, Blocks, Config, Control, Handling, Mode, Pose, Side};
use game_core::replay::Replay;
use game_core::{Game, Millis, Outcome};

use super::coach::Coach;
use super::finesse::Finesse;
use super::keys::{self, Command, Keyboard};
use super::layout::{self, Layout};
use super::pilot::Pilot;
use super::well::WellView;
use super::{panels, report, review, settings};
use crate::app::presenter::{Audience, Etiquette, Launch, Presenter, Remark, Stage};
use crate::app::table::Table;
use crate::app::ui::{Canvas, Hint};
use crate::app::{Context, Event};
use crate::scene::{Extent, Rect, Role, Sound};
use crate::settings::{KeyGroup, Settings};
use crate::summary::Report;

#[derive(Default)]
pub(crate) struct BlocksPresenter {
    keyboard: Keyboard,
    /// What the game was last told; `None` until play begins.
    handling: Option<Handling>,
    well: WellView,
    rival_well: WellView,
    coach: Coach,
    finesse: Option<Finesse>,
    /// The bot, as the rival or in the player's place.
    pilot: Option<Pilot>,
}

impl BlocksPresenter {
    fn seat_pilot(table: &Table<Self>) -> Option<Pilot> {
        /// Strong, at a pace that the eye can follow.
        const FOR_SHOW: Level = Level::ALL[4];
        /// Plays on for a guest that was not named again.
        const STAND_IN: Level = Level::ALL[3];
        let (config, seed) = (table.game().config(), table.replay().seed());
        let guest = table.cx.opponent.as_deref().and_then(|command| command.parse().ok());
        match (config.mode, settings::rival_level(config.rival), guest) {
            _ if table.is_demo() => Some(Pilot::bot(Side::Player, FOR_SHOW, seed)),
            (Mode::Versus, None, Some(command)) => Some(Pilot::guest(command)),
            (Mode::Versus, level, _) => {
                Some(Pilot::bot(Side::Rival, level.unwrap_or(STAND_IN), seed))
            }
            _ => None,
        }
    }
}

impl Presenter for BlocksPresenter {
    type Game = Blocks;
    type Advice = Pose;

    const TITLE: &'static str = "Blocks";

    fn new(_: &Blocks) -> Self {
        Self::default()
    }

    fn setup(config: &Config) -> String {
        report::setup(config)
    }

    fn report(replay: &Replay<Blocks>) -> (Blocks, Report) {
        report::report(replay)
    }

    fn relaunch(replay: &Replay<Blocks>, settings: &Settings) -> Launch<Blocks> {
        super::launch(settings::with_preferences(replay.config().clone(), settings))
    }

    fn is_move(action: &Action, _: &Blocks) -> bool {
        matches!(action, Action::Press(_) | Action::Tap(_))
    }

    fn let_go() -> Action {
        Action::LetGo
    }

    fn etiquette(config: &Config) -> Etiquette {
        Etiquette { can_pause: true, restarts_at_once: config.mode == Mode::Sprint }
    }

    fn preferred_extent(config: &Config) -> Extent {
        layout::preferred_extent(config)
    }

    fn handle(&mut self, event: Event, table: &mut Table<Self>) {
        let (game, cx) = table.game_and_context();
        let rules = game.config().rules;
        if let Some(action) = self.keyboard.action(event, &rules, cx) {
            table.play(action);
        } else if let Some(command) =
            event.pressed().and_then(|key| keys::keys(&rules).command(cx.settings(), key))
        {
            match command {
                Command::Control(_) => {}
                _ if !keys::is_offered(game.config(), command) => {
                    cx.tell("Undo and hints are for zen, under the modern rules.");
                }
                Command::Undo if game.can_undo() => {
                    table.mark_practice();
                    table.play(Action::Undo);
                }
                Command::Undo => {}
                Command::Hint | Command::PerfectClear => self.coach.toggle(command, game, cx),
            }
        }
        self.update(table);
    }

    fn resume(&mut self, table: &mut Table<Self>) {
        self.keyboard.let_go();
        let wanted = settings::handling(table.cx.settings());
        if self.handling.is_none() {
            self.pilot = Self::seat_pilot(table);
            self.finesse = Finesse::of(table.replay()).filter(|_| !table.is_demo());
        }
        let is_fresh = table.replay().moves().is_empty();
        if self.handling.replace(wanted).or(is_fresh.then(|| table.game().config().handling))
            != Some(wanted)
        {
            table.play(Action::Handling(wanted));
        }
        if table.is_demo() && table.game().countdown().is_some() {
            table.play(Action::Tap(Control::HardDrop));
        }
    }

    fn update(&mut self, table: &mut Table<Self>) {
        if let Some(pilot) = &mut self.pilot {
            pilot.update(table);
        }
        let (game, cx) = table.game_and_context();
        self.coach.update(game, cx);
        if self.coach.is_on() {
            table.mark_practice();
        }
    }

    fn finish(&mut self) {
        self.pilot.iter_mut().for_each(Pilot::dismiss);
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.pilot.as_ref()?.next_deadline()
    }

    fn observe(&mut self, event: &blocks::Event, now: u64) -> Option<Sound> {
        match event {
            blocks::Event::Moved(Side::Player) => Some(Sound::Move),
            blocks::Event::Locked(Side::Player, lock) => {
                self.well.observe(lock, now);
                self.finesse.iter_mut().for_each(|finesse| finesse.judge(lock));
                Some(if lock.clear.lines == 0 {
                    Sound::Lock
                } else {
                    Sound::Clear(lock.clear.lines)
                })
            }
            blocks::Event::Locked(Side::Rival, lock) => {
                self.rival_well.observe(lock, now);
                None
            }
            _ => None,
        }
    }

    fn draw(
        &mut self,
        game: &Blocks,
        stage: &Stage<Self>,
        canvas: &mut Canvas,
        cx: &Context,
    ) -> Rect {
        let layout = Layout::new(game.config(), stage.area, canvas);
        let advice = stage.remark.and_then(|remark| remark.advice).or_else(|| self.coach.advice());
        let remark = stage.remark.map(|remark| (remark.text.clone(), remark.role));
        let forfeit = self
            .pilot
            .as_ref()
            .and_then(Pilot::forfeit)
            .map(|why| (format!("Forfeit: {why}."), Role::Warning));
        let caption = remark
            .or(forfeit)
            .or_else(|| self.coach.caption())
            .or_else(|| self.finesse.as_ref()?.caption(game.now()))
            .or_else(|| super::well::scrolled(game.player(), &layout.well));
        panels::draw(game, stage, &layout, self.finesse.as_ref(), caption, canvas);
        self.well.draw(game, game.player(), layout.well, advice, canvas, cx.now());
        if let Some((rival, well)) = game.rival().zip(layout.rival_well) {
            self.rival_well.draw(game, rival, well, None, canvas, cx.now());
        }
        layout.result
    }

    fn hints(&self, game: &Blocks, audience: Audience, cx: &Context) -> Vec<Hint> {
        if audience == Audience::Player {
            keys::hints(game.config(), cx.settings())
        } else {
            Vec::new()
        }
    }

    fn keys(config: &Config) -> KeyGroup {
        keys::keys(&config.rules).group_of(|command| keys::is_offered(config, command))
    }

    fn headline(&self, game: &Blocks) -> String {
        match (game.config().mode, game.outcome() == Some(Outcome::Won)) {
            (Mode::Versus, true) => "You win!",
            (Mode::Versus, false) => "You lose",
            (Mode::Ultra, true) => "Time!",
            (_, true) => "Finished!",
            (_, false) => "Game over",
        }
        .to_owned()
    }

    fn figures(replay: &Replay<Blocks>, game: &Blocks) -> Vec<(String, String)> {
        report::figures(replay, game)
    }

    fn review(replay: &Replay<Blocks>, cancelled: &dyn Fn() -> bool) -> Vec<Remark<Self>> {
        review::remarks(replay, cancelled)
    }
}
