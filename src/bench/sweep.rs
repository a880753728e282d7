//! One run, costed on many handsets.

use alloc::string::String;
use alloc::vec::Vec;

use handset::{Failure, FailureKind, Micros, Midlet, Profile};

use crate::counts::Counts;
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
        let ran_out = self
            .failure
            .as_ref()
            .is_some_and(|it| it.kind == FailureKind::Memory);
        !ran_out && self.summary.heap.kilobytes() <= self.profile.heap_kb
    }

    /// Whether it ran to the end with no frame over the budget.
    pub fn keeps_up(&self) -> bool {
        self.summary.over_budget == 0 && self.failure.is_none()
    }
}

/// Costs all of `timeline` on each handset. `on_frame` is told for how many a frame has been done.
pub fn sweep<M: Midlet>(
    timeline: &Timeline<M>,
    handsets: impl IntoIterator<Item = (String, Profile)>,
    mut on_frame: impl FnMut(usize),
) -> Vec<Finding> {
    let handsets = handsets.into_iter();
    match M::SEES_HANDSET {
        true => handsets
            .map(|it| run_on(it, timeline, &mut on_frame))
            .collect(),
        false => run_once(handsets.collect(), timeline, on_frame),
    }
}

fn run_on<M: Midlet>(
    (id, profile): (String, Profile),
    timeline: &Timeline<M>,
    mut on_frame: impl FnMut(usize),
) -> Finding {
    let mut profiler = Profiler::new(profile.clone(), timeline);
    while profiler.advance(timeline) {
        on_frame(1);
    }
    Finding {
        id,
        profile,
        summary: profiler.summary(),
        failure: profiler.failure().cloned(),
        costs: profiler.costs().collect(),
    }
}

/// Runs it once, counts its painting once for each size of screen, and prices that for each phone.
fn run_once<M: Midlet>(
    handsets: Vec<(String, Profile)>,
    timeline: &Timeline<M>,
    mut on_frame: impl FnMut(usize),
) -> Vec<Finding> {
    let mut sizes: Vec<Counts<M>> = Vec::new();
    let mut places = Vec::new();
    for (_, profile) in &handsets {
        let place = sizes.iter().position(|it| it.suits(profile));
        places.push(place.unwrap_or(sizes.len()));
        sizes.extend(place.is_none().then(|| Counts::new(profile)));
    }
    let mut midlet = timeline.start().clone();
    for input in timeline.recording().inputs() {
        let logic = midlet.tick(input);
        sizes.iter_mut().for_each(|it| _ = it.add(&midlet, logic));
        on_frame(handsets.len());
    }
    let find = |((id, profile), place): ((String, Profile), usize)| {
        let costs = sizes[place].priced_for(&profile);
        Finding {
            id,
            profile,
            summary: sizes[place].summary(&costs),
            failure: None,
            costs,
        }
    };
    handsets.into_iter().zip(places).map(find).collect()
}
