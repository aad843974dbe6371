//! The figures, the chart and the best games of the records.

use super::columns::played;
use super::progress::{Curves, LONG, SHORT};
use super::state::{BESTS, CHART, Records, WATCH_BEST};
use crate::app::context::Context;
use crate::format;
use crate::library::{Manner, Merit, Totals};
use crate::scene::{Align, Role, SeriesKind, Span, Style};
use crate::ui::{
    Card, Curve, Plot, Space, Target, Widget, WidgetExt, body, column, dim, label, row, strong,
    tag, text, wrap,
};

/// The most games that the card of the best has room for.
const MOST_BESTS: usize = 15;

/// A number to read at a glance, with a remark beside its name where there is room.
fn figure_card(
    name: &str,
    value: String,
    role: Role,
    remark: Option<Span>,
) -> Card<impl Widget + use<>> {
    let remark = row(Space::None).optional(remark.map(|it| text([it])));
    let name = row(Space::Tight).fixed(text([label(name)])).growing(remark.width(0.0));
    let value = text([Span::new(value, role, Style::Figure)]);
    Card::plate(
        column(Space::None).fixed(name.height(1.0)).fixed(value).padded(Space::None, Space::Tight),
    )
}

/// How far `now` is from `before`, in the colour of whether that is better.
fn change(before: Merit, now: Merit) -> Option<Span> {
    let percent = ((now.number() / before.number() - 1.0) * 100.0).round();
    let role = if now.rank() > before.rank() { Role::Good } else { Role::Bad };
    (percent.is_finite() && percent != 0.0)
        .then(|| tag(format!("{percent:+}%").replace('-', "−"), role))
}

impl Records {
    pub(super) fn figure_cards(&self) -> impl Widget + use<> {
        let Totals { played, won, streak, best_streak, bests, stored, .. } = &self.selection.totals;
        let progress = &self.selection.progress;
        let or_dash = |merit: Option<Merit>| merit.map_or("—".to_owned(), |it| it.to_string());
        let mut cards = Vec::new();
        if self.filter.setup.is_some() {
            for &(manner, best) in bests {
                let name = if manner == Manner::Any { "Best" } else { manner.name() };
                let origin = if self.selection.is_all_imported { ", imported" } else { "" };
                let card =
                    figure_card(&format!("{name}{origin}"), best.to_string(), Role::Warning, None);
                cards.push(card.clickable(Target::Key(BESTS)));
            }
            if bests.is_empty() {
                let why = tag("none yet: finish a game that counts", Role::Dim);
                cards.push(figure_card("Best", or_dash(None), Role::Text, Some(why)));
            }
            if let Some(best) = self.selection.best_imported {
                cards.push(figure_card("Imported", best.to_string(), Role::Text, None));
            }
            for length in [SHORT, LONG] {
                let (before, now) = (progress.average(length, length), progress.average(length, 0));
                let remark = before.zip(now).and_then(|(before, now)| change(before, now));
                cards.push(figure_card(
                    &format!("Last {length}"),
                    or_dash(now),
                    Role::Text,
                    remark,
                ));
            }
        } else {
            cards.push(figure_card("Games", format::grouped((*stored).into()), Role::Text, None));
        }
        if *played > 0 {
            let of = tag(format!("{won} of {played}"), Role::Dim);
            cards.push(figure_card("Won", format::percent(*won, *played), Role::Text, Some(of)));
            let streaks = format!("{streak} (best {best_streak})");
            cards.push(figure_card("Streak", streaks, Role::Text, None));
        }
        wrap(Space::Normal, cards).stretched()
    }

    pub(super) fn chart_card<'a>(&'a self, cx: &'a Context) -> impl Widget {
        let progress = &self.selection.progress;
        let Curves { each, trend, best } = &self.selection.curves;
        let is_timed = matches!(progress.merits.first(), Some(Merit::Time(_)));
        let summary = move |game: usize| &self.listing.records()[progress.places[game]].summary;
        let trend_name =
            if progress.trend_length() == LONG { "average of 12" } else { "average of 5" };
        let curve = |name, kind, role, points| Curve { name, kind, role, points };
        let mut curves = vec![
            curve("", SeriesKind::Dots, Role::Accent, &each[..]),
            curve(trend_name, SeriesKind::Line, Role::Accent, &trend[..]),
            curve("best", SeriesKind::Steps, Role::Warning, &best[..]),
        ];
        curves.retain(|curve| !curve.points.is_empty());
        let selected = self.selection.rows.get(self.menu.selected);
        let plot = Plot {
            curves,
            x_label: Box::new(move |game| played(summary(game.round() as usize), cx)),
            y_label: Box::new(move |value| {
                if is_timed {
                    format!("{} s", (value * 1000.0).round() / 1000.0)
                } else {
                    format::grouped(value as u64)
                }
            }),
            describe: Box::new(move |point| {
                let game = each[point].0 as usize;
                format!("{} · {}", progress.merits[game], played(summary(game), cx))
            }),
            selected: selected.and_then(|&place| self.selection.point_of(place)),
        };
        let title = if is_timed { "Time of each win" } else { "Score of each game" };
        Card::new(plot).title(title).clickable(Target::Key(CHART))
    }

    /// A click on one of them opens its replay.
    pub(super) fn best_games_card(&self, cx: &Context) -> impl Widget + use<> {
        let line = |(index, &place): (usize, &usize)| {
            let game = &self.listing.records()[place].summary;
            let target = Some(Target::Item { group: WATCH_BEST, index });
            let merit = game.standing.merit.map(|merit| merit.to_string()).unwrap_or_default();
            let merit = if index == 0 { strong(merit, Role::Warning) } else { body(merit) };
            row(Space::None)
                .fixed(text([dim((index + 1).to_string())]).width(3.0))
                .growing(text([merit]).clickable(target))
                .fixed(text([dim(played(game, cx))]).align(Align::Right).clickable(target))
        };
        let lines = self.selection.ranking.iter().enumerate().take(MOST_BESTS).map(line);
        Card::new(column(Space::Tight).optional(lines).padded(Space::None, Space::Hair))
            .title("Best games")
    }
}
