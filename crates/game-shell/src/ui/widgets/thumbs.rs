//! The buttons of a game that runs in real time, for thumbs and for a gamepad.

use super::text::text;
use crate::input::{Key, PadButton};
use crate::scene::{Align, Extent, Icon, PanelKind, Rect, Role, Span, Style, Touch};
use crate::ui::canvas::Canvas;
use crate::ui::event::Target;
use crate::ui::layout::{Element, Widget, WidgetExt, column, row};
use crate::ui::measures::{Measures, Space};

/// A thumb is broader than a fingertip, and is not looked at.
const THUMB: f32 = 1.25;

/// Something to do in such a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Control {
    /// The key that it stands for, which is held for as long as it is.
    pub(crate) key: Key,
    pub(crate) name: &'static str,
    pub(crate) icon: Icon,
    /// It moves the piece, and so lies with the others that do.
    pub(crate) is_direction: bool,
    pub(crate) pad: &'static [PadButton],
}

impl Control {
    /// It keeps its room on the screen, while a gamepad is for the menus.
    pub(crate) fn without_pad(self) -> Self {
        Self { pad: &[], ..self }
    }

    /// Whether it has nothing to move just now.
    pub(crate) fn is_resting(&self) -> bool {
        self.pad.is_empty()
    }
}

/// The controls, with the keys that are down.
#[derive(Clone, Copy)]
pub(crate) struct Thumbs<'a> {
    pub(crate) controls: &'a [Control],
    pub(crate) keys_down: &'a [Key],
}

impl Thumbs<'_> {
    /// Whether they have nothing to move just now, or there are none.
    pub(super) fn are_resting(self) -> bool {
        self.controls.iter().all(Control::is_resting)
    }

    fn buttons(self, are_directions: bool) -> Vec<ThumbButton> {
        let of_kind = self.controls.iter().filter(|control| control.is_direction == are_directions);
        of_kind
            .map(|&control| ThumbButton { control, is_down: self.keys_down.contains(&control.key) })
            .collect()
    }

    /// Two rows across the foot of an upright screen, with the directions in the lower.
    pub(super) fn across(self) -> impl Widget + use<> {
        let line = |are_directions| row(Space::None).sharing(self.buttons(are_directions));
        column(Space::None).fixed(line(false)).fixed(line(true))
    }

    /// A block for the left thumb: the two sides, over the one direction between them.
    pub(super) fn directions(self, measures: &Measures) -> impl Widget + use<> {
        let mut buttons = self.buttons(true);
        if buttons.len() == 3 {
            buttons.swap(1, 2);
        }
        in_lines(buttons.chunks(2), measures)
    }

    /// A block for the right thumb, with the turns nearest to it.
    pub(super) fn actions(self, measures: &Measures) -> impl Widget + use<> {
        in_lines(self.buttons(false).rchunks(2).rev(), measures)
    }
}

fn in_lines<'a>(
    pairs: impl Iterator<Item = &'a [ThumbButton]>,
    measures: &Measures,
) -> Element<'static> {
    let lines = pairs.map(|pair| row(Space::None).sharing(pair.to_vec()));
    column(Space::None).all(lines).width(2.0 * ThumbButton::size(measures).columns).boxed()
}

/// It reaches into the gaps around its plate, so that no touch falls between two.
#[derive(Clone, Copy)]
struct ThumbButton {
    control: Control,
    is_down: bool,
}

impl ThumbButton {
    fn size(measures: &Measures) -> Extent {
        let (finger, gap) = (measures.finger(), measures.space(Space::Tight));
        Extent {
            columns: THUMB * finger.columns + gap.columns,
            rows: THUMB * finger.rows + gap.rows,
        }
    }
}

impl Widget for ThumbButton {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        Self::size(measures)
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let Control { key, name, icon, is_direction, .. } = self.control;
        canvas.hotspot(rect, Target::Hold { key, rolls: is_direction });
        canvas.name_hotspot(name);
        let gap = canvas.measures.space(Space::Tight);
        let plate = rect.inset(gap.columns / 2.0, gap.rows / 2.0);
        let (tint, style) =
            if self.is_down { (Some(Role::Accent), Style::Chosen) } else { (None, Style::Title) };
        canvas.panel(plate, "", PanelKind::Button(Touch::None), tint);
        let sign = Span::icon(icon, tint.unwrap_or(Role::Text), style);
        text([sign]).align(Align::Centre).draw(plate, canvas);
    }
}
