//! One player's well, and what stands beside it.

use game_core::Game;
use game_core::blocks::{Blocks, Lock, Piece, Player};

use super::counters::{Counter, Shown};
use super::well::{Dressing, WellView};
use super::{callout, danger, panels};
use crate::app::Caption;
use crate::scene::{Align, Extent, Icon, Rect, Role, Span, Style};
use crate::ui::{
    Adaptive, BoardFrame, Canvas, Grid, Measures, Place, Space, Widget, WidgetExt, column,
    paragraph, row, tag, text,
};

/// The cards beside a well.
pub(in crate::games::blocks) const SIDE_WIDTH: f32 = 14.0;
/// The counters that the panels have room for in their height, however low the well is.
const LEAST_COUNTERS: f32 = 11.0;
/// The lines that are kept free for callouts and the coach.
const WORDS_LINES: f32 = 4.0;
/// In fewer columns, the loudest callouts would have to be shrunk.
const ROOM_TO_SHOUT: f32 = 13.0;

#[derive(Clone)]
pub(in crate::games::blocks) struct Seat<'a> {
    pub(crate) game: &'a Blocks,
    pub(crate) player: &'a Player,
    pub(crate) view: &'a WellView,
    pub(crate) dressing: Dressing,
    pub(crate) figures: Shown,
    /// The player has asked for reduced motion.
    pub(crate) is_calm: bool,
    pub(crate) caption: Option<Caption>,
    pub(crate) now: u64,
}

impl<'a> Seat<'a> {
    pub(super) fn well(&self) -> BoardFrame<impl Fn(Grid, Rect, &mut Canvas) + use<'a>> {
        self.view.view(self.game, self.player, self.dressing, self.now)
    }

    pub(super) fn is_rival(&self) -> bool {
        !std::ptr::eq(self.player, self.game.player())
    }

    pub(super) fn hold(&self) -> Option<impl Widget + use<>> {
        let held = self.player.held().and_then(|piece| self.shown(piece));
        let is_spent = !self.player.can_hold();
        self.player
            .rules()
            .hold
            .then(|| panels::in_look("Hold", vec![held], is_spent, self.dressing.look))
    }

    pub(super) fn previews(&self, most: usize) -> Option<impl Widget + use<>> {
        let previews: Vec<_> = self.player.previews().take(most).map(|it| self.shown(it)).collect();
        (!previews.is_empty()).then(|| panels::in_look("Next", previews, false, self.dressing.look))
    }

    fn shown(&self, piece: Piece) -> Option<Piece> {
        (!self.dressing.is_hidden).then_some(piece)
    }

    /// What stands left of the well: hold at the top and `figures` at the bottom, both `width` wide,
    /// and words between them.
    pub(super) fn side<W: Widget + 'a>(
        &self,
        figures: W,
        width: f32,
        measures: &Measures,
    ) -> impl Widget + use<'a, W> {
        column(Space::Normal)
            .all(self.hold().map(|hold| hold.width(width).placed(Place::End, Place::Fill)))
            .growing(self.words())
            .shrinking(figures.width(width).placed(Place::End, Place::Fill))
            .reserving(WORDS_LINES * measures.line_height(Style::Body))
    }

    /// The warning at the top, and in the middle the name of the last clear and the caption.
    pub(super) fn words(&self) -> impl Widget + use<'a> {
        let seat = self.clone();
        Adaptive::new(move |room: Extent, _: &Measures| {
            let line = |spans| text(spans).align(Align::Right);
            let warning = seat.warning();
            let callout = seat.callout(room.columns >= ROOM_TO_SHOUT);
            let remark = seat.remark();
            // Most frames have nothing to say, and need not lay that out.
            if warning.is_none() && callout.is_empty() && remark.is_none() {
                return None;
            }
            let middle = column(Space::Hair)
                .optional(callout.into_iter().map(|span| line(vec![span])))
                .all(remark.map(|remark| paragraph([remark]).align(Align::Right)));
            let middle = middle.placed(Place::Fill, Place::Middle);
            Some(column(Space::None).all(warning.map(line)).growing(middle))
        })
    }

    /// The same words in one line, for under a wide well.
    pub(super) fn words_in_line(&self) -> impl Widget + use<'a> {
        let seat = self.clone();
        Adaptive::new(move |_, _: &Measures| {
            let others = seat.callout(false).into_iter().chain(seat.remark());
            row(Space::Wide)
                .all(seat.warning().map(text))
                .optional(others.map(|span| text([span])))
                .placed(Place::Middle, Place::Fill)
        })
    }

    fn is_playing(&self) -> bool {
        !self.dressing.is_hidden && self.game.outcome().is_none()
    }

    fn warning(&self) -> Option<Vec<Span>> {
        (self.is_playing() && danger::is_in_danger(self.player)).then(|| {
            let sign = Span::icon(Icon::Alert, Role::Bad, Style::Strong);
            vec![sign, Span::new(" DANGER", Role::Bad, Style::Strong)]
        })
    }

    /// The chain that lasts, and under it the name of the last clear.
    fn callout(&self, has_room_to_shout: bool) -> Vec<Span> {
        if !self.is_playing() {
            return Vec::new();
        }
        let mut lines: Vec<_> = callout::chain(self.player).collect();
        let Some(&Lock { clear, pose, .. }) = self.view.recent_clear(self.player, self.game.now())
        else {
            return lines;
        };
        let loudest =
            if has_room_to_shout && !self.is_calm { Style::Callout } else { Style::Title };
        lines.extend(callout::lines(clear, pose.piece, loudest));
        // Without motion, this is all that shows an attack setting out.
        if self.game.rival().is_some() && clear.attack() > 0 {
            lines.push(if self.is_rival() {
                tag(format!("← ATTACK {}", clear.attack()), Role::Bad)
            } else {
                tag(format!("ATTACK {} →", clear.attack()), Role::Good)
            });
        }
        lines
    }

    /// It must be asked for after the well has been drawn, as only then is it known whether that scrolls.
    fn remark(&self) -> Option<Span> {
        let whereabouts = if self.is_playing() { self.view.whereabouts(self.player) } else { None };
        self.caption.clone().or(whereabouts).map(|caption| caption.0)
    }
}

/// Counters one under another. Those that do not fit are left out, from the last.
pub(super) fn figures(counters: Vec<Counter>, align: Align) -> impl Widget + use<> {
    column(Space::Normal).optional(counters.into_iter().map(|counter| counter.with_bar(align)))
}

/// The panels are as high as the well, but have the room that they need however low that is.
pub(super) fn panels_height(well: Extent, most: f32, measures: &Measures) -> f32 {
    well.rows.max(LEAST_COUNTERS * counter_height(measures)).min(most)
}

pub(super) fn counter_height(measures: &Measures) -> f32 {
    measures.line_height(Style::Label) + measures.line_height(Style::Counter)
}
