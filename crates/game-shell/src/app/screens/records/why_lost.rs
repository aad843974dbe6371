//! The card that says why the latest games of a setup were lost.

use std::sync::Arc;

use foldhash::HashMap;

use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::app::loss_report::{LossCause, LossReport};
use crate::format;
use crate::host::{Queue, Task};
use crate::library::{Listing, Setup};
use crate::scene::{Align, Extent, Role};
use crate::ui::{
    Adaptive, Bar, Card, Element, Measures, Place, Space, Widget, WidgetExt, body, column, dim,
    paragraph, row, strong, text,
};

const LOSSES_COUNTED: usize = 100;
const LEAST_WIDTH: f32 = 32.0;
const WAITING_HEIGHT: f32 = 8.0;
const NAME_WIDTH: f32 = 31.0;
const SHARE_WIDTH: f32 = 5.0;
const ROOM_FOR_ONE_LINE: f32 = 54.0;

#[derive(Default)]
pub(super) struct WhyLost {
    /// Whether it takes the place of the chart and the table.
    pub(super) is_large: bool,
    /// The listing that the reports were made from.
    listing: Option<Arc<Listing>>,
    /// They are kept, so that going back to a setup is instant even if the disk takes no cache.
    reports: HashMap<Setup, LossReport>,
    shown: Option<Setup>,
    /// Whether that setup has losses that its game can judge.
    has_losses: bool,
    judging: Task<LossReport>,
}

impl WhyLost {
    /// Keeps up with the setup that is on show. Work on any other is given up.
    pub(super) fn update(
        &mut self,
        listing: &Arc<Listing>,
        setup: Option<&Setup>,
        games: Games,
        cx: &Context,
    ) {
        if !self.listing.as_ref().is_some_and(|known| Arc::ptr_eq(known, listing)) {
            *self = Self {
                is_large: self.is_large,
                listing: Some(Arc::clone(listing)),
                ..Self::default()
            };
        }
        if let Some((shown, report)) = self.shown.clone().zip(self.judging.take()) {
            self.reports.insert(shown, report);
        }
        if self.shown.as_ref() != setup {
            self.shown = setup.cloned();
            self.has_losses = false;
            self.judging = Task::default();
            if let Some(setup) = setup {
                self.start_judging(listing, setup, games, cx);
            }
            self.is_large &= self.has_losses;
        }
    }

    fn start_judging(&mut self, listing: &Arc<Listing>, setup: &Setup, games: Games, cx: &Context) {
        let Some(review) = games.loss_review(setup) else { return };
        self.has_losses = listing.losses(setup).next().is_some();
        if self.has_losses && !self.reports.contains_key(setup) {
            let listing = Arc::clone(listing);
            let setup = setup.clone();
            self.judging = cx.library.read_with_jobs(Queue::Reviews, async move |store, runner| {
                let losses = listing.losses(&setup).collect();
                let found = store.findings(review.judge, losses, LOSSES_COUNTED, &runner).await;
                (review.sum_up)(&found.into_iter().map(|(_, finding)| finding).collect::<Vec<_>>())
            });
        }
    }

    pub(super) fn has_losses(&self) -> bool {
        self.has_losses
    }

    /// The columns that the card needs with each bar under its cause.
    pub(super) fn width(&self, measures: &Measures) -> f32 {
        let causes = self.report().into_iter().flat_map(|report| &report.causes);
        let beside_name = SHARE_WIDTH + 2.0 * measures.card_padding().columns;
        let widths = causes.map(|cause| measures.width(&body(cause.name)) + beside_name);
        widths.fold(LEAST_WIDTH, f32::max)
    }

    /// The rows that the card needs for all that it says, when it is `width` columns wide.
    pub(super) fn height(&self, width: f32, measures: &Measures) -> f32 {
        let Some(report) = self.report() else { return WAITING_HEIGHT };
        let card = Card::new(report_lines(report, false)).title("Why you lost");
        card.measure(Extent { columns: width, rows: f32::from(u16::MAX) }, measures).rows
    }

    fn report(&self) -> Option<&LossReport> {
        self.reports.get(self.shown.as_ref()?)
    }

    pub(super) fn view(&self) -> Option<impl Widget> {
        if !self.has_losses {
            return None;
        }
        let Some(report) = self.report() else {
            let words = paragraph([dim("Looking through your lost games…")]);
            return Some(Card::new(words.boxed()).title("Why you lost"));
        };
        let title = match report.losses() {
            0 => "Why you lost".to_owned(),
            losses => format!("Why you lost, last {losses}"),
        };
        Some(Card::new(report_view(report).boxed()).title(title))
    }
}

/// In a wide card each bar stands beside its cause, and not under it.
fn report_view(report: &LossReport) -> impl Widget {
    Adaptive::new(move |room, _| report_lines(report, room.columns >= ROOM_FOR_ONE_LINE))
}

fn report_lines(report: &LossReport, is_wide: bool) -> impl Widget + use<> {
    let causes = report.causes.iter().map(|cause| cause_view(cause, report.losses(), is_wide));
    let headline = strong(format!("{} ", report.headline), Role::Text);
    column(Space::Wide)
        .shrinking(column(Space::Normal).optional(causes))
        .fixed(paragraph([headline, dim(&report.advice)]))
}

fn cause_view(cause: &LossCause, losses: u32, is_wide: bool) -> Element<'static> {
    let name = text([body(cause.name)]);
    let share = strong(format::percent(cause.losses, losses), Role::Text);
    let share = text([share]).align(Align::Right).width(SHARE_WIDTH);
    let bar = Bar::new(cause.losses as f32 / losses as f32, cause.role);
    if is_wide {
        let bar = bar.placed(Place::Fill, Place::Middle);
        row(Space::Tight).fixed(name.width(NAME_WIDTH)).growing(bar).fixed(share).boxed()
    } else {
        column(Space::None).fixed(row(Space::None).growing(name).fixed(share)).fixed(bar).boxed()
    }
}
