//! The clicks of a replay that opened something.

use alloc::vec::Vec;

use crate::Game;
use crate::mines::{Action, Cell, Event, Mines, Source, Spot};
use crate::replay::{Moment, Replay};

#[derive(Clone, Debug, Default)]
pub(super) struct Click {
    /// The last moment before it at which no click was waiting.
    pub before: Moment,
    /// The index of the action that opened its cells.
    pub opened_at: usize,
    /// The cells that it chose, and whether each was a mine. Those of a chord are all chosen before any
    /// of them is seen.
    pub chosen: Vec<(Cell, bool)>,
    /// The cells that it showed, with their numbers.
    pub shown: Vec<(Cell, u8)>,
    /// The number that it chorded.
    pub chord: Option<Cell>,
    /// Whether the player could choose it by what was on the board. The first click is blind, and the
    /// cells of a position that is played on from are given.
    pub is_choice: bool,
}

impl Click {
    pub(super) fn is_fatal(&self) -> bool {
        self.chosen.iter().any(|&(_, is_mine)| is_mine)
    }
}

pub(super) fn for_each(replay: &Replay<Mines>, mut visit: impl FnMut(Click)) {
    let given = given_actions(replay);
    let mut game = Mines::new(replay.config(), replay.seed());
    let mut before = Moment::default();
    for (index, made) in replay.moves().iter().enumerate() {
        if !game.is_awaiting_mines() {
            before = Moment { time: made.at, moves: index };
        }
        let is_choice = game.has_started() && index >= given;
        let mut click = Click { before, opened_at: index, is_choice, ..Click::default() };
        let awaited = game.awaited_click();
        let mut opened = Vec::new();
        game.apply(&made.action, &mut |event| match event {
            Event::Opened { cell, spread } => {
                click.chosen.push((cell, false));
                opened.extend(spread);
            }
            Event::Detonated(cell) => click.chosen.push((cell, true)),
            Event::Marked(_) => {}
        });
        let Some(&(first_chosen, _)) = click.chosen.first() else { continue };
        let clicked = match made.action {
            Action::Open(cell) | Action::Chord(cell) => Some(cell),
            Action::MoveMines(_) => awaited,
            Action::Release(_, spot) => spot.map(Spot::cell),
            _ => None,
        };
        click.chord = clicked.filter(|&clicked| clicked != first_chosen);
        click.shown =
            opened.into_iter().filter_map(|cell| Some((cell, game.number(cell)?))).collect();
        visit(click);
    }
}

/// How many actions only set up a position, as [`Position::play_on`](crate::mines::Position::play_on) does.
fn given_actions(replay: &Replay<Mines>) -> usize {
    if replay.config().source != Source::Fixed && replay.config().friend.is_none() {
        return 0;
    }
    let mut at_the_start = replay.moves().iter().take_while(|made| made.at == 0);
    at_the_start.position(|made| made.action == Action::LetGo).unwrap_or(0)
}
