//! A sweep as one HTML file, with nothing to fetch.

use std::cmp::Reverse;

use base64::prelude::{BASE64_STANDARD, Engine};
use bench::{Finding, Timeline};
use cldc::{CostOwner, Named, Task};
use formats::decimal::milliseconds;
use formats::write_png;
use handset::{FRAME_BUDGET, Micros, Midlet};
use html_escape::encode_safe as escaped;

use super::findings::{self, CAVEAT, kilobytes};
use crate::reports::capture::Camera;
use crate::reports::plot;
use crate::reports::standing::{Standing, headline};

const STYLE: &str = include_str!("report.css");
const SCRIPT: &str = include_str!("report.js");
/// A graph has at most this many bars, each the most expensive of the frames that it covers.
const BARS: usize = 600;
/// Only so many handsets get a graph and a picture: those with the highest peaks.
const MOST_SECTIONS: usize = 20;

pub(super) fn write<M: Midlet>(
    caption: &str,
    timeline: &Timeline<M>,
    findings: &[Finding],
    is_fit: bool,
) -> String {
    let caption = escaped(caption);
    let heading = findings::heading(is_fit)
        .map(|it| format!("<th><button>{it}</button></th>"))
        .concat();
    let standings: Vec<_> = findings.iter().map(Standing::from).collect();
    let headline = headline(&standings, is_fit);
    let plot = plot::write(&standings);
    let mut ranked: Vec<_> = findings.iter().enumerate().collect();
    ranked.sort_by_key(|(_, it)| Reverse(it.summary.peak));
    ranked.truncate(MOST_SECTIONS);
    ranked.sort_by_key(|&(index, _)| index);
    let has_section = |index| ranked.iter().any(|it| it.0 == index);
    let rows: String = findings
        .iter()
        .enumerate()
        .map(|(index, it)| {
            row(
                it,
                findings::row::<M>(it, is_fit),
                has_section(index).then_some(index),
            )
        })
        .collect();
    let sections: String = ranked.iter().map(|&it| section(it, timeline)).collect();
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Kunlun sweep: {caption}</title>
<style>{STYLE}</style>
<main>
<h1>Kunlun sweep</h1>
<p><strong>{headline}</strong></p>
<p>{caption}</p>
<p class="note">{CAVEAT}</p>
<div class="plot">{plot}</div>
<div class="wide"><table id="matrix"><thead><tr>{heading}</tr></thead><tbody>{rows}</tbody></table></div>
{sections}
</main>
<script type="module">{SCRIPT}</script>
</html>
"#
    )
}

fn row(finding: &Finding, cells: [String; 9], section: Option<usize>) -> String {
    let [id, figures @ ..] = cells.map(|it| escaped(&it).into_owned());
    let cells = figures.map(|it| format!("<td>{it}</td>")).concat();
    let class = if finding.fits() { "" } else { "over" };
    let name = section.map_or(id.clone(), |it| format!(r##"<a href="#h{it}">{id}</a>"##));
    format!(r#"<tr class="{class}"><th>{name}</th>{cells}</tr>"#)
}

fn section((index, finding): (usize, &Finding), timeline: &Timeline<impl Midlet>) -> String {
    let profile = &finding.profile;
    let summary = &finding.summary;
    let name = escaped(&profile.name);
    let note = escaped(&profile.note);
    let width = profile.width;
    let height = profile.height;
    let basis = profile.basis.name();
    let frame = summary.worst_frame;
    let frames = summary.frames;
    let over = summary.over_budget;
    let peak = milliseconds(summary.peak);

    let shown = finding.failure.as_ref().map_or(frame, |_| frames);
    let picture = write_png(Camera::new(timeline, profile, false).picture(shown, || {}));
    let picture = BASE64_STANDARD.encode(picture);
    let failure = findings::failure(finding).map(|it| format!("<p>{}</p>\n", escaped(&it)));
    let failure = failure.unwrap_or_default();
    let graph = graph(finding);
    let memory = memory_graph(finding);
    let owners: String = CostOwner::ALL
        .iter()
        .filter_map(|&it| owner_row(finding, it))
        .collect();
    let tasks = summary.worst_work.totals().tasks();
    let tasks: String = tasks.map(|it| task_row(finding, it)).collect();
    format!(
        r#"<section id="h{index}">
<h2>{name} <small>{width} × {height} · {basis} speeds</small></h2>
<img src="data:image/png;base64,{picture}" width="{width}" height="{height}" alt="Frame {frame}">
<div>
<p>{over} of {frames} frames are over 40 ms. The worst is frame {frame}, at {peak:.1} ms.</p>
{failure}{graph}{memory}
<table><tr><th>By owner</th><th>KB</th><th>ms</th><td></td></tr>{owners}
<tr><th>By kind of work</th><th>count</th><th>ms</th><td></td></tr>{tasks}</table>
<p class="note">{note}</p>
</div>
</section>
"#
    )
}

fn owner_row(finding: &Finding, owner: CostOwner) -> Option<String> {
    let time = finding
        .profile
        .costs
        .price(&finding.summary.worst_work.totals_of(owner));
    let bytes = finding.summary.heap.of_owner(owner);
    (time > 0 || bytes > 0).then(|| {
        part(
            finding,
            owner.name(),
            &format!("{:.1}", kilobytes(bytes)),
            time,
        )
    })
}

fn task_row(finding: &Finding, task: Task) -> String {
    let totals = finding.summary.worst_work.totals();
    let time = finding.profile.costs.share(&totals, task);
    part(
        finding,
        task.label(),
        &totals.counts[task as usize].to_string(),
        time,
    )
}

/// Of the worst frame.
fn part(finding: &Finding, label: &str, amount: &str, time: Micros) -> String {
    let bar = format!(
        r#"<i style="width:{}%"></i>"#,
        100 * time / finding.summary.peak.max(1)
    );
    let time = milliseconds(time);
    format!(
        r#"<tr><th>{label}</th><td>{amount}</td><td>{time:.1}</td><td class="bar">{bar}</td></tr>"#
    )
}

/// The heap's size is marked, unless the run is nowhere near it.
fn memory_graph(finding: &Finding) -> String {
    let most = finding.summary.heap.kilobytes();
    let heap = finding.profile.heap_kb;
    let marked = if heap > 3 * most { most } else { heap };
    let height = |size: u32| 100.0 * f64::from(size) / (f64::from(most.max(marked).max(1)) * 1.2);
    let changes = finding.memory.changes().iter();
    let steps: String = changes
        .map(|(frame, it)| format!("H{}V-{:.1}", frame - 1, height(it.kilobytes())))
        .collect();
    let frames = finding.summary.frames.max(1);
    let class = if finding.fits_heap() {
        "within"
    } else {
        "over"
    };
    format!(
        r#"<figure class="low"><svg viewBox="0 -100 {frames} 100" preserveAspectRatio="none" role="img">
<title>The memory held, from the first frame to the last</title>
<path class="{class}" d="M0 0{steps}H{frames}V0z"/></svg>
<figcaption style="bottom:{:.1}%">{marked} KB</figcaption></figure>"#,
        height(marked)
    )
}

fn graph(finding: &Finding) -> String {
    let costs = &finding.costs;
    let bars = costs.chunks(costs.len().div_ceil(BARS).max(1));
    let count = bars.len();
    let top = finding.summary.peak.max(FRAME_BUDGET) * 11 / 10;
    let height = |time: Micros| 100.0 * time as f64 / top as f64;
    let mut paths = [String::new(), String::new()];
    for (x, frames) in bars.enumerate() {
        let cost = frames
            .iter()
            .fold(0, |most, &it| Micros::from(it).max(most));
        paths[usize::from(cost > FRAME_BUDGET)] += &format!("M{x} 0h1v-{:.1}h-1z", height(cost));
    }
    let [within, over] = paths;
    let budget = height(FRAME_BUDGET);
    format!(
        r#"<figure><svg viewBox="0 -100 {count} 100" preserveAspectRatio="none" role="img">
<title>Each frame's cost, from the first to the last</title>
<path class="within" d="{within}"/><path class="over" d="{over}"/></svg>
<figcaption style="bottom:{budget:.1}%">40 ms</figcaption></figure>"#
    )
}
