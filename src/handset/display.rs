//! One handset's screen.

use cldc::Work;

use crate::lcd::{ColorDepth, Framebuffer, LAYER_PALETTE, Panel};
use crate::{Midlet, Profile};

/// A Midlet's assets for one handset, and the picture on its glass. Any number can show the same run.
#[derive(Clone)]
pub struct Display<M: Midlet> {
    assets: M::Assets,
    framebuffer: Framebuffer,
    panel: Panel,
}

impl<M: Midlet> Display<M> {
    pub fn new(profile: &Profile) -> Self {
        let (width, height) = (profile.width, profile.height);
        Self {
            assets: M::assets(width, height, profile.port.detail),
            framebuffer: Framebuffer::new(width, height),
            panel: Panel::new(width, height, profile.depth, M::PALETTE),
        }
    }

    /// One that shows how often each pixel is drawn, in place of the picture.
    pub fn of_overdraw(profile: &Profile) -> Self {
        let mut display = Self::new(profile);
        display.framebuffer.count_layers();
        let [.., depth] = ColorDepth::ALL;
        display.panel = Panel::new(profile.width, profile.height, depth, LAYER_PALETTE);
        display
    }

    /// [`paint`](Self::paint) does this itself when it must, and otherwise never allocates.
    pub fn load(&mut self, midlet: &M) {
        while self.load_some(midlet) {}
    }

    /// Does a few milliseconds of that, and says whether there was any to do.
    pub fn load_some(&mut self, midlet: &M) -> bool {
        midlet.load(&mut self.assets)
    }

    /// Repaints the whole screen, and returns the work that is to be priced.
    pub fn paint(&mut self, midlet: &M) -> Work {
        self.load(midlet);
        self.paint_as_loaded(midlet)
    }

    /// The same with no wait, and so without whatever has yet to be loaded.
    pub fn paint_as_loaded(&mut self, midlet: &M) -> Work {
        self.framebuffer.clear_layers();
        midlet.paint(&mut self.assets, &mut self.framebuffer);
        let is_overdraw = self.framebuffer.show_layers();
        if let Some(palette) = midlet.palette().filter(|_| !is_overdraw) {
            self.panel.set_palette(palette);
        }
        let painted = self.panel.flush(&mut self.framebuffer);
        midlet
            .work_without_overlay(&mut self.assets)
            .unwrap_or(painted)
    }

    pub fn paint_incoming_call(&mut self) {
        M::paint_incoming_call(&self.assets, &mut self.framebuffer);
        self.panel.flush(&mut self.framebuffer);
    }

    /// The last picture painted.
    pub fn panel(&self) -> &Panel {
        &self.panel
    }

    pub fn assets(&self) -> &M::Assets {
        &self.assets
    }
}
