//! What each frame of a run costs on one handset.

use alloc::vec::Vec;
use core::cmp::{Reverse, max_by_key};

use cldc::{Frames, Named, Task, Work};
use handset::lcd::{Area, Framebuffer};
use handset::{FRAME_BUDGET, Failure, Memory, Micros, Midlet, Profile};

use crate::Timeline;

/// Follows a timeline at its own pace, counting the work of each frame without painting it.
pub struct Profiler<M: Midlet> {
    profile: Profile,
    assets: M::Assets,
    midlet: M,
    /// From frame 1.
    entries: Vec<Entry>,
    heap: Memory,
}

#[derive(Clone, Copy)]
struct Entry {
    work: Work,
    cost: Micros,
    objects: u32,
}

/// A whole run on one handset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub frames: Frames,
    pub over_budget: Frames,
    pub peak: Micros,
    /// The cost that 95% of frames stay within.
    pub p95: Micros,
    pub peak_objects: u32,
    pub peak_instructions: u64,
    /// The first frame that costs `peak`, and its work.
    pub worst_frame: Frames,
    pub worst_work: Work,
    /// At its greatest.
    pub heap: Memory,
}

impl<M: Midlet> Profiler<M> {
    pub fn new(profile: Profile, timeline: &Timeline<M>) -> Self {
        let mut midlet = timeline.start().clone();
        midlet.install(&profile);
        Self {
            assets: M::assets(profile.width, profile.height),
            profile,
            midlet,
            entries: Vec::new(),
            heap: Memory::default(),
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
        self.entries.len() as Frames
    }

    /// Costs the next frame of `timeline`, and says whether it had one.
    pub fn advance(&mut self, timeline: &Timeline<M>) -> bool {
        let input = timeline.recording().input_after(self.frames());
        let Some(input) = input.filter(|_| self.failure().is_none()) else {
            return false;
        };
        let logic = self.midlet.tick(input);
        if self.midlet.load(&mut self.assets) || self.entries.is_empty() {
            self.heap = max_by_key(self.heap, self.midlet.memory(&self.assets), Memory::total);
        }
        let mut screen = Framebuffer::counting(self.screen());
        self.midlet.paint(&self.assets, &mut screen);
        let painted = self.midlet.work_without_overlay(&self.assets);
        let work = logic + painted.unwrap_or(screen.finish());
        self.entries.push(Entry {
            work,
            cost: self.profile.estimate(work),
            objects: self.midlet.object_count(),
        });
        true
    }

    /// Forgets every frame after the one that `timeline` is at, since they are to be played
    /// differently.
    pub fn rewind(&mut self, timeline: &Timeline<M>) {
        let frame = timeline.frame();
        let is_ahead = frame < self.frames();
        if frame == 0 || (is_ahead && M::SEES_HANDSET) {
            self.entries.clear();
            self.heap = Memory::default();
            self.midlet = timeline.start().clone();
            self.midlet.install(&self.profile);
        } else if is_ahead {
            self.entries.truncate(frame as usize);
            self.midlet = timeline.midlet().clone();
        }
    }

    /// Each frame's estimate, in order.
    pub fn costs(&self) -> impl Iterator<Item = Micros> {
        self.entries.iter().map(|entry| entry.cost)
    }

    pub fn summary(&self) -> Summary {
        let frames = (1..).zip(&self.entries);
        let Some((worst_frame, worst)) = frames.min_by_key(|(_, it)| Reverse(it.cost)) else {
            return Summary::default();
        };
        let mut costs: Vec<_> = self.costs().collect();
        let instructions = self.entries.iter().map(|it| it.work.instructions());
        let rank = (costs.len() * 95).div_ceil(100) - 1;
        Summary {
            frames: self.frames(),
            over_budget: self.costs().filter(|&it| it > FRAME_BUDGET).count() as Frames,
            peak: worst.cost,
            p95: *costs.select_nth_unstable(rank).1,
            peak_objects: self.entries.iter().fold(0, |most, it| most.max(it.objects)),
            peak_instructions: instructions.fold(0, u64::max),
            worst_frame,
            worst_work: worst.work,
            heap: self.heap,
        }
    }

    fn screen(&self) -> Area {
        Area::new(0, 0, self.profile.width.into(), self.profile.height.into())
    }
}

impl Summary {
    /// The kind of work that took most of the worst frame.
    pub fn largest_cost(&self, profile: &Profile) -> Task {
        let tasks = Task::ALL.iter().copied();
        let largest = tasks.max_by_key(|&task| profile.costs.share(self.worst_work, task));
        largest.unwrap_or(Task::Update)
    }
}
