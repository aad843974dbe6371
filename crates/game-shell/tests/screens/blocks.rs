//! The falling-block game: held keys, taps, the rival and the race against the best.

use game_core::blocks::engine::{Bot, Level, View};
use game_core::blocks::{Action, Blocks, Config, Mode};
use game_core::{Game, Recorder, Rng};
use game_shell::input::{Input, Stroke};
use game_shell::scene::Tile;

use crate::rig::Rig;

fn is_block(tile: Tile) -> bool {
    matches!(tile, Tile::Block(_))
}

fn leftmost(rig: &mut Rig) -> i32 {
    rig.board().iter().filter(|&(_, tile)| is_block(tile)).map(|(at, _)| at.column).min().unwrap()
}

/// The bot's game, a piece every 300 ms, as if a player had made it.
pub(crate) fn bots_game(mode: Mode, pieces: u32) -> Recorder<Blocks> {
    let (mut recorder, mut bot) = (Recorder::<Blocks>::new(Config::modern(mode), 1), Bot::new());
    for piece in 0..pieces {
        recorder.advance(3300 + piece * 300);
        let Some(view) =
            View::of(recorder.game().player()).filter(|_| recorder.game().outcome().is_none())
        else {
            break;
        };
        let placement = Level::ALL[3].choose(&mut bot, &view, &mut Rng::new(1)).unwrap();
        for key in view.keys(placement).unwrap() {
            recorder.play(0, Action::Tap(key));
        }
    }
    recorder
}

#[test]
fn a_held_key_repeats_until_focus_is_lost() {
    let mut rig = Rig::new("blocks --seed 1");
    let start = leftmost(&mut rig);
    rig.stroke("Left", Stroke::Down).wait(166).stroke("Left", Stroke::Repeat);
    assert_eq!(leftmost(&mut rig), start - 1);
    assert_eq!(leftmost(rig.wait(1)), start - 2);
    assert_eq!(leftmost(rig.send(Input::FocusLost).press("Enter").wait(500)), start - 2);
}

#[test]
fn a_held_space_that_only_repeats_drops_once() {
    let mut rig = Rig::new("blocks");
    for _ in 0..20 {
        rig.stroke("Space", Stroke::Tap).wait(30);
    }
    assert_eq!(rig.count(is_block), 8, "one locked piece and the next");
    assert_eq!(rig.wait(60).stroke("Space", Stroke::Tap).count(is_block), 12);
}

#[test]
fn taps_are_explained_once() {
    let mut rig = Rig::new("blocks");
    rig.stroke("Left", Stroke::Tap)
        .stroke("Left", Stroke::Tap)
        .shows("Use , and . to go to the wall");
    rig.relaunch("blocks")
        .stroke("Left", Stroke::Tap)
        .stroke("Left", Stroke::Tap)
        .lacks("to the wall");
}

#[test]
fn a_wasteful_placement_is_a_fault_with_its_shorter_keys() {
    Rig::new("blocks").press("Left Left Right Space").shows("FAULTS 1").shows("shorter: ←");
}

#[test]
fn a_sprint_races_the_best() {
    let best = bots_game(Mode::Sprint, 200).replay().to_bytes();
    let mut rig = Rig::with_files("blocks --mode sprint", &[("replays/best.sweep", &best)]);
    rig.shows("VS BEST").press("Space").wait(15_000).shows("VS BEST +");
}

#[test]
fn the_bot_wins_against_a_player_who_waits_and_the_game_replays() {
    let mut rig = Rig::new("blocks --mode versus --level 4");
    rig.press("Space").until(200, |rig| rig.words().contains("You lose"));
    let [replay] = &rig.ended_games::<Blocks>()[..] else { panic!("one game was played") };
    let game = replay.play_out();
    assert_eq!(game.outcome(), Some(game_core::Outcome::Lost));
    assert!(game.rival().unwrap().stats().attack > 0);
}

#[cfg(unix)]
#[test]
fn an_opponent_that_quits_forfeits() {
    Rig::new("blocks --opponent true").press("Space").shows("You win!").shows("it crashed or quit");
}

#[test]
fn the_bots_games_are_shown_but_never_kept() {
    let mut rig = Rig::new("");
    rig.click("Watch the bot").until(50, |rig| rig.count(is_block) > 12).press("F2");
    assert_eq!(rig.ended_games::<Blocks>(), []);
}
