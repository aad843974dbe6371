//! The terminal frontend.

fn main() -> std::process::ExitCode {
    game_shell::run_tool()
}
