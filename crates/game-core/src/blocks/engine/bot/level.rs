//! Opponents of set strengths.

use alloc::vec::Vec;

use super::super::{Field, Placement, View};
use super::Bot;
use super::tidy::{holes, tidiest_first};
use crate::Rng;
use crate::blocks::{Pose, Spin};

/// With a higher stack or more holes, a weak level takes care instead of slipping.
const CARELESS_HEIGHT: usize = 10;
const CARELESS_HOLES: u32 = 3;
/// The most holes that one slip makes.
const HOLES_A_SLIP: u32 = 2;

/// How well and how fast a bot plays.
///
/// ```
/// use game_core::Rng;
/// use game_core::blocks::Piece;
/// use game_core::blocks::engine::{Bot, Field, Level, View};
///
/// let view = View::new(Field::EMPTY, Piece::ALL);
/// let placement = Level::ALL[0].choose(&mut Bot::new(), &view, &mut Rng::new(1));
/// assert!(view.allows(placement.unwrap()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// What to call it.
    pub name: &'static str,
    /// The time that it should be made to take over each piece.
    pub piece_ms: u32,
    /// How long it thinks about each piece.
    pub steps: u32,
    /// How many previews it looks at.
    pub(super) previews: usize,
    /// How often in a hundred pieces it slips: a column off, or turned the wrong way.
    pub(super) slips: u32,
    /// Whether it thinks of tucks and spins.
    pub(super) tucks: bool,
    /// Under a higher stack it thinks only of getting it down.
    pub(super) dared_height: usize,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[
        Self { tucks: false, ..Self::weak("Beginner", 2500, 0, 45, 6) },
        Self::weak("Casual", 1500, 1, 15, 8),
        Self { steps: 4, ..Self::weak("Skilled", 900, 2, 4, 13) },
        Self::strong("Expert", 550, 4, 30),
        Self::strong("Master", 330, 5, 300),
        Self::strong("Machine", 120, 5, 1500),
    ];

    const fn weak(
        name: &'static str,
        piece_ms: u32,
        previews: usize,
        slips: u32,
        dared_height: usize,
    ) -> Self {
        Self { name, piece_ms, steps: 0, previews, slips, tucks: true, dared_height }
    }

    const fn strong(name: &'static str, piece_ms: u32, previews: usize, steps: u32) -> Self {
        Self { name, piece_ms, steps, previews, slips: 0, tucks: true, dared_height: usize::MAX }
    }

    /// The placement that `bot` makes at this level, or `None` if the piece cannot move.
    pub fn choose(self, bot: &mut Bot, view: &View, rng: &mut Rng) -> Option<Placement> {
        let field = &view.field;
        let choices = if field.stack_height() > self.dared_height {
            tidiest_first(view)
        } else {
            bot.see(&with_previews(view, self.previews));
            bot.think(self.steps);
            bot.choices().iter().map(|choice| choice.placement).collect()
        };
        let drops = || choices.iter().copied().filter(|&it| is_plain_drop(field, it));
        let best = *choices.first()?;
        let meant = if self.tucks { best } else { drops().next().unwrap_or(best) };
        let takes_care = field.stack_height() > CARELESS_HEIGHT || holes(field) > CARELESS_HOLES;
        if takes_care || rng.below(100) >= self.slips {
            return Some(meant);
        }
        let is_mendable = |&slip: &Placement| {
            let mut after = *field;
            after.place(slip);
            holes(&after) <= holes(field) + HOLES_A_SLIP
        };
        let slips = drops().filter(|slip| is_slip(meant.pose, slip.pose));
        let mut slips: Vec<_> = slips.filter(is_mendable).collect();
        rng.shuffle(&mut slips);
        slips.pop().or(Some(meant))
    }
}

/// What is seen of `view` by someone who looks at no more than `previews`.
fn with_previews(view: &View, previews: usize) -> View {
    let mut view = view.clone();
    while view.queue.len() > previews + 1
        && let Some(unseen) = view.queue.pop()
    {
        view.bag = view.bag.before(unseen);
    }
    view
}

/// Whether one wrong key would lead to `made` instead of `meant`.
fn is_slip(meant: Pose, made: Pose) -> bool {
    let columns_off = meant.pivot.x.abs_diff(made.pivot.x);
    let is_turned = meant.orientation != made.orientation;
    meant.piece == made.piece && columns_off == u16::from(!is_turned)
}

/// Whether the piece would fall into its place from above the stack.
fn is_plain_drop(field: &Field, Placement { pose, spin }: Placement) -> bool {
    let above = pose.shifted(0, field.stack_height() as i16 - pose.bottom());
    spin == Spin::None && field.slide(above, 0, -1) == pose
}
