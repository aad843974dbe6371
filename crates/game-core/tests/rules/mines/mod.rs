//! Minesweeper, played from scripts such as `open 1,2; +left 3,1; -left out`.
//!
//! A picture has the mines on the left and what the player sees on the right: `#` covered, `_` sunk,
//! `F` flagged, `?`, a number or `.`, and after a loss `*` a mine, `X` a wrong flag, `!` the blast.

mod board;
mod counters;
mod laying;
mod mouse;

use game_core::Recorder;
use game_core::mines::{Action, Assists, Button, Cell, Config, Layout, Look, Mines, Spot};

fn start(board: &str, assists: Assists) -> Recorder<Mines> {
    let layout: Layout = board.parse().unwrap();
    let mut config = Config::fixed(&layout);
    config.assists = assists;
    let mut recorder = Recorder::new(config, 0);
    recorder.play(0, Action::Lay(layout));
    recorder
}

/// Makes an action every 100 ms.
fn play(recorder: &mut Recorder<Mines>, script: &str) {
    for step in script.split_terminator(';') {
        recorder.play(recorder.replay().length() + 100, action(step.trim()));
    }
}

fn action(step: &str) -> Action {
    let (verb, place) = step.split_once(' ').unwrap_or((step, "out"));
    let from_one = |number: &str| number.parse::<u16>().unwrap() - 1;
    let cell = place.split_once(',').map(|(x, y)| Cell::new(from_one(x), from_one(y)));
    let spot = cell.map(Spot::middle);
    match verb {
        "open" => Action::Open(cell.unwrap()),
        "flag" => Action::Flag(cell.unwrap()),
        "chord" => Action::Chord(cell.unwrap()),
        "point" => Action::Point(spot),
        "+left" => Action::Press(Button::Left, spot),
        "+right" => Action::Press(Button::Right, spot),
        "+middle" => Action::Press(Button::Middle, spot),
        "-left" => Action::Release(Button::Left, spot),
        "-right" => Action::Release(Button::Right, spot),
        "-middle" => Action::Release(Button::Middle, spot),
        "+shift-left" => Action::ShiftPress(spot),
        "pause" => Action::LetGo,
        "marks" => Action::QuestionMarks(true),
        _ => panic!("no such step: {step}"),
    }
}

fn draw(game: &Mines) -> String {
    let symbol = |cell| match game.look(cell) {
        _ if game.is_pressed(cell) => '_',
        Look::Covered => '#',
        Look::Flagged => 'F',
        Look::Questioned => '?',
        Look::Open(0) => '.',
        Look::Open(number) => char::from(b'0' + number),
        Look::Mine => '*',
        Look::WrongFlag => 'X',
        Look::Detonated => '!',
        look => panic!("no symbol for {look:?}"),
    };
    let row = |y| (0..game.size().width()).map(|x| symbol(Cell::new(x, y))).collect::<String>();
    (0..game.size().height()).map(row).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn check_with(assists: Assists, script: &str, picture: &str) -> Mines {
    let (board, expected) = crate::halves(picture);
    let mut recorder = start(&board, assists);
    play(&mut recorder, script);
    let seen = draw(recorder.game());
    assert!(seen == expected, "after `{script}` the board is\n{seen}\nand not\n{expected}");
    recorder.game().clone()
}

/// Plays with no assists.
#[track_caller]
fn check(script: &str, picture: &str) -> Mines {
    check_with(Assists::NONE, script, picture)
}
