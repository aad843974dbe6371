//! How the training screen looks: rows of pictures where there is room, and else a list for each game.

use std::cell::Cell;

use super::subject::Subject;
use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::input::Key;
use crate::library::History;
use crate::scene::{Align, Extent, Icon, Piece, Rect, Role, Span, Style, Tile};
use crate::ui::{
    Adaptive, Badge, Bar, Canvas, Card, Element, Grid, Header, Measures, Page, Place, Responsive,
    Scroll, Space, Target, Widget, WidgetExt, body, chip, column, dim, empty, figure, icon,
    paragraph, row, small, strong, text, title,
};

pub(super) const LESSON: Key = Key::Char('e');
pub(super) const ADD_OPENER: Key = Key::Char('o');
const MISTAKES: Target = Target::Item { group: 0, index: 0 };
/// The group of targets of the first game's courses. Those of the others follow.
pub(super) const COURSES: u8 = 1;

const ROOM_FOR_PICTURES: f32 = 29.0;
const CARD_WIDTH: f32 = 18.0;
const MOST_CARD_ROWS: f32 = 12.0;
const ROOM_FOR_STANDING: f32 = 34.0;
const ROOM_FOR_BAR: f32 = 46.0;
const BAR_WIDTH: f32 = 8.0;
const STRIP_PICTURE: Extent = Extent { columns: 10.0, rows: 3.6 };
const DAYS_SHOWN: i32 = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Mistakes,
    Course { game: usize, place: usize },
}

/// What was drawn last, which the arrows follow.
pub(super) struct Layout {
    games: Games,
    has_rows: Cell<bool>,
    scrolls: Vec<Scroll>,
}

impl Layout {
    pub(super) fn new(games: Games) -> Self {
        Self { games, has_rows: Cell::default(), scrolls: vec![Scroll::default(); games.0.len()] }
    }

    /// Whether each game's courses run across the screen.
    pub(super) fn has_rows(&self) -> bool {
        self.has_rows.get()
    }

    /// The place of a course of `game` that is a whole page later or earlier than those on show.
    pub(super) fn beyond(&self, game: usize, is_later: bool) -> usize {
        let (first, page) = (self.scrolls[game].first(), self.scrolls[game].page());
        if is_later { first + 2 * page - 1 } else { first.saturating_sub(page) }
    }

    pub(super) fn page<'a>(
        &'a self,
        focus: Focus,
        subject: Option<Subject>,
        cx: &'a Context,
    ) -> Page<'a> {
        let body = Responsive::scrolling(move |room: Extent, measures: &Measures| {
            let is_handheld = measures.is_handheld();
            self.has_rows
                .set(!measures.is_coarse() && !is_handheld && room.rows >= ROOM_FOR_PICTURES);
            let games = (0..self.games.0.len()).map(|game| self.courses(game, focus, cx));
            if is_handheld {
                let mistakes = mistakes(focus == Focus::Mistakes, measures, cx);
                return column(Space::Normal).fixed(mistakes).all(games).boxed();
            }
            let games = if self.has_rows() { column(Space::Normal) } else { row(Space::Normal) }
                .sharing(games);
            let about = subject.as_ref().map(|subject| about(subject, cx.training.history()));
            let lines = 2.0 * measures.line_height(Style::Body);
            column(Space::Normal)
                .fixed(mistakes(focus == Focus::Mistakes, measures, cx))
                .growing(games)
                .fixed(about.height(lines).padded(Space::Wide, Space::None))
                .width(measures.widest_page())
                .placed(Place::Middle, Place::Fill)
                .boxed()
        });
        let header = Header::new("Train", "").icon(Icon::Training, Role::Good);
        Page::new(header.trailing(Activity::of(cx)), body)
    }

    fn courses<'a>(&'a self, game: usize, focus: Focus, cx: &'a Context) -> Element<'a> {
        let history = cx.training.history();
        let subjects = Subject::all_of(self.games.0[game], history);
        let wanted = match focus {
            Focus::Course { game: focused, place } if focused == game => Some(place),
            _ => None,
        };
        let mastered = subjects.iter().filter(|subject| subject.is_mastered(history)).count();
        let tally = format!("{mastered} of {} mastered", subjects.len());
        let name = self.games.0[game].title;
        let target = move |place| Target::Item { group: COURSES + game as u8, index: place };
        let scroll = &self.scrolls[game];
        if cx.viewport.is_handheld() {
            let card = |(place, subject)| {
                let tint = (wanted == Some(place)).then_some(Role::Accent);
                course_strip(subject, history).tint(tint).clickable(target(place))
            };
            let heading = row(Space::Tight)
                .growing(text([title(name, Role::Text)]))
                .fixed(text([small(tally)]));
            let heading = heading.padded(Space::Tight, Space::None);
            return column(Space::Tight)
                .fixed(heading)
                .all(subjects.iter().enumerate().map(card))
                .boxed();
        }
        if !self.has_rows() {
            let list = Adaptive::new(move |room: Extent, measures: &Measures| {
                let fitting = (room.rows / measures.line_height(Style::Tag)) as usize;
                let line = |place| {
                    let is_focused = wanted == Some(place);
                    course_line(&subjects[place], is_focused, target(place), room.columns, history)
                        .height(measures.line_height(Style::Tag))
                };
                column(Space::None).all(scroll.place(subjects.len(), fitting, wanted).map(line))
            });
            let card = Card::new(list).title(format!("{name} · {tally}"));
            return card.tint(wanted.map(|_| Role::Accent)).boxed();
        }
        let cards = Adaptive::new(move |room: Extent, _: &Measures| {
            let shown = scroll.place(subjects.len(), (room.columns / CARD_WIDTH) as usize, wanted);
            let arrow = |icon, up| chip("", Target::Adjust { row: game, up }).icon(icon);
            let heading = row(Space::Tight)
                .growing(text([title(name, Role::Text)]))
                .fixed(text([small(&tally)]))
                .all(scroll.has_earlier().then(|| arrow(Icon::ChevronLeft, false)))
                .all(scroll.has_later().then(|| arrow(Icon::ChevronRight, true)));
            let card = |place| {
                course_card(&subjects[place], history)
                    .tint((wanted == Some(place)).then_some(Role::Accent))
                    .clickable(target(place))
            };
            let cards = row(Space::Tight).sharing(shown.map(card));
            column(Space::Tight).fixed(heading).shrinking(cards.height(MOST_CARD_ROWS))
        });
        cards.boxed()
    }
}

fn bar(subject: &Subject, history: &History) -> Bar<'static> {
    let role = if subject.is_mastered(history) { Role::Good } else { Role::Accent };
    Bar::new(subject.share(history), role)
}

fn course_card(subject: &Subject, history: &History) -> Card<impl Widget + use<>> {
    let tick = subject.is_mastered(history).then(|| text([icon(Icon::Check, Role::Good)]));
    let content = column(Space::Hair)
        .growing(Card::inset(subject.course.picture.at_most(1.5)))
        .fixed(row(Space::None).growing(text([strong(subject.title(), Role::Text)])).all(tick))
        .fixed(text([small(subject.standing(history))]))
        .fixed(bar(subject, history));
    Card::new(content).snug()
}

/// A course on a phone, which has no focus to tell more of.
fn course_strip(subject: &Subject, history: &History) -> Card<impl Widget + use<>> {
    let words = column(Space::Hair)
        .fixed(text([strong(subject.title(), Role::Text)]))
        .fixed(text([small(subject.standing(history))]))
        .fixed(bar(subject, history));
    let picture =
        Card::inset(subject.course.picture).sized(STRIP_PICTURE.columns, STRIP_PICTURE.rows);
    Card::new(row(Space::Normal).fixed(picture).growing(words.placed(Place::Fill, Place::Middle)))
        .snug()
}

fn course_line(
    subject: &Subject,
    is_focused: bool,
    target: Target,
    width: f32,
    history: &History,
) -> impl Widget + use<> {
    let sign = match (is_focused, subject.is_mastered(history)) {
        (true, _) => icon(Icon::Play, Role::Accent),
        (_, true) => icon(Icon::Check, Role::Good),
        _ => body(""),
    };
    let name =
        if is_focused { strong(subject.title(), Role::Accent) } else { body(subject.title()) };
    let is_started = subject.progress(history).is_some();
    let standing = match subject.progress(history) {
        _ if subject.is_mastered(history) => Span::new("mastered", Role::Good, Style::Body),
        Some(_) => dim(format!("level {}", subject.tier(history) + 1)),
        None => dim(""),
    };
    let bar = bar(subject, history).width(BAR_WIDTH).placed(Place::Fill, Place::Middle);
    row(Space::Tight)
        .fixed(text([sign]).width(1.5).boxed())
        .growing(text([name]).clickable(Some(target)))
        .all(
            (width >= ROOM_FOR_STANDING)
                .then(|| text([standing]).clickable(is_started.then_some(target))),
        )
        .all((width >= ROOM_FOR_BAR).then_some(bar))
}

/// What the course in focus teaches, and how the player stands in it.
fn about(subject: &Subject, history: &History) -> impl Widget + use<> {
    if subject.progress(history).is_none() {
        return paragraph([dim(subject.course.rule)]);
    }
    paragraph([body(subject.standing(history) + ". "), dim(subject.mark(history))])
}

fn mistakes(is_focused: bool, measures: &Measures, cx: &Context) -> impl Widget + use<> {
    let outlook = cx.training.outlook();
    let words = match (outlook.due.len(), outlook.cards) {
        (0, _) if cx.training.is_looking() => "Looking through your games…",
        (_, 0) => "Mistakes from your finished games will come back here.",
        (0, _) => "None is due. Each comes back just before you would forget it.",
        _ => "Positions from your games, for about five minutes a day.",
    };
    let role = if is_focused { Role::Accent } else { Role::Text };
    let name = text([title("Your own mistakes", role)]);
    let (due, learned) = (outlook.due.len().to_string(), outlook.learned.to_string());
    let start = chip("Start", MISTAKES).chosen(is_focused).placed(Place::End, Place::Middle);
    let about = column(Space::None).fixed(name).fixed(paragraph([dim(words)]));
    let (above, beside) =
        if measures.is_handheld() { (Some(about), None) } else { (None, Some(about)) };
    let line = row(Space::Wide)
        .all((!measures.is_coarse()).then_some(Badge(Icon::Restart, Role::Accent)))
        .growing(beside)
        .all([figure("Due", &due, Role::Accent), figure("Learned", &learned, Role::Text)])
        .all((!outlook.due.is_empty() && !measures.is_coarse()).then_some(start));
    let contents = column(Space::Tight).all(above).fixed(line);
    Card::new(contents).tint(is_focused.then_some(Role::Accent)).clickable(MISTAKES)
}

/// Whether there was any training on each of the last days, today last.
struct Activity(Vec<bool>);

impl Activity {
    fn of(cx: &Context) -> Element<'static> {
        let was_active =
            |back| cx.training.history().answers_on(cx.training.today().plus(back)) > 0;
        let days: Vec<bool> = (1 - DAYS_SHOWN..=0).map(was_active).collect();
        let count = days.iter().filter(|&&was_active| was_active).count();
        if count == 0 {
            return empty().boxed();
        }
        let words = text([small(format!("{count} of the last {DAYS_SHOWN} days"))]);
        row(Space::Normal).fixed(words.align(Align::Right)).optional([Self(days)]).boxed()
    }
}

impl Widget for Activity {
    fn measure(&self, _: Extent, _: &Measures) -> Extent {
        Extent { columns: 2.0 * self.0.len() as f32, rows: 1.0 }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let grid = Grid::fit(canvas.measures.viewport, rect, 1.0, (DAYS_SHOWN, 1));
        let lit = Tile::Block(Piece::S);
        canvas.tiles(grid.tiles(|day, _| if self.0[day as usize] { lit } else { Tile::Empty }));
    }
}
