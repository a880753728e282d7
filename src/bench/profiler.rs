//! What each frame of a run costs on one handset.

use alloc::vec::Vec;

use cldc::Frames;
use handset::{Failure, Micros, Midlet, Profile};

use crate::counts::Counts;
use crate::{Summary, Timeline};

/// Follows a timeline at its own pace.
pub struct Profiler<M: Midlet> {
    profile: Profile,
    midlet: M,
    counts: Counts<M>,
    /// From frame 1.
    costs: Vec<Micros>,
}

impl<M: Midlet> Profiler<M> {
    pub fn new(profile: Profile, timeline: &Timeline<M>) -> Self {
        let mut midlet = timeline.start().clone();
        midlet.install(&profile);
        Self {
            counts: Counts::new(&profile),
            profile,
            midlet,
            costs: Vec::new(),
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.midlet.failure()
    }

    /// Frames entered so far.
    pub fn frames(&self) -> Frames {
        self.counts.frames()
    }

    /// Costs the next frame of `timeline`, and says whether it had one.
    pub fn advance(&mut self, timeline: &Timeline<M>) -> bool {
        let input = timeline.recording().input_after(self.frames());
        let Some(input) = input.filter(|_| self.failure().is_none()) else {
            return false;
        };
        let logic = self.midlet.tick(input);
        let work = self.counts.add(&self.midlet, logic);
        self.costs.push(self.profile.estimate(work));
        true
    }

    /// Forgets every frame after the one that `timeline` is at, since they are to be played
    /// differently.
    pub fn rewind(&mut self, timeline: &Timeline<M>) {
        let frame = timeline.frame();
        let is_ahead = frame < self.frames();
        if frame == 0 || (is_ahead && M::SEES_HANDSET) {
            self.counts.cut_at(0);
            self.midlet = timeline.start().clone();
            self.midlet.install(&self.profile);
        } else if is_ahead {
            self.counts.cut_at(frame);
            self.midlet = timeline.midlet().clone();
        }
        self.costs.truncate(self.frames() as usize);
    }

    /// Each frame's estimate, in order.
    pub fn costs(&self) -> impl Iterator<Item = Micros> {
        self.costs.iter().copied()
    }

    pub fn summary(&self) -> Summary {
        self.counts.summary(&self.costs)
    }
}
