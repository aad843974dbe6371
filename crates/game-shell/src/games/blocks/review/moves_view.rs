//! The move played beside the better one, and the list of all that were marked.

use game_core::blocks::Control;
use game_core::blocks::coach::{Mark, Move, Praise, Reason, Severity};

use super::attempt::Attempt;
use super::diagram::{Diagram, Framing};
use super::findings::Finding;
use super::keys::{Command, KEYS};
use super::state::{Activity, ReviewScreen};
use crate::app::Context;
use crate::games::blocks::coach::words;
use crate::input::Key;
use crate::scene::{Align, Extent, Icon, Notch, Role, Span, Style};
use crate::ui::{
    Adaptive, Bar, Card, Element, Entry, Measures, Place, Space, Target, Widget, WidgetExt, body,
    chip, column, dim, paragraph, row, strong, text,
};

/// A well of whole characters in its frame.
const LEAST_PANE: f32 = 22.0;
const LEAST_LIST: f32 = 34.0;
const WIDEST_LIST: f32 = 44.0;
const WIDEST: f32 = 170.0;
/// In fewer rows the wells need them all, and the bar is left out.
const ROOM_FOR_BAR: f32 = 28.0;

/// One well on a card, with what is said of it.
struct Pane<'a> {
    title: String,
    role: Role,
    diagram: Diagram<'a>,
    words: Vec<Span>,
    keys: Option<Span>,
}

impl<'a> Pane<'a> {
    fn new(title: impl Into<String>, role: Role, diagram: Diagram<'a>, words: Span) -> Self {
        Self { title: title.into(), role, diagram, words: vec![words], keys: None }
    }

    fn with_keys(self, keys: &[Control], cx: &Context) -> Self {
        Self { keys: Some(strong(words::spell(keys, cx.settings()), Role::Accent)), ..self }
    }

    fn footer(&self) -> impl Widget + use<> {
        let keys = self.keys.clone().map(|keys| paragraph([keys]).align(Align::Centre));
        column(Space::Hair).fixed(paragraph(self.words.clone()).align(Align::Centre)).all(keys)
    }
}

fn diagram_of<'a>(mark: &'a Mark, made: &'a Move, role: Role) -> Diagram<'a> {
    Diagram::of_move(&mark.position, made.placement.pose).marking(&made.cells, role)
}

fn played_pane<'a>(mark: &'a Mark, cx: &Context) -> Pane<'a> {
    let diagram = diagram_of(mark, &mark.played, Role::Bad);
    let pane = Pane::new("You played", Role::Bad, diagram, body(words::of_played(mark)));
    match mark.reason {
        Reason::Finesse(_) => pane.with_keys(&mark.played.keys, cx),
        _ => pane,
    }
}

fn better_pane<'a>(mark: &'a Mark, cx: &Context) -> Pane<'a> {
    let diagram = diagram_of(mark, &mark.better, Role::Good);
    Pane::new("Better", Role::Good, diagram, body(words::of_better(mark)))
        .with_keys(&mark.better.keys, cx)
}

fn attempt_pane(attempt: &Attempt) -> Pane<'_> {
    let position = &attempt.mark.position;
    let Some(placed) = attempt.placed else {
        let diagram = Diagram::of_play(position, attempt.game.player());
        return Pane::new("Your turn", Role::Accent, diagram, dim("Find a better move."));
    };
    let diagram = Diagram::of_move(position, placed.pose);
    match &attempt.verdict {
        Some(verdict) => {
            let words = words::of_retry(verdict, placed.pose.piece).0;
            Pane::new("This time", words.role, diagram.marking(&verdict.cells, Role::Bad), words)
        }
        None => Pane::new("This time", Role::Accent, diagram, dim("Thinking…")),
    }
}

fn praise_pane(praise: &Praise) -> Pane<'_> {
    let diagram = Diagram::of_move(&praise.position, praise.played.pose);
    Pane::new("Well played", Role::Good, diagram, body(format!("{}.", words::of_feat(praise.feat))))
}

/// What a finding is called, its icon and colour, and what it cost.
fn describe(finding: Finding) -> (String, Icon, Role, String) {
    match finding {
        Finding::Mistake(mark) => {
            let icon = if mark.severity == Severity::Slight { Icon::Keyboard } else { Icon::Alert };
            (words::title(mark), icon, words::seek_mark(mark).role, words::of_amount(mark))
        }
        Finding::Praise(praise) => {
            (words::of_feat(praise.feat), Icon::Check, Role::Good, "good".to_owned())
        }
    }
}

/// The number of its piece is left out where a list of `width` has no room for it.
fn entry(finding: Finding, width: f32, measures: &Measures) -> Entry {
    let (name, icon, role, cost) = describe(finding);
    let mut note = vec![dim(format!("#{}  ", finding.piece())), strong(cost, role)];
    let words: f32 = note.iter().chain([&strong(&name, role)]).map(|it| measures.width(it)).sum();
    let margins = if measures.is_coarse() { 7.0 } else { 10.5 };
    if words + margins > width {
        note.remove(0);
    }
    Entry::new(name).icon(icon, role).note(note)
}

fn outcome(finding: Finding) -> Span {
    match finding {
        Finding::Mistake(mark) => {
            dim(format!("Piece {}. {}", finding.piece(), words::of_outcome(mark)))
        }
        Finding::Praise(_) => dim(format!("Piece {}.", finding.piece())),
    }
}

impl ReviewScreen {
    pub(super) fn moves_view<'a>(&'a self, cx: &'a Context) -> impl Widget {
        let page = Adaptive::new(move |room: Extent, measures: &Measures| {
            let Some(finding) = self.selected() else { return self.nothing_to_show() };
            let gap = measures.space(Space::Normal).columns;
            let list = (room.columns / 3.0).clamp(LEAST_LIST, WIDEST_LIST).floor();
            let has_list = room.columns >= list + 2.0 * (LEAST_PANE + gap);
            let needs_every_row = measures.is_handheld() && self.attempt_under_way().is_some();
            let has_summary = !has_list && !needs_every_row;
            let panes = Adaptive::new(move |room, measures: &Measures| {
                side_by_side(self.panes(finding, cx), room, measures)
            });
            let cards = row(Space::Normal)
                .growing(panes)
                .all(has_list.then(|| self.list_card(finding, list, measures, cx).width(list)));
            column(Space::Tight)
                .all(has_summary.then(|| self.summary(finding, measures)))
                .growing(cards)
                .all((room.rows >= ROOM_FOR_BAR).then(|| self.bar(finding)))
                .boxed()
        });
        page.width(WIDEST).placed(Place::Middle, Place::Fill)
    }

    fn nothing_to_show(&self) -> Element<'static> {
        let has_turns = self.findings.as_ref().is_some_and(|it| !it.transcript.turns.is_empty());
        let words = match self.progress() {
            Some(_) => "The coach is going through your moves.",
            None if has_turns => {
                "Nothing to mend: no move had a clearly better one, for a reason that can be seen."
            }
            None => "Place some pieces, and the coach will go through them here.",
        };
        paragraph([dim(words)]).align(Align::Centre).centred().boxed()
    }

    fn panes<'a>(&'a self, finding: Finding<'a>, cx: &Context) -> Vec<Pane<'a>> {
        let mark = match finding {
            Finding::Mistake(mark) => mark,
            Finding::Praise(praise) => return vec![praise_pane(praise)],
        };
        match (&self.activity, self.step(cx.now())) {
            (Activity::Trying(attempt), _) if cx.viewport.is_handheld() => {
                vec![attempt_pane(attempt)]
            }
            (Activity::Trying(attempt), _) => vec![played_pane(mark, cx), attempt_pane(attempt)],
            (_, Some(step)) => self.both_lines(mark, step),
            _ => vec![played_pane(mark, cx), better_pane(mark, cx)],
        }
    }

    /// What the player did `step` pieces after `mark`, beside what the better line does.
    fn both_lines<'a>(&'a self, mark: &'a Mark, step: usize) -> Vec<Pane<'a>> {
        let count = || dim(format!("Piece {} of {}", step + 1, mark.line.len()));
        let turns = self.findings.iter().flat_map(|findings| &findings.transcript.turns);
        let turn = turns.skip_while(|turn| turn.moment < mark.moment).take(step + 1).last();
        let own = turn.map(|turn| Diagram::of_move(&turn.position, turn.played.pose));
        let better = Diagram::of_move(&mark.line[step].position, mark.line[step].placement.pose);
        let own = own.map(|own| Pane::new("Your line", Role::Bad, own, count()));
        own.into_iter().chain([Pane::new("Better line", Role::Good, better, count())]).collect()
    }

    fn list_card<'a>(
        &'a self,
        finding: Finding,
        width: f32,
        measures: &Measures,
        cx: &Context,
    ) -> impl Widget + use<'a> {
        let entries = self.list().into_iter().map(|it| entry(it, width, measures)).collect();
        let button = |(command, name, icon)| {
            let key = KEYS.key(cx.settings(), command)?;
            Some(chip(name, Target::Key(key)).icon(icon).chosen(command == Command::Try))
        };
        let buttons = [
            (Command::Try, "Try it again", Icon::Restart),
            (Command::WatchLine, "Watch the better line", Icon::Play),
        ];
        let has_buttons = self.offers_line() && !cx.viewport.is_coarse();
        let contents = column(Space::Tight)
            .growing(self.menu.view(entries).placed(Place::Fill, Place::Start))
            .fixed(paragraph([outcome(finding)]).padded(Space::Tight, Space::Tight))
            .all(buttons.into_iter().filter(|_| has_buttons).filter_map(button));
        let unit = self.findings.as_ref().map_or("", |it| words::unit(it.review.goal.unit()));
        Card::new(contents).title(format!("Cost, in {unit}")).snug()
    }

    /// What stands in place of the list, where there is no room for that.
    fn summary(&self, finding: Finding, measures: &Measures) -> impl Widget + use<> {
        let (name, _, role, _) = describe(finding);
        let place = format!("{} of {}  ", self.menu.selected + 1, self.list().len());
        let arrow = |sign, key| {
            text([dim(sign)])
                .align(Align::Centre)
                .clickable(Some(Target::Key(key)))
                .width(measures.finger().columns.max(3.0))
        };
        let title = row(Space::None)
            .fixed(arrow("‹", Key::Up))
            .growing(text([dim(place), strong(name, role)]).align(Align::Centre))
            .fixed(arrow("›", Key::Down));
        column(Space::None).fixed(title).fixed(paragraph([outcome(finding)]).align(Align::Centre))
    }

    /// Where in the game each finding is.
    fn bar(&self, selected: Finding) -> impl Widget {
        let length = self.replay.length().max(1) as f32;
        let fraction = |finding: Finding| finding.moment().time as f32 / length;
        let notch = |finding| {
            let (role, sign) = match finding {
                Finding::Mistake(mark) => {
                    (words::seek_mark(mark).role, words::seek_mark(mark).sign)
                }
                Finding::Praise(_) => (Role::Good, '+'),
            };
            Notch { fraction: fraction(finding), role, sign }
        };
        let notches = self.list().into_iter().map(notch).collect();
        let bar = Bar::new(fraction(selected), Role::Accent).draggable(&self.bar, notches);
        bar.padded(Space::Wide, Space::Tight)
    }
}

/// The panes get the same room for their words, so that their wells line up.
fn side_by_side<'a>(
    panes: Vec<Pane<'a>>,
    room: Extent,
    measures: &Measures,
) -> impl Widget + use<'a> {
    let gap = measures.space(Space::Normal).columns;
    let width = ((room.columns + gap) / panes.len() as f32 - gap).floor();
    let inside = Extent { columns: width - 2.0 * measures.rim().columns, ..room };
    let footers = panes.iter().map(|pane| pane.footer().measure(inside, measures).rows);
    let footer_rows = footers.fold(3.0 * measures.line_height(Style::Body), f32::max);
    let framing = Framing::of(panes.iter().map(|pane| &pane.diagram));
    let card = |pane: Pane<'a>| {
        let footer = pane.footer().height(footer_rows);
        let well = pane.diagram.view(framing, inside.columns, measures);
        let contents = column(Space::Normal).growing(well).fixed(footer);
        Card::new(contents).title(pane.title).tint(Some(pane.role)).snug().width(width)
    };
    row(Space::Normal).all(panes.into_iter().map(card))
}
