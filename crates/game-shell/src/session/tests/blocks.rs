//! The falling-block game: held keys, taps, the rival and the race against the best.

use game_core::Game;
use game_core::blocks::{Blocks, Mode};

use super::samples::bots_game;
use crate::input::{Input, Stroke};
use crate::scene::{Motion, Node, Rect, Role, Sound, Tile, Viewport};

use super::rig::{Machine, Rig};

fn is_block(tile: Tile) -> bool {
    matches!(tile, Tile::Block(_))
}

fn leftmost(rig: &mut Rig) -> i32 {
    rig.board().iter().filter(|&(_, tile)| is_block(tile)).map(|(at, _)| at.column).min().unwrap()
}

#[test]
fn a_chart_that_finds_no_room_is_one_key_away() {
    let has_chart =
        |rig: &mut Rig| rig.session.scene().nodes.iter().any(|node| matches!(node, Node::Chart(_)));
    let resize = |columns, rows| Input::Resize(Viewport::characters(columns, rows));
    let mut rig = Rig::new("blocks --mode versus --seed 1");
    rig.play(&"Space ".repeat(20)).shows("Enter again");
    assert!(has_chart(rig.send(resize(200, 60))));
    assert!(!has_chart(rig.send(resize(60, 20))));
    assert!(has_chart(rig.press("Tab").shows("Tab chart").press("Tab")));
    assert!(!has_chart(rig.shows("Tab figures").press("Tab")));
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
    let mut rig = Machine::new().put("replays/best.sweep", &best).run("blocks --mode sprint");
    rig.shows("VS BEST —").press("Space").shows("VS BEST —");
    rig.press("Space").wait(15_000).shows("VS BEST +");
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

#[test]
fn an_opponent_that_fails_forfeits() {
    Rig::new("blocks --opponent bot")
        .press("Space")
        .shows("You win!")
        .shows("could not be started");
}

#[test]
fn the_bots_games_are_shown_but_never_kept() {
    let mut rig = Rig::new("");
    rig.click("Bot").until(50, |rig| rig.count(is_block) > 12).press("F2");
    assert_eq!(rig.ended_games::<Blocks>(), []);
}

#[test]
fn a_pause_hides_the_stacks_the_queue_and_the_hold() {
    let mut rig = Rig::new("blocks --mode versus");
    rig.send(Input::Resize(Viewport::characters(130, 30)));
    let shown = |rig: &mut Rig| {
        rig.grids()
            .iter()
            .flat_map(|grid| &grid.tiles)
            .filter(|&&tile| !matches!(tile, Tile::Empty | Tile::Clear))
            .count()
    };
    let before = shown(rig.press("Space Space C"));
    assert!(before > 50);
    assert_eq!(shown(rig.press("Esc")), 0);
    assert_eq!(shown(rig.press("Esc")), before);
}

#[test]
fn no_points_are_no_best() {
    let mut rig = Rig::new("blocks --rules classic --level 29");
    rig.press("Left")
        .until(1000, |rig| rig.words().contains("Game over"))
        .shows("0 points")
        .lacks("best");
}

#[test]
fn shorter_keys_are_the_players_own() {
    let keys = b"[keys.blocks]\nclockwise = [\"K\"]\n";
    let mut rig = Machine::new().put("settings.toml", keys).run("blocks --seed 1");
    rig.press("K Left Right Space").shows("shorter: K");
}

fn frames(rig: &mut Rig) -> Vec<(Rect, Option<Role>)> {
    let of_well = |node| match node {
        Node::Panel(panel) if panel.title.is_empty() => Some((panel.rect, panel.tint)),
        _ => None,
    };
    rig.session.scene().nodes.into_iter().filter_map(of_well).collect()
}

fn drop_until(rig: &mut Rig, words: &str) {
    rig.until(10, |rig| rig.press("Space").words().contains(words));
}

#[test]
fn danger_is_seen_and_heard_once_and_a_pause_does_not_give_it_away() {
    let mut rig = Rig::new("blocks --seed 1");
    assert_eq!(frames(rig.lacks("DANGER"))[0].1, Some(Role::Accent));
    drop_until(&mut rig, "DANGER");
    assert_eq!(frames(rig.press("Left Right"))[0].1, Some(Role::Bad));
    assert_eq!(rig.session.sounds().filter(|&sound| sound == Sound::Danger).count(), 1);
    assert_eq!(frames(rig.press("Esc").lacks("DANGER"))[0].1, Some(Role::Accent));
}

fn flight(rig: &mut Rig) -> Option<Motion> {
    let effects = rig.grids().into_iter().flat_map(|grid| grid.effects);
    effects.map(|effect| effect.motion).find(|motion| matches!(motion, Motion::Attack { .. }))
}

#[test]
fn an_attack_flies_between_the_wells_and_is_named_and_heard() {
    let mut rig = Rig::new("blocks --mode versus --level 5 --seed 1");
    rig.press("Space").shows("You PPS").shows("Master PPS");
    rig.until(50, |rig| rig.words().contains("← ATTACK"));
    let Some(Motion::Attack { from, to, .. }) = flight(&mut rig) else { panic!("nothing flies") };
    let [(own, _), (rivals, _)] = frames(&mut rig)[..] else { panic!("there are two wells") };
    assert_eq!([from.x, to.x].map(|x| x as u8), [rivals.x, own.right()].map(|x| x as u8));
    assert!(rig.session.sounds().any(|sound| sound == Sound::Attack));
}

#[test]
fn with_reduced_motion_an_attack_is_only_named() {
    let mut rig = Machine::new()
        .put("settings.toml", b"reduced_motion = true")
        .run("blocks --mode versus --level 5 --seed 1");
    rig.press("Space").until(50, |rig| rig.words().contains("← ATTACK"));
    assert!(!rig.session.scene().is_moving());
}

#[test]
fn the_well_stays_put_at_the_end_and_off_the_first_line() {
    let terminals = [(60, 20), (80, 24), (160, 50)].map(|(x, y)| Viewport::characters(x, y));
    let windows = [Viewport::pixels(640, 480, 8), Viewport::pixels(3840, 2160, 28)];
    for viewport in terminals.into_iter().chain(windows) {
        for (options, end) in [("", "Game over"), ("--mode versus", "You lose")] {
            let mut rig = Rig::new(&format!("blocks --seed 1 {options}"));
            let before = frames(rig.send(Input::Resize(viewport)))[0].0;
            drop_until(&mut rig, end);
            assert_eq!(frames(&mut rig)[0].0, before, "{options} in {viewport:?}");
            assert!(!viewport.is_coarse() || rig.board().rect.y >= 1.0);
        }
    }
}

#[test]
fn a_well_that_goes_on_is_cut_off() {
    let cut = Rig::new("blocks --size 100x100").board().cut;
    assert_eq!([cut.left, cut.right, cut.top, cut.bottom], [true, true, false, true]);
    assert_eq!(Rig::new("blocks").board().cut, crate::scene::Edges::default());
}

#[test]
fn the_screen_wakes_only_to_change_or_to_save_twice_a_second() {
    for mode in ["marathon", "sprint"] {
        let mut rig = Rig::new(&format!("blocks --mode {mode} --seed 1"));
        let mut now = 1000;
        rig.press("Space Space").wait(now);
        let mut unchanged = 0;
        while now < 5000 {
            let before = rig.session.scene().nodes;
            let wake = (rig.session.next_wake().unwrap() - rig.session.start()).as_millis() as u64;
            unchanged += u32::from(rig.wait(wake - now).session.scene().nodes == before);
            now = wake;
        }
        assert!(unchanged <= 8, "{unchanged} in four seconds of {mode}");
    }
}
