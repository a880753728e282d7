//! `kunlun sweep`.

use std::path::PathBuf;
use std::time::Duration;

use bench::{Finding, Timeline};
use clap::Args;
use handset::{Midlet, Profile};
use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::{RunSource, handset, timeline_of};
use super::failure::{CliResult, Failure};
use super::findings::{CAVEAT, HEADING, caption, json, row};
use super::table::Table;
use super::{Output, files, report};
use crate::built_in::built_in_profiles;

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
        let caption = caption(&replay);
        let mut timeline = timeline_of(replay);
        let findings = sweep_with_progress(&timeline, handsets, progress);
        if let Some(path) = &self.html {
            let report = report::write(&caption, &mut timeline, &findings);
            files::write(path, report.as_bytes())?;
        }

        let table = Table::new(HEADING, findings.iter().map(row));
        let text = format_args!("{caption}\n\n{table}\n\n{CAVEAT}");
        output.report(findings.iter().map(json).collect(), text)?;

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
fn sweep_with_progress(
    timeline: &Timeline<impl Midlet>,
    handsets: Vec<(String, Profile)>,
    progress: ProgressBar,
) -> Vec<Finding> {
    let style = ProgressStyle::with_template("{bar:40} {percent:>3}% {msg}");
    progress.set_style(style.expect("the template is well formed"));
    progress.set_length(u64::from(timeline.length()) * handsets.len() as u64);
    bench::sweep(timeline, handsets, |id| {
        if progress.message() != id {
            progress.set_message(id.to_owned());
        }
        progress.inc(1);
    })
}
