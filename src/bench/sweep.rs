//! One run, costed on many handsets.

use alloc::string::String;
use alloc::vec::Vec;

use handset::{Failure, FailureKind, Memory, Midlet, Profile};

use crate::counts::Counts;
use crate::prices::Prices;
use crate::{History, Profiler, Summary, Timeline};

/// An id and a profile.
pub type Handset = (String, Profile);

/// The run on one handset.
pub struct Finding {
    pub id: String,
    pub profile: Profile,
    pub summary: Summary,
    /// The run ended with this, after the frames that the summary has.
    pub failure: Option<Failure>,
    /// Each frame's estimate in microseconds, from frame 1.
    pub costs: Vec<u32>,
    pub memory: History<Memory>,
}

impl Finding {
    pub(crate) fn new(
        (id, profile): Handset,
        counts: &Counts<impl Midlet>,
        prices: Prices,
        failure: Option<Failure>,
    ) -> Self {
        Self {
            id,
            profile,
            summary: prices.summary(counts),
            failure,
            costs: prices.costs,
            memory: counts.memory.clone(),
        }
    }

    pub fn fits_heap(&self) -> bool {
        let ran_out = self
            .failure
            .as_ref()
            .is_some_and(|it| it.kind == FailureKind::Memory);
        !ran_out && self.summary.heap.kilobytes() <= self.profile.heap_kb
    }

    /// Whether it has both the time and the memory.
    pub fn fits(&self) -> bool {
        self.keeps_up() && self.fits_heap()
    }

    /// Whether it ran to the end with no frame over the budget.
    pub fn keeps_up(&self) -> bool {
        self.summary.over_budget == 0 && self.failure.is_none()
    }
}

/// Costs all of `timeline` on each handset. `on_frame` is told for how many a frame has been done.
pub fn sweep<M: Midlet>(
    timeline: &Timeline<M>,
    handsets: impl IntoIterator<Item = Handset>,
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
    (id, profile): Handset,
    timeline: &Timeline<M>,
    mut on_frame: impl FnMut(usize),
) -> Finding {
    let mut profiler = Profiler::new(profile, timeline);
    while profiler.advance(timeline) {
        on_frame(1);
    }
    profiler.finding(id)
}

/// Runs it once, counts its painting once for each size of screen, and prices that for each phone.
fn run_once<M: Midlet>(
    handsets: Vec<Handset>,
    timeline: &Timeline<M>,
    mut on_frame: impl FnMut(usize),
) -> Vec<Finding> {
    let mut sizes: Vec<Counts<M>> = Vec::new();
    let mut phones = Vec::new();
    for handset in handsets {
        let place = sizes.iter().position(|it| it.suits(&handset.1));
        sizes.extend(place.is_none().then(|| Counts::new(&handset.1)));
        let mut prices = Prices::default();
        prices.costs.reserve_exact(timeline.length() as usize);
        phones.push((handset, place.unwrap_or(sizes.len() - 1), prices));
    }
    let mut midlet = timeline.start().clone();
    for input in timeline.recording().inputs() {
        let logic = midlet.tick(input);
        sizes.iter_mut().for_each(|it| it.add(&midlet, &logic));
        for ((_, profile), place, prices) in &mut phones {
            prices.add(&sizes[*place], profile);
        }
        on_frame(phones.len());
    }
    let find = |(handset, place, prices): (_, usize, _)| {
        Finding::new(handset, &sizes[place], prices, None)
    };
    phones.into_iter().map(find).collect()
}
