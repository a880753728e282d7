//! One run, costed on many handsets.

use alloc::string::String;
use alloc::vec::Vec;

use handset::{Failure, Micros, Midlet, Profile};

use crate::{Profiler, Summary, Timeline};

/// The run on one handset.
pub struct Finding {
    pub id: String,
    pub profile: Profile,
    pub summary: Summary,
    /// The run ended with this, after the frames that the summary has.
    pub failure: Option<Failure>,
    /// Each frame's estimate, from frame 1.
    pub costs: Vec<Micros>,
}

impl Finding {
    pub fn fits_heap(&self) -> bool {
        self.summary.heap.kilobytes() <= self.profile.heap_kb
    }
}

/// Costs all of `timeline` on each handset, and tells `on_frame` its id as each frame is done.
pub fn sweep<M: Midlet>(
    timeline: &Timeline<M>,
    handsets: impl IntoIterator<Item = (String, Profile)>,
    mut on_frame: impl FnMut(&str),
) -> Vec<Finding> {
    let find = |(id, profile): (String, Profile)| {
        let mut profiler = Profiler::new(profile.clone(), timeline);
        while profiler.advance(timeline) {
            on_frame(&id);
        }
        Finding {
            id,
            profile,
            summary: profiler.summary(),
            failure: profiler.failure().cloned(),
            costs: profiler.costs().collect(),
        }
    };
    handsets.into_iter().map(find).collect()
}
