//! `kunlun sweep`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bench::{Finding, Handset, Timeline};
use clap::Args;
use cldc::Frames;
use handset::Midlet;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::arguments::{RunSource, Subject, timeline_of};
use super::baseline::Baseline;
use super::failure::{CliResult, Failure};
use super::findings::{self, CAVEAT};
use super::gate::{self, Gate};
use super::handsets::Levers;
use super::table::Table;
use super::{Output, cores, handsets, output_file, progress, report};
use crate::reports::frame_table;
use crate::reports::standing::{Standing, headline};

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
    #[command(flatten)]
    levers: Levers,
    /// Find the richest port that fits each handset, and give that one's figures
    #[arg(long, conflicts_with_all = ["detail", "paint_every"])]
    fit: bool,
    /// For a cartridge: how many frames to run [default: those of the recording, or 500]
    #[arg(long, value_name = "N", conflicts_with = "scene")]
    frames: Option<Frames>,
    /// Also write a report that stands alone, with graphs and each worst frame
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write every frame's cost on each handset, by owner and by kind of work
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    gate: Gate,
}

impl Sweep {
    pub fn run(self, output: &mut Output) -> CliResult {
        self.spare_inputs()?;
        let handsets = self.handsets()?;
        let baseline = self
            .gate
            .baseline
            .as_deref()
            .map(Baseline::open)
            .transpose()?;
        let spinner = ProgressBar::new_spinner().with_message("playing the run");
        spinner.enable_steady_tick(Duration::from_millis(100));
        let subject = self.run.open()?;
        drop(spinner);
        let costing = || progress::bar("costing the frames", 0);
        let (text, mut rows) = match subject {
            Subject::Cartridge(cartridge) => {
                self.levers.check_for_cartridge()?;
                let timeline = cartridge.run(self.frames)?;
                let found = self.find(&timeline, handsets, &costing());
                self.describe(&cartridge.caption(timeline.length()), &timeline, &found)?
            }
            Subject::Kunlun(played) => {
                Failure::refuse_ignored(
                    "any run but a cartridge's",
                    &[("--frames", self.frames.is_some())],
                )?;
                let (replay, end) = *played;
                let caption = findings::caption(&replay, end.omissions());
                let mut timeline = timeline_of(replay);
                let found = {
                    let bar = costing();
                    cores::spread(&timeline, handsets, |run, own| self.find(run, own, &bar))
                };
                let (text, mut rows) = self.describe(&caption, &timeline, &found)?;
                for (row, finding) in rows.iter_mut().zip(&found) {
                    findings::add_run(row, finding, &mut timeline, &end);
                }
                (text, rows)
            }
        };
        self.gate.judge(&mut rows, baseline.as_ref())?;
        let verdict = gate::verdict(&rows);
        output.report(rows.into(), text)?;
        verdict
    }

    fn spare_inputs(&self) -> CliResult {
        if self.html.is_some() && self.html == self.csv {
            return Err(Failure::WrongCall(
                "--html and --csv name the same file".into(),
            ));
        }
        [&self.html, &self.csv]
            .into_iter()
            .flatten()
            .try_for_each(|path| {
                let profiles = self.profile.iter().map(Path::new);
                output_file::spare(
                    path,
                    self.run
                        .inputs()
                        .chain(profiles)
                        .chain(self.gate.baseline.as_deref()),
                )
            })
    }

    fn handsets(&self) -> CliResult<Vec<Handset>> {
        let handsets = match self.profile.is_empty() {
            true => handsets::listed(self.all),
            false => {
                let named = self.profile.iter().map(|it| handsets::one_or_folder(it));
                named.collect::<CliResult<Vec<_>>>()?.concat()
            }
        };
        Ok(handsets
            .into_iter()
            .map(|it| self.levers.apply(it))
            .collect())
    }

    /// Writes the files that were asked for, and returns the findings as text and as JSON.
    fn describe<M: Midlet>(
        &self,
        caption: &str,
        timeline: &Timeline<M>,
        found: &[Finding],
    ) -> CliResult<(String, Vec<Value>)> {
        let headline = headline(&Vec::from_iter(found.iter().map(Standing::from)), self.fit);
        if let Some(path) = &self.html {
            let page = report::write(caption, timeline, found, self.fit);
            output_file::write(path, page.as_bytes())?;
        }
        if let Some(path) = &self.csv {
            write_frames(path, timeline, found)?;
        }
        let table = Table::new(
            findings::heading(self.fit),
            found.iter().map(|it| findings::row::<M>(it, self.fit)),
        );
        let failures: String = found
            .iter()
            .filter_map(findings::failure)
            .map(|it| it + "\n")
            .collect();
        let gap = if failures.is_empty() { "" } else { "\n" };
        let text = format!("{caption}\n{headline}\n\n{table}\n\n{failures}{gap}{CAVEAT}");
        Ok((text, found.iter().map(|it| self.json::<M>(it)).collect()))
    }

    /// It adds its own frames to `bar`, which others may share.
    fn find(
        &self,
        timeline: &Timeline<impl Midlet>,
        handsets: Vec<Handset>,
        bar: &ProgressBar,
    ) -> Vec<Finding> {
        let add_frames_on =
            |handsets: usize| bar.inc_length(u64::from(timeline.length()) * handsets as u64);
        if !self.fit {
            add_frames_on(handsets.len());
            return bench::sweep(timeline, handsets, |count| bar.inc(count as u64));
        }
        let mut last_port = None;
        bench::fit(timeline, &handsets, |port, handsets, count| {
            if last_port.replace(port) != Some(port) {
                bar.set_message(format!("trying {port}"));
                add_frames_on(handsets);
            }
            bar.inc(count as u64);
        })
    }

    fn json<M: Midlet>(&self, finding: &Finding) -> Value {
        let mut row = findings::json::<M>(finding);
        row["turned"] = json!(self.levers.turned);
        if self.fit {
            let port = json!({ "detail": row["detail"], "paint_every": row["paint_every"] });
            row["fit"] = json!(finding.fits().then_some(port));
        }
        row
    }
}

fn write_frames(path: &Path, timeline: &Timeline<impl Midlet>, found: &[Finding]) -> CliResult {
    let handsets: Vec<_> = found
        .iter()
        .map(|it| (it.id.clone(), it.profile.clone()))
        .collect();
    let bar = progress::bar(
        "writing each frame",
        found.iter().map(|it| u64::from(it.summary.frames)).sum(),
    );
    let table = frame_table::write(timeline, &handsets, || bar.inc(1));
    output_file::write(path, &table.map_err(|it| Failure::of(path, it))?)
}
