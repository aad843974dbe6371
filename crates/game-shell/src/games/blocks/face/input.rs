//! From keys, clicks and the bot to actions.

use game_core::blocks::{Action, Blocks, Config, Control, FriendMove, Mode};
use game_core::{Game, Millis};

use super::BlocksFace;
use crate::app::{Audience, Context, Phase, Playing};
use crate::games::blocks::coach::{Wish, words};
use crate::games::blocks::faults::{self, Refusal};
use crate::games::blocks::keys::{self, Command, LOOKING, LookCommand, RIGHT_PLAYER};
use crate::games::blocks::launch::launch;
use crate::games::blocks::play::BotPlayer;
use crate::games::blocks::sandbox;
use crate::games::blocks::{controls, friends, matches, people, settings};
use crate::library::{Launch, LiveGame};
use crate::settings::{KeyGroup, Settings};
use crate::ui::{self, Event, Hint};

impl BlocksFace {
    fn obey(&mut self, command: Command, game: &mut LiveGame<Blocks>, cx: &mut Context) {
        match command {
            Command::Control(_) => {}
            Command::Hint if game.state().config().friend.is_some() => {}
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
                return Some(Self::relaunch(game, cx.settings()));
            }
        }
        None
    }

    /// The second player at one keyboard begins with no key down, and with their own handling.
    fn seat_second_player(&mut self, game: &mut LiveGame<Blocks>, cx: &Context) {
        self.second_keyboard.let_go();
        let handling = FriendMove::Handling(friends::second_handling(cx.settings()));
        game.play(Action::Friend(game.state().now(), handling));
    }

    fn follow_second_player(
        &mut self,
        event: Event,
        game: &mut LiveGame<Blocks>,
        cx: &mut Context,
    ) {
        let action = self.second_keyboard.action(event, &RIGHT_PLAYER, cx);
        if let Some(made) = action.and_then(FriendMove::of) {
            game.play(Action::Friend(game.state().now(), made));
        }
    }

    fn rate(&mut self, game: &LiveGame<Blocks>, cx: &mut Context) {
        let counts = self.rated.is_none() && !game.is_practice();
        if counts && let Some(after) = matches::ladder_after(game.state(), cx.settings()) {
            self.rated = Some([settings::ladder(cx.settings()), after]);
            settings::keep_ladder(after, cx);
        }
    }
}

impl Playing for BlocksFace {
    fn keys(config: &Config) -> KeyGroup {
        keys::of_game(config).group_of(|command| keys::is_offered(config, command))
    }

    fn second_keys(config: &Config) -> Option<KeyGroup> {
        people::is_at_one_keyboard(config).then(|| RIGHT_PLAYER.group())
    }

    fn more_keys(phase: Phase) -> Vec<KeyGroup> {
        match phase {
            Phase::InPlay => Vec::new(),
            Phase::Ended => vec![LOOKING.group_of(|command| command == LookCommand::Rounds)],
            Phase::InViewer => vec![LOOKING.group()],
        }
    }

    fn hints(&self, game: &Blocks, audience: Audience, cx: &Context) -> Vec<Hint> {
        let settings = cx.settings();
        match audience {
            Audience::Player => keys::hints(game.config(), settings),
            Audience::Watcher if matches::is_match(game.config()) => {
                Vec::from_iter(Hint::bound(&LOOKING, settings, &[LookCommand::Rounds], "rounds"))
            }
            Audience::Watcher => Vec::new(),
        }
    }

    fn controls(&self, game: &Blocks, settings: &Settings) -> Vec<ui::Control> {
        if self.sandbox.editor.is_some() || people::is_at_one_keyboard(game.config()) {
            return Vec::new();
        }
        controls::of(&game.config().rules, settings)
    }

    fn relaunch(game: &LiveGame<Blocks>, settings: &Settings) -> Launch<Blocks> {
        let config = game.replay().config();
        match config.mode {
            Mode::Versus => matches::next_round(game, settings),
            _ => launch(config.clone().with_newest_rules(), settings),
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
            for action in self.keyboard.take_directions(keys::of_game(game.state().config()), cx) {
                game.play(action);
            }
        }
        if people::is_at_one_keyboard(game.state().config()) {
            self.seat_second_player(game, cx);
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
        let keys = keys::of_game(game.state().config());
        if self.sandbox.handle(event, &self.well, game, cx) {
            return None;
        } else if let Some(action) = self.keyboard.action(event, keys, cx) {
            return self.play(action, game, cx);
        } else if let Some(command) =
            event.pressed().and_then(|key| keys.command(cx.settings(), key))
        {
            self.obey(command, game, cx);
        } else if people::is_at_one_keyboard(game.state().config()) {
            self.follow_second_player(event, game, cx);
        }
        None
    }

    fn update(&mut self, game: &mut LiveGame<Blocks>, cx: &mut Context) {
        if let Some(bot) = &mut self.bot {
            bot.update(game, cx);
        }
        self.sandbox.update(game);
        self.rate(game, cx);
        if matches::has_sequel(game.state()) && !game.is_linked() {
            game.set_sequel(matches::next_round(game, cx.settings()));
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
