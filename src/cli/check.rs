//! `kunlun check`.

use std::path::{Path, PathBuf};

use barrage::{Number, Trace};
use cartridge::is_cartridge;
use clap::Args;
use cldc::Named;
use formats::{FileKind, is_bulletml, is_key_recording, is_replay, kind_of_text};
use game::Difficulty;
use serde_json::json;

use super::cartridges::CartridgeFile;
use super::failure::{CliResult, Failure};
use super::files::InputFile;
use super::trace::DEFAULT_TARGET;
use super::{Output, findings};
use crate::built_in::built_in_profiles;

/// A pattern is run for this long, to see whether it overruns.
const TRIAL_STEPS: u32 = 1500;

#[derive(Args)]
pub(super) struct Check {
    /// Each is told apart by what is in it
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// For a cartridge: the keys to try it with, as the Bench records them
    #[arg(long, value_name = "FILE")]
    recording: Option<PathBuf>,
}

impl Check {
    /// Goes on past a bad file, so that one call names them all.
    pub fn run(self, output: &mut Output) -> CliResult {
        let mut json = Vec::new();
        let mut passed = Vec::new();
        let mut refused = Vec::new();
        for path in &self.files {
            let file = path.display().to_string();
            let verdict = check(path, self.recording.as_deref());
            let error = verdict.as_ref().err().map(Failure::message);
            json.push(json!({ "file": file, "ok": verdict.is_ok(), "error": error }));
            passed.extend(
                verdict
                    .as_ref()
                    .map(|kind| format!("{file}: a valid {kind}")),
            );
            refused.extend(error.map(String::from));
        }
        if output.is_json || !passed.is_empty() {
            output.report(json.into(), passed.join("\n"))?;
        }
        match refused.is_empty() {
            true => Ok(()),
            false => Err(Failure::Refused(refused.join("\n"))),
        }
    }
}

/// Says what kind of file it is.
fn check(path: &Path, recording: Option<&Path>) -> CliResult<&'static str> {
    let source = InputFile::open(path)?;
    if source.bytes.trim_ascii().is_empty() {
        return Err(Failure::of(path, "the file is empty"));
    }
    if is_replay(&source.bytes) {
        return source.verified_replay().map(|_| "replay");
    }
    if is_cartridge(&source.bytes) {
        return check_cartridge(&source, recording).map(|()| "cartridge");
    }
    if is_key_recording(&source.text()) {
        return source.key_recording().map(|_| "recording");
    }
    match kind_of_text(&source.text()) {
        FileKind::Profile => return source.profile().map(|_| "profile"),
        FileKind::PartOfStage => {
            let cause = "this is part of a campaign; check its folder with `kunlun play --stages`";
            return Err(Failure::of(path, cause));
        }
        FileKind::Pattern => {}
    }
    if is_bulletml(&source.text()) {
        let pattern = source.pattern(Difficulty::Normal)?;
        for rank in [Number::ONE, Number::HALF, Number::ZERO] {
            let trace = Trace::with_variables(pattern.clone(), DEFAULT_TARGET, rank, None);
            try_out(trace, &source)?;
        }
        return Ok("BulletML pattern");
    }
    for &difficulty in Difficulty::ALL {
        try_out(
            Trace::new(source.pattern(difficulty)?, DEFAULT_TARGET),
            &source,
        )?;
    }
    Ok("pattern")
}

/// It must run for a while on every built-in handset, however slowly.
fn check_cartridge<'a>(file: &InputFile<'a>, recording: Option<&'a Path>) -> CliResult {
    let handsets = built_in_profiles().map(|(id, profile)| (id.into(), profile));
    let run = CartridgeFile::read(file, 1, recording)?.run(None)?;
    let findings = bench::sweep(&run, handsets, |_| {});
    let failures = findings.iter().filter_map(findings::failure);
    let lines: Vec<_> = failures
        .map(|it| format!("{}: {it}", file.path.display()))
        .collect();
    match lines.is_empty() {
        true => Ok(()),
        false => Err(Failure::Refused(lines.join("\n"))),
    }
}

fn try_out(mut trace: Trace, source: &InputFile) -> CliResult {
    let trial = (0..TRIAL_STEPS).try_for_each(|_| trace.step());
    trial.map_err(|overrun| source.overrun(overrun))
}
