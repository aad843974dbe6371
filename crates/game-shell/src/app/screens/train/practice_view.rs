//! What stands around an exercise, and what follows the last.

use game_core::Millis;

use super::set::{CardForm, Credit, Item, Plan, Set};
use super::subject::Subject;
use crate::app::context::Context;
use crate::format;
use crate::input::Key;
use crate::library::{SET_LENGTH, median};
use crate::scene::{Extent, Icon, Rect, Role, SeriesKind, Span, Style};
use crate::ui::{
    Badge, Bar, Canvas, Card, Curve, Element, Header, Measures, Page, Place, Plot, Responsive,
    Space, Target, Widget, WidgetExt, body, chip, column, dim, figure, icon, paragraph, row, text,
    title,
};

const SETS_CHARTED: usize = 10;
const BARS_WIDTH: f32 = 22.0;
const CHART_ROWS: f32 = 9.0;
/// In fewer columns, a card beside the board has room for no sentence.
const LEAST_ASIDE: f32 = 24.0;

pub(super) fn header(plan: &Plan, set: &Set, cx: &Context) -> Header<'static> {
    let (name, own_name) = match plan {
        Plan::Course(subject) | Plan::Lesson(subject) => {
            (subject.course.title, subject.opener.as_ref().map(|opener| opener.name.clone()))
        }
        Plan::Cards => ("Your mistakes", None),
        Plan::Daily(..) => ("Daily", None),
    };
    let about = own_name.into_iter().chain(set.item(0).map(|item| about(item, cx)));
    let header = Header::new(name, about.collect::<Vec<_>>().join(" · "));
    if matches!(plan, Plan::Daily(..)) { header } else { header.trailing(marks(set, cx)) }
}

fn about(item: &Item, cx: &Context) -> String {
    match item.credit {
        Credit::Lesson { step, steps, .. } => format!("Lesson {} of {steps}", step + 1),
        _ if item.returns > 0 => "Once more".to_owned(),
        Credit::Answer { tier, .. } => format!("Level {}", tier + 1),
        Credit::Card { form: CardForm::Fresh, .. } => "A new one of the same kind".to_owned(),
        Credit::Card { form, played, .. } => {
            let date = format::recent_date(played, cx.host().clock.date(), cx.zone());
            let mirrored = if form == CardForm::Mirrored { ", mirrored" } else { "" };
            format!("Your game of {date}{mirrored}")
        }
        Credit::Daily { day, is_first_try: true } => day.to_string(),
        Credit::Daily { day, .. } => format!("{day} · only the first try counts"),
    }
}

/// A sign for each exercise of the set. The window's bars differ only in colour, so a count goes with them.
fn marks(set: &Set, cx: &Context) -> Element<'static> {
    let results = (0..set.length).map(|place| set.results.get(place).map(Option::is_some));
    if cx.viewport.is_coarse() {
        let sign = |result| match result {
            Some(true) => icon(Icon::Check, Role::Good),
            Some(false) => icon(Icon::Cross, Role::Bad),
            None => dim("·"),
        };
        let gap = if set.length > SET_LENGTH { Space::None } else { Space::Tight };
        return row(gap).optional(results.map(|result| text([sign(result)]))).boxed();
    }
    let bar = |result: Option<bool>| {
        let role = if result == Some(false) { Role::Bad } else { Role::Good };
        let bar = Bar::new(if result.is_some() { 1.0 } else { 0.0 }, role);
        bar.width(BARS_WIDTH / set.length.max(SET_LENGTH) as f32).placed(Place::Fill, Place::Middle)
    };
    let right = text([dim(format!(" {} right", set.results.iter().flatten().count()))]);
    row(Space::Hair).optional(results.map(bar)).fixed(right).boxed()
}

pub(super) fn clock(time: Millis) -> Span {
    Span::new(format::calm_clock(time), Role::Text, Style::Counter)
}

/// As many cards as fit beside the board.
pub(super) fn aside<'a>(plan: &'a Plan, set: &'a Set, cx: &'a Context) -> Element<'a> {
    let cards = move |room: Extent, measures: &Measures| {
        let mut cards: Vec<Element> = Vec::new();
        let is_lesson = set.item(0).is_some_and(Item::is_lesson);
        if let Some(subject) = plan.subject()
            && room.columns >= LEAST_ASIDE
            && !is_lesson
        {
            cards.push(rule(subject, measures).boxed());
            cards.push(Card::new(progress(subject, cx)).title("Progress").boxed());
            cards.extend(chart(subject, cx).map(WidgetExt::boxed));
        }
        column(Space::Normal).optional(cards)
    };
    Responsive::new(cards).boxed()
}

fn rule(subject: &Subject, measures: &Measures) -> impl Widget + use<> {
    let picture = subject.course.picture;
    let rows = (picture.rows.len() as f32 * if measures.is_coarse() { 1.0 } else { 1.6 }).min(4.0);
    let content = column(Space::Tight)
        .all(subject.opener.is_none().then(|| picture.height(rows)))
        .fixed(paragraph([body(subject.course.rule)]));
    Card::new(content).title("Remember")
}

fn progress(subject: &Subject, cx: &Context) -> impl Widget + use<> {
    let history = cx.training.history();
    let role = if subject.is_mastered(history) { Role::Good } else { Role::Accent };
    column(Space::Tight)
        .fixed(Bar::new(subject.share(history), role))
        .fixed(paragraph([dim(subject.mark(history))]))
}

fn chart(subject: &Subject, cx: &Context) -> Option<impl Widget + use<>> {
    let paces = subject.progress(cx.training.history())?.paces(SETS_CHARTED);
    let chart = PaceChart { paces, mastery: subject.mastery() };
    (chart.paces.len() > 1).then(|| Card::new(chart).title("Your time, by set").height(CHART_ROWS))
}

struct PaceChart {
    paces: Vec<Millis>,
    mastery: Millis,
}

impl Widget for PaceChart {
    fn measure(&self, room: Extent, _: &Measures) -> Extent {
        room
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let point = |set: usize, time: Millis| (set as f64 + 1.0, f64::from(time) / 1000.0);
        let times: Vec<_> =
            self.paces.iter().enumerate().map(|(set, &it)| point(set, it)).collect();
        let mark = [0, times.len() - 1].map(|set| point(set, self.mastery));
        let plot = Plot {
            curves: vec![
                Curve { name: "", kind: SeriesKind::Line, role: Role::Accent, points: &times },
                Curve {
                    name: "mastery",
                    kind: SeriesKind::Dashed,
                    role: Role::Good,
                    points: &mark,
                },
            ],
            x_label: Box::new(|_| String::new()),
            y_label: Box::new(|seconds| format!("{seconds:.0} s")),
            describe: Box::new(|set| format::seconds(self.paces[set])),
            selected: None,
        };
        plot.draw(rect, canvas);
    }
}

/// `began_at` is the course's tier, and whether it was mastered, when the set began.
pub(super) fn summary(
    plan: &Plan,
    set: &Set,
    began_at: (usize, bool),
    cx: &Context,
) -> impl Widget + use<> {
    let history = cx.training.history();
    let (headline, role) = match plan.subject() {
        Some(it) if it.is_mastered(history) && !began_at.1 => ("Mastered!".to_owned(), Role::Good),
        Some(it) if it.tier(history) > began_at.0 => {
            (format!("On to level {}", it.tier(history) + 1), Role::Good)
        }
        Some(_) => ("Set done".to_owned(), Role::Accent),
        None => ("Done for today".to_owned(), Role::Good),
    };
    let right = format!("{} of {}", set.results.iter().flatten().count(), set.results.len());
    let pace = median(set.results.iter().flatten().copied());
    let figures = row(Space::Wide).sharing([
        figure("Right", &right, Role::Text),
        figure("Typical time", &pace.map_or_else(|| "—".to_owned(), format::seconds), Role::Text),
    ]);
    let later = "Each comes back just before you would forget it, and a wrong one sooner.";
    let (outlook, action) = match plan.subject() {
        Some(subject) => (progress(subject, cx).boxed(), "Another set"),
        None => (paragraph([dim(later)]).boxed(), "Back"),
    };
    let content = column(Space::Wide)
        .fixed(
            row(Space::None)
                .fixed(Badge(Icon::Trophy, role).spaced())
                .growing(text([title(headline, role)])),
        )
        .fixed(figures)
        .fixed(outlook)
        .fixed(
            row(Space::Tight)
                .fixed(chip(action, Target::Key(Key::Enter)).key(Some(Key::Enter)).chosen(true)),
        );
    column(Space::Normal)
        .fixed(Card::new(content.padded(Space::None, Space::Tight)))
        .optional(plan.subject().and_then(|subject| chart(subject, cx)))
        .width(Page::READING_WIDTH)
}
