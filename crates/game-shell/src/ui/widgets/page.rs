//! What surrounds every screen: its name on the first line and its keys on the last.

use super::card::Card;
use super::paragraph::paragraph;
use super::text::{Text, text};
use crate::scene::{Align, Extent, Icon, Rect, Role, Span, Style};
use crate::ui::canvas::Canvas;
use crate::ui::hint::Hint;
use crate::ui::layout::{Element, Place, Responsive, Widget, WidgetExt, column, row};
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::{dim, strong};

/// The room of a window that was not opened for any one game. Every preset looks well in it.
pub(crate) const USUAL_ROOM: Extent = Extent { columns: 100.0, rows: 37.0 };
const STATUS_WIDTH: f32 = 30.0;

/// A screen's name, what it shows, and at the right how things stand.
pub(crate) struct Header<'a> {
    pub(super) title: &'static str,
    icon: Option<Span>,
    pub(super) subtitle: String,
    note: Option<String>,
    pub(super) status: Option<Span>,
    pub(super) trailing: Option<Element<'a>>,
    /// What trails is a choice of pages, which has a line of its own on an upright phone.
    pub(super) has_tabs: bool,
}

impl<'a> Header<'a> {
    pub(crate) fn new(title: &'static str, subtitle: impl Into<String>) -> Self {
        Self {
            title,
            icon: None,
            subtitle: subtitle.into(),
            note: None,
            status: None,
            trailing: None,
            has_tabs: false,
        }
    }

    /// With an icon before its name, in the window.
    pub(crate) fn icon(self, icon: Icon, role: Role) -> Self {
        Self { icon: Some(Span::icon(icon, role, Style::Title)), ..self }
    }

    /// With words after the subtitle, which are the first to go where room is short.
    pub(crate) fn note(self, note: Option<String>) -> Self {
        Self { note, ..self }
    }

    pub(crate) fn status(self, status: Option<Span>) -> Self {
        Self { status, ..self }
    }

    /// With counters or buttons at the far right.
    pub(crate) fn trailing(self, trailing: impl Widget + 'a) -> Self {
        Self { trailing: Some(trailing.placed(Place::End, Place::Middle).boxed()), ..self }
    }

    pub(crate) fn tabs(self, tabs: impl Widget + 'a) -> Self {
        Self { has_tabs: true, ..self.trailing(tabs) }
    }

    pub(super) fn view(&self, measures: &Measures) -> impl Widget + use<'_, 'a> {
        let least = measures.line_width(&self.title(measures));
        let name = Responsive::new(|room, measures: &Measures| self.name_within(room, measures));
        // A long status must not push out the title.
        let status = self
            .status
            .clone()
            .map(|it| text([it]).align(Align::Right).no_wider_than(STATUS_WIDTH));
        let line = row(Space::Wide).reserving(least).growing(name).all(status);
        match &self.trailing {
            Some(trailing) => line.shrinking(trailing),
            None => line,
        }
    }

    /// The longest form of its name that fits in `room`.
    fn name_within(&self, room: Extent, measures: &Measures) -> Text {
        let if_it_fits = |spans| Some(text(spans)).filter(|name| name.fits_in(room, measures));
        let noted = || {
            let note = dim(format!(" · {}", self.note.as_ref()?));
            if_it_fits([self.whole_name(measures), vec![note]].concat())
        };
        // Where both do not fit, the subtitle tells more than the title.
        let subtitle = Some(self.subtitle.as_str()).filter(|subtitle| !subtitle.is_empty());
        let first_part = || {
            let (first, _) = subtitle?.split_once(" · ")?;
            if_it_fits(vec![strong(format!("{first} …"), Role::Text)])
        };
        noted()
            .or_else(|| if_it_fits(self.whole_name(measures)))
            .or_else(|| if_it_fits(vec![strong(subtitle?, Role::Text)]))
            .or_else(first_part)
            .unwrap_or_else(|| text(self.title(measures)))
    }

    fn title(&self, measures: &Measures) -> Vec<Span> {
        let title = Span::new(self.title, Role::Text, Style::Title);
        match &self.icon {
            Some(icon) if !measures.is_coarse() => vec![icon.clone(), dim("  "), title],
            _ => vec![title],
        }
    }

    fn whole_name(&self, measures: &Measures) -> Vec<Span> {
        let mut name = self.title(measures);
        if !self.subtitle.is_empty() {
            name.push(dim(["  ", &self.subtitle].concat()));
        }
        name
    }
}

/// A whole screen.
pub(crate) struct Page<'a> {
    pub(super) header: Header<'a>,
    pub(super) body: Element<'a>,
    pub(super) dialog: Option<Element<'a>>,
    pub(super) footer: Option<Element<'a>>,
    /// On a phone, the rows that the body is offered even if it must scroll for that.
    pub(super) least_rows: f32,
}

impl<'a> Page<'a> {
    /// A line of this many columns is pleasant to read.
    pub(crate) const READING_WIDTH: f32 = 64.0;

    pub(crate) fn new(header: Header<'a>, body: impl Widget + 'a) -> Self {
        Self { header, body: body.boxed(), dialog: None, footer: None, least_rows: 0.0 }
    }

    /// On a phone, a body that fills its room gets at least `rows`, and scrolls if they do not fit.
    pub(crate) fn at_least(self, rows: f32) -> Self {
        Self { least_rows: rows, ..self }
    }

    /// A menu on a card, with `remark` under it.
    pub(crate) fn of_menu(header: Header<'a>, menu: impl Widget + 'a, remark: Span) -> Self {
        let card = Card::new(menu.padded(Space::None, Space::Hair));
        Self::new(header, MenuPage { card, remark })
    }

    /// With something under the body that never scrolls away.
    pub(crate) fn with_footer(self, footer: impl Widget + 'a) -> Self {
        Self { footer: Some(footer.boxed()), ..self }
    }

    /// With a dialog in the middle of the body, in front of it.
    pub(crate) fn with_dialog(self, dialog: Option<impl Widget + 'a>) -> Self {
        Self { dialog: dialog.map(|dialog| dialog.centred().boxed()), ..self }
    }

    /// Draws all but the last line.
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let (screen, margin) = (canvas.measures.viewport.bounds(), canvas.measures.page_margin());
        let line = Rect { height: margin.rows, ..screen };
        self.header
            .view(&canvas.measures)
            .draw(line.inset(canvas.measures.header_indent(), 0.0), canvas);
        let body = screen.inset(margin.columns, margin.rows);
        match &self.footer {
            Some(footer) => {
                column(Space::Tight).growing(&self.body).fixed(footer).draw(body, canvas);
            }
            None => self.body.draw(body, canvas),
        }
        self.dialog.draw(body, canvas);
    }

    /// Draws the last line. If not all hints fit, those before the last are dropped from the end.
    pub(crate) fn draw_hints(hints: &[Hint], canvas: &mut Canvas) {
        let Some((last, others)) = hints.split_last() else { return };
        let line = row(Space::Wide).optional(others.iter().map(Hint::text)).fixed(last.text());
        line.centred().draw(last_line(canvas), canvas);
    }

    /// Draws a message in place of the last line, or on a card over it if it is long.
    pub(crate) fn draw_notice(message: &str, canvas: &mut Canvas) {
        let line = last_line(canvas);
        let short = text([strong(message, Role::Warning)]).align(Align::Centre).height(line.height);
        if short.fits_in(line.extent(), &canvas.measures) {
            short.draw(canvas.measures.viewport.snapped(line), canvas);
            return;
        }
        let long = Card::new(paragraph([Span::new(message, Role::Warning, Style::Body)]));
        let room = Rect { y: 0.0, height: line.bottom(), ..line };
        long.placed(Place::Fill, Place::End).draw(room, canvas);
    }
}

fn last_line(canvas: &Canvas) -> Rect {
    canvas.measures.viewport.bounds().cut_bottom(canvas.measures.page_margin().rows).inset(1.0, 0.0)
}

struct MenuPage<W> {
    card: W,
    remark: Span,
}

impl<W: Widget> Widget for MenuPage<W> {
    fn measure(&self, room: Extent, _: &Measures) -> Extent {
        room
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let (remark_rows, across, down) = if canvas.measures.is_handheld() {
            (4.5, Space::None, Space::None)
        } else {
            (3.0, Space::Tight, Space::Wide)
        };
        let remark =
            paragraph([self.remark.clone()]).height(remark_rows).padded(Space::Wide, Space::None);
        let body = column(Space::Normal).shrinking(&self.card).fixed(remark);
        let body = body.width(Page::READING_WIDTH).placed(Place::Middle, Place::Start);
        body.padded(across, down).draw(rect, canvas);
    }
}
