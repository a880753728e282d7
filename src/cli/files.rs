//! The files that a call names.

use std::fs;
use std::path::Path;

use barrage::{Overrun, Pattern};
use formats::{CampaignError, Error, KeyRecording};
use game::{Campaign, Difficulty, Replay, World};
use handset::Profile;

use super::failure::{CliResult, Failure};

/// A file, read.
pub(super) struct InputFile<'a> {
    pub path: &'a Path,
    pub bytes: Vec<u8>,
}

impl<'a> InputFile<'a> {
    pub fn open(path: &'a Path) -> CliResult<Self> {
        let bytes = formats::read_bytes(path).map_err(|error| Failure::of(path, error))?;
        Ok(Self { path, bytes })
    }

    pub fn text(&self) -> String {
        formats::decode(&self.bytes)
    }

    pub fn profile(&self) -> CliResult<Profile> {
        formats::read_profile(&self.text()).map_err(|error| Failure::within(self.path, error))
    }

    pub fn key_recording(&self) -> CliResult<KeyRecording> {
        formats::read_key_recording(&self.text()).map_err(|it| Failure::within(self.path, it))
    }

    pub fn pattern(&self, difficulty: Difficulty) -> CliResult<Pattern> {
        let pattern = formats::read_any_pattern(&self.text(), difficulty);
        pattern.map_err(|error| Failure::within(self.path, error))
    }

    /// The refusal of a pattern that overran in a trace.
    pub fn overrun(&self, overrun: Overrun) -> Failure {
        match overrun.offset {
            Some(offset) => {
                let error = Error::at(&self.text(), offset as usize, overrun.to_string());
                Failure::within(self.path, error)
            }
            None => Failure::of(self.path, overrun),
        }
    }

    /// The replay, known to play as it was recorded, and the world at its end.
    pub fn verified_replay(&self) -> CliResult<(Replay, World)> {
        let replay = formats::read_replay(&self.bytes).map_err(|it| Failure::of(self.path, it))?;
        let end = replay.verify().map_err(|it| Failure::of(self.path, it))?;
        Ok((replay, end))
    }
}

pub(super) fn campaign(folder: &Path, difficulty: Difficulty) -> CliResult<Campaign> {
    let files = formats::read_folder(folder).map_err(|(path, error)| Failure::of(&path, error))?;
    formats::read_campaign(files, difficulty).map_err(|error| match error {
        CampaignError::InFile { file, error } => Failure::within(&folder.join(file), error),
        _ => Failure::Refused(folder.join(error.to_string()).display().to_string()),
    })
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> CliResult {
    fs::write(path, bytes).map_err(|error| Failure::of(path, error))
}
