//! A game in a window, as the tests see and play it.

use std::time::Instant;

use end_to_end::{Desktop, Home, Program, Region, Screenshot, Window};
use game_shell::Session;
use game_shell::input::Input;
use game_shell::scene::{Node, Piece, Rgb, Role, Theme, Tile};
use pixel_paint::{Painter, unpack};
use serde_json::Value;

pub(crate) const TWO_OPENINGS: &str = "*...\n....\n...*\n";
pub(crate) const CORNER: &str = "*...\n....\n....\n";

/// A game in a window, which is being recorded.
pub(crate) struct Game<'a> {
    home: &'a Home,
    pub(crate) window: Window<'a>,
    args: Vec<String>,
    /// Where the board or the well is, and its columns and rows.
    grid: (Region, (u32, u32)),
}

impl<'a> Game<'a> {
    pub(crate) fn mines(desktop: &'a Desktop, home: &'a Home, board: &str) -> Self {
        Self::mines_with(desktop, home, board, &[])
    }

    /// A board of 4 by 3, with these variables added to the environment.
    pub(crate) fn mines_with(
        desktop: &'a Desktop,
        home: &'a Home,
        board: &str,
        variables: &[(&str, &str)],
    ) -> Self {
        let board = home.write("board.txt", board);
        Self::start(desktop, home, &["mines", "--board", board.to_str().unwrap()], variables)
    }

    pub(crate) fn blocks(desktop: &'a Desktop, home: &'a Home) -> Self {
        Self::start(desktop, home, &["blocks", "--seed", "1"], &[])
    }

    fn start(
        desktop: &'a Desktop,
        home: &'a Home,
        args: &[&str],
        variables: &[(&str, &str)],
    ) -> Self {
        let mut command = home.command(Program::Window, args);
        command.args(["--record", "game"]).envs(variables.iter().copied());
        let window = desktop.open(&mut command, "Sweepstack");
        let args: Vec<String> = args.iter().map(|&arg| arg.to_owned()).collect();
        let grid = find_grid(&window, &args);
        Self { home, window, args, grid }
    }

    /// Waits for the whole board to show, wherever the window's size now puts it.
    #[track_caller]
    pub(crate) fn find_again(&mut self) {
        self.grid = find_grid(&self.window, &self.args);
    }

    pub(crate) fn cell(&self, cell: (u32, u32)) -> (u32, u32) {
        self.grid.0.cell(cell, self.grid.1)
    }

    pub(crate) fn at(&self, cell: (u32, u32), commands: &str) {
        self.window.at(self.cell(cell), commands);
    }

    /// Waits for a block in this column of the well, at or below `top`.
    #[track_caller]
    pub(crate) fn wait_for_block(&self, column: u32, top: u32) {
        self.window.wait_until("a block", |shot| {
            (top..20).any(|row| is_block(shot.at(self.cell((column, row)))))
        });
    }

    /// Closes the window, which the program learns only after all earlier input, and returns the game's figures.
    #[track_caller]
    pub(crate) fn quit(self) -> Value {
        // Wine does not tell a program that its window has been destroyed.
        let close = if self.home.is_under_wine() { "key alt+F4" } else { "windowclose $WINDOW" };
        self.window.xdotool(close);
        self.figures()
    }

    #[track_caller]
    pub(crate) fn figures(self) -> Value {
        self.window.assert_clean_exit();
        self.home.json(&["inspect", "game"]).remove(0)
    }
}

/// Whether `pixel` has the colour of `role`, give or take the shading of a tile's middle.
pub(crate) fn has_colour(pixel: u32, role: Role) -> bool {
    let Rgb(red, green, blue) = Theme::Dark.colour(role);
    unpack(pixel).into_iter().zip([red, green, blue]).all(|(one, other)| one.abs_diff(other) <= 3)
}

pub(crate) fn is_block(pixel: u32) -> bool {
    Piece::ALL.into_iter().any(|piece| has_colour(pixel, Role::Piece(piece)))
}

/// A large picture reaches the server in strips, from the top; this waits for the last.
#[track_caller]
pub(crate) fn whole_picture(window: &Window<'_>) -> Screenshot {
    window.wait_for("a whole picture", |shot| {
        has_colour(*shot.pixels.last()?, Role::Background).then(|| shot.clone())
    })
}

/// Lays the same game out for a window of the same size, and waits until its last cell shows there.
#[track_caller]
fn find_grid(window: &Window<'_>, args: &[String]) -> (Region, (u32, u32)) {
    let Screenshot { width, height, .. } = whole_picture(window);
    let home = Home::new();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let mut session = Session::open(&args, &home.data()).unwrap();
    let painter = Painter::new(width, height, session.look());
    session.set_text_metrics(painter.metrics());
    session.input(Instant::now(), Input::Resize(painter.viewport()));
    let grids = session.scene().nodes.into_iter().filter_map(|node| match node {
        Node::Tiles(grid) => Some(grid),
        _ => None,
    });
    let grid = grids.max_by(|one, other| one.rect.height.total_cmp(&other.rect.height)).unwrap();

    // A well has room above it for the piece that enters.
    let (first, tile) =
        grid.iter().find(|(_, tile)| matches!(tile, Tile::Covered | Tile::Empty)).unwrap();
    let top = grid.rect.y + first.row as f32 * grid.size;
    let column = width as f32 / painter.viewport().extent.columns;
    let pixels = |columns: f32| (columns * column).round() as u32;
    let region = Region {
        xs: pixels(grid.rect.x)..pixels(grid.rect.right()),
        ys: pixels(2.0 * top)..pixels(2.0 * grid.rect.bottom()),
    };
    let cells = (u32::from(grid.columns), u32::from(grid.rows()) - first.row as u32);
    let last = region.cell((cells.0 - 1, cells.1 - 1), cells);
    let role = if tile == Tile::Covered { Role::Covered } else { Role::Well };
    window.wait_until("the game", |shot| has_colour(shot.at(last), role));
    (region, cells)
}
