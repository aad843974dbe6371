//! How a form is laid out.

use super::state::Form;
use crate::scene::{Extent, List, Node, Rect, Role, Row, Span, Style};
use crate::settings::{AnySetting, Settings};
use crate::ui::canvas::Canvas;
use crate::ui::event::Target;
use crate::ui::layout::{Element, FirstFit, Place, Widget, WidgetExt, column, empty, row};
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::{dim, small};
use crate::ui::widgets::menu::indented;
use crate::ui::widgets::{Card, paragraph, text};

/// The lines that are kept for what the selected setting does, where not every row can say that.
const REMARK_LINES: f32 = 3.0;

impl Form {
    /// Every setting says what it does. In too little room, only the selected one does.
    pub(crate) fn view<'a>(
        &'a self,
        settings: &'a Settings,
        measures: &Measures,
    ) -> impl Widget + use<'a> {
        let rows = |is_explained| {
            let rows = self.rows().enumerate();
            rows.map(move |(place, setting)| SettingRow {
                form: self,
                place,
                setting,
                settings,
                is_explained,
            })
        };
        let mut explained = rows(true);
        let cards = self.groups.iter().map(|group| {
            let rows = column(Space::None).all(explained.by_ref().take(group.settings.len()));
            Card::new(rows).title(group.title).snug()
        });
        let full = column(Space::Normal).all(cards);

        let help = self.selected().map_or("", |setting| setting.about().help);
        let remark = paragraph([dim(help)])
            .height(REMARK_LINES * measures.line_height(Style::Body))
            .padded(Space::Wide, Space::None);
        let card = Card::new(column(Space::None).all(rows(false))).snug();
        let brief = column(Space::Tight).fixed(card).shrinking(remark);
        FirstFit([full.boxed(), brief.boxed()])
    }
}

struct SettingRow<'a> {
    form: &'a Form,
    place: usize,
    setting: &'static dyn AnySetting,
    settings: &'a Settings,
    is_explained: bool,
}

impl SettingRow<'_> {
    fn is_selected(&self) -> bool {
        self.place == self.form.menu.selected
    }

    fn name(&self) -> impl Widget + use<> {
        let style = if self.is_selected() { Style::Strong } else { Style::Body };
        text([Span::new(self.setting.about().label, Role::Text, style)])
    }

    fn contents(&self, measures: &Measures) -> Element<'_> {
        let control = || {
            let control = self.form.control(self.place, self.setting, self.settings, measures);
            control.placed(Place::End, Place::Middle).height(measures.chip().rows)
        };
        let line = row(Space::Wide).fixed(self.name());
        let line = if measures.is_handheld() {
            let two_lines = column(Space::Hair).fixed(self.name()).fixed(control());
            FirstFit([line.growing(empty()).fixed(control()).boxed(), two_lines.boxed()]).boxed()
        } else {
            line.growing(control()).boxed()
        };
        let help = self.is_explained.then(|| paragraph([small(self.setting.about().help)]));
        let padding = if self.is_explained { Space::Tight } else { Space::Hair };
        column(Space::None).fixed(line).all(help).padded(Space::None, padding).boxed()
    }
}

impl Widget for SettingRow<'_> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        // It asks for all the rows that it needs, so that a form can tell whether it fits.
        let inside = indented(Rect::new(0.0, 0.0, room.columns, f32::from(u16::MAX)));
        Extent { rows: self.contents(measures).measure(inside.extent(), measures).rows, ..room }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        // A terminal's strip is strong, and would be too much behind several lines.
        let strip = if canvas.measures.is_coarse() { Rect { height: 1.0, ..rect } } else { rect };
        // A press on a slider must reach the form, so it may not be the start of a click on the row.
        let clickable = match self.setting.numbers() {
            Some(_) if !canvas.measures.is_handheld() => {
                let name = self.name().measure(rect.extent(), &canvas.measures);
                Rect { width: indented(rect).x - rect.x + name.columns, ..rect }
            }
            Some(_) => Rect::default(),
            None => rect,
        };
        let touch = canvas.hotspot(clickable, Target::Row(self.place));
        if self.is_selected() {
            canvas.focus(rect);
        }
        let row = Row { rect: strip, cells: Vec::new(), selected: self.is_selected(), touch };
        canvas.add(Node::List(List { rect, rows: vec![row] }));
        let measures = canvas.measures.clone();
        self.contents(&measures).draw(indented(rect), canvas);
    }
}
