//! What each frame of a run costs on one handset.

use alloc::string::String;

use cldc::{Frames, Work};
use handset::{Failure, FrameWork, Memory, Micros, Midlet, Profile};

use crate::counts::Counts;
use crate::prices::Prices;
use crate::{Finding, History, Summary, Timeline};

/// Follows a timeline at its own pace.
pub struct Profiler<M: Midlet> {
    profile: Profile,
    midlet: M,
    /// Of a tick that has been run, and is waiting for its art.
    uncounted: Option<Work>,
    counts: Counts<M>,
    prices: Prices,
}

impl<M: Midlet> Profiler<M> {
    pub fn new(profile: Profile, timeline: &Timeline<M>) -> Self {
        let mut midlet = timeline.start().clone();
        midlet.install(&profile);
        Self {
            counts: Counts::new(&profile),
            profile,
            midlet,
            uncounted: None,
            prices: Prices::default(),
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// As it is after the frames entered so far.
    pub fn midlet(&self) -> &M {
        &self.midlet
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.midlet.failure()
    }

    /// Frames entered so far.
    pub fn frames(&self) -> Frames {
        self.counts.frames
    }

    /// Of the last of those.
    pub fn work(&self) -> &FrameWork {
        &self.counts.work
    }

    pub fn memory(&self) -> &History<Memory> {
        &self.counts.memory
    }

    /// Costs the next frame of `timeline`, and says whether it had one.
    pub fn advance(&mut self, timeline: &Timeline<M>) -> bool {
        let frames = self.frames();
        while self.frames() == frames && self.work_on(timeline) {}
        self.frames() > frames
    }

    /// The same, or a slice of the loading that it needs first, so that it never takes long.
    pub fn work_on(&mut self, timeline: &Timeline<M>) -> bool {
        if self.uncounted.is_none() && self.failure().is_none() {
            let input = timeline.recording().input_after(self.frames());
            self.uncounted = input.map(|it| self.midlet.tick(it));
        }
        let Some(logic) = &self.uncounted else {
            return false;
        };
        if !self.counts.load_some(&self.midlet) {
            self.counts.add(&self.midlet, logic);
            self.prices.add(&self.counts, &self.profile);
            self.uncounted = None;
        }
        true
    }

    /// Forgets every frame after the one that `timeline` is at, since they are to be played
    /// differently.
    pub fn rewind(&mut self, timeline: &Timeline<M>) {
        let mut frame = timeline.frame();
        if frame > 0 && frame >= self.frames() + Frames::from(self.uncounted.is_some()) {
            return;
        }
        // The timeline has neither this handset's run, nor the work of an earlier frame's picture.
        if frame == 0 || M::SEES_HANDSET || self.profile.port.paint_every > 1 {
            frame = 0;
            self.midlet = timeline.start().clone();
            self.midlet.install(&self.profile);
        } else {
            self.midlet = timeline.midlet().clone();
        }
        self.uncounted = None;
        self.counts.cut_at(frame);
        self.prices.cut_at(frame);
    }

    /// Each frame's estimate, in order.
    pub fn costs(&self) -> impl Iterator<Item = Micros> {
        self.prices.costs.iter().map(|&it| it.into())
    }

    pub fn summary(&self) -> Summary {
        self.prices.summary(&self.counts)
    }

    /// As far as the run has been costed.
    pub fn finding(&self, id: String) -> Finding {
        let handset = (id, self.profile.clone());
        Finding::new(
            handset,
            &self.counts,
            self.prices.clone(),
            self.failure().cloned(),
        )
    }
}
