//! What a match over a link does with the screen of its round. The match starts each round, and decides
//! when its clock runs.

use super::{Linked, PlayScreen};
use crate::app::context::Context;
use crate::app::face::{Again, Face};
use crate::library::{Launch, LiveGame};
use crate::scene::Span;

impl<F: Face> PlayScreen<F> {
    /// A round that stands still until [`go_on`](Self::go_on).
    pub(in crate::app::screens) fn of_round(mut launch: Launch<F::Game>, cx: &mut Context) -> Self {
        launch.writes_record_file = std::mem::take(&mut cx.requested.records_next);
        let mut game = LiveGame::start(launch, &cx.library);
        game.hold();
        Self { linked: Some(Linked::default()), ..Self::new(game, false, cx) }
    }

    pub(in crate::app::screens) fn game(&self) -> &LiveGame<F::Game> {
        &self.game
    }

    pub(in crate::app::screens) fn game_mut(&mut self) -> &mut LiveGame<F::Game> {
        &mut self.game
    }

    pub(in crate::app::screens) fn has_menu(&self) -> bool {
        self.menu.is_some()
    }

    pub(in crate::app::screens) fn go_on(&mut self, cx: &mut Context) {
        self.game.release(cx.now());
        self.face.resume(&mut self.game, cx);
    }

    pub(in crate::app::screens) fn take_wish_for_next(&mut self) -> bool {
        self.linked.as_mut().is_some_and(|linked| std::mem::take(&mut linked.wants_next))
    }

    /// Sets what is said in the first line, and whether the clock is about to go on after a break.
    pub(in crate::app::screens) fn tell_of_link(
        &mut self,
        status: Option<Span>,
        is_resuming: bool,
    ) {
        let linked = self.linked.get_or_insert_default();
        linked.status = status;
        linked.is_resuming = is_resuming;
    }

    /// Sets what a result says: how the match stands, and what comes next.
    pub(in crate::app::screens) fn tell_of_match(&mut self, standing: Span, again: Again) {
        if let Some(ended) = &mut self.ended {
            ended.tell_of_match(standing, again);
        }
    }
}
