//! A third frontend: every screen as plain text, with keys typed by name, such as `left left space`.
//!
//! ```text
//! cargo build --example sweepstack-plain
//! PATH="$PWD/target/debug/examples:$PATH" cargo run -p term-ui -- --ui plain blocks
//! ```

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use game_shell::input::{Input, Stroke};
use game_shell::scene::{Align, Node, Scene, Text, Tile, Tiles, Viewport};
use game_shell::{Capabilities, Frontend, FrontendError, Session};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;

struct Plain;

impl Frontend for Plain {
    fn name(&self) -> &'static str {
        "plain"
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::default()
    }

    fn run(&mut self, session: &mut Session) -> Result<(), FrontendError> {
        session.input(Instant::now(), Input::Resize(Viewport::characters(COLUMNS, ROWS)));
        let mut lines = io::stdin().lines();
        while !session.is_over() {
            session.update(Instant::now());
            writeln!(
                io::stdout(),
                "{}",
                Page::of(&session.scene()).0.map(String::from_iter).join("\n")
            )?;
            let Some(line) = lines.next() else { break };
            for name in line?.split_whitespace() {
                match name.parse() {
                    Ok(key) => session.input(Instant::now(), Input::Key(key, Stroke::Tap)),
                    Err(unknown) => eprintln!("{unknown}"),
                }
            }
        }
        Ok(())
    }
}

struct Page([[char; COLUMNS as usize]; ROWS as usize]);

impl Page {
    fn of(scene: &Scene) -> Self {
        let mut page = Self([[' '; COLUMNS as usize]; ROWS as usize]);
        for node in &scene.nodes {
            match node {
                Node::Panel(panel) => {
                    for row in 0..panel.rect.height as u16 {
                        page.put(
                            panel.rect.x,
                            panel.rect.y + f32::from(row),
                            &" ".repeat(panel.rect.width as usize),
                        );
                    }
                    page.put(panel.rect.x + 2.0, panel.rect.y, &panel.title);
                }
                Node::Text(text) => page.text(text),
                Node::List(list) => {
                    for row in &list.rows {
                        page.put(row.rect.x, row.rect.y, if row.selected { ">" } else { " " });
                        row.cells.iter().for_each(|cell| page.text(cell));
                    }
                }
                Node::Meter(meter) => page.put(
                    meter.rect.x,
                    meter.rect.y,
                    &"=".repeat((meter.fraction * meter.rect.width) as usize),
                ),
                Node::Tiles(tiles) => page.tiles(tiles),
                Node::Chart(_) => {}
            }
        }
        page
    }

    fn text(&mut self, text: &Text) {
        let line: String = text
            .spans
            .iter()
            .flat_map(|span| span.text.chars())
            .take(text.rect.width as usize)
            .collect();
        let spare = text.rect.width - line.chars().count() as f32;
        let indent = match text.align {
            Align::Left => 0.0,
            Align::Centre => spare / 2.0,
            Align::Right => spare,
        };
        self.put(text.rect.x + indent, text.rect.y, &line);
    }

    fn tiles(&mut self, tiles: &Tiles) {
        for (at, tile) in tiles.iter() {
            let sign = match tile {
                Tile::Number(number @ 1..) => char::from(b'0' + number),
                Tile::Number(0) | Tile::Empty => '.',
                Tile::Block(piece) => piece.letter(),
                Tile::Covered | Tile::Garbage | Tile::Odds(_) => '#',
                Tile::Flag | Tile::Pennant => 'F',
                Tile::Mine | Tile::Detonated => '*',
                Tile::Ghost(_) | Tile::Advice(_) => '+',
                _ => continue,
            };
            let mark = if tiles.marks.iter().any(|mark| mark.at == at) { "<" } else { "" };
            let (x, y) = (at.column as f32 * 2.0 * tiles.size, at.row as f32 * tiles.size);
            self.put(tiles.rect.x + x, tiles.rect.y + y, &format!("{sign}{mark}"));
        }
    }

    fn put(&mut self, x: f32, y: f32, text: &str) {
        if let Some(row) = self.0.get_mut(y as usize) {
            row.iter_mut()
                .skip(x as usize)
                .zip(text.chars())
                .for_each(|(cell, character)| *cell = character);
        }
    }
}

fn main() -> ExitCode {
    game_shell::main(Plain)
}
