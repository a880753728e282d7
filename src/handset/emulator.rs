//! The frame loop.

use cldc::{Frames, Work};

use crate::{Display, FrameWork, Keys, Micros, Midlet, Pacer, Profile};

/// A Midlet running on one handset, in time with the host's clock.
pub struct Emulator<M: Midlet> {
    pub midlet: M,
    pub display: Display<M>,
    /// A frame takes as long as the handset is estimated to need.
    pub is_at_handset_speed: bool,
    profile: Profile,
    pacer: Pacer,
    work: FrameWork,
}

impl<M: Midlet> Emulator<M> {
    /// With its first picture painted.
    pub fn new(mut midlet: M, profile: &Profile) -> Self {
        midlet.install(profile);
        let mut emulator = Self {
            midlet,
            display: Display::new(profile),
            is_at_handset_speed: false,
            profile: profile.clone(),
            pacer: Pacer::default(),
            work: FrameWork::default(),
        };
        emulator.paint();
        emulator
    }

    /// A Midlet that sees its handset starts again, and any other plays on.
    pub fn set_profile(&mut self, profile: &Profile) {
        self.midlet.install(profile);
        self.display = Display::new(profile);
        self.profile.clone_from(profile);
        self.paint();
    }

    /// At each refresh of the monitor: runs a frame if one is due, and says whether it did. New art is
    /// loaded a little at each, so that no frame waits for it.
    pub fn refresh(&mut self, now: Micros, poll: impl FnOnce() -> Keys) -> bool {
        if !self.pacer.is_due(now, self.midlet.frame_period()) {
            // With no frame to run, there is time for twice as much.
            if self.display.load_some(&self.midlet) {
                self.display.load_some(&self.midlet);
            }
            return false;
        }
        let before = self.midlet.frame();
        self.work.logic = self.midlet.tick(M::input(poll()));
        self.display.load_some(&self.midlet);
        if self.needs_picture(before) {
            self.work.painting = self.display.paint_as_loaded(&self.midlet);
        }
        self.pacer.delay(self.lag());
        true
    }

    /// The work of the last tick.
    pub fn logic(&self) -> Work {
        self.work.logic
    }

    /// The estimate for the frame on the screen.
    pub fn cost(&self) -> Micros {
        self.profile.costs.price(&self.work.totals())
    }

    /// By how much the handset's speed is lengthening this frame.
    pub fn lag(&self) -> Micros {
        match self.is_at_handset_speed && !self.midlet.is_paused() {
            true => self.cost().saturating_sub(self.midlet.frame_period()),
            false => 0,
        }
    }

    /// One that has not moved on from the frame `before` is showing a menu, or is stopped.
    fn needs_picture(&self, before: Frames) -> bool {
        let now = self.midlet.frame();
        let port = self.profile.port;
        let is_stopped = now == before || self.midlet.is_paused();
        is_stopped || port.painted_frame(now) != port.painted_frame(before)
    }

    fn paint(&mut self) {
        self.work.paint_every = self.profile.port.paint_every;
        self.work.painting = self.display.paint(&self.midlet);
    }
}
