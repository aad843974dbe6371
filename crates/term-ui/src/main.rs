//! The terminal frontend.

use game_shell::{Capabilities, Frontend, FrontendError, Session};

struct Terminal;

impl Frontend for Terminal {
    fn name(&self) -> &'static str {
        "term"
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::default().needing_terminal()
    }

    fn run(&mut self, _: &mut Session) -> Result<(), FrontendError> {
        Err("only line mode can be played; add `--ui line`".into())
    }
}

fn main() -> std::process::ExitCode {
    game_shell::main(Terminal)
}
