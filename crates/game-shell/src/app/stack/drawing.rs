//! The top screen as a scene.

use std::rc::Rc;

use super::screens::{App, NOTICEABLE};
use crate::app::commands::Commands;
use crate::app::screen::Screen;
use crate::scene::{Extent, Node, Role, Scene, Span, Style, Touch};
use crate::settings::general;
use crate::ui::{
    Canvas, Handheld, Measures, Outline, Page, Surface, Thumbs, Widget, WidgetExt, paragraph,
};

impl App {
    pub(crate) fn scene(&mut self) -> Scene {
        let spare_nodes = std::mem::take(&mut self.spare_nodes);
        let (mut nodes, mut surface) = self.lay_out(spare_nodes);
        // A key or a gamepad may have gone to something that has scrolled out of sight.
        if std::mem::take(&mut self.follows_focus)
            && let Some((focus, layer)) = surface.focus.zip(self.layers.last())
            && layer.scroll.reveal(focus)
        {
            (nodes, surface) = self.lay_out(Vec::new());
        }
        self.pointer.surface = surface;
        Scene { now: self.cx.now(), look: general::look(self.cx.settings()), nodes }
    }

    pub(crate) fn recycle(&mut self, scene: Scene) {
        self.spare_nodes = scene.nodes;
        self.spare_nodes.clear();
    }

    /// What the scene says, for a screen reader.
    pub(crate) fn outline(&self) -> Outline {
        let (nodes, surface) = self.lay_out(Vec::new());
        Outline::of(&nodes, &surface, self.cx.notice())
    }

    fn lay_out(&self, spare_nodes: Vec<Node>) -> (Vec<Node>, Surface) {
        let settings = self.cx.settings();
        let measures = Measures::new(self.cx.viewport, Rc::clone(&self.cx.metrics), settings);
        let shows_motion = !general::REDUCED_MOTION.get(settings);
        let touched = self.fingers.pressed().map(|target| (target, Touch::Pressed));
        let touched = touched.or(self.pointer.touched());
        let mut canvas = Canvas::new(spare_nodes, measures, touched, shows_motion);
        canvas.pointer = self.pointer.at;
        self.draw(&mut canvas);
        canvas.finish()
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.is_cramped() {
            let (least, Extent { columns, rows }) = (self.least_room(), self.cx.viewport.extent);
            let text = format!(
                "Too small: needs {}x{}, has {columns:.0}x{rows:.0}.",
                least.columns, least.rows
            );
            paragraph([Span::new(text, Role::Warning, Style::Body)])
                .draw(self.cx.viewport.bounds(), canvas);
            return;
        }
        let Some(layer) = self.layers.last() else { return };
        let page = layer.screen.view(&self.cx);
        let is_slow = self.is_opening() && self.cx.now() >= self.changed_at + NOTICEABLE;
        let notice = self.cx.notice().or(is_slow.then_some("Opening…"));
        if self.cx.viewport.is_handheld() {
            let commands = self.commands(layer.screen.as_ref());
            let handheld = Handheld {
                buttons: &commands.buttons,
                way_out: (!self.is_at_home()).then_some(&commands.way_out),
                thumbs: Thumbs {
                    controls: &layer.screen.controls(&self.cx),
                    keys_down: &self.cx.keys_down,
                },
                more: self
                    .more
                    .as_ref()
                    .map(|list| list.menu.view(list.commands.entries()).boxed()),
                scroll: &layer.scroll,
                notice,
            };
            handheld.draw(&page, canvas);
            return;
        }
        page.draw(canvas);
        match notice {
            Some(notice) => Page::draw_notice(notice, canvas),
            None => Page::draw_hints(&layer.screen.hints(&self.cx), canvas),
        }
    }

    pub(super) fn commands(&self, screen: &dyn Screen) -> Commands {
        let cx = &self.cx;
        Commands::of(screen.hints(cx), &screen.guide(cx), &screen.controls(cx), cx.settings())
    }
}
