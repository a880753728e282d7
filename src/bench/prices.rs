//! What one phone takes over each frame that has been counted.

use alloc::vec::Vec;
use core::cmp::Reverse;

use cldc::{Frames, Named, Task};
use handset::{FRAME_BUDGET, FrameWork, Memory, Micros, Midlet, Profile};

use crate::History;
use crate::counts::Counts;

#[derive(Clone, Default)]
pub(crate) struct Prices {
    /// From frame 1. A frame that would take over an hour is taken to take that.
    pub costs: Vec<u32>,
    /// Each frame that cost more than all before it.
    worst: History<FrameWork>,
    peak: u32,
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
    pub peak_instructions: u32,
    /// The first frame that costs `peak`, and its work.
    pub worst_frame: Frames,
    pub worst_work: FrameWork,
    /// At its greatest, and the first frame with that.
    pub heap: Memory,
    pub heap_frame: Frames,
}

impl Prices {
    /// Prices the last frame of `counts`.
    pub fn add(&mut self, counts: &Counts<impl Midlet>, profile: &Profile) {
        let cost = profile
            .costs
            .price(&counts.totals)
            .try_into()
            .unwrap_or(u32::MAX);
        if cost > self.peak || self.costs.is_empty() {
            self.peak = cost;
            self.worst.push(counts.frames, counts.work);
        }
        self.costs.push(cost);
    }

    pub fn cut_at(&mut self, frame: Frames) {
        self.costs.truncate(frame as usize);
        self.worst.cut_at(frame);
        self.peak = self
            .worst
            .last()
            .map_or(0, |it| self.costs[it.0 as usize - 1]);
    }

    pub fn summary(&self, counts: &Counts<impl Midlet>) -> Summary {
        let heaps = counts.memory.changes().iter();
        let largest_heap = heaps.min_by_key(|it| Reverse(it.1.total()));
        let Some((&(worst_frame, worst_work), &(heap_frame, heap))) =
            self.worst.last().zip(largest_heap)
        else {
            return Summary::default();
        };
        let rank = (self.costs.len() * 95).div_ceil(100) - 1;
        let overruns = self
            .costs
            .iter()
            .filter(|&&it| Micros::from(it) > FRAME_BUDGET);
        Summary {
            frames: counts.frames,
            over_budget: overruns.count() as Frames,
            peak: self.peak.into(),
            p95: (*self.costs.clone().select_nth_unstable(rank).1).into(),
            peak_objects: counts.most_objects.most(),
            peak_instructions: counts.most_instructions.most(),
            worst_frame,
            worst_work,
            heap,
            heap_frame,
        }
    }
}

impl Summary {
    /// The kind of work that took most of the worst frame.
    pub fn largest_cost(&self, profile: &Profile) -> Task {
        let totals = self.worst_work.totals();
        let tasks = Task::ALL.iter().copied();
        let largest = tasks.max_by_key(|&task| profile.costs.share(&totals, task));
        largest.unwrap_or(Task::Update)
    }
}
