//! A player at an 80x24 screen.

use std::fs;
use std::time::{Duration, Instant};

use game_core::replay::{Replay, Storable};
use game_shell::Session;
use game_shell::input::{Button, Input, Stroke};
use game_shell::scene::{MarkKind, Node, Point, Text, Tile, Tiles, Viewport};
use tempfile::TempDir;

pub(crate) struct Rig {
    // Before the home, so that it has saved everything by the time that is deleted.
    session: Session,
    now: Instant,
    home: TempDir,
}

impl Rig {
    pub(crate) fn new(command: &str) -> Self {
        Self::with_files(command, &[])
    }

    /// Minesweeper on a board whose rows are parted by `/`.
    pub(crate) fn on_board(rows: &str, options: &str) -> Self {
        Self::with_files(
            &format!("mines --board @board {options}"),
            &[("board", rows.replace('/', "\n").as_bytes())],
        )
    }

    /// In `command`, `@name` stands for the path of that file.
    pub(crate) fn with_files(command: &str, files: &[(&str, &[u8])]) -> Self {
        let home = TempDir::new().unwrap();
        for (name, content) in files {
            fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
            fs::write(home.path().join(name), content).unwrap();
        }
        Self::in_home(command, home)
    }

    fn in_home(command: &str, home: TempDir) -> Self {
        let args: Vec<String> = command
            .split_whitespace()
            .map(|arg| arg.replace('@', &format!("{}/", home.path().display())))
            .collect();
        let session =
            Session::open(&args.iter().map(String::as_str).collect::<Vec<_>>(), home.path())
                .unwrap();
        let mut rig = Self { session, now: Instant::now(), home };
        rig.send(Input::Resize(Viewport::characters(80, 24)));
        rig
    }

    /// Quits, and starts `command` in the same home.
    pub(crate) fn relaunch(self, command: &str) -> Self {
        drop(self.session);
        Self::in_home(command, self.home)
    }

    /// Quits, and reads the games that have ended.
    pub(crate) fn ended_games<G: Storable>(self) -> Vec<Replay<G>> {
        drop(self.session);
        let files = fs::read_dir(self.home.path().join("replays")).into_iter().flatten();
        files
            .map(|file| Replay::from_bytes(&fs::read(file.unwrap().path()).unwrap()).unwrap())
            .collect()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.session.is_over()
    }

    pub(crate) fn sleeps(&self) -> bool {
        self.session.next_wake().is_none()
    }

    pub(crate) fn send(&mut self, input: Input) -> &mut Self {
        self.session.input(self.now, input);
        self.session.scene();
        self
    }

    pub(crate) fn stroke(&mut self, key: &str, stroke: Stroke) -> &mut Self {
        self.send(Input::Key(key.parse().unwrap(), stroke))
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.stroke(key, Stroke::Down).stroke(key, Stroke::Up);
        }
        self
    }

    pub(crate) fn wait(&mut self, millis: u64) -> &mut Self {
        self.now += Duration::from_millis(millis);
        self.session.update(self.now);
        self
    }

    pub(crate) fn click_at(&mut self, button: Button, point: Point) -> &mut Self {
        self.send(Input::Press(button, point)).send(Input::Release(button, point))
    }

    pub(crate) fn click(&mut self, words: &str) -> &mut Self {
        let rect =
            self.texts().into_iter().rfind(|text| spelled(text).contains(words)).unwrap().rect;
        self.click_at(Button::Left, Point { x: rect.x + 0.5, y: rect.y + 0.5 })
    }

    /// The middle of a tile of the board.
    pub(crate) fn cell(&mut self, column: u8, row: u8) -> Point {
        let rect = self.board().rect;
        Point { x: rect.x + f32::from(column) * 2.0 + 1.0, y: rect.y + f32::from(row) + 0.5 }
    }

    pub(crate) fn grids(&mut self) -> Vec<Tiles> {
        let nodes = self.session.scene().nodes.into_iter();
        nodes
            .filter_map(|node| if let Node::Tiles(tiles) = node { Some(tiles) } else { None })
            .collect()
    }

    /// The largest grid; of equals, the last.
    pub(crate) fn board(&mut self) -> Tiles {
        self.grids().into_iter().max_by_key(|grid| grid.tiles.len()).unwrap()
    }

    /// The board's rows, parted by `/`.
    pub(crate) fn picture(&mut self) -> String {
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

    pub(crate) fn marked(&mut self, kind: MarkKind) -> Vec<(i32, i32)> {
        self.board()
            .marks
            .iter()
            .filter(|mark| mark.kind == kind)
            .map(|mark| (mark.at.column, mark.at.row))
            .collect()
    }

    pub(crate) fn count(&mut self, is: fn(Tile) -> bool) -> usize {
        self.board().tiles.into_iter().filter(|&tile| is(tile)).count()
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
    pub(crate) fn words(&mut self) -> String {
        self.texts().iter().map(spelled).collect::<Vec<_>>().join(" ")
    }

    /// Waits for the disk and the workers, while the game's clock moves on by `step` at each look.
    #[track_caller]
    pub(crate) fn until(&mut self, step: u64, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let give_up = Instant::now() + Duration::from_mins(1);
        while !holds(self) {
            assert!(Instant::now() < give_up, "it never came to pass: {}", self.words());
            std::thread::sleep(Duration::from_millis(2));
            self.wait(step);
        }
        self
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Self {
        self.until(0, |rig| rig.words().contains(words))
    }

    #[track_caller]
    pub(crate) fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.words().contains(words), "{}", self.words());
        self
    }
}

fn spelled(text: &Text) -> String {
    text.spans.iter().map(|span| span.text.as_str()).collect()
}
