//! A sweep as one HTML file, with no script and nothing to fetch.

use std::cmp::Reverse;

use base64::prelude::{BASE64_STANDARD, Engine};
use bench::{Finding, Timeline};
use cldc::{Named, Task};
use formats::decimal::milliseconds;
use formats::write_png;
use handset::{Display, FRAME_BUDGET, Micros, Midlet};
use html_escape::encode_safe as escaped;

use super::findings::{self, CAVEAT, HEADING};

const STYLE: &str = include_str!("report.css");
/// A graph has at most this many bars, each the most expensive of the frames that it covers.
const BARS: usize = 600;
/// Only so many handsets get a graph and a picture: those with the highest peaks.
const MOST_SECTIONS: usize = 20;

pub(super) fn write(
    caption: &str,
    timeline: &Timeline<impl Midlet>,
    findings: &[Finding],
) -> String {
    let caption = escaped(caption);
    let heading = HEADING.map(|it| format!("<th>{it}</th>")).concat();
    let headline = findings::headline(findings);
    let mut ranked: Vec<_> = findings.iter().enumerate().collect();
    ranked.sort_by_key(|(_, it)| Reverse(it.summary.peak));
    ranked.truncate(MOST_SECTIONS);
    ranked.sort_by_key(|&(index, _)| index);
    let has_section = |index| ranked.iter().any(|it| it.0 == index);
    let rows: String = findings
        .iter()
        .enumerate()
        .map(|it| row(it, has_section(it.0)))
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
<table><tr>{heading}</tr>{rows}</table>
{sections}
</main>
</html>
"#
    )
}

fn row((index, finding): (usize, &Finding), has_section: bool) -> String {
    let [id, figures @ ..] = findings::row(finding).map(|it| escaped(&it).into_owned());
    let cells = figures.map(|it| format!("<td>{it}</td>")).concat();
    let class = if finding.keeps_up() { "" } else { "over" };
    let name = if has_section {
        format!(r##"<a href="#h{index}">{id}</a>"##)
    } else {
        id
    };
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

    let mut display = Display::new(profile);
    let mut timeline = timeline.on(profile);
    timeline.wind_to(finding.failure.as_ref().map_or(frame, |_| frames));
    display.paint(timeline.midlet());
    let picture = BASE64_STANDARD.encode(write_png(display.panel()));
    let failure = findings::failure(finding).map(|it| format!("<p>{}</p>\n", escaped(&it)));
    let failure = failure.unwrap_or_default();
    let graph = graph(finding);
    let tasks = summary.worst_work.tasks();
    let parts: String = tasks.map(|task| part(finding, task)).collect();
    format!(
        r#"<section id="h{index}">
<h2>{name} <small>{width} × {height} · {basis} speeds</small></h2>
<img src="data:image/png;base64,{picture}" width="{width}" height="{height}" alt="Frame {frame}">
<div>
<p>{over} of {frames} frames are over 40 ms. The worst is frame {frame}, at {peak:.1} ms.</p>
{failure}{graph}
<table><tr><th>In frame {frame}</th><th>count</th><th>ms</th><td></td></tr>{parts}</table>
<p class="note">{note}</p>
</div>
</section>
"#
    )
}

fn part(
    Finding {
        profile, summary, ..
    }: &Finding,
    task: Task,
) -> String {
    let label = task.label();
    let count = summary.worst_work[task];
    let time = milliseconds(profile.costs.share(summary.worst_work, task));
    let whole = milliseconds(summary.peak.max(1));
    let bar = format!(r#"<i style="width:{:.0}%"></i>"#, 100.0 * time / whole);
    format!(
        r#"<tr><th>{label}</th><td>{count}</td><td>{time:.1}</td><td class="bar">{bar}</td></tr>"#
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
        let cost = frames.iter().copied().fold(0, Micros::max);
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
