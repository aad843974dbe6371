//! Games to measure with, played at a fast person's pace.

use anyhow::Result;
use game_core::blocks::engine::{Bot, View};
use game_core::blocks::{self, Blocks, Control, Mode, WellSize};
use game_core::mines::{self, Cell, Mines, Spot};
use game_core::{Game, Millis, Recorder};

/// Three safe cells are opened a second, and the pointer moves 125 times a second, until `length`.
pub(super) fn mines_game(spec: &str, length: Millis) -> Result<Recorder<Mines>> {
    let mut recorder = Recorder::<Mines>::new(mines::Config::new(spec.parse()?), 1);
    recorder.play(0, mines::Action::Open(Cell::new(0, 0)));
    let size = recorder.game().size();
    let mut now = 0;
    // Slower on a board that would not last.
    let steps = if size.area() > 1000 { 40.max(length / 8 / (size.area() as u32 / 4)) } else { 40 };
    for cell in size.cells() {
        let game = recorder.game();
        if now >= length {
            break;
        } else if game.number(cell).is_some() || game.layout().is_some_and(|it| it.is_mine(cell)) {
            continue;
        }
        for step in 0..steps {
            let spot = Spot { x: Spot::middle(cell).x + (step % 8) as u16, ..Spot::middle(cell) };
            now += 8;
            recorder.play(now, mines::Action::Point(Some(spot)));
        }
        recorder.play(now, mines::Action::Open(cell));
    }
    Ok(recorder)
}

/// The bot plays, pressing and releasing each key, until the game ends or reaches `length`.
pub(super) fn by_bot(mode: Mode, length: Millis) -> Recorder<Blocks> {
    let mut recorder = Recorder::<Blocks>::new(blocks::Config::modern(mode), 1);
    let mut bot = Bot::new();
    while recorder.game().outcome().is_none() && recorder.game().now() < length {
        let keys = View::of(recorder.game().player()).and_then(|view| {
            bot.see(&view);
            bot.think(1);
            view.keys(bot.choices().first()?.placement)
        });
        for key in keys.unwrap_or_else(|| vec![Control::HardDrop]) {
            recorder.play(recorder.game().now() + 40, blocks::Action::Press(key));
            recorder.play(recorder.game().now() + 40, blocks::Action::Release(key));
        }
    }
    recorder
}

/// Zen, where each piece is dropped and taken back, so that the well never fills.
pub(super) fn dropped(
    width: u16,
    height: u16,
    actions: u32,
    apart: Millis,
) -> Result<Recorder<Blocks>> {
    let mut config = blocks::Config::modern(Mode::Zen);
    config.rules.size = WellSize::new(width, height)?;
    let mut recorder = Recorder::new(config, 1);
    let pair = [blocks::Action::Tap(Control::HardDrop), blocks::Action::Undo];
    for (number, action) in (1..=actions).zip(pair.into_iter().cycle()) {
        recorder.play(number * apart, action);
    }
    Ok(recorder)
}
