//! A sweep's findings in words and in JSON, for the terminal and for the report.

use bench::{Finding, Timeline};
use cldc::{CostOwner, Named, Task};
use formats::decimal::milliseconds;
use game::world::Omissions;
use game::{Replay, Run, World};
use handset::{MemoryKind, Midlet};
use serde_json::{Map, Value, json};

pub(super) const CAVEAT: &str = "Times are estimates: instructions at each handset's measured speed, and drawing at assumed prices.";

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

pub(super) fn heading(is_fit: bool) -> [&'static str; 9] {
    let port = if is_fit {
        "richest port that fits"
    } else {
        "port"
    };
    [
        "handset",
        "peak ms",
        "p95 ms",
        "over 40 ms",
        "worst frame",
        "its largest cost",
        "memory KB",
        "heap KB",
        port,
    ]
}

/// Under the [`heading`].
pub(super) fn row<M: Midlet>(finding: &Finding, is_fit: bool) -> [String; 9] {
    let Finding {
        profile, summary, ..
    } = finding;
    let task = summary.largest_cost(profile);
    let share = milliseconds(profile.costs.share(&summary.worst_work.totals(), task));
    let note = |is_so, words| if is_so { words } else { "" };
    let detail = M::HAS_DETAIL.then(|| profile.port.detail.name().to_owned());
    let painting = match profile.port.paint_every {
        1 => (!M::HAS_DETAIL).then(|| "every frame".into()),
        frames => Some(format!("1 frame in {frames}")),
    };
    [
        format!(
            "{}{}",
            finding.id,
            note(profile.is_too_small(), " (tiny screen)")
        ),
        format!("{:.1}", milliseconds(summary.peak)),
        format!("{:.1}", milliseconds(summary.p95)),
        summary.over_budget.to_string(),
        summary.worst_frame.to_string(),
        match &finding.failure {
            Some(failure) => format!("stopped: {}", failure.kind.name()),
            None => format!("{}, {share:.1} ms", task.label()),
        },
        format!(
            "{}{}",
            summary.heap.kilobytes(),
            note(!finding.fits_heap(), " (over)")
        ),
        profile.heap_kb.to_string(),
        match is_fit && !finding.fits() {
            true => "none".into(),
            false => detail
                .into_iter()
                .chain(painting)
                .collect::<Vec<_>>()
                .join(", "),
        },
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

pub(super) fn json<M: Midlet>(finding: &Finding) -> Value {
    let Finding {
        profile, summary, ..
    } = finding;
    let totals = summary.worst_work.totals();
    let part = |task: Task| {
        let time = milliseconds(profile.costs.share(&totals, task));
        (
            task.name().into(),
            json!({ "count": totals.counts[task as usize], "ms": time }),
        )
    };
    let owner = |&owner: &CostOwner| {
        let totals = summary.worst_work.totals_of(owner);
        let figures = json!({
            "ms": milliseconds(profile.costs.price(&totals)),
            "instructions": totals.all_instructions(),
            "memory_kb": kilobytes(summary.heap.of_owner(owner)),
        });
        (owner.name().into(), figures)
    };
    let kind = |&kind: &MemoryKind| {
        (
            kind.name().into(),
            json!(kilobytes(summary.heap.of_kind(kind))),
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
        "memory_frame": summary.heap_frame,
        "heap_kb": profile.heap_kb,
        "fits_heap": finding.fits_heap(),
        "basis": profile.basis.name(),
        "width": profile.width,
        "height": profile.height,
        "too_small": profile.is_too_small(),
        "detail": M::HAS_DETAIL.then(|| profile.port.detail.name()),
        "paint_every": profile.port.paint_every,
        "breakdown": totals.tasks().map(part).collect::<Map<_, _>>(),
        "owners": CostOwner::ALL.iter().map(owner).collect::<Map<_, _>>(),
        "memory": MemoryKind::ALL.iter().map(kind).collect::<Map<_, _>>(),
    })
}

/// To a tenth.
pub(super) fn kilobytes(bytes: u32) -> f64 {
    (f64::from(bytes) / 102.4).round() / 10.0
}

/// Adds what only one of Kunlun's runs has, which had this `end`.
pub(super) fn add_run(
    row: &mut Value,
    finding: &Finding,
    timeline: &mut Timeline<Run>,
    end: &World,
) {
    let mut scene_at = |frame| {
        timeline.wind_to(frame);
        let world = timeline.midlet().world();
        json!(
            world
                .boss()
                .map_or(&world.stage().id, |(_, attack)| &attack.id)
        )
    };
    let setup = &end.setup;
    row["scene"] = json!(setup.scene().id);
    row["difficulty"] = json!(setup.difficulty().name());
    row["seed"] = json!(setup.seed as i64);
    row["rider"] = json!(setup.rider.name());
    row["hits"] = json!(end.tally().hits);
    row["worst_scene"] = scene_at(finding.summary.worst_frame);
    row["memory_scene"] = scene_at(finding.summary.heap_frame);
    row["unfired"] = json!(end.omissions().unfired);
    row["unspawned"] = json!(end.omissions().unspawned);
}
