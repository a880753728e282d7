//! The handset's display, for Kunlun's runs alone: the library does not make `Midlet` public.

use cldc::Work;
use game::Run;
use handset::Profile;
use handset::lcd::Panel;

/// The art baked for a handset, and the picture on its glass. Any number can show the same run.
#[derive(Clone)]
pub struct Display(handset::Display<Run>);

impl Display {
    /// Bakes the art that every stage needs.
    pub fn new(profile: &Profile) -> Self {
        Self(handset::Display::new(profile))
    }

    /// Bakes the art for the stage that `run` is in. [`paint`](Self::paint) does this itself when
    /// it must, and otherwise never allocates.
    pub fn load(&mut self, run: &Run) {
        self.0.load(run);
    }

    /// Repaints the whole screen, and returns the work that it took.
    pub fn paint(&mut self, run: &Run) -> Work {
        self.0.paint(run)
    }

    /// The last picture painted.
    pub fn panel(&self) -> &Panel {
        self.0.panel()
    }
}
