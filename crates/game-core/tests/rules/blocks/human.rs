//! A plain player, who presses and releases keys at a person's pace.

use std::iter;

use game_core::blocks::{Action, Block, Blocks, Control, Player};
use game_core::{Game, Recorder, Rng};

/// Places pieces until the game ends or has taken `turns`.
pub(crate) fn play(recorder: &mut Recorder<Blocks>, turns: u32) {
    let mut pace = Rng::new(0);
    while recorder.game().outcome().is_none() && recorder.game().turns() < turns {
        let turn = recorder.game().turns();
        if recorder.game().player().falling().is_some() {
            for control in best_keys(recorder.game()) {
                let down = recorder.game().now() + 30 + pace.below(120);
                recorder.play(down, Action::Press(control));
                recorder.play(down + 55 + pace.below(40), Action::Release(control));
            }
        }
        if recorder.game().player().falling().is_none() {
            wait(recorder);
        } else if recorder.game().turns() == turn {
            let can_drop = recorder.game().config().rules.hard_drop;
            let drop = if can_drop { Control::HardDrop } else { Control::SoftDrop };
            recorder.play(recorder.game().now() + 40 + pace.below(250), Action::Press(drop));
            while recorder.game().outcome().is_none() && recorder.game().turns() == turn {
                wait(recorder);
            }
            recorder.play(recorder.game().now() + 60, Action::Release(drop));
        }
    }
}

fn wait(recorder: &mut Recorder<Blocks>) {
    recorder.advance(recorder.game().next_deadline().unwrap_or_default());
}

fn best_keys(game: &Blocks) -> Vec<Control> {
    let reach = usize::from(game.config().rules.size.width());
    let turns = [vec![], vec![Control::Clockwise], vec![Control::CounterClockwise]];
    let turns = turns.into_iter().chain([vec![Control::Clockwise; 2]]);
    let shifts = (0..reach).flat_map(|n| [vec![Control::Left; n], vec![Control::Right; n]]);
    let plans =
        turns.flat_map(|turn| shifts.clone().map(move |shift| [turn.clone(), shift].concat()));
    let cost = |keys: &Vec<Control>| {
        let mut game = game.clone();
        for &key in keys {
            game.apply(&Action::Tap(key), &mut |_| ());
        }
        (untidiness(game.player()), keys.len())
    };
    plans.min_by_key(cost).unwrap()
}

/// How high the piece would land, and how ragged, holed and pitted it would leave the stack.
fn untidiness(player: &Player) -> usize {
    let Some(landing) = player.landing() else { return usize::MAX };
    let mut well = player.well().clone();
    for cell in landing.cells() {
        well.set(cell, Some(Block::Garbage));
    }
    let width = usize::from(well.size().width());
    let mut cost = 5 * landing.bottom() as usize;
    let mut below = vec![true; width + 2];
    let empty = vec![None; width];
    let kept = well.rows().filter(|row| row.contains(&None)).chain(iter::repeat(&empty[..]));
    for row in kept.take(well.rows().len()) {
        let row: Vec<_> =
            [true].into_iter().chain(row.iter().map(Option::is_some)).chain([true]).collect();
        cost += 3 * row.windows(2).filter(|pair| pair[0] != pair[1]).count();
        cost += 3 * row.windows(3).filter(|&three| three == [true, false, true]).count();
        cost += 26 * row.iter().zip(&below).filter(|&(&over, &under)| over && !under).count();
        below = row;
    }
    cost
}
