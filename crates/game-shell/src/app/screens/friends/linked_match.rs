//! A match over a link: getting ready, starting each round, and keeping the score.

use game_core::duel::{Duel, Friend, Name, Round};
use game_core::{Game, Outcome, Rng};
use serde_json::Value;

use super::scores::{self, Rivalry, Score};
use crate::app::context::Context;
use crate::app::face::{Duelling, GameView, Seat};
use crate::app::game_kind::{Games, Matches};
use crate::app::screen::{Go, Screen};
use crate::app::screens::PlayScreen;
use crate::error::Error;
use crate::host::Task;
use crate::library::{Illegal, Launch, Relay, Setup};
use crate::link::{Link, Message};

type Config<F> = <<F as GameView>::Game as Game>::Config;

/// Dropping it gives up a round in play, and leaves the match.
pub(super) struct LinkedMatch<F: Duelling> {
    pub(super) link: Link,
    pub(super) friend: Name,
    pub(super) setup: Setup,
    rules: F::Rules,
    /// Where the match stands before the next round.
    pub(super) next: Round,
    /// The seeds of the rounds, if the host chose the first.
    chosen_seeds: Option<Rng>,
    pub(super) is_ready: bool,
    pub(super) is_friend_ready: bool,
    dealing: Option<Dealing<F>>,
    /// The one in play, or the last.
    pub(super) round: Option<LinkedRound<F>>,
    /// Of all time: from the records as they were before this match, and since.
    reading: Task<Vec<Rivalry>>,
    pub(super) score: Score,
    has_told_ending: bool,
}

/// A host's next round, while it is made.
struct Dealing<F: Duelling> {
    seed: u64,
    deal: Task<Result<F::Deal, String>>,
}

pub(super) struct LinkedRound<F: Duelling> {
    pub(super) screen: PlayScreen<F>,
    pub(super) relay: Relay,
    is_counted: bool,
}

impl Matches {
    pub(crate) const fn of<F: Duelling>() -> Self {
        Self {
            open: |link, games, cx| Ok(Go::Play(Box::new(LinkedMatch::<F>::new(link, games, cx)?))),
            setup: |rules, friend| {
                let rules = serde_json::from_value(rules.clone()).ok()?;
                setup::<F>(&rules, friend, true)
            },
        }
    }
}

fn setup<F: Duelling>(rules: &F::Rules, friend: Name, is_host: bool) -> Option<Setup> {
    let seat = Seat { friend: Friend::far(friend, false), round: Round::ONLY, is_host };
    Some(Setup::of::<F::Game>(&F::config(rules, seat)?))
}

impl<F: Duelling> LinkedMatch<F> {
    fn new(mut link: Link, games: Games, cx: &Context) -> Result<Self, Error> {
        let agreed = link.friend().zip(link.terms()).and_then(|(friend, terms)| {
            let rules = serde_json::from_value(terms.rules.clone()).ok()?;
            let setup = setup::<F>(&rules, friend, link.is_host())?;
            (terms.first_to > 0).then_some((friend, rules, setup, terms.first_to, terms.seed))
        });
        let Some((friend, rules, setup, first_to, seed)) = agreed else {
            const WHY: &str = "the host's rules are unknown to the guest's program";
            link.break_off(WHY);
            return Err(Error::failed(WHY));
        };
        let mut next = Round::ONLY;
        next.first_to = first_to;
        Ok(Self {
            link,
            friend,
            setup,
            rules,
            next,
            chosen_seeds: seed.map(Rng::new),
            is_ready: false,
            is_friend_ready: false,
            dealing: None,
            round: None,
            reading: scores::read(games, cx),
            score: Score::default(),
            has_told_ending: false,
        })
    }

    /// Whether no round is in play.
    pub(super) fn is_between_rounds(&self) -> bool {
        self.round.as_ref().is_none_or(|round| round.screen.game().is_over())
    }

    /// Whether the last round has decided the match.
    pub(super) fn is_decided(&self) -> bool {
        self.round.as_ref().is_some_and(|round| {
            let game = round.screen.game();
            F::Game::round(game.replay().config()).is_decided(game.state().outcome())
        })
    }

    pub(super) fn get_ready(&mut self) {
        if self.is_between_rounds() && !std::mem::replace(&mut self.is_ready, true) {
            self.link.send(Message::Ready {});
        }
    }

    /// Does all that is due. Returns whether a round has begun.
    pub(super) fn keep_up(&mut self, cx: &mut Context) -> bool {
        let was_between_rounds = self.is_between_rounds();
        self.link.update(cx.now());
        while let Some(message) = self.link.receive() {
            if let Err(illegal) = self.take(message, cx) {
                self.link
                    .break_off(format_args!("an illegal action came over the link: {illegal}"));
            }
            self.follow_result();
        }
        self.deal(cx);
        self.follow_ending(cx);
        if let Some(LinkedRound { screen, relay, .. }) = &mut self.round {
            if relay.pace(screen.game_mut(), &mut self.link, cx.now()) {
                screen.go_on(cx);
            }
            // The screen of a round over a link never leads elsewhere by itself.
            _ = screen.update(cx);
        }
        self.follow_result();
        // Only its own player opens a host's port again, and a guest goes by the same sign.
        let is_rematch_wanted = self.is_ready || (self.is_friend_ready && !self.link.is_host());
        self.link.set_match_over(self.is_decided() && !is_rematch_wanted);
        if let Some(rivalries) = self.reading.take() {
            let is_this = |it: &&Rivalry| it.friend == self.friend && it.game == F::TITLE;
            let earlier = rivalries.iter().find(is_this).map(|it| it.score).unwrap_or_default();
            self.score.won += earlier.won;
            self.score.lost += earlier.lost;
        }
        was_between_rounds && !self.is_between_rounds()
    }

    fn take(&mut self, message: Message, cx: &mut Context) -> Result<(), Illegal> {
        let is_between_rounds = self.is_between_rounds();
        let are_both_ready = self.is_ready && self.is_friend_ready;
        match (message, &mut self.round) {
            (Message::Ready {}, _) if is_between_rounds => self.is_friend_ready = true,
            (Message::Round { seed, deal }, _) if are_both_ready && !self.link.is_host() => {
                self.begin(seed, deal, cx)?;
            }
            (Message::Moves { packed, clock }, Some(round)) => {
                round.relay.take_moves(&packed, clock, round.screen.game_mut())?;
            }
            (Message::Won {}, Some(round)) => Relay::take_claim(round.screen.game_mut())?,
            _ => return Err(Illegal::OutOfTurn),
        }
        Ok(())
    }

    /// The seed says which side wins a tie.
    fn config(&self, seed: u64) -> Option<Config<F>> {
        let is_host = self.link.is_host();
        let friend = Friend::far(self.friend, seed.is_multiple_of(2) != is_host);
        F::config(&self.rules, Seat { friend, round: self.next, is_host })
    }

    /// A host makes a round once both are ready, and starts it once it is made.
    fn deal(&mut self, cx: &mut Context) {
        let are_both_ready = self.is_ready && self.is_friend_ready;
        if !self.link.is_host() || !are_both_ready || self.link.ending().is_some() {
            return;
        }
        if self.dealing.is_none() {
            let fresh = || cx.host().entropy.seed();
            let seed = self.chosen_seeds.as_mut().map_or_else(fresh, Rng::next_u64);
            let deal = self.config(seed).map(|config| F::deal(&config, seed, cx));
            self.dealing = deal.map(|deal| Dealing { seed, deal });
        }
        let Some(dealing) = &mut self.dealing else { return };
        let Some(dealt) = dealing.deal.take() else { return };
        let seed = dealing.seed;
        self.dealing = None;
        let begun = dealt.and_then(|deal| {
            let deal = serde_json::to_value(deal).map_err(|cause| cause.to_string())?;
            self.link.send(Message::Round { seed, deal: deal.clone() });
            self.begin(seed, deal, cx).map_err(|illegal| illegal.to_string())
        });
        if let Err(cause) = begun {
            self.link.break_off(cause);
        }
    }

    fn begin(&mut self, seed: u64, deal: Value, cx: &mut Context) -> Result<(), Illegal> {
        let config = self.config(seed).ok_or(Illegal::Round)?;
        let deal = serde_json::from_value(deal).map_err(|_| Illegal::Round)?;
        let launch = Launch {
            opening: F::dealt(&config, deal).ok_or(Illegal::Round)?,
            dealt_seed: Some(seed),
            practice: self.chosen_seeds.is_some(),
            ..Launch::new(config)
        };
        self.round = Some(LinkedRound {
            screen: PlayScreen::of_round(launch, cx),
            relay: Relay::new(cx.now() + F::COUNTDOWN),
            is_counted: false,
        });
        self.is_ready = false;
        self.is_friend_ready = false;
        cx.dismiss_notice();
        Ok(())
    }

    /// Sends what the round has gained, and counts it once it has a result.
    pub(super) fn follow_result(&mut self) {
        let Some(round) = &mut self.round else { return };
        let game = round.screen.game();
        round.relay.send(game, &mut self.link);
        let Some(outcome) = game.state().outcome().filter(|_| !round.is_counted) else { return };
        round.is_counted = true;
        if !game.is_practice() {
            self.score.won += u32::from(outcome == Outcome::Won);
            self.score.lost += u32::from(outcome == Outcome::Lost);
        }
        let next = &mut self.next;
        if next.is_decided(Some(outcome)) {
            (next.won, next.lost, next.match_started) = (0, 0, 0);
            return;
        }
        (next.won, next.lost) = next.score(Some(outcome));
        if next.match_started == 0 {
            next.match_started = game.replay().notes().started;
        }
    }

    fn follow_ending(&mut self, cx: &mut Context) {
        let Some(ending) = self.link.ending().filter(|_| !self.has_told_ending) else { return };
        self.has_told_ending = true;
        if let Some(round) = &mut self.round {
            Relay::end(ending, round.screen.game_mut());
            // Without a result the screen says it anyway.
            if round.screen.game().state().outcome().is_some() {
                cx.notify(ending.sentence());
            }
        }
    }
}

impl<F: Duelling> Drop for LinkedMatch<F> {
    fn drop(&mut self) {
        if let Some(LinkedRound { screen, relay, .. }) = &mut self.round {
            relay.leave(screen.game_mut(), &mut self.link);
        }
    }
}
