//! What is stored of whole runs of the program, played on a fast clock.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::Session;
use crate::host::{Rigour, Store};
use crate::input::Key::{self, Char, Enter, F, Space};
use crate::input::{Input, Stroke};
use crate::summary::Record;

struct Run {
    session: Session,
    now: Instant,
}

impl Run {
    fn open(home: &TempDir, args: &[&str]) -> Self {
        let session = Session::open(args, home.path()).unwrap();
        Self { now: session.start, session }
    }

    fn press(mut self, keys: &[Key]) -> Self {
        for &key in keys {
            self.session.input(self.now, Input::Key(key, Stroke::Tap));
            self.wait(600);
        }
        self
    }

    fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.session.update(self.now);
        self.session.world.host.settle(Duration::MAX);
        self.session.update(self.now);
    }

    /// Waits for `text`, which may come from another thread.
    #[track_caller]
    fn see(mut self, text: &str) -> Self {
        let began = Instant::now();
        while !format!("{:?}", self.session.scene()).contains(text) {
            assert!(began.elapsed().as_secs() < 30, "no {text:?} in {:?}", self.session.scene());
            std::thread::sleep(Duration::from_millis(2));
            self.wait(0);
        }
        self
    }
}

fn records(home: &TempDir) -> Vec<Record> {
    Store::at(home.path()).list(Rigour::CheckFiles, &mut |_, _| ()).records
}

#[track_caller]
fn check(home: &TempDir, expected: &[&str]) {
    let told = records(home).into_iter().map(|Record { summary, .. }| {
        format!("{}{}", summary.result.name(), if summary.practice { " practice" } else { "" })
    });
    assert_eq!(told.collect::<Vec<_>>(), expected);
}

fn home() -> TempDir {
    TempDir::new().unwrap()
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

fn pieces(path: &Path) -> u64 {
    crate::games::salvage(&fs::read(path).unwrap()).unwrap().0.summary().report.figures[0]
}

#[test]
fn a_game_is_stored_from_its_first_move_and_while_it_is_played() {
    let home = home();
    Run::open(&home, &["blocks"]).press(&[F(2)]).wait(5000);
    Run::open(&home, &["mines"]).press(&[Key::Left, F(2)]);
    check(&home, &[]);
    let _still_running = Run::open(&home, &["blocks"]).press(&[Space, Space]);
    assert_eq!(records(&home)[0].summary.report.figures[0], 2);
}

#[test]
fn a_restarted_game_is_abandoned_and_never_offered_again() {
    let home = home();
    Run::open(&home, &["blocks"]).press(&[Space, F(2)]);
    check(&home, &["abandoned"]);
    Run::open(&home, &["blocks"]).press(&[Space]);
    Run::open(&home, &[]).see("Continue").press(&[Enter]).see("Resume").press(&[F(2)]);
    assert!(records(&home).iter().all(|record| record.summary.counts()));
    let refusal = Session::open(&["resume"], home.path()).unwrap_err();
    assert!(refusal.to_string().starts_with("there is no unfinished game"));
}

#[test]
fn a_known_start_is_practice_and_so_is_its_restart() {
    let board = home();
    let board = board.path().join("board.txt");
    fs::write(&board, "*.*\n...\n*.*").unwrap();
    for args in [
        ["blocks", "--seed", "1"],
        ["blocks", "--well", "#........."],
        ["mines", "--board", text(&board)],
    ] {
        let home = home();
        let key = if args[0] == "mines" { Char('f') } else { Space };
        Run::open(&home, &args).press(&[key, F(2), key]);
        check(&home, &["abandoned practice", "unfinished practice"]);
    }
}

#[test]
fn hints_and_undo_make_practice() {
    let (zen, expert) = (["blocks", "--mode", "zen"], ["mines", "--level", "expert"]);
    for (args, help) in [(zen, 'u'), (zen, 't'), (expert, 't'), (expert, 'p')] {
        let home = home();
        let run = Run::open(&home, &args).press(&[Space]);
        check(&home, &["unfinished"]);
        drop(run.press(&[Char(help)]).see("Practice"));
        check(&home, &["unfinished practice"]);
    }
}

#[test]
fn continuing_makes_only_a_ranked_game_practice() {
    let expert = ["mines", "--level", "expert", "--ranked"];
    for (args, expected) in [(&expert[..3], "unfinished"), (&expert, "unfinished practice")] {
        let home = home();
        Run::open(&home, args).press(&[Space]);
        check(&home, &["unfinished"]);
        Run::open(&home, &["resume"]).press(&[Enter]);
        check(&home, &[expected]);
    }
}

#[test]
fn watching_an_unfinished_game_from_the_history_makes_it_practice() {
    let home = home();
    Run::open(&home, &["blocks"]).press(&[Space]);
    Run::open(&home, &[]).press(&[Char('r')]).see("All games").press(&[Enter, Enter]);
    check(&home, &["unfinished practice"]);
}

#[test]
fn watching_a_copy_makes_its_game_practice_and_waits_until_that_can_be_stored() {
    let home = home();
    let copy = home.path().join("copy");
    Run::open(&home, &["blocks", "--record", text(&copy)]).press(&[Space]);
    let watch = || Session::open(&["watch", text(&copy)], home.path()).map(drop);

    let elsewhere = Run::open(&home, &["resume"]);
    assert!(watch().unwrap_err().to_string().contains("being played in another"));
    drop(elsewhere);
    check(&home, &["unfinished"]);
    watch().unwrap();
    check(&home, &["unfinished practice"]);

    let _elsewhere = Run::open(&home, &["resume"]);
    watch().unwrap();
}

#[test]
fn taking_over_is_a_new_practice_game_and_leaves_the_watched_one_alone() {
    let home = home();
    let copy = home.path().join("copy");
    Run::open(&home, &["blocks", "--record", text(&copy)]).press(&[Space, Space, F(2)]);
    Run::open(&home, &["watch", text(&copy)]).press(&[Enter, Enter, Space]);
    check(&home, &["abandoned", "unfinished practice"]);
}

#[test]
fn the_record_follows_restarts_until_a_game_is_played_to_its_end() {
    let to_the_end = [Space; 30];
    let cases: [(&[&[Key]], _); 5] = [
        (&[], 0..=0),
        (&[&[Space, Space]], 2..=2),
        (&[&[Space, Space, F(2)]], 2..=2),
        (&[&[Space, Space, F(2), Space]], 1..=1),
        (&[&[Space, F(2)], &to_the_end, &[F(2), Space]], 5..=30),
    ];
    for (keys, expected) in cases {
        let home = home();
        let file = home.path().join("game");
        Run::open(&home, &["blocks", "--record", text(&file)]).press(&keys.concat());
        assert!(expected.contains(&pieces(&file)), "{keys:?}");
    }
}

#[test]
fn a_best_is_announced_and_known_to_the_next_run() {
    let home = home();
    let to_the_end = [Space; 30];
    let play = |args: &[&str], keys: &[Key]| {
        let mut run = Run::open(&home, args);
        while !run.session.app.cx.bests.are_known() {
            run.wait(0);
        }
        run.press(keys)
    };
    play(&["blocks", "--seed", "1"], &to_the_end).see("sets no best");
    play(&["blocks"], &to_the_end).see("New best!");
    let stored = records(&home).into_iter().find(|record| record.summary.counts()).unwrap().summary;
    let run = play(&["blocks"], &[]);
    assert_eq!(run.session.app.cx.bests.get("blocks", "Marathon", ""), Some(&stored));
}

#[test]
fn a_failing_disk_is_shown_until_it_has_taken_every_game() {
    let home = home();
    let obstacle = home.path().join("unfinished");
    fs::write(&obstacle, "").unwrap();
    let run = Run::open(&home, &["blocks"]).press(&[Space]).see("Not saving");
    fs::remove_file(obstacle).unwrap();
    let (warnings, closed) = run.see("Saving again").session.close();
    assert!(warnings.is_empty() && closed.is_ok(), "{warnings:?}");
    check(&home, &["unfinished"]);
}
