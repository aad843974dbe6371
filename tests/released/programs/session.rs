//! Drives a `Session` through each of its public functions, on a fast clock. Its argument is an empty folder.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use game_shell::Session;
use game_shell::input::{Button, Input, Key, Stroke};
use game_shell::scene::{Extent, Look, Node, Point, Scene, Sound, Theme, Tile, Viewport};

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder")?);
    read_the_command_line();
    refuse_a_wrong_request(&folder.join("wrong"));
    click_and_quit(&folder.join("click"))?;
    wait_for_a_board(&folder.join("wake"))?;
    lose_from_wake_to_wake(&folder.join("steps"))?;
    lose_in_one_leap(&folder.join("leap"))?;
    Ok(())
}

fn read_the_command_line() {
    let command: clap::Command = game_shell::command();
    assert_eq!(command.get_name(), "sweepstack");
    let matches = command.get_matches_from(["sweepstack", "mines", "--level", "expert"]);
    assert_eq!(matches.subcommand_name(), Some("mines"));
}

fn refuse_a_wrong_request(home: &Path) {
    let error: game_shell::Error = Session::open(&["mines", "--level", "none"], home).unwrap_err();
    assert!(!error.to_string().is_empty());
}

fn click_and_quit(home: &Path) -> Result<(), game_shell::Error> {
    let mut session = open(&["mines", "--level", "expert", "--seed", "1"], home)?;
    let look: Look = session.look();
    assert_eq!((look.theme, look.ascii, look.scale), (Theme::Dark, false, 100));
    let Extent { columns, rows } = session.preferred_extent();
    assert!(columns > 0.0 && rows > 0.0);

    let scene: Scene = session.scene();
    let board = scene.nodes.iter().find_map(|node| match node {
        Node::Tiles(tiles) if tiles.columns == 30 => Some(tiles.rect),
        _ => None,
    });
    let board = board.expect("the board is shown");
    let corner = Point { x: board.x + 0.5, y: board.y + 0.5 };
    let now = Instant::now();
    session.input(now, Input::Pointer(corner));
    session.input(now, Input::Press(Button::Left, corner));
    session.input(now, Input::Release(Button::Left, corner));
    session.update(now);
    assert!(shows_a_number(&session.scene()));

    // The sounds do not borrow the session.
    let sounds = session.sounds();
    assert_eq!(session.sounds().count(), 0);
    assert!(sounds.collect::<Vec<Sound>>().contains(&Sound::Open));

    assert!(!session.is_over(), "{session:?}");
    session.input(now, Input::Scroll(0, 1));
    session.input(now, Input::FocusLost);
    session.input(now, Input::Quit);
    assert!(session.is_over());
    Ok(())
}

/// Sleeps as a frontend does, until work on another thread has laid the board.
fn wait_for_a_board(home: &Path) -> Result<(), game_shell::Error> {
    let mut session = open(&["mines", "--no-guess", "--seed", "1"], home)?;
    let (wake, woken) = mpsc::channel();
    session.on_wake(move || drop(wake.send(())));
    session.input(Instant::now(), Input::Key(Key::Space, Stroke::Tap));
    session.update(Instant::now());
    while !shows_a_number(&session.scene()) {
        match session.next_wake() {
            Some(at) => drop(woken.recv_timeout(at.saturating_duration_since(Instant::now()))),
            None => woken.recv_timeout(Duration::from_secs(60)).expect("the session wakes its loop"),
        }
        session.update(Instant::now());
    }
    Ok(())
}

/// Leaves the pieces to fall, and moves the clock straight to each time that the session asks for.
fn lose_from_wake_to_wake(home: &Path) -> Result<(), game_shell::Error> {
    let mut session = start_blocks(home)?;
    for _ in 0..1_000_000 {
        let at: Instant = session.next_wake().expect("a piece is falling");
        session.update(at);
        if session.sounds().any(|sound| sound == Sound::Explosion) {
            return Ok(());
        }
    }
    panic!("the well never filled");
}

/// An hour that is handed in at once is played like any other.
fn lose_in_one_leap(home: &Path) -> Result<(), game_shell::Error> {
    let mut session = start_blocks(home)?;
    session.update(Instant::now() + Duration::from_secs(3600));
    assert!(session.sounds().any(|sound| sound == Sound::Explosion));
    Ok(())
}

fn start_blocks(home: &Path) -> Result<Session, game_shell::Error> {
    let mut session = open(&["blocks", "--seed", "1"], home)?;
    let now = Instant::now();
    for stroke in [Stroke::Down, Stroke::Repeat, Stroke::Up] {
        session.input(now, Input::Key(Key::typed('X'), stroke));
    }
    session.update(now);
    Ok(session)
}

fn open(args: &[&str], home: &Path) -> Result<Session, game_shell::Error> {
    let mut session = Session::open(args, home)?;
    session.input(Instant::now(), Input::Resize(Viewport::characters(80, 24)));
    Ok(session)
}

fn shows_a_number(scene: &Scene) -> bool {
    scene.nodes.iter().any(|node| match node {
        Node::Tiles(tiles) => tiles.iter().any(|(_, tile)| matches!(tile, Tile::Number(_))),
        Node::Panel(_) | Node::Text(_) | Node::List(_) | Node::Meter(_) | Node::Chart(_) => false,
    })
}
