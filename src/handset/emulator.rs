//! The frame loop.

use cldc::Work;

use crate::{Display, Keys, Micros, Midlet, Pacer, Profile};

/// A Midlet running on one handset, in time with the host's clock.
pub struct Emulator<M: Midlet> {
    pub midlet: M,
    pub display: Display<M>,
    /// A frame takes as long as the handset is estimated to need.
    pub is_at_handset_speed: bool,
    profile: Profile,
    pacer: Pacer,
    logic: Work,
    cost: Micros,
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
            logic: Work::default(),
            cost: 0,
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

    /// At each refresh of the monitor: runs a frame if one is due, and says whether it did.
    pub fn refresh(&mut self, now: Micros, poll: impl FnOnce() -> Keys) -> bool {
        if !self.pacer.is_due(now, self.midlet.frame_period()) {
            return false;
        }
        self.logic = self.midlet.tick(M::input(poll()));
        self.paint();
        self.pacer.delay(self.lag());
        true
    }

    /// The work of the last tick.
    pub fn logic(&self) -> Work {
        self.logic
    }

    /// The estimate for the frame on the screen.
    pub fn cost(&self) -> Micros {
        self.cost
    }

    /// By how much the handset's speed is lengthening this frame.
    pub fn lag(&self) -> Micros {
        match self.is_at_handset_speed && !self.midlet.is_paused() {
            true => self.cost.saturating_sub(self.midlet.frame_period()),
            false => 0,
        }
    }

    fn paint(&mut self) {
        let work = self.logic + self.display.paint(&self.midlet);
        self.cost = self.profile.estimate(work);
    }
}
