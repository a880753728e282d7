//! A sweep's findings in words and in JSON, for the terminal and for the report.

use bench::{Finding, Timeline};
use cldc::{Named, Task};
use formats::decimal::milliseconds;
use game::world::Omissions;
use game::{Replay, Run};
use serde_json::{Map, Value, json};

pub(super) const CAVEAT: &str =
    "Times are estimates: counted work at each handset's relative speed, on an assumed scale.";

pub(super) const HEADING: [&str; 8] = [
    "handset",
    "peak ms",
    "p95 ms",
    "over 40 ms",
    "worst frame",
    "its largest cost",
    "memory KB",
    "heap KB",
];

/// What was played, in a line.
pub(super) fn caption(replay: &Replay, omissions: Omissions) -> String {
    let setup = replay.setup();
    let left_out: String = omissions
        .in_words()
        .iter()
        .map(|it| format!("; {it}"))
        .collect();
    format!(
        "{} ({}) on {}, seed {}: {} frames{left_out}",
        setup.scene().name,
        setup.scene().id,
        setup.difficulty().name(),
        setup.seed as i64,
        replay.frames(),
    )
}

pub(super) fn headline(findings: &[Finding]) -> String {
    let count = |is_so: fn(&Finding) -> bool| findings.iter().filter(|it| is_so(it)).count();
    let phones = if findings.len() == 1 {
        "phone"
    } else {
        "phones"
    };
    format!(
        "It holds 25 fps on {} of {} {phones}, and fits the heap of {}.",
        count(Finding::keeps_up),
        findings.len(),
        count(Finding::fits_heap),
    )
}

/// Under [`HEADING`].
pub(super) fn row(finding: &Finding) -> [String; 8] {
    let Finding {
        profile, summary, ..
    } = finding;
    let task = summary.largest_cost(profile);
    let share = milliseconds(profile.costs.share(summary.worst_work, task));
    let mark = if finding.fits_heap() { "" } else { " (over)" };
    [
        finding.id.clone()
            + if profile.is_too_small() {
                " (tiny screen)"
            } else {
                ""
            },
        format!("{:.1}", milliseconds(summary.peak)),
        format!("{:.1}", milliseconds(summary.p95)),
        summary.over_budget.to_string(),
        summary.worst_frame.to_string(),
        match &finding.failure {
            Some(failure) => format!("stopped: {}", failure.kind.name()),
            None => format!("{}, {share:.1} ms", task.label()),
        },
        format!("{}{mark}", summary.heap.kilobytes()),
        profile.heap_kb.to_string(),
    ]
}

/// Why the run was stopped on this handset, if it was.
pub(super) fn failure(finding: &Finding) -> Option<String> {
    let message = &finding.failure.as_ref()?.message;
    Some(match finding.summary.frames {
        0 => format!("{}: {message}", finding.id),
        frame => format!("{}, in frame {frame}: {message}", finding.id),
    })
}

pub(super) fn json(finding: &Finding) -> Value {
    let Finding {
        profile, summary, ..
    } = finding;
    let work = summary.worst_work;
    let part = |task: Task| {
        let time = milliseconds(profile.costs.share(work, task));
        (
            task.name().into(),
            json!({ "count": work[task], "ms": time }),
        )
    };
    json!({
        "profile": finding.id,
        "frames": summary.frames,
        "over_budget": summary.over_budget,
        "peak_ms": milliseconds(summary.peak),
        "p95_ms": milliseconds(summary.p95),
        "peak_bullets": summary.peak_objects,
        "worst_frame": summary.worst_frame,
        "largest_cost": summary.largest_cost(profile).name(),
        "peak_instructions": summary.peak_instructions,
        "failure": finding.failure.as_ref().map(|it| it.kind.name()),
        "failure_message": finding.failure.as_ref().map(|it| &it.message),
        "memory_kb": summary.heap.kilobytes(),
        "heap_kb": profile.heap_kb,
        "basis": profile.basis.name(),
        "too_small": profile.is_too_small(),
        "breakdown": work.tasks().map(part).collect::<Map<_, _>>(),
    })
}

/// With what only one of Kunlun's runs has. `timeline` is wound to the worst frame.
pub(super) fn json_of_run(
    finding: &Finding,
    timeline: &mut Timeline<Run>,
    omissions: Omissions,
) -> Value {
    timeline.wind_to(finding.summary.worst_frame);
    let world = timeline.midlet().world();
    let setup = &world.setup;
    let mut row = json(finding);
    row["scene"] = json!(setup.scene().id);
    row["difficulty"] = json!(setup.difficulty().name());
    row["seed"] = json!(setup.seed as i64);
    row["rider"] = json!(setup.rider.name());
    row["worst_scene"] = json!(
        world
            .boss()
            .map_or(&world.stage().id, |(_, attack)| &attack.id)
    );
    row["unfired"] = json!(omissions.unfired);
    row["unspawned"] = json!(omissions.unspawned);
    row
}
