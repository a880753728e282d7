//! A whole run on one handset, and on many, as the pages read it.

use bench::Finding;
use cldc::Named;
use formats::decimal::milliseconds;
use handset::MemoryKind;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::readings::Answer;
use crate::reports::plot;
use crate::reports::standing::{Standing, headline};

/// As far as it has been costed.
#[derive(Serialize, Tsify)]
pub struct Summary {
    frames: u32,
    over_budget: u32,
    peak_ms: f64,
    p95_ms: f64,
    peak_bullets: u32,
    worst_frame: u32,
    largest_cost: &'static str,
    memory_kb: u32,
    /// Each kind, and its kilobytes when the whole was at its greatest.
    memory: Vec<(&'static str, u32)>,
    detail: &'static str,
    standing: Standing,
    /// The handset has stopped the run, after these frames.
    #[tsify(type = "Failure | undefined")]
    failure: Option<Failure>,
}

#[derive(Serialize, Tsify)]
pub struct Failure {
    kind: &'static str,
    message: String,
}

#[derive(Serialize, Tsify)]
pub struct Overview {
    headline: String,
    /// The markup of an `<svg>`.
    plot: String,
}

/// As the command's report begins.
#[wasm_bindgen]
pub fn overview(standings: Vec<Ts<Standing>>, is_fit: bool) -> Answer<Ts<Overview>> {
    let standings: Vec<_> = standings
        .iter()
        .map(Ts::to_rust)
        .collect::<Result<_, _>>()?;
    let overview = Overview {
        headline: headline(&standings, is_fit),
        plot: plot::write(&standings),
    };
    Ok(overview.into_ts()?)
}

impl From<&Finding> for Summary {
    fn from(finding: &Finding) -> Self {
        let summary = &finding.summary;
        let kind = |&kind: &MemoryKind| (kind.name(), summary.heap.of_kind(kind).div_ceil(1024));
        Self {
            frames: summary.frames,
            over_budget: summary.over_budget,
            peak_ms: milliseconds(summary.peak),
            p95_ms: milliseconds(summary.p95),
            peak_bullets: summary.peak_objects,
            worst_frame: summary.worst_frame,
            largest_cost: summary.largest_cost(&finding.profile).label(),
            memory_kb: summary.heap.kilobytes(),
            memory: MemoryKind::ALL.iter().map(kind).collect(),
            detail: finding.profile.port.detail.name(),
            standing: finding.into(),
            failure: finding.failure.as_ref().map(|it| Failure {
                kind: it.kind.name(),
                message: it.message.clone(),
            }),
        }
    }
}
