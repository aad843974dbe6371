//! Minesweeper and a falling-block game in a window.

fn main() -> std::process::ExitCode {
    game_shell::main(pixel_ui::PixelFrontend::default())
}
