//! `kunlun sweep`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::arguments::{RunSource, handset};
use super::failure::{CliResult, Failure};
use super::table::Table;
use super::{Output, files, report};
use crate::cldc::Named;
use crate::formats::built_in_profiles;
use crate::formats::decimal::milliseconds;
use crate::game::Replay;
use crate::game::bench::{Profiler, Summary};
use crate::handset::Profile;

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

#[derive(Args)]
pub(super) struct Sweep {
    #[command(flatten)]
    run: RunSource,
    /// A handset from `kunlun profiles`, or a profile's file; may be repeated [default: every handset]
    #[arg(long, value_name = "ID")]
    profile: Vec<String>,
    /// Also write a report that stands alone, with graphs and each worst frame
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Exit with 1 if any frame on any handset is over 40 ms
    #[arg(long)]
    fail_over_budget: bool,
}

/// The run on one handset.
pub(super) struct Finding {
    pub id: String,
    pub profiler: Profiler,
    pub summary: Summary,
}

impl Sweep {
    pub fn run(self, output: &mut Output) -> CliResult {
        let handsets = match self.profile.is_empty() {
            true => built_in_profiles()
                .map(|(id, it)| (id.into(), it))
                .collect(),
            false => self
                .profile
                .iter()
                .map(|it| handset(it))
                .collect::<CliResult<_>>()?,
        };
        let progress = ProgressBar::new_spinner().with_message("playing the run");
        progress.enable_steady_tick(Duration::from_millis(100));
        let (replay, _) = self.run.play()?;
        let findings = sweep_handsets(&replay, handsets, progress);
        if let Some(path) = &self.html {
            files::write(path, report::write(&replay, &findings).as_bytes())?;
        }

        let table = Table::new(HEADING, findings.iter().map(Finding::row));
        let text = format_args!("{}\n\n{table}\n\n{}", caption(&replay), report::CAVEAT);
        output.report(findings.iter().map(Finding::json).collect(), text)?;

        let over = findings.iter().filter(|it| it.summary.over_budget > 0);
        let over: Vec<_> = over.map(|it| it.id.as_str()).collect();
        match self.fail_over_budget && !over.is_empty() {
            true => Err(Failure::Refused(format!(
                "over budget on {}",
                over.join(", ")
            ))),
            false => Ok(()),
        }
    }
}

/// `progress` draws only on a terminal, and clears itself when it is dropped.
fn sweep_handsets(
    replay: &Replay,
    handsets: Vec<(String, Profile)>,
    progress: ProgressBar,
) -> Vec<Finding> {
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}% {msg}");
    progress.set_style(style.expect("the template is well formed"));
    progress.set_length(u64::from(replay.frames()) * handsets.len() as u64);
    let find = |(id, profile): (String, Profile)| {
        progress.set_message(id.clone());
        let mut profiler = Profiler::new(profile, replay.setup());
        while profiler.advance(replay) {
            progress.inc(1);
        }
        let summary = profiler.summary();
        Finding {
            id,
            profiler,
            summary,
        }
    };
    handsets.into_iter().map(find).collect()
}

/// What was played, in a line.
pub(super) fn caption(replay: &Replay) -> String {
    let setup = replay.setup();
    let frames = replay.frames();
    let scene = setup.scene();
    let difficulty = setup.difficulty().name();
    let seed = setup.seed as i64;
    format!(
        "{} ({}) on {difficulty}, seed {seed}: {frames} frames",
        scene.name, scene.id
    )
}

impl Finding {
    pub fn fits_heap(&self) -> bool {
        self.summary.memory.kilobytes() <= self.profiler.profile().heap_kb
    }

    /// Under [`HEADING`].
    pub fn row(&self) -> [String; 8] {
        let summary = &self.summary;
        let profile = self.profiler.profile();
        let task = summary.largest_cost(profile);
        let share = milliseconds(profile.costs.share(summary.worst_work, task));
        let mark = if self.fits_heap() { "" } else { " (over)" };
        [
            self.id.clone(),
            format!("{:.1}", milliseconds(summary.peak)),
            format!("{:.1}", milliseconds(summary.p95)),
            summary.over_budget.to_string(),
            summary.worst_frame.to_string(),
            format!("{}, {share:.1} ms", task.label()),
            format!("{}{mark}", summary.memory.kilobytes()),
            profile.heap_kb.to_string(),
        ]
    }

    fn json(&self) -> Value {
        let summary = &self.summary;
        let profile = self.profiler.profile();
        json!({
            "profile": self.id,
            "frames": summary.frames,
            "over_budget": summary.over_budget,
            "peak_ms": milliseconds(summary.peak),
            "p95_ms": milliseconds(summary.p95),
            "peak_bullets": summary.peak_bullets,
            "worst_frame": summary.worst_frame,
            "largest_cost": summary.largest_cost(profile).name(),
            "memory_kb": summary.memory.kilobytes(),
            "heap_kb": profile.heap_kb,
            "basis": profile.basis.name(),
        })
    }
}
