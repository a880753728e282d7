//! Every frame of a run as CSV. `docs/bench.md` describes the columns.

use bench::{Handset, Profiler, Timeline};
use cldc::{CostOwner, Named, Task};
use formats::decimal::milliseconds;
use handset::Midlet;

/// Each handset's rows in turn.
pub(crate) fn write(
    timeline: &Timeline<impl Midlet>,
    handsets: &[Handset],
    on_frame: impl Fn(),
) -> csv::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let figures = [
        "profile",
        "frame",
        "ms",
        "instructions",
        "bullets",
        "memory_kb",
    ]
    .map(String::from);
    let owners = CostOwner::ALL.iter().map(|it| it.name());
    let parts = owners.chain(Task::ALL.iter().map(|it| it.name()));
    table.write_record(
        figures
            .into_iter()
            .chain(parts.map(|it| format!("{it}_ms"))),
    )?;
    for (id, profile) in handsets {
        let costs = profile.costs;
        let mut profiler = Profiler::new(profile.clone(), timeline);
        while profiler.advance(timeline) {
            let work = profiler.work();
            let totals = work.totals();
            let owners = CostOwner::ALL
                .iter()
                .map(|&it| costs.price(&work.totals_of(it)));
            let tasks = Task::ALL.iter().map(|&it| costs.share(&totals, it));
            table.serialize((
                id,
                profiler.frames(),
                milliseconds(costs.price(&totals)),
                totals.all_instructions(),
                profiler.midlet().object_count(),
                profiler
                    .memory()
                    .changes()
                    .last()
                    .map_or(0, |it| it.1.kilobytes()),
                owners.chain(tasks).map(milliseconds).collect::<Vec<_>>(),
            ))?;
            on_frame();
        }
    }
    table.into_inner().map_err(|it| it.into_error().into())
}
