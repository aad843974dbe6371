//! What holds for any config and any actions.

use game_core::blocks::{self, Blocks, Control, Mode, Piece, Preset, Timing, WellSize};
use game_core::mines::Mines;
use game_core::replay::{Moment, Playback, Replay};
use game_core::{Game, Millis, Recorder, Rng};

use crate::chance::{self, Chance};

/// Plays `replay` with a stop wherever `next_stop` says, and gives the game and its events.
fn sliced<G: Game>(replay: &Replay<G>, mut next_stop: impl FnMut(&G) -> Millis) -> (G, String) {
    let mut game = G::new(replay.config(), replay.seed());
    let mut events = Vec::new();
    let moves = replay.moves().iter().map(|made| (made.at, Some(&made.action)));
    for (at, action) in moves.chain([(replay.length(), None)]) {
        for _ in 0..50 {
            game.advance(next_stop(&game).min(at), &mut |event| events.push(event));
        }
        game.advance(at, &mut |event| events.push(event));
        if let Some(action) = action {
            game.apply(action, &mut |event| events.push(event));
        }
    }
    (game, format!("{events:?}"))
}

fn check_slicing<G: Chance>() {
    for seed in 0..600 {
        let recorder = chance::game::<G>(seed, 150, |recorder| {
            let game = recorder.game();
            assert!(game.next_deadline().is_none_or(|at| at > game.now()), "seed {seed}");
        });
        let whole = sliced(recorder.replay(), |_| 0);
        assert!(whole.0 == *recorder.game(), "seed {seed}");
        let rng = &mut Rng::new(seed);
        let uneven = sliced(recorder.replay(), |game| game.now().saturating_add(rng.below(8)));
        let woken = sliced(recorder.replay(), |game| game.next_deadline().unwrap_or(0));
        assert!(uneven == whole && woken == whole, "seed {seed}");
    }
}

#[test]
fn a_game_is_the_same_however_time_is_sliced() {
    check_slicing::<Mines>();
    check_slicing::<Blocks>();
}

#[test]
fn the_piece_in_play_never_overlaps_and_no_block_is_lost() {
    for seed in 0..1500 {
        let mut at_start = None;
        chance::game::<Blocks>(seed, 150, |recorder| {
            let game = recorder.game();
            let config = recorder.game().config();
            let player = game.player();
            let size = config.rules.size;
            if game.outcome().is_some() {
                return;
            } else if let Some(falling) = player.falling() {
                let may_overlap = config.rules.timing == Timing::NesFrames;
                assert!(may_overlap || player.well().fits(falling.pose), "seed {seed}");
            }
            if !matches!(config.mode, Mode::Zen | Mode::Dig | Mode::Versus | Mode::Rising) {
                let blocks = player.well().rows().flatten().flatten().count() as u32;
                let cleared = player.stats().lines * u32::from(size.width());
                let balance = blocks + cleared - 4 * player.stats().pieces;
                assert_eq!(*at_start.get_or_insert(balance), balance, "seed {seed}");
            }
        });
    }
}

fn check_seeking<G: Chance>() {
    for seed in 0..150 {
        let replay = chance::game::<G>(seed, 100, |_| ()).into_replay();
        let mut playback = Playback::new(replay.clone());
        let rng = &mut Rng::new(seed);
        for _ in 0..30 {
            let to = match rng.below(3) {
                0 => replay.moment_at(rng.below(replay.length())),
                1 => replay.moment_at(playback.moment().time.saturating_add(rng.below(1500))),
                _ => Moment { time: rng.below(40_000), moves: rng.below(110) as usize },
            };
            playback.seek(to, &mut |_| ());
            assert!(*playback.game() == replay.until(to).play_out(), "seed {seed}, {to:?}");
        }

        let mut turns = replay.play_out().turns();
        for moment in playback.turns().to_vec().into_iter().rev() {
            playback.seek(moment, &mut |_| ());
            assert_eq!(playback.game().turns(), turns, "seed {seed}");
            let earlier = moment.time.checked_sub(1).map(|time| replay.moment_at(time));
            assert!(earlier.is_none_or(|at| replay.until(at).play_out().turns() < turns));
            turns -= 1;
        }
        assert_eq!(turns, 0, "seed {seed}");
    }
}

#[test]
fn seeking_in_any_order_and_by_turns_equals_playing_from_the_start() {
    check_seeking::<Mines>();
    check_seeking::<Blocks>();
}

fn check_resuming<G: Chance>() {
    for seed in 0..100 {
        let straight = chance::game::<G>(seed, 40, |_| ());
        let resumed = chance::game::<G>(seed, 40, |recorder| {
            *recorder =
                Recorder::resume(Replay::from_bytes(&recorder.replay().to_bytes()).unwrap());
        });
        assert!(resumed.game() == straight.game(), "seed {seed}");
        assert!(resumed.replay() == straight.replay(), "seed {seed}");
    }
}

#[test]
fn saving_and_resuming_after_every_action_changes_nothing() {
    check_resuming::<Mines>();
    check_resuming::<Blocks>();
}

/// A gap of 49 days takes six bytes of a file, so the work must follow the pieces and not the time.
#[test]
fn a_long_gap_takes_little_work() {
    for (&preset, mode) in Preset::ALL.iter().flat_map(|p| [(p, Mode::Zen), (p, Mode::Survival)]) {
        for (width, level) in [(4, 0), (4, 29), (100, 0), (100, 29)] {
            let mut config = blocks::Config::new(preset.rules(), mode);
            config.rules.size = WellSize::new(width, 100).unwrap();
            config.level = level;
            config.handling.arr = 1;
            config.queue = vec![Piece::I; 20];
            let mut recorder = Recorder::<Blocks>::new(config, 0);
            recorder.play(0, blocks::Action::Press(Control::Left));
            let mut steps = 0;
            while let Some(deadline) = recorder.game().next_deadline() {
                recorder.advance(deadline);
                steps += 1;
                let pieces = recorder.game().turns() + 1;
                assert!(
                    pieces < 3000 && steps < 500 * pieces,
                    "{preset:?} {mode:?} {width} {level}"
                );
            }
        }
    }
}
