//! A frontend that cannot play, and writes a description of each film in place of a picture.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use game_shell::scene::{Extent, Look, Scene, Viewport};
use game_shell::{Capabilities, Film, Frontend, FrontendError, Picture, Session};

struct Describer;

impl Frontend for Describer {
    fn name(&self) -> &'static str {
        "film"
    }

    fn capabilities(&self) -> Capabilities {
        let terminal = Capabilities::default().needing_terminal();
        assert!(terminal.needs_terminal && !terminal.key_releases && !terminal.pointer);
        Capabilities::default().with_key_releases().with_pointer()
    }

    fn run(&mut self, _: &mut Session) -> Result<(), FrontendError> {
        Err("this frontend only describes films".into())
    }

    fn capture(&mut self, film: &mut Film, format: Picture, path: &Path) -> Result<(), FrontendError> {
        let look: Look = film.look();
        let Extent { columns, rows } = film.preferred_extent();
        let viewport = Viewport::pixels(columns as u32 * 10, rows as u32 * 20, 10);
        let mut frames = 0;
        while let Some(frame) = film.next_frame(viewport) {
            let (scene, shown): (Scene, Duration) = frame;
            assert!(!scene.nodes.is_empty() && !shown.is_zero());
            frames += 1;
        }
        let length = if frames == 1 { "one frame" } else { "many frames" };
        std::fs::write(path, format!("{format:?}, {:?}, {length}", look.theme))?;
        Ok(())
    }
}

fn main() -> ExitCode {
    game_shell::main(Describer)
}
