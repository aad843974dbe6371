//! What stands at the right of a setting, to show its value and to change it.

use super::slider;
use super::state::{Edit, Form};
use crate::scene::{Align, Extent, PanelKind, Rect, Role};
use crate::settings::{AnySetting, Numbers, Settings, Value};
use crate::ui::canvas::Canvas;
use crate::ui::event::Target;
use crate::ui::layout::{Element, FirstFit, Place, Widget, WidgetExt, row};
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::{dim, strong};
use crate::ui::widgets::{Bar, chip, text};

const SLIDER_WIDTH: f32 = 16.0;
const NUMBER_WIDTH: f32 = 8.0;
const CHOICE_WIDTH: f32 = 14.0;
const SWITCH: Extent = Extent { columns: 4.2, rows: 1.15 };

impl Form {
    /// The control of the row at `place`, in the fullest form that fits.
    pub(super) fn control(
        &self,
        place: usize,
        setting: &'static dyn AnySetting,
        settings: &Settings,
        measures: &Measures,
    ) -> Element<'_> {
        match (setting.value(settings), setting.numbers()) {
            (Value::Number(number), Some(numbers)) => {
                self.number(place, setting, (number, numbers), measures)
            }
            (Value::Switch(is_on), _) if !measures.is_coarse() => {
                let word = if is_on { strong("on", Role::Text) } else { dim("off") };
                row(Space::Tight).fixed(text([word])).fixed(Switch { is_on }).boxed()
            }
            (value, _) => {
                let chips = setting.choices().into_iter().enumerate().map(|(index, choice)| {
                    chip(setting.show(&choice), Target::Choice { row: place, place: index })
                        .chosen(choice == value)
                });
                let chips = row(measures.close_chip_gap()).all(chips);
                let stepper = stepper(place, &setting.show(&value), CHOICE_WIDTH, ["‹", "›"]);
                FirstFit([chips.boxed(), stepper.boxed()]).boxed()
            }
        }
    }

    fn number(
        &self,
        place: usize,
        setting: &'static dyn AnySetting,
        (number, numbers): (u32, Numbers),
        measures: &Measures,
    ) -> Element<'_> {
        let edit = if place == self.menu.selected { self.edit } else { None };
        let (number, words) = match edit {
            Some(Edit::Typing(typed)) => (number, format!("{typed}_")),
            Some(Edit::Dragging(dragged)) => (dragged, setting.show(&Value::Number(dragged))),
            None => (number, setting.show(&Value::Number(number))),
        };
        let stepper = stepper(place, &words, NUMBER_WIDTH, ["−", "+"]);
        // A slider that finds no room must not be hit where it last was.
        self.tracks[place].take();
        let slider = Bar::new(slider::share_of(number, numbers), Role::Accent)
            .draggable(&self.tracks[place], Vec::new())
            .width(SLIDER_WIDTH)
            .placed(Place::Fill, Place::Middle);
        // A finger cannot type a number, so it always gets the slider.
        let line = if measures.is_handheld() {
            row(Space::Wide).shrinking(slider)
        } else {
            row(Space::Wide).optional([slider])
        };
        line.fixed(stepper).boxed()
    }
}

/// A value between the buttons that turn it down and up.
fn stepper(place: usize, value: &str, width: f32, [down, up]: [&str; 2]) -> impl Widget + use<> {
    let button = |sign, up| {
        chip(sign, Target::Adjust { row: place, up }).named(if up {
            "Increase"
        } else {
            "Decrease"
        })
    };
    let value = text([strong(value, Role::Accent)]).align(Align::Centre).width(width);
    row(Space::None).fixed(button(down, false)).fixed(value).fixed(button(up, true))
}

struct Switch {
    is_on: bool,
}

impl Widget for Switch {
    fn measure(&self, _: Extent, _: &Measures) -> Extent {
        SWITCH
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let rect = canvas.measures.viewport.centred(rect, SWITCH.columns, SWITCH.rows);
        canvas.panel(rect, "", PanelKind::Switch { is_on: self.is_on }, None);
    }
}
