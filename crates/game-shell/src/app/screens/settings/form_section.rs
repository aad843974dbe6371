//! A section of the settings that is only a form.

use crate::app::context::Context;
use crate::app::guide::Guide;
use crate::app::settings_section::SettingsSection;
use crate::scene::Extent;
use crate::settings::SettingGroup;
use crate::ui::{
    Card, Element, Event, Form, Hint, Measures, Picture, Place, Responsive, Space, Widget,
    WidgetExt, column, row,
};

const NARROWEST_PICTURE: f32 = 26.0;
const WIDEST_PICTURE: f32 = 44.0;
const PICTURE_TILE: f32 = 1.3;

pub(crate) struct FormSection {
    form: Form,
    pictures: Vec<Picture>,
}

impl FormSection {
    pub(crate) fn new(groups: Vec<SettingGroup>, pictures: Vec<Picture>) -> Self {
        Self { form: Form::new(groups), pictures }
    }
}

/// `form` at the top of `room`, and beside it `pictures` if they fit. They show a theme at once.
pub(in crate::app::screens) fn beside_pictures<'a, W: Widget + 'a>(
    form: W,
    pictures: &[Picture],
    room: Extent,
    measures: &Measures,
) -> impl Widget + use<'a, W> {
    let spare = room.columns - measures.form_width() - measures.space(Space::Normal).columns;
    if spare < NARROWEST_PICTURE {
        let width = measures.form_width() + NARROWEST_PICTURE;
        return form.width(width).boxed().placed(Place::Middle, Place::Start);
    }
    let picture = |picture: &Picture| Card::inset(picture.close_up(PICTURE_TILE));
    let pictures = column(Space::Normal).all(pictures.iter().map(picture));
    let card = Card::new(pictures.padded(Space::None, Space::Hair));
    let both = row(Space::Normal)
        .fixed(form.width(measures.form_width()).placed(Place::Fill, Place::Start))
        .fixed(card.width(spare.min(WIDEST_PICTURE)).placed(Place::Fill, Place::Start));
    both.boxed().placed(Place::Middle, Place::Start)
}

impl SettingsSection for FormSection {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        if let Some(change) = self.form.handle(event, cx.settings()) {
            cx.change(change);
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a> {
        let body = Responsive::scrolling(move |room, measures: &Measures| {
            beside_pictures(self.form.view(cx.settings(), measures), &self.pictures, room, measures)
        });
        body.boxed()
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        self.form.hints()
    }

    fn guide(&self) -> Guide {
        Guide::new().controls(Guide::FORM)
    }

    fn interrupt(&mut self) {
        self.form.stop_editing();
    }
}
