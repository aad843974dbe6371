//! What is stored of a game, and when.

use game_core::Game;
use game_core::blocks::Blocks;
use game_core::replay::Replay;

use super::rig::Machine;
use super::samples::{abandoned, dropped, unfinished};
use crate::host::Queue;
use crate::library::Freshness;

const TO_THE_END: &str =
    "Space Space Space Space Space Space Space Space Space Space Space Space Space Space Space";

fn pieces(machine: &Machine, path: &str) -> u32 {
    Replay::<Blocks>::from_bytes(&machine.read(path)).unwrap().play_out().turns()
}

#[test]
fn a_game_is_stored_from_its_first_move_and_while_it_is_played() {
    let machine = Machine::new();
    machine.run("blocks").play("F2").wait(5000);
    machine.run("mines").play("Left F2");
    machine.check(&[]);
    let mut still_running = machine.run("blocks");
    still_running.play("Space Space");
    machine.check(&["unfinished 2"]);
}

#[test]
fn a_restarted_game_is_abandoned_and_never_offered_again() {
    let machine = Machine::new();
    machine.run("blocks").play("Space F2");
    machine.run("blocks").play("Space Space");
    machine.run("").shows("Continue").play("Enter").shows("Resume").play("F2");
    machine.check(&["abandoned 1", "abandoned 2"]);
    assert!(machine.refusal("resume").starts_with("there is no unfinished game"));
}

#[test]
fn no_key_that_is_held_deletes_more_than_was_asked() {
    let machine = Machine::new();
    for pieces in 1..=3 {
        machine.put(&format!("replays/{pieces}.sweep"), &abandoned(pieces.into(), pieces));
    }
    let mut rig = machine.run("");
    rig.press("R F End Enter Esc Y D D D D D D");
    machine.check(&["abandoned 1", "abandoned 2", "abandoned 3"]);
    rig.press("Y Y Y Y");
    machine.check(&["abandoned 1", "abandoned 2"]);
}

#[test]
fn two_outputs_cannot_have_one_name() {
    let refusal = Machine::new().refusal("blocks --record @o.png --screenshot @o.png");
    assert!(refusal.contains("is named for two outputs"), "{refusal}");
}

#[test]
fn two_programs_cannot_have_one_game() {
    let machine = Machine::new();
    let first = machine.put("unfinished/a.sweep", &unfinished(1, 1)).run("resume");
    assert!(machine.refusal("resume").contains("being played in another"));
    machine.run("").lacks("Continue").press("R D Y").shows("being played in another");
    drop(first);
    machine.run("resume").shows("Resume");
}

#[test]
fn the_game_played_last_is_continued_whatever_its_age_and_its_files_time() {
    let machine = Machine::new();
    machine.run("blocks --mode zen").play("Space");
    let oldest = machine.only_file("unfinished");
    let later = machine.list().records[0].summary.started + 1000;
    for age in 0..300 {
        machine.put(&format!("unfinished/{age}.sweep"), &unfinished(later + age, 1));
    }
    machine.run("").wait(60_000).shows("Blocks · Marathon · 0:00").play("R Left End C Enter Space");

    let copy = Machine::new();
    for path in
        [oldest, "unfinished/.last-played".to_owned()].iter().chain(&machine.files("unfinished"))
    {
        copy.put(path, &machine.read(path));
    }
    copy.run("").shows("Blocks · Zen");
    copy.run("resume").shows("Zen");
}

#[test]
fn the_record_follows_restarts_until_a_game_is_played_to_its_end() {
    let whole_game = format!("Space F2 {TO_THE_END} F2 Space");
    let cases = [
        ("", 0..=0),
        ("Space Space", 2..=2),
        ("Space Space F2", 2..=2),
        ("Space Space F2 Space", 1..=1),
        (&whole_game, 5..=15),
    ];
    for (keys, expected) in cases {
        let machine = Machine::new();
        machine.run("blocks --record @game").play(keys);
        assert!(expected.contains(&pieces(&machine, "game")), "{keys}");
    }
}

#[test]
fn a_game_without_moves_replaces_no_record() {
    let machine = Machine::new();
    machine.put("game", &abandoned(1, 3)).run("blocks --record @game").play("F2");
    assert_eq!(pieces(&machine, "game"), 3);
}

#[test]
fn no_output_replaces_its_input_a_stored_game_or_the_settings() {
    let machine = Machine::new();
    machine.put("board", b"*..").put("game", &abandoned(1, 1)).put("settings.toml", b"");
    machine.put("unfinished/a.sweep", &unfinished(2, 1));
    for (command, what) in [
        ("mines --board @board --record @board", "the file being read"),
        ("watch @game --export @game", "the file being read"),
        ("watch @game --screenshot @game", "the file being read"),
        ("resume --record @unfinished/a.sweep", "a stored game"),
        ("blocks --record @settings.toml", "the settings file"),
    ] {
        assert!(machine.refusal(command).contains(what), "{command}");
    }
}

#[test]
fn a_record_that_blocks_holds_up_no_other_save_and_no_exit() {
    let machine = Machine::new();
    machine.0.workers.hold(Some(Queue::Exports));
    let mut rig = machine.run("blocks --record @pipe");
    let (_, closed) = rig.play("Space F2 Space Space").session.close();
    assert!(closed.unwrap_err().to_string().starts_with("cannot write home/pipe"));
    machine.check(&["abandoned 1", "unfinished 2"]);
}

#[test]
fn a_best_is_announced_once_it_has_been_held_against_every_stored_game() {
    let machine = Machine::new();
    machine.run("blocks --seed 1").play(TO_THE_END).shows("sets no best");
    let mut second_copy = machine.run("blocks");
    machine.run("blocks").play(TO_THE_END).shows("New best");
    second_copy.play("Down").until(1000, |rig| rig.words().contains("Game over"));
    second_copy.shows("Best ").lacks("New best");
}

#[test]
fn of_several_unreadable_games_resume_names_the_last_by_name() {
    let machine = Machine::new();
    for day in 10..30 {
        machine.put(&format!("unfinished/202601{day}.sweep"), b"not a replay");
    }
    assert!(machine.refusal("resume").contains("20260129.sweep"));
}

#[test]
fn a_restored_file_is_corrected_on_the_records_screen() {
    let machine = Machine::new();
    for age in 1..=20 {
        machine.put(&format!("replays/{age}.sweep"), &abandoned(age, 1));
    }
    machine.run("").press("R").lacks("lost");
    machine.put("replays/20.sweep", &dropped(20, 30).replay().to_bytes());
    machine.run("").press("R").shows("lost");
}

#[test]
fn the_index_saves_work_and_is_never_believed_over_the_folders() {
    let machine = Machine::new();
    for age in 1..=20 {
        machine.put(&format!("replays/{age}.sweep"), &abandoned(age, 1));
    }
    let long_name = "replays/eine Partie, die länger heißt als alle übrigen.sweep";
    machine.put(long_name, &abandoned(21, 1));
    let replays_played = || {
        let mut played = 0;
        machine.store().list(Freshness::CheckFiles, &mut |_, _| {
            played += 1;
            true
        });
        played
    };
    assert_eq!([replays_played(), replays_played()], [21, 0]);

    machine.remove("replays/1.sweep");
    machine.put("replays/new.sweep", &abandoned(30, 4));
    let trusting = || machine.store().list(Freshness::TrustNames, &mut |_, _| true).records;
    let expected = trusting();
    assert_eq!((expected.len(), &expected), (21, &machine.list().records));

    let index = machine.read("index");
    for at in (0..index.len()).step_by(41) {
        let mut flipped = index.clone();
        flipped[at] ^= 1;
        for damaged in [&flipped, &index[..at]] {
            machine.put("index", damaged);
            assert_eq!(trusting(), expected);
        }
    }
}
