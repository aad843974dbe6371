//! An hour of the computer playing, through each painter on a fast clock, must hold memory flat.

#![cfg(test)]
#![cfg(target_os = "linux")]

use std::time::{Duration, Instant};

use end_to_end::Home;
use game_shell::Session;
use game_shell::input::{Input, Stroke};
use game_shell::scene::{Look, Scene, Sound, Viewport};
use term_ui::{Abilities, Colours};

const STEP: Duration = Duration::from_millis(50);
const STEPS_A_MINUTE: u32 = 1200;
/// Caches and the allocator have settled by this minute.
const WARM: u32 = 15;
const MOST_GROWTH_MEGABYTES: f64 = 2.0;

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}

fn endure(name: &str, keys: &str, viewport: Viewport, mut paint: impl FnMut(&Scene)) {
    let home = Home::new();
    let (mut session, mut now) = (Session::open(&[], &home.data()).unwrap(), Instant::now());
    session.input(now, Input::Resize(viewport));
    for key in keys.split(' ') {
        session.input(now, Input::Key(key.parse().unwrap(), Stroke::Tap));
    }
    let (mut warm, mut moves) = (0.0, 0);
    for step in 0..60 * STEPS_A_MINUTE {
        if step == WARM * STEPS_A_MINUTE {
            warm = resident_megabytes();
        }
        now += STEP;
        session.update(now);
        paint(&session.scene());
        moves += session
            .sounds()
            .filter(|sound| matches!(sound, Sound::Lock | Sound::Clear(_) | Sound::Open))
            .count();
        // The computer thinks on another thread, in real time.
        std::thread::sleep(Duration::from_micros(100));
    }
    let end = resident_megabytes();
    println!("{name}: {moves} moves; {warm:.1} MB after {WARM} minutes, {end:.1} MB after 60");
    assert!(moves > 1000 && end - warm < MOST_GROWTH_MEGABYTES);
}

#[test]
#[ignore = "takes minutes: cargo test --workspace --test endurance -- --ignored --nocapture"]
fn an_hour_of_play_holds_memory_flat() {
    for (player, keys) in [("bot", "V"), ("solver", "W")] {
        let mut terminal = term_ui::Painter::new(Abilities::new(Colours::True, true));
        endure(&format!("{player}, terminal"), keys, terminal.resize(80, 24), |scene| {
            terminal.paint(scene);
        });
        let mut window = pixel_paint::Painter::new(1000, 740, Look::default());
        endure(&format!("{player}, window"), keys, window.viewport(), |scene| {
            window.paint(scene);
        });
    }
}
