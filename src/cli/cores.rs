//! Sharing a sweep of one of Kunlun's runs among the machine's cores.

use std::cmp::Reverse;
use std::rc::Rc;
use std::thread;

use bench::{Finding, Handset, Timeline};
use game::{Campaign, Run, Setup};

/// Each plays the run again, so more would gain little.
const MOST_THREADS: usize = 4;

/// What `find` gives for `handsets`. Those of one size stay together, since they share their art.
pub(super) fn spread(
    timeline: &Timeline<Run>,
    handsets: Vec<Handset>,
    find: impl Fn(&Timeline<Run>, Vec<Handset>) -> Vec<Finding> + Sync,
) -> Vec<Finding> {
    let size_of = |(_, profile): &Handset| {
        (
            u32::from(profile.width) * u32::from(profile.height),
            profile.width,
        )
    };
    let mut sizes = Vec::from_iter(handsets.iter().map(size_of));
    sizes.sort_by_key(|&it| Reverse(it));
    sizes.dedup();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = cores.min(MOST_THREADS).min(sizes.len());
    let thread_of = |handset: &Handset| {
        sizes
            .iter()
            .take_while(|&&it| it != size_of(handset))
            .count()
            % threads
    };

    // A run shares its campaign by an `Rc`, so each thread makes its own from the parts.
    let Setup {
        ref campaign,
        span,
        seed,
        rider,
        power,
        start,
        is_trainer,
    } = timeline.start().world().setup;
    let (campaign, recording): (&Campaign, _) = (campaign, timeline.recording());
    let work = |thread: usize| {
        let campaign = Rc::new(campaign.clone());
        let run = Run::new(Setup {
            campaign,
            span,
            seed,
            rider,
            power,
            start,
            is_trainer,
        });
        let own = handsets.iter().filter(|it| thread_of(it) == thread);
        find(
            &Timeline::of(run, recording.clone()),
            own.cloned().collect(),
        )
        .into_iter()
    };
    let mut shares: Vec<_> = thread::scope(|scope| {
        let running = Vec::from_iter((0..threads).map(|it| scope.spawn(move || work(it))));
        running
            .into_iter()
            .map(|it| it.join().expect("a sweep does not panic"))
            .collect()
    });
    handsets
        .iter()
        .filter_map(|it| shares[thread_of(it)].next())
        .collect()
}
