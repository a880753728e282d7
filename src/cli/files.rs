//! The files that a call reads.

use std::path::Path;

use barrage::{Overrun, Pattern};
use formats::{Error, FileKind, KeyRecording};
use game::{Difficulty, Replay, World};
use handset::Profile;

use super::failure::{CliResult, Failure, Problem, warn};
use super::progress;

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

    pub fn kind(&self) -> FileKind {
        FileKind::of(&self.bytes, &self.text())
    }

    /// Refuses a file of another kind, and says what opens that.
    pub fn expect(&self, wanted: FileKind) -> CliResult {
        match self.kind() {
            kind if kind == wanted || kind == FileKind::Unclear => Ok(()),
            kind => Err(Failure::of(self.path, kind.elsewhere())),
        }
    }

    pub fn profile(&self) -> CliResult<Profile> {
        self.expect(FileKind::Profile)?;
        formats::read_profile(&self.text()).map_err(|error| Failure::within(self.path, error))
    }

    pub fn key_recording(&self) -> CliResult<KeyRecording> {
        self.expect(FileKind::Recording)?;
        formats::read_key_recording(&self.text()).map_err(|it| Failure::within(self.path, it))
    }

    pub fn pattern(&self, difficulty: Difficulty) -> CliResult<Pattern> {
        self.expect(FileKind::Pattern)?;
        let pattern = formats::read_any_pattern(&self.text(), difficulty);
        pattern.map_err(|error| Failure::within(self.path, error))
    }

    /// Tells standard error of whatever is odd in a pattern that can be run.
    pub fn warn_of_pattern(&self) {
        for warning in formats::check_pattern(&self.text()).warnings {
            warn(Problem::within(self.path, &warning));
        }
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
        self.expect(FileKind::Replay)?;
        let replay = formats::read_replay(&self.bytes).map_err(|it| Failure::of(self.path, it))?;
        let bar = progress::bar("checking the replay", replay.frames().into());
        let end = replay.verify_with(|_| bar.inc(1));
        let end = end.map_err(|it| Failure::of(self.path, it))?;
        Ok((replay, end))
    }
}
