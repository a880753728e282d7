//! `kunlun check`.

use std::path::{Path, PathBuf};

use barrage::{Number, Trace};
use clap::Args;
use cldc::Named;
use formats::{FileKind, Findings, Stages, check_pattern, is_bulletml, read_save};
use game::Difficulty;
use serde_json::json;

use super::cartridges::CartridgeFile;
use super::failure::{CliResult, Failure, Problem, warn};
use super::files::InputFile;
use super::stage_files::StageFiles;
use super::trace::DEFAULT_TARGET;
use super::{Output, findings};
use crate::built_in::built_in_profiles;

/// A pattern is run for this long, to see whether it overruns.
const TRIAL_STEPS: u32 = 1500;

#[derive(Args)]
pub(super) struct Check {
    /// Files, each told apart by what is in it, or folders of stages
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// For a cartridge: the keys to try it with, as the Bench records them
    #[arg(long, value_name = "FILE")]
    recording: Option<PathBuf>,
}

impl Check {
    /// Goes on past a bad file, so that one call names them all.
    pub fn run(self, output: &mut Output) -> CliResult {
        let is_cartridge =
            |path: &PathBuf| InputFile::open(path).is_ok_and(|it| it.kind() == FileKind::Cartridge);
        let is_unused = self.recording.is_some() && !self.files.iter().any(is_cartridge);
        Failure::refuse_ignored("any file but a cartridge", &[("--recording", is_unused)])?;
        let mut json = Vec::new();
        let mut passed = Vec::new();
        let mut refused = Vec::new();
        for path in &self.files {
            let file = path.display().to_string();
            let mut findings = Findings::default();
            let verdict = check(path, self.recording.as_deref(), &mut findings);
            let kind = verdict.map_err(|it| findings.faults.extend(it.problems()));
            let Findings { faults, warnings } = findings;
            warnings.iter().for_each(warn);
            let error = (!faults.is_empty()).then(|| lines(&faults).join("\n"));
            json.push(json!({
                "file": file,
                "ok": error.is_none(),
                "error": error,
                "faults": lines(&faults),
                "errors": faults,
                "warnings": lines(&warnings),
            }));
            match kind {
                Ok(kind) if faults.is_empty() => passed.push(format!("{file}: a valid {kind}")),
                _ => refused.extend(faults),
            }
        }
        if output.is_json || !passed.is_empty() {
            output.report(json.into(), passed.join("\n"))?;
        }
        Failure::if_any(refused)
    }
}

fn lines(problems: &[Problem]) -> Vec<String> {
    problems.iter().map(Problem::to_string).collect()
}

/// Says what kind of file it is. A kind that can have several faults adds them to `findings`.
fn check(
    path: &Path,
    recording: Option<&Path>,
    findings: &mut Findings<Problem>,
) -> CliResult<&'static str> {
    if path.is_dir() {
        return check_stages(path, findings).map(|()| "folder of stages");
    }
    let source = InputFile::open(path)?;
    if source.bytes.trim_ascii().is_empty() {
        return Err(Failure::of(path, "the file is empty"));
    }
    match source.kind() {
        FileKind::Replay => source.verified_replay().map(|_| "replay"),
        FileKind::Pack => check_stages(path, findings).map(|()| "pack of stages"),
        FileKind::Cartridge => check_cartridge(&source, recording).map(|()| "cartridge"),
        FileKind::Recording => source.key_recording().map(|_| "recording"),
        FileKind::Profile | FileKind::Unclear => source.profile().map(|_| "profile"),
        FileKind::Save => read_save(&source.text())
            .map(|_| "save")
            .map_err(|it| Failure::within(path, it)),
        FileKind::Pattern => {
            let text = source.text();
            *findings = check_pattern(&text).map(|it| Problem::within(path, &it));
            if findings.faults.is_empty() {
                try_pattern(&source)?;
            }
            Ok(if is_bulletml(&text) {
                "BulletML pattern"
            } else {
                "pattern"
            })
        }
        kind @ (FileKind::PartOfStage | FileKind::Foreign) => {
            Err(Failure::of(path, kind.elsewhere()))
        }
    }
}

fn check_stages(path: &Path, findings: &mut Findings<Problem>) -> CliResult {
    let files = StageFiles::open(path)?;
    let stages = Stages::check(&files.listing);
    for (name, text) in stages.sources().iter().filter(|it| it.0.ends_with(".xml")) {
        let is_readable = stages
            .findings
            .faults
            .iter()
            .all(|it| it.file() != Some(name));
        let path = &files.path_of(name);
        let bytes = text.as_bytes().into();
        let trial = is_readable.then(|| try_pattern(&InputFile { path, bytes }));
        findings.faults.extend(
            trial
                .and_then(Result::err)
                .into_iter()
                .flat_map(Failure::problems),
        );
    }
    findings.merge(stages.findings.map(|it| files.describe(&it)));
    Ok(())
}

fn try_pattern(source: &InputFile) -> CliResult {
    if is_bulletml(&source.text()) {
        let pattern = source.pattern(Difficulty::Normal)?;
        for rank in [Number::ONE, Number::HALF, Number::ZERO] {
            try_out(
                Trace::with_variables(pattern.clone(), DEFAULT_TARGET, rank, None),
                source,
            )?;
        }
        return Ok(());
    }
    for &difficulty in Difficulty::ALL {
        try_out(
            Trace::new(source.pattern(difficulty)?, DEFAULT_TARGET),
            source,
        )?;
    }
    Ok(())
}

/// It must run for a while on every built-in handset, however slowly.
fn check_cartridge<'a>(file: &InputFile<'a>, recording: Option<&'a Path>) -> CliResult {
    let handsets = built_in_profiles().map(|(id, profile)| (id.into(), profile));
    let run = CartridgeFile::read(file, 1, recording)?.run(None)?;
    let findings = bench::sweep(&run, handsets, |_| {});
    let failures = findings.iter().filter_map(findings::failure);
    Failure::if_any(failures.map(|it| Problem::of(file.path, it)))
}

fn try_out(mut trace: Trace, source: &InputFile) -> CliResult {
    let trial = (0..TRIAL_STEPS).try_for_each(|_| trace.step());
    trial.map_err(|overrun| source.overrun(overrun))
}
