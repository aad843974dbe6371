//! The placements of a game that cost most.

use game_core::Game;
use game_core::blocks::engine::{Bot, Placement, View};
use game_core::blocks::{Blocks, Mode};
use game_core::replay::{Playback, Replay};

use super::BlocksPresenter;
use super::finesse::{self, has_engine};
use crate::app::presenter::Remark;
use crate::scene::Role;

const STEPS: u32 = 60;
/// A long game is reviewed from this many pieces before its end.
const MOST_PIECES: usize = 1500;
const MOST_MARKS: usize = 10;
/// In lines sent. Less than this is a matter of taste.
const NOTABLE_COST: f32 = 1.0;
const GRAVE_COST: f32 = 4.0;
const LOSING_COST: f32 = 20.0;

pub(super) fn remarks(
    replay: &Replay<Blocks>,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Remark<BlocksPresenter>> {
    if !has_engine(&replay.config().rules) {
        return Vec::new();
    }
    let mut playback = Playback::new(replay.clone());
    let mut moments = playback.turns().to_vec();
    playback.seek(moments.first().copied().unwrap_or_default(), &mut |_| ());
    let start = replay.moment_at(playback.game().now() - playback.game().timer());
    moments.insert(0, start.min(playback.moment()));

    let (bot, mut costly, mut faults) = (Bot::new(), Vec::new(), Vec::new());
    for turn in
        moments[moments.len().saturating_sub(MOST_PIECES)..].windows(2).take_while(|_| !cancelled())
    {
        playback.seek(turn[0], &mut |_| ());
        let (view, pieces) =
            (View::of(playback.game().player()), playback.game().player().stats().pieces);
        playback.seek(turn[1], &mut |_| ());
        let player = playback.game().player();
        // A turn may also be an undo.
        let Some((view, lock)) =
            view.zip(player.last_lock()).filter(|_| player.stats().pieces > pieces)
        else {
            continue;
        };
        let remark =
            |text, role, sign, advice| Remark { moment: turn[0], text, role, sign, advice };
        if let Some(text) = finesse::fault(lock).filter(|_| replay.config().mode == Mode::Sprint) {
            faults.push(remark(text, Role::Dim, '.', Some(lock.pose)));
        }
        let played = Placement { pose: lock.pose, spin: lock.clear.spin };
        if let Some(verdict) =
            bot.judge(&view, played, STEPS).filter(|verdict| verdict.cost >= NOTABLE_COST)
        {
            let (role, sign) =
                if verdict.cost >= GRAVE_COST { (Role::Bad, '!') } else { (Role::Warning, '?') };
            let cost = if verdict.cost >= LOSING_COST {
                "the game".to_owned()
            } else {
                format!("{:.1} lines", verdict.cost)
            };
            let better = verdict.best.pose.piece;
            let hold = if view.queue.first() == Some(&better) { "" } else { ", after a hold," };
            let text = format!("This move cost {cost}. The marked {better}{hold} was better.");
            costly.push((verdict.cost, remark(text, role, sign, Some(verdict.best.pose))));
        }
    }
    costly.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let mut remarks: Vec<_> = costly
        .into_iter()
        .take(MOST_MARKS)
        .map(|(_, remark)| remark)
        .chain(faults.into_iter().take(MOST_MARKS))
        .collect();
    remarks.sort_by_key(|remark| remark.moment);
    remarks.dedup_by_key(|remark| remark.moment);
    remarks
}
