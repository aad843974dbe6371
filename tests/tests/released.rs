//! What was written against release 0.1.0 still works, and what it stored still opens.

#![cfg(test)]

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs};

use end_to_end::{Finished, Home, Profile, Program, build};
use game_shell::Session;
use game_shell::input::{Input, Stroke};
use game_shell::scene::{Node, Theme, Tile, Tiles, Viewport};
use serde_json::Value;

const LOST_MARATHON: &str = "replays/20261225-151324-470-78dce417.sweep";
const UNFINISHED_ZEN: &str = "20261225-151347-152-3d41a7f4.sweep";
const UNFINISHED_MINES: &str = "20261225-151350-849-8c6c364d.sweep";

/// Words for people, paths, chance and the choices of a search. Only their type is promised.
const FREE_VALUES: [&str; 9] =
    ["setup", "error", "file", "replay", "seed", "best", "wins", "interval", "fumen"];

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("released").join(name)
}

fn frozen_text(name: &str) -> String {
    fs::read_to_string(frozen(name)).unwrap()
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A copy of the home that the release wrote.
fn released_home() -> Home {
    let home = Home::new();
    copy_folder(&frozen("home"), &home.data());
    home
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn arguments(line: &str, home: &Home) -> Vec<String> {
    line.split_whitespace()
        .map(|word| word.replace("$HOME", home.data().to_str().unwrap()))
        .collect()
}

/// Starts the command `line`, and taps each of `keys`.
#[track_caller]
fn play(home: &Home, line: &str, keys: &str) -> Session {
    let args = arguments(line, home);
    let args: Vec<_> = args.iter().map(String::as_str).collect();
    let opened = Session::open(&args, &home.data());
    let mut session = opened.unwrap_or_else(|error| panic!("`{line}` was refused: {error}"));
    session.input(Instant::now(), Input::Resize(Viewport::characters(80, 24)));
    for key in keys.split_whitespace() {
        session.input(Instant::now(), Input::Key(key.parse().unwrap(), Stroke::Tap));
        session.update(Instant::now());
    }
    session
}

/// `today` must hold all that `released` does. Objects may have gained keys.
#[track_caller]
fn assert_holds(today: &Value, released: &Value, place: &str) {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => {
            for (key, was) in released {
                let place = format!("{place}.{key}");
                let is = today.get(key).unwrap_or_else(|| panic!("{place} is gone"));
                if FREE_VALUES.contains(&key.as_str()) {
                    assert_eq!(std::mem::discriminant(is), std::mem::discriminant(was), "{place}");
                } else {
                    assert_holds(is, was, &place);
                }
            }
        }
        (Value::Array(today), Value::Array(released)) => {
            assert_eq!(today.len(), released.len(), "the length of {place}");
            for (index, (is, was)) in today.iter().zip(released).enumerate() {
                assert_holds(is, was, &format!("{place}[{index}]"));
            }
        }
        (Value::Number(is), Value::Number(was)) if was.is_f64() => {
            let error = is.as_f64().unwrap() - was.as_f64().unwrap();
            assert!(error.abs() < 1e-9, "{place} was {was}, and is {is}");
        }
        _ => assert_eq!(today, released, "{place}"),
    }
}

/// Runs one of the frozen programs, which must succeed, and returns what it printed.
#[track_caller]
fn run_frozen(home: &Home, program: &str, line: &str, typed: &str) -> String {
    let mut command = home.foreign_command(build(program, Profile::Dev));
    command.args(arguments(line, home)).env("TMPDIR", home.path()).env("TMP", home.path());
    let finished = Finished::of(&mut command, typed);
    assert_eq!((finished.status, finished.stderr.as_str()), (Some(0), ""));
    finished.stdout
}

#[test]
fn the_program_on_the_core_alone_plays_the_same_games() {
    let printed = run_frozen(&Home::new(), "released-both-games", "", "");
    let after_paths: Vec<_> = printed.lines().filter_map(|line| line.rsplit(": ").next()).collect();
    assert_eq!(
        after_paths,
        [
            "Some(Lost) after 3 turns and 1000 ms",
            "  solved 2 of a 3BV of 19",
            "Some(Lost) after 26 turns and 10400 ms",
            "  scored 486"
        ]
    );
}

#[test]
fn the_third_frontend_is_found_and_plays() {
    let home = Home::new();
    let name = format!("sweepstack-plain{}", env::consts::EXE_SUFFIX);
    fs::copy(build("released-plain", Profile::Dev), home.path().join(name)).unwrap();
    home.write("board.txt", "*...\n....\n...*\n");
    let mut command =
        home.command(Program::Terminal, &["--ui", "plain", "mines", "--board", "board.txt"]);
    let keys = "l l l l k k k space\nh h h j j space\n";
    let finished = Finished::of(command.env("PATH", home.path()), keys);
    assert_eq!(finished.status, Some(0), "{}", finished.stderr);
    assert!(finished.stdout.contains("# 1 1 1"), "{}", finished.stdout);
    assert_eq!(home.json(&["records"])[0]["result"], "won");
}

#[test]
fn the_program_that_drives_a_session_works() {
    let home = Home::new();
    run_frozen(&home, "released-session", "$HOME", "");
    let kept = home.json(&["inspect", "data/leap/replays"]);
    assert_eq!(kept[0]["result"], "lost", "dropping a session saves its game");
}

#[test]
fn the_frontend_that_takes_films_gets_them() {
    let home = released_home();
    run_frozen(&home, "released-film", "mines --screenshot still.png", "");
    run_frozen(
        &home,
        "released-film",
        &format!("watch $HOME/{LOST_MARATHON} --export moving.gif"),
        "",
    );
    let written = |name| fs::read_to_string(home.path().join(name)).unwrap();
    assert_eq!(written("still.png"), "Png, Light, one frame");
    assert_eq!(written("moving.gif"), "Gif, Light, many frames");
}

#[test]
fn every_stored_game_has_the_same_figures() {
    let released = json_lines(&frozen_text("records.jsonl"));
    let finished = released_home().run(&["records", "--json"], "");
    assert_eq!(finished.stderr, "");
    let today = json_lines(&finished.stdout);
    assert_holds(&today.clone().into(), &released.clone().into(), "records");
    for (is, was) in today.iter().zip(&released) {
        assert!(is["replay"].as_str().unwrap().ends_with(was["replay"].as_str().unwrap()), "{is}");
    }
}

#[test]
fn csv_columns_keep_their_places_and_values() {
    let table = |text: &str| -> Vec<csv::StringRecord> {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        reader.records().map(Result::unwrap).collect()
    };
    let released = table(&frozen_text("records.csv"));
    let today = table(&released_home().run(&["records", "--csv"], "").stdout);
    let columns: Vec<_> = released[0].iter().collect();
    assert_eq!(today[0].iter().take(columns.len()).collect::<Vec<_>>(), columns);
    assert_eq!(today.len(), released.len());
    for (is, was) in today.iter().zip(&released) {
        for (index, &column) in columns.iter().enumerate() {
            match column {
                "setup" => assert_ne!(&is[index], ""),
                "replay" => assert!(is[index].ends_with(&was[index]), "{is:?}"),
                _ => assert_eq!(&is[index], &was[index], "{column} of {is:?}"),
            }
        }
    }
}

/// The released home with only one unfinished game, so that `resume` has no choice.
fn home_left_in(game: &str) -> Home {
    let home = released_home();
    for entry in fs::read_dir(home.data().join("unfinished")).unwrap().map(Result::unwrap) {
        if entry.file_name() != game {
            fs::remove_file(entry.path()).unwrap();
        }
    }
    home
}

#[test]
fn an_unfinished_game_of_mines_is_won() {
    let home = home_left_in(UNFINISHED_MINES);
    assert!(home.run(&["--ui", "line", "resume"], "1 3\n").stdout.ends_with("\nClear!\n"));
    let games = home.json(&["records"]);
    assert_eq!(games.len(), 6);
    assert_eq!((&games[5]["result"], &games[5]["left"]), (&"won".into(), &2.into()));
}

#[test]
fn an_unfinished_game_of_blocks_goes_on_with_the_players_keys() {
    let home = home_left_in(UNFINISHED_ZEN);
    // It was left after three pieces, and D is this player's hard drop.
    drop(play(&home, "resume", "Enter D"));
    let games = home.json(&["records"]);
    assert_eq!(games.len(), 6);
    assert_eq!((&games[5]["result"], &games[5]["pieces"]), (&"unfinished".into(), &4.into()));
}

#[test]
fn the_settings_apply_and_their_file_is_untouched() {
    let home = released_home();
    let board = |session: &mut Session| -> Tiles {
        let grids = session.scene().nodes.into_iter().filter_map(|node| match node {
            Node::Tiles(grid) => Some(grid),
            _ => None,
        });
        grids.max_by_key(|grid| grid.tiles.len()).unwrap()
    };
    // G is this player's flag, and a second one leaves a question mark.
    let mut session = play(&home, "mines", "G G");
    let look = session.look();
    assert_eq!((look.theme, look.ascii, look.scale, look.volume), (Theme::Light, true, 150, 30));
    let board = board(&mut session);
    assert_eq!((board.columns, board.rows()), (12, 7));
    assert!(board.tiles.contains(&Tile::Question));
    drop(session);

    let settings = fs::read_to_string(home.data().join("settings.toml")).unwrap();
    assert_eq!(settings, frozen_text("home/settings.toml"));
}

#[test]
fn every_way_to_start_a_game_is_still_accepted() {
    for line in frozen_text("plays.txt").lines() {
        assert!(!play(&released_home(), line, "").scene().nodes.is_empty(), "{line}");
    }
    let opponent = format!("'{}' blocks bot", Program::Terminal.path(Profile::Dev).display());
    Session::open(&["blocks", "--opponent", &opponent], &Home::new().data()).unwrap();
}

#[test]
fn every_tool_takes_its_flags_and_gives_the_same_json() {
    // `--ui pixel` looks for it beside the other program.
    Program::Window.path(Profile::Dev);
    let home = released_home();
    for case in json_lines(&frozen_text("tools.jsonl")) {
        let line = case["args"].as_str().unwrap();
        let mut command = home.command(Program::Terminal, &[]);
        let typed = case["typed"].as_str().unwrap_or_default();
        let finished = Finished::of(command.args(arguments(line, &home)), typed);
        assert_eq!(case["status"], finished.status.unwrap(), "`{line}`: {}", finished.stderr);
        if let Some(released) = case.get("json") {
            assert_holds(&json_lines(&finished.stdout).into(), released, &format!("`{line}`"));
        }
    }
}
