//! `kunlun sweep`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bench::{Finding, Timeline};
use clap::Args;
use cldc::Frames;
use handset::{Midlet, Profile};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use super::arguments::{RunSource, Subject, timeline_of};
use super::baseline::Baseline;
use super::failure::{CliResult, Failure};
use super::findings::{CAVEAT, HEADING, caption, failure, headline, json, json_of_run, row};
use super::table::Table;
use super::{Output, handsets, output_file, report};

#[derive(Args)]
pub(super) struct Sweep {
    #[command(flatten)]
    run: RunSource,
    /// A handset from `kunlun profiles --all`, a profile's file or a folder of them; may be repeated [default: the built-in ten]
    #[arg(long, value_name = "ID")]
    profile: Vec<String>,
    /// Every phone of the catalogue
    #[arg(long, conflicts_with = "profile")]
    all: bool,
    /// For a cartridge: how many frames to run [default: those of the recording, or 500]
    #[arg(long, value_name = "N", conflicts_with = "scene")]
    frames: Option<Frames>,
    /// Also write a report that stands alone, with graphs and each worst frame
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Exit with 1 if any frame on any handset is over 40 ms, or a handset stops the cartridge
    #[arg(long)]
    fail_over_budget: bool,
    /// Exit with 1 if the run needs more memory than any handset has
    #[arg(long)]
    fail_over_heap: bool,
    /// Exit with 1 if a time, the instructions or the memory has grown since this earlier `sweep --json`
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// How much each may grow
    #[arg(
        long,
        value_name = "PERCENT",
        default_value_t = 0.0,
        requires = "baseline"
    )]
    #[arg(value_parser = percent)]
    tolerance: f64,
}

impl Sweep {
    pub fn run(self, output: &mut Output) -> CliResult {
        if let Some(path) = &self.html {
            let profiles = self.profile.iter().map(Path::new);
            output_file::spare(
                path,
                self.run
                    .inputs()
                    .chain(profiles)
                    .chain(self.baseline.as_deref()),
            )?;
        }
        let handsets = match self.profile.is_empty() {
            true => handsets::listed(self.all),
            false => {
                let named = self.profile.iter().map(|it| handsets::one_or_folder(it));
                named.collect::<CliResult<Vec<_>>>()?.concat()
            }
        };
        let baseline = self.baseline.as_deref().map(Baseline::open).transpose()?;
        let progress = ProgressBar::new_spinner().with_message("playing the run");
        progress.enable_steady_tick(Duration::from_millis(100));
        let (findings, rows): (_, Vec<_>) = match self.run.open()? {
            Subject::Cartridge(cartridge) => {
                let timeline = cartridge.run(self.frames)?;
                let caption = cartridge.caption(timeline.length());
                let findings = sweep_with_progress(&timeline, handsets, progress);
                let rows: Vec<_> = findings.iter().map(json).collect();
                self.report(&caption, &timeline, &findings, &rows, output)?;
                (findings, rows)
            }
            Subject::Kunlun(_) if self.frames.is_some() => {
                return Err(Failure::WrongCall("--frames is for a cartridge".into()));
            }
            Subject::Kunlun(played) => {
                let omissions = played.1.omissions();
                let caption = caption(&played.0, omissions);
                let mut timeline = timeline_of(played.0);
                let findings = sweep_with_progress(&timeline, handsets, progress);
                let rows: Vec<_> = findings
                    .iter()
                    .map(|it| json_of_run(it, &mut timeline, omissions))
                    .collect();
                self.report(&caption, &timeline, &findings, &rows, output)?;
                (findings, rows)
            }
        };
        let regressions = baseline.map(|it| it.regressions(&rows, self.tolerance));
        self.judge(&findings, regressions.transpose()?.unwrap_or_default())
    }

    fn report(
        &self,
        caption: &str,
        timeline: &Timeline<impl Midlet>,
        findings: &[Finding],
        rows: &[Value],
        output: &mut Output,
    ) -> CliResult {
        if let Some(path) = &self.html {
            output_file::write(path, report::write(caption, timeline, findings).as_bytes())?;
        }
        let table = Table::new(HEADING, findings.iter().map(row));
        let mut parts = vec![
            format!("{caption}\n{}", headline(findings)),
            table.to_string(),
        ];
        let failures: Vec<_> = findings.iter().filter_map(failure).collect();
        parts.extend((!failures.is_empty()).then(|| failures.join("\n")));
        let text = parts.join("\n\n") + "\n\n" + CAVEAT;
        output.report(rows.into(), text)
    }

    /// Fails with a line for each gate that was asked for and is not met.
    fn judge(&self, findings: &[Finding], regressions: Vec<String>) -> CliResult {
        let failed = |is_asked: bool, words: &str, passes: fn(&Finding) -> bool| {
            let ids: Vec<_> = findings
                .iter()
                .filter(|it| !passes(it))
                .map(|it| &*it.id)
                .collect();
            (is_asked && !ids.is_empty()).then(|| format!("{words} on {}", ids.join(", ")))
        };
        let gates = [
            failed(self.fail_over_budget, "over budget", Finding::keeps_up),
            failed(self.fail_over_heap, "over the heap", Finding::fits_heap),
        ];
        let failed: Vec<_> = gates.into_iter().flatten().chain(regressions).collect();
        match failed.is_empty() {
            true => Ok(()),
            false => Err(Failure::Refused(failed.join("\n"))),
        }
    }
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    number
        .filter(|it| (0.0..=1000.0).contains(it))
        .ok_or("give a number from 0 to 1000")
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
    progress.set_message("costing the frames");
    bench::sweep(timeline, handsets, |count| progress.inc(count as u64))
}
