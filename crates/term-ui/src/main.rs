//! `sweepstack`: both games in a terminal.

fn main() -> std::process::ExitCode {
    game_shell::main(term_ui::Terminal::default())
}
