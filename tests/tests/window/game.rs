//! A game in a window, as the tests see and play it.

use std::process::Command;

use end_to_end::{Desktop, Home, Program, Region, Screenshot, Window};
use serde_json::Value;

pub(crate) const BACKGROUND: u32 = 0x0012_151c;
pub(crate) const COVERED: u32 = 0x003d_475d;
pub(crate) const OPEN: u32 = 0x0016_1a23;
pub(crate) const WELL: u32 = 0x000e_1117;
pub(crate) const PIECES: [u32; 7] =
    [0x003f_d4e8, 0x00f5_d247, 0x00b8_6ef0, 0x0062_d66b, 0x00f2_5c69, 0x004f_86f7, 0x00f7_9a3e];

pub(crate) const TWO_OPENINGS: &str = "*...\n....\n...*\n";
pub(crate) const CORNER: &str = "*...\n....\n....\n";

/// A game in a window, which is being recorded.
pub(crate) struct Game<'a> {
    home: &'a Home,
    pub(crate) window: Window<'a>,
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
        home.write("board.txt", board);
        let mut command = home.command(Program::Window, &["mines", "--board", "board.txt"]);
        command.envs(variables.iter().copied());
        Self::start(desktop, home, command, COVERED, (4, 3))
    }

    pub(crate) fn blocks(desktop: &'a Desktop, home: &'a Home) -> Self {
        let command = home.command(Program::Window, &["blocks", "--seed", "1"]);
        Self::start(desktop, home, command, WELL, (10, 20))
    }

    fn start(
        desktop: &'a Desktop,
        home: &'a Home,
        mut command: Command,
        colour: u32,
        cells: (u32, u32),
    ) -> Self {
        let window = desktop.open(command.args(["--record", "game"]), "Sweepstack");
        let region = window.wait_for("the game", whole_picture(|shot| shot.find(colour)));
        Self { home, window, grid: (region, cells) }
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
            (top..20).any(|row| PIECES.contains(&shot.at(self.cell((column, row)))))
        });
    }

    /// Closes the window, which the program learns only after all earlier input, and returns the game's figures.
    #[track_caller]
    pub(crate) fn quit(self) -> Value {
        self.window.xdotool("windowclose $WINDOW");
        self.figures()
    }

    #[track_caller]
    pub(crate) fn figures(self) -> Value {
        self.window.assert_clean_exit();
        self.home.json(&["inspect", "game"]).remove(0)
    }
}

/// A large picture reaches the server in strips, from the top; this waits for the last.
pub(crate) fn whole_picture<T>(
    find: impl Fn(&Screenshot) -> Option<T>,
) -> impl Fn(&Screenshot) -> Option<T> {
    move |shot| shot.pixels.last().filter(|&&last| last == BACKGROUND).and_then(|_| find(shot))
}
