//! One handset's screen.

use cldc::Work;

use crate::lcd::{Framebuffer, Panel};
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
            assets: M::assets(width, height),
            framebuffer: Framebuffer::new(width, height),
            panel: Panel::new(width, height, profile.depth, M::PALETTE),
        }
    }

    /// [`paint`](Self::paint) does this itself when it must, and otherwise never allocates.
    pub fn load(&mut self, midlet: &M) {
        midlet.load(&mut self.assets);
    }

    /// Repaints the whole screen, and returns the work that is to be priced.
    pub fn paint(&mut self, midlet: &M) -> Work {
        self.load(midlet);
        midlet.paint(&self.assets, &mut self.framebuffer);
        if let Some(palette) = midlet.palette() {
            self.panel.set_palette(palette);
        }
        let painted = self.panel.flush(&mut self.framebuffer);
        midlet.work_without_overlay(&self.assets).unwrap_or(painted)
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
