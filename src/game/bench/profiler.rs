//! What each frame of a run costs on one handset.

use alloc::vec::Vec;
use core::cmp::{Reverse, max_by_key};

use crate::cldc::{Footprint, Frames, Named, Task, Work, block_of};
use crate::game::view::View;
use crate::game::{Replay, Run, Setup};
use crate::handset::{FRAME_BUDGET, Micros, Profile};
use crate::lcd::Ink;

/// Follows a replay at its own pace, counting the work of each frame without painting it.
pub(crate) struct Profiler {
    profile: Profile,
    view: View,
    run: Run,
    /// From frame 1.
    entries: Vec<Entry>,
    memory: Memory,
}

#[derive(Clone, Copy)]
struct Entry {
    work: Work,
    cost: Micros,
    bullets: u32,
}

/// The bytes that the game holds during a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    pub framebuffer: usize,
    pub art: usize,
    pub pools: usize,
    pub stages: usize,
}

/// A whole run on one handset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub frames: Frames,
    pub over_budget: Frames,
    pub peak: Micros,
    /// The cost that 95% of frames stay within.
    pub p95: Micros,
    pub peak_bullets: u32,
    /// The first frame that costs `peak`, and its work.
    pub worst_frame: Frames,
    pub worst_work: Work,
    /// At its greatest.
    pub memory: Memory,
}

impl Profiler {
    pub fn new(profile: Profile, setup: &Setup) -> Self {
        Self {
            view: View::new(profile.width, profile.height),
            profile,
            run: Run::new(setup.clone()),
            entries: Vec::new(),
            memory: Memory::default(),
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Frames entered so far.
    pub fn frames(&self) -> Frames {
        self.entries.len() as Frames
    }

    /// Enters the next frame of `replay`, and says whether it had one.
    pub fn advance(&mut self, replay: &Replay) -> bool {
        let Some(input) = replay.input_for(self.run.world()) else {
            return false;
        };
        let stage = self.run.world().stage_number();
        let logic = self.run.tick(input);
        self.view.load(Some(self.run.world()));
        // Only another stage brings other art, and the pools never grow.
        if self.entries.is_empty() || self.run.world().stage_number() != stage {
            self.memory = max_by_key(self.memory, self.memory_now(), Memory::total);
        }
        let work = logic + self.view.count_work(&self.run);
        self.entries.push(Entry {
            work,
            cost: self.profile.estimate(work),
            bullets: self.run.world().bullet_count() as u32,
        });
        true
    }

    /// Forgets every frame after the one that `run` is at, since they are to be played differently.
    pub fn rewind(&mut self, run: &Run) {
        let frame = run.world().frame();
        if frame < self.frames() || frame == 0 {
            self.entries.truncate(frame as usize);
            self.run = run.clone();
        }
        if frame == 0 {
            self.memory = Memory::default();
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
        let rank = (costs.len() * 95).div_ceil(100) - 1;
        Summary {
            frames: self.frames(),
            over_budget: self.costs().filter(|&it| it > FRAME_BUDGET).count() as Frames,
            peak: worst.cost,
            p95: *costs.select_nth_unstable(rank).1,
            peak_bullets: self.entries.iter().fold(0, |most, it| most.max(it.bullets)),
            worst_frame,
            worst_work: worst.work,
            memory: self.memory,
        }
    }

    fn memory_now(&self) -> Memory {
        let world = self.run.world();
        let profile = &self.profile;
        Memory {
            framebuffer: block_of::<Ink>(usize::from(profile.width) * usize::from(profile.height)),
            art: self.view.bytes(),
            pools: world.bytes(),
            stages: world.campaign().bytes(),
        }
    }
}

impl Memory {
    pub fn total(&self) -> usize {
        self.framebuffer + self.art + self.pools + self.stages
    }

    /// The total, rounded up.
    pub fn kilobytes(&self) -> u32 {
        self.total().div_ceil(1024) as u32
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
