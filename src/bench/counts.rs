//! The work of each frame of a run on one size of screen. Any phone of that size can price it.

use alloc::vec::Vec;
use core::cmp::{Reverse, max_by_key};

use cldc::{Frames, Named, Task, Work};
use handset::lcd::{Area, Framebuffer};
use handset::{FRAME_BUDGET, Memory, Micros, Midlet, Profile};

/// Counts the work of painting without painting.
pub(crate) struct Counts<M: Midlet> {
    screen: Area,
    assets: M::Assets,
    /// From frame 1.
    entries: Vec<Entry>,
    /// The most held, as of each frame in which that changed.
    heaps: Vec<(Frames, Memory)>,
}

#[derive(Clone, Copy)]
struct Entry {
    work: Work,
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

impl<M: Midlet> Counts<M> {
    pub fn new(profile: &Profile) -> Self {
        Self {
            screen: screen_of(profile),
            assets: M::assets(profile.width, profile.height),
            entries: Vec::new(),
            heaps: Vec::new(),
        }
    }

    pub fn suits(&self, profile: &Profile) -> bool {
        self.screen == screen_of(profile)
    }

    pub fn frames(&self) -> Frames {
        self.entries.len() as Frames
    }

    /// Adds the frame that `midlet` has just run, whose tick took `logic`, and returns all its work.
    pub fn add(&mut self, midlet: &M, logic: Work) -> Work {
        if midlet.load(&mut self.assets) || self.entries.is_empty() {
            let most = max_by_key(self.heap(), midlet.memory(&self.assets), Memory::total);
            self.heaps.push((self.frames() + 1, most));
        }
        let mut screen = Framebuffer::counting(self.screen);
        midlet.paint(&self.assets, &mut screen);
        let painted = midlet.work_without_overlay(&self.assets);
        let work = logic + painted.unwrap_or(screen.finish());
        self.entries.push(Entry {
            work,
            objects: midlet.object_count(),
        });
        work
    }

    /// Forgets every frame after `frame`, and the memory that they held.
    pub fn cut_at(&mut self, frame: Frames) {
        self.entries.truncate(frame as usize);
        self.heaps.retain(|&(since, _)| since <= frame);
    }

    /// Each frame's estimate, in order.
    pub fn priced_for(&self, profile: &Profile) -> Vec<Micros> {
        self.entries
            .iter()
            .map(|it| profile.estimate(it.work))
            .collect()
    }

    /// `costs` are a phone's prices for these frames.
    pub fn summary(&self, costs: &[Micros]) -> Summary {
        let frames = (1..).zip(costs).zip(&self.entries);
        let Some(((worst_frame, &peak), worst)) =
            frames.min_by_key(|&((_, cost), _)| Reverse(cost))
        else {
            return Summary::default();
        };
        let instructions = self.entries.iter().map(|it| it.work.instructions());
        let rank = (costs.len() * 95).div_ceil(100) - 1;
        Summary {
            frames: self.frames(),
            over_budget: costs.iter().filter(|&&it| it > FRAME_BUDGET).count() as Frames,
            peak,
            p95: *costs.to_vec().select_nth_unstable(rank).1,
            peak_objects: self.entries.iter().fold(0, |most, it| most.max(it.objects)),
            peak_instructions: instructions.fold(0, u64::max),
            worst_frame,
            worst_work: worst.work,
            heap: self.heap(),
        }
    }

    fn heap(&self) -> Memory {
        self.heaps.last().map_or_else(Memory::default, |it| it.1)
    }
}

fn screen_of(profile: &Profile) -> Area {
    Area::new(0, 0, profile.width.into(), profile.height.into())
}

impl Summary {
    /// The kind of work that took most of the worst frame.
    pub fn largest_cost(&self, profile: &Profile) -> Task {
        let tasks = Task::ALL.iter().copied();
        let largest = tasks.max_by_key(|&task| profile.costs.share(self.worst_work, task));
        largest.unwrap_or(Task::Update)
    }
}
