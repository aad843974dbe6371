//! A machine in memory, and a player at an 80x24 screen on it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use game_core::replay::{Replay, Storable};
use web_time::Instant;

use crate::error::Error;
use crate::games::CATALOG;
use crate::host::Storage;
use crate::host::memory::MemoryHost;
use crate::input::{Button, Input, Stroke};
use crate::library::{Facts, Freshness, Listing, Store};
use crate::scene::{MarkKind, Node, Point, Text, Tile, Tiles, Viewport};
use crate::session::Session;

/// The paths that it takes are inside the home.
#[derive(Clone)]
pub(super) struct Machine(pub(super) MemoryHost);

fn in_home(path: &str) -> PathBuf {
    Path::new("home").join(path)
}

impl Machine {
    pub(super) fn new() -> Self {
        Self(MemoryHost::new())
    }

    /// In `command`, `@name` stands for the path of that file.
    pub(super) fn try_run(&self, command: &str) -> Result<Rig, Error> {
        let command = command.replace('@', "home/");
        let mut session =
            Session::on_host(&command.split_whitespace().collect::<Vec<_>>(), &self.0.host())?;
        let is_woken = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_woken);
        session.on_wake(move || flag.store(true, Ordering::Relaxed));
        let mut rig = Rig { now: session.start(), session, is_woken, machine: self.clone() };
        rig.send(Input::Resize(Viewport::characters(80, 24)));
        Ok(rig)
    }

    pub(super) fn run(&self, command: &str) -> Rig {
        self.try_run(command).unwrap()
    }

    pub(super) fn refusal(&self, command: &str) -> String {
        self.try_run(command).err().unwrap().to_string()
    }

    pub(super) fn put(&self, path: &str, bytes: &[u8]) -> &Self {
        self.0.storage.replace(&in_home(path), bytes).unwrap();
        self
    }

    pub(super) fn read(&self, path: &str) -> Vec<u8> {
        self.0.storage.read(&in_home(path), usize::MAX).unwrap()
    }

    /// Removes a file, and returns what it held.
    pub(super) fn remove(&self, path: &str) -> Vec<u8> {
        let bytes = self.read(path);
        self.0.storage.remove(&in_home(path)).unwrap();
        bytes
    }

    /// The paths of the games in a folder, in order.
    pub(super) fn files(&self, folder: &str) -> Vec<String> {
        let names = self.0.storage.names(&in_home(folder)).unwrap().into_iter();
        names.filter(|name| !name.starts_with('.')).map(|name| format!("{folder}/{name}")).collect()
    }

    #[track_caller]
    pub(super) fn only_file(&self, folder: &str) -> String {
        let [path] = self.files(folder).try_into().unwrap();
        path
    }

    pub(super) fn store(&self) -> Store {
        Store::new(&self.0.host(), CATALOG)
    }

    pub(super) fn list(&self) -> Listing {
        self.store().list(Freshness::CheckFiles, &mut |_, _| true)
    }

    /// Holds the stored games to `expected`: each one's result, its pieces if it has any, and whether
    /// it is practice; then each fault, from the name of its file.
    #[track_caller]
    pub(super) fn check(&self, expected: &[&str]) {
        let listing = self.list();
        let games = listing.records.iter().map(|record| {
            let mut words = vec![record.summary.result.name().to_owned()];
            let facts = Facts::of_summary(&record.summary, CATALOG);
            words.extend(facts.get("pieces").map(ToString::to_string));
            words.extend(record.summary.practice.then(|| "practice".to_owned()));
            words.join(" ")
        });
        let faults = listing.faults.iter().map(ToString::to_string);
        let faults = faults.map(|fault| fault.rsplit(['/', '\\']).next().unwrap().to_owned());
        assert_eq!(games.chain(faults).collect::<Vec<_>>(), expected);
    }
}

/// One running program. Dropping it quits.
pub(super) struct Rig {
    pub(super) session: Session,
    pub(super) machine: Machine,
    now: Instant,
    is_woken: Arc<AtomicBool>,
}

impl Rig {
    pub(super) fn new(command: &str) -> Self {
        Machine::new().run(command)
    }

    /// Minesweeper on a board whose rows are parted by `/`.
    pub(super) fn on_board(rows: &str, options: &str) -> Self {
        let board = rows.replace('/', "\n");
        Machine::new()
            .put("board", board.as_bytes())
            .run(&format!("mines --board @board {options}"))
    }

    /// Quits, and starts `command` on the same machine.
    pub(super) fn relaunch(self, command: &str) -> Self {
        drop(self.session);
        self.machine.run(command)
    }

    /// Quits, and reads the games that have ended.
    pub(super) fn ended_games<G: Storable>(self) -> Vec<Replay<G>> {
        drop(self.session);
        let files = self.machine.files("replays");
        files.iter().map(|path| Replay::from_bytes(&self.machine.read(path)).unwrap()).collect()
    }

    pub(super) fn is_over(&self) -> bool {
        self.session.is_over()
    }

    pub(super) fn sleeps(&self) -> bool {
        self.session.next_wake().is_none()
    }

    pub(super) fn send(&mut self, input: Input) -> &mut Self {
        self.session.input(self.now, input);
        self.settle()
    }

    /// Does what a frontend does when it is woken, until it would sleep.
    pub(super) fn settle(&mut self) -> &mut Self {
        while self.is_woken.swap(false, Ordering::Relaxed) {
            self.session.update(self.now);
        }
        self.session.scene();
        self
    }

    pub(super) fn stroke(&mut self, key: &str, stroke: Stroke) -> &mut Self {
        self.send(Input::Key(key.parse().unwrap(), stroke))
    }

    pub(super) fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.stroke(key, Stroke::Down).stroke(key, Stroke::Up);
        }
        self
    }

    /// Lets time pass for the game and the date alike.
    pub(super) fn wait(&mut self, millis: u64) -> &mut Self {
        self.machine.0.clock.move_date(millis);
        self.now += Duration::from_millis(millis);
        self.session.update(self.now);
        self.settle()
    }

    /// Presses each key, and waits until that has been saved.
    pub(super) fn play(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.press(key).wait(600);
        }
        self
    }

    /// Stops the program for a while, as a signal does.
    pub(super) fn freeze(&mut self, millis: u64) -> &mut Self {
        self.session.next_wake();
        self.machine.0.clock.pass(millis);
        self.wait(millis)
    }

    /// Lets time pass with no update, as an idle frontend does.
    pub(super) fn rest(&mut self, millis: u64) -> &mut Self {
        self.session.next_wake();
        self.machine.0.clock.pass(millis);
        self.now += Duration::from_millis(millis);
        self
    }

    pub(super) fn click_at(&mut self, button: Button, point: Point) -> &mut Self {
        self.send(Input::Press(button, point)).send(Input::Release(button, point))
    }

    pub(super) fn click(&mut self, words: &str) -> &mut Self {
        let rect =
            self.texts().into_iter().rfind(|text| spelled(text).contains(words)).unwrap().rect;
        self.click_at(Button::Left, Point { x: rect.x + 0.5, y: rect.y + 0.5 })
    }

    /// The middle of a tile of the board.
    pub(super) fn cell(&mut self, column: u8, row: u8) -> Point {
        let rect = self.board().rect;
        Point { x: rect.x + f32::from(column) * 2.0 + 1.0, y: rect.y + f32::from(row) + 0.5 }
    }

    pub(super) fn grids(&mut self) -> Vec<Tiles> {
        let nodes = self.session.scene().nodes.into_iter();
        nodes
            .filter_map(|node| if let Node::Tiles(tiles) = node { Some(tiles) } else { None })
            .collect()
    }

    /// The largest grid; of equals, the last.
    pub(super) fn board(&mut self) -> Tiles {
        self.grids().into_iter().max_by_key(|grid| grid.tiles.len()).unwrap()
    }

    /// The board's rows, parted by `/`.
    pub(super) fn picture(&mut self) -> String {
        let board = self.board();
        let sign = |tile: &Tile| match *tile {
            Tile::Number(number) => char::from(b'0' + number),
            Tile::Covered => '#',
            Tile::Pressed => '_',
            Tile::Flag => 'F',
            Tile::Odds(_) => '%',
            Tile::Mine => '*',
            Tile::Detonated => '!',
            _ => '?',
        };
        board
            .tiles
            .chunks(board.columns.into())
            .map(|row| row.iter().map(sign).collect::<String>())
            .collect::<Vec<_>>()
            .join("/")
    }

    pub(super) fn marked(&mut self, kind: MarkKind) -> Vec<(i32, i32)> {
        self.board()
            .marks
            .iter()
            .filter(|mark| mark.kind == kind)
            .map(|mark| (mark.at.column, mark.at.row))
            .collect()
    }

    pub(super) fn count(&mut self, is: fn(Tile) -> bool) -> usize {
        self.board().tiles.into_iter().filter(|&tile| is(tile)).count()
    }

    pub(super) fn panels_titled(&mut self, title: &str) -> usize {
        let nodes = self.session.scene().nodes;
        nodes.iter().filter(|it| matches!(it, Node::Panel(panel) if panel.title == title)).count()
    }

    fn texts(&mut self) -> Vec<Text> {
        let of = |node| match node {
            Node::Text(text) => vec![text],
            Node::List(list) => list.rows.into_iter().flat_map(|row| row.cells).collect(),
            _ => Vec::new(),
        };
        self.session.scene().nodes.into_iter().flat_map(of).collect()
    }

    /// Every text on the screen, parted by spaces.
    pub(super) fn words(&mut self) -> String {
        self.texts().iter().map(spelled).collect::<Vec<_>>().join(" ")
    }

    /// Lets `step` pass again and again, until `holds`.
    #[track_caller]
    pub(super) fn until(&mut self, step: u64, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..5000 {
            if holds(self) {
                return self;
            }
            self.wait(step);
        }
        panic!("it never came to pass: {}", self.words());
    }

    #[track_caller]
    pub(super) fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.words().contains(words), "{}", self.words());
        self
    }

    #[track_caller]
    pub(super) fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.words().contains(words), "{}", self.words());
        self
    }
}

fn spelled(text: &Text) -> String {
    text.spans.iter().map(|span| span.text.as_str()).collect()
}
