//! One handset's screen.

use super::art::palette::PALETTE;
use super::view::{Page, View, ViewOptions, darken};
use super::{App, Run};
use crate::cldc::Work;
use crate::handset::Profile;
use crate::lcd::{Framebuffer, Panel};

/// The art baked for a handset, and the picture on its glass. Any number can show the same run.
#[derive(Clone)]
pub struct Display {
    view: View,
    framebuffer: Framebuffer,
    panel: Panel,
}

impl Display {
    /// Bakes the art that every stage needs.
    pub fn new(profile: &Profile) -> Self {
        let (width, height) = (profile.width, profile.height);
        Self {
            view: View::new(width, height),
            framebuffer: Framebuffer::new(width, height),
            panel: Panel::new(width, height, profile.depth, PALETTE),
        }
    }

    /// Bakes the art for the stage that `run` is in. [`paint`](Self::paint) does this itself when
    /// it must, and otherwise never allocates.
    pub fn load(&mut self, run: &Run) {
        self.view.load(Some(run.world()));
    }

    /// Repaints the whole screen, and returns the work that it took.
    pub fn paint(&mut self, run: &Run) -> Work {
        self.load(run);
        self.view
            .paint_run(&mut self.framebuffer, run, ViewOptions::default());
        self.panel.flush(&mut self.framebuffer)
    }

    /// The last picture painted.
    pub fn panel(&self) -> &Panel {
        &self.panel
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    /// Returns all the work of the frame. A run's is that of its fight alone, as in a sweep,
    /// whatever lies over it.
    pub(crate) fn paint_app(&mut self, app: &App) -> Work {
        self.view.load(app.run().map(Run::world));
        app.paint(&self.view, &mut self.framebuffer);
        let painted = self.panel.flush(&mut self.framebuffer);
        let overlaid = app.run_under_overlay();
        app.logic() + overlaid.map_or(painted, |run| self.view.count_work(run))
    }

    /// Lays a page over the last picture.
    pub(crate) fn cover(&mut self, page: &Page) {
        darken(&mut self.framebuffer, 3);
        self.view.paint_page(&mut self.framebuffer, page, 0);
        self.panel.flush(&mut self.framebuffer);
    }
}
