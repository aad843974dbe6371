//! From the game to the screen.

use game_core::blocks::coach::Mark;
use game_core::blocks::{self, Blocks, Config, Mode, Side};
use game_core::{Game, Millis};

use super::BlocksFace;
use crate::app::{Audience, Caption, Context, Drawing, Stage};
use crate::games::blocks::coach::{Coach, words};
use crate::games::blocks::play::layout::{self, Arena, Seat, Shown};
use crate::games::blocks::play::{Advice, Dressing, WellLook, effects};
use crate::games::blocks::records::{self, Tracker};
use crate::games::blocks::{matches, settings, setup};
use crate::scene::{Extent, Motion, Role, Sound};
use crate::settings::{Settings, general};
use crate::ui::{Element, WidgetExt, dim, text};

impl BlocksFace {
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
            .or_else(|| self.sandbox.editor.as_ref().map(|editor| editor.caption(settings)))
            .or_else(|| coach?.caption())
            .or_else(on_finesse)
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

    fn counters<'a>(&self, game: &'a Blocks, _: Audience, cx: &Context) -> Option<Element<'a>> {
        if cx.viewport.is_handheld() {
            return Some(layout::brief_counters(game, Shown::new(None, cx.settings())).boxed());
        }
        let config = game.config();
        let words = match (config.has_gravity, game.has_gravity()) {
            _ if matches::is_match(config) => Some(format!("First to {}", config.round.first_to)),
            (true, false) => Some("Gravity off".to_owned()),
            (false, true) if config.mode == Mode::Zen => Some("Gravity on".to_owned()),
            _ => None,
        };
        words.map(|words| text([dim(words)]).boxed())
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
