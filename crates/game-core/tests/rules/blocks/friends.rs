//! Two bots play each other over a slow link, so that attacks cross on the way.

use std::collections::VecDeque;

use game_core::blocks::engine::{Bot, View};
use game_core::blocks::{Action, Blocks, Config, Mode, Preset};
use game_core::duel::{self, Duel, Foul, Friend, MOST_LEAD, Name};
use game_core::replay::Replay;
use game_core::{Game, Millis, Recorder, Rng};

/// When it arrives, the packed moves, and the sender's clock.
type Message = (Millis, Vec<u8>, Millis);

struct Side {
    recorder: Recorder<Blocks>,
    /// How many of its moves have been looked at for sending.
    seen: usize,
    inbox: VecDeque<Message>,
}

impl Side {
    fn new(preset: Preset, seed: u64, handicap: i8, friend_wins_ties: bool) -> Self {
        let mut config = Config::new(preset.rules(), Mode::Versus);
        config.friend = Some(Friend::far(Name::new("Ada"), friend_wins_ties));
        config.handicap = handicap;
        Self { recorder: Recorder::new(config, seed), seen: 0, inbox: VecDeque::new() }
    }

    fn place_a_piece(&mut self, now: Millis) {
        let Some(view) = View::of(self.recorder.game().player()) else { return };
        let mut bot = Bot::new();
        bot.see(&view);
        bot.think(40);
        let keys = bot.choices().first().and_then(|choice| view.keys(choice.placement));
        for key in keys.into_iter().flatten() {
            self.recorder.play(now, Action::Tap(key));
        }
    }

    fn news(&mut self, arrives: Millis) -> Message {
        let moves = self.recorder.replay().moves();
        let fresh = moves[self.seen..].iter().filter(|made| Blocks::is_for_friend(&made.action));
        self.seen = moves.len();
        (arrives, duel::pack::<Blocks>(fresh), self.recorder.game().now())
    }

    fn listen(&mut self, now: Millis) {
        while let Some((_, packed, clock)) = self.inbox.pop_front_if(|message| message.0 <= now) {
            let moves = duel::unpack::<Blocks>(&packed).unwrap().into_iter();
            let steps = moves.map(|made| (made.at, Some(made.action))).chain([(clock, None)]);
            for (at, action) in steps {
                if self.recorder.game().outcome().is_none() {
                    let action = self.recorder.game().relay(at, action).unwrap();
                    self.recorder.play(now, action);
                }
            }
        }
    }
}

/// Plays until one side knows that it has won, and the other has heard all that led there.
fn play(preset: Preset, seed: u64) -> [Recorder<Blocks>; 2] {
    let mut rng = Rng::new(seed);
    let mut sides = [Side::new(preset, seed, 3, true), Side::new(preset, seed, -3, false)];
    let mut now = 0;
    while sides.iter().all(|side| side.recorder.game().outcome().is_none()) {
        now += 50;
        for own in 0..2 {
            sides[own].recorder.advance(now);
            sides[own].listen(now);
            if rng.below(3 + 3 * own as u32) == 0 {
                sides[own].place_a_piece(now);
            }
            let news = sides[own].news(now + rng.below(600));
            sides[1 - own].inbox.push_back(news);
        }
    }
    for side in &mut sides {
        side.listen(now + 600);
    }
    sides.map(|side| side.recorder)
}

#[test]
fn the_loser_agrees_and_the_winner_has_the_losers_well() {
    for seed in 0..12 {
        let mut sides = play([Preset::Modern, Preset::League][seed as usize % 2], seed);
        sides.sort_by_key(|side| side.game().outcome().is_some());
        let [loser, winner] = sides.each_ref().map(Recorder::game);
        assert!(loser.is_beaten() && !winner.is_beaten(), "seed {seed}");
        assert!(winner.player().stats().attack > 0, "seed {seed}");
        assert_eq!(winner.rival(), Some(loser.player()), "seed {seed}");

        let stored = Replay::<Blocks>::from_bytes(&sides[1].replay().to_bytes()).unwrap();
        assert_eq!(&stored.play_out(), winner, "seed {seed}");
    }
}

#[test]
fn a_friends_clock_goes_neither_back_nor_far_ahead() {
    let mut here = Side::new(Preset::Modern, 1, 0, false).recorder;
    here.play(100, here.game().relay(500, None).unwrap());
    assert_eq!(here.game().relay(499, None), Err(Foul::Early));
    assert_eq!(here.game().relay(101 + MOST_LEAD, None), Err(Foul::Late));
}

#[test]
fn a_friend_cannot_play_on_without_taking_an_attack() {
    let mut here = Side::new(Preset::Modern, 1, 0, false);
    let start = here.recorder.game().countdown().unwrap();
    here.recorder.advance(start);
    for _ in 0..30 {
        here.place_a_piece(start);
    }
    let last = start + MOST_LEAD;
    here.recorder.advance(last);
    assert!(here.recorder.game().relay(last, None).is_ok());
    assert_eq!(here.recorder.game().relay(last + 1, None), Err(Foul::UntakenGarbage));
}
