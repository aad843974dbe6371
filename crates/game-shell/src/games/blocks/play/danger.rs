//! When a stack is near the top, and the sounds that warn of it.

use game_core::blocks::Player;

use crate::scene::Sound;

/// The share of its well from which a stack is in danger, with the garbage that is on its way.
const DANGEROUS: f32 = 0.8;
/// The alarm sounds again only after the stack has been under this share.
const RELIEVED: f32 = 0.65;

fn fullness(player: &Player) -> f32 {
    let rows = player.well().stack_height() as u32 + player.incoming();
    rows as f32 / f32::from(player.rules().size.height())
}

pub(super) fn is_in_danger(player: &Player) -> bool {
    fullness(player) >= DANGEROUS
}

/// Sounds once for each new threat.
#[derive(Default)]
pub(in crate::games::blocks) struct Alarm {
    incoming: u32,
    has_warned: bool,
}

impl Alarm {
    pub(crate) fn check(&mut self, player: &Player) -> Option<Sound> {
        let is_attacked = player.incoming() > self.incoming;
        self.incoming = player.incoming();
        let fullness = fullness(player);
        if fullness < RELIEVED {
            self.has_warned = false;
        }
        if fullness >= DANGEROUS && !self.has_warned {
            self.has_warned = true;
            return Some(Sound::Danger);
        }
        is_attacked.then_some(Sound::Attack)
    }
}
