//! Placing pieces with the fewest keys.

use game_core::Millis;
use game_core::blocks::engine::{Field, Movement, Placement};
use game_core::blocks::{Blocks, Control, Event, Lock, Piece, Preset, Rules, Side, Spin, WellSize};
use game_core::replay::Replay;

use crate::scene::Role;

const CAPTION_FOR: Millis = 2500;

/// Whether the engine knows these rules, and with it the bot and the coach.
pub(super) fn has_engine(rules: &Rules) -> bool {
    rules.preset() == Some(Preset::Modern) && rules.size == WellSize::STANDARD
}

/// How many keys `lock` took, and the fewest that do it. Tucks and spins are not judged.
fn keys_and_fewest(lock: &Lock) -> Option<(usize, Vec<Control>)> {
    let used = lock.keys.filter(|_| lock.clear.spin == Spin::None)?;
    let on_the_floor =
        Placement { pose: lock.pose.shifted(0, -lock.pose.bottom()), spin: Spin::None };
    // Half turns are left out, so that those who never use them are not faulted for it.
    Some((used.into(), Movement::SRS.finesse(&Field::EMPTY, on_the_floor)?))
}

/// The words of a fault, for the review.
pub(super) fn fault(lock: &Lock) -> Option<String> {
    let (used, fewest) = keys_and_fewest(lock).filter(|(used, fewest)| *used > fewest.len())?;
    Some(format!("This took {used} keys. Shorter: {}", spell(&fewest)))
}

fn spell(keys: &[Control]) -> String {
    let names = keys.iter().map(|key| match key {
        Control::Left => "←",
        Control::Right => "→",
        Control::WallLeft => "|←",
        Control::WallRight => "→|",
        Control::Clockwise => "CW",
        _ => "CCW",
    });
    if keys.is_empty() { "just drop".to_owned() } else { names.collect::<Vec<_>>().join(" ") }
}

/// The faults of one game so far.
#[derive(Default)]
pub(super) struct Finesse {
    judged: u32,
    /// Each piece and the keys that were missed for it, with how often.
    missed: Vec<((Piece, String), u32)>,
    latest: Option<(Millis, String)>,
}

impl Finesse {
    /// The count so far, under rules that finesse is defined for.
    pub(super) fn of(replay: &Replay<Blocks>) -> Option<Self> {
        let mut finesse = has_engine(&replay.config().rules).then(Self::default)?;
        replay.play_out_telling(&mut |event| {
            if let Event::Locked(Side::Player, lock) = event {
                finesse.judge(&lock);
            }
        });
        Some(finesse)
    }

    pub(super) fn judge(&mut self, lock: &Lock) {
        let Some((used, fewest)) = keys_and_fewest(lock) else { return };
        self.judged += 1;
        if used <= fewest.len() {
            return;
        }
        let keys = spell(&fewest);
        self.latest = Some((lock.at, keys.clone()));
        let fault = (lock.pose.piece, keys);
        match self.missed.iter_mut().find(|(missed, _)| *missed == fault) {
            Some((_, count)) => *count += 1,
            None => self.missed.push((fault, 1)),
        }
    }

    pub(super) fn faults(&self) -> u32 {
        self.missed.iter().map(|(_, count)| count).sum()
    }

    pub(super) fn caption(&self, now: Millis) -> Option<(String, Role)> {
        let (_, keys) =
            self.latest.as_ref().filter(|(at, _)| now.saturating_sub(*at) < CAPTION_FOR)?;
        Some((format!("shorter: {keys}"), Role::Dim))
    }

    /// The rows for the result: the count, then the commonest faults with their shorter keys.
    pub(super) fn figures(mut self) -> Vec<(String, String)> {
        let share = crate::format::percent(self.judged - self.faults(), self.judged);
        let mut rows =
            vec![("Finesse".to_owned(), share), ("Faults".to_owned(), self.faults().to_string())];
        self.missed.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        rows.extend(
            self.missed
                .into_iter()
                .take(2)
                .map(|((piece, keys), count)| (format!(" {count}× {piece}, try"), keys)),
        );
        rows
    }
}
