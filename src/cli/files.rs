//! The files that a call names.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::failure::{CliResult, Failure};
use crate::barrage::{Overrun, Pattern};
use crate::formats::{self, Error, MAX_CAMPAIGN_BYTES, MAX_REPLAY_BYTES};
use crate::game::{Campaign, Difficulty, Replay, World};
use crate::handset::Profile;

/// A file, read.
pub(super) struct InputFile<'a> {
    pub path: &'a Path,
    pub bytes: Vec<u8>,
}

impl<'a> InputFile<'a> {
    /// Reads one byte more than any format allows, so that a huge file is refused at once.
    pub fn open(path: &'a Path) -> CliResult<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(MAX_REPLAY_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(|error| Failure::of(path, error))?;
        Ok(Self { path, bytes })
    }

    pub fn text(&self) -> String {
        encoding_rs::UTF_8.decode(&self.bytes).0.into_owned()
    }

    pub fn profile(&self) -> CliResult<Profile> {
        formats::read_profile(&self.text()).map_err(|error| Failure::within(self.path, error))
    }

    pub fn pattern(&self, difficulty: Difficulty) -> CliResult<Pattern> {
        let pattern = formats::read_any_pattern(&self.text(), difficulty);
        pattern.map_err(|error| Failure::within(self.path, error))
    }

    /// The refusal of a pattern that overran in a trace.
    pub fn overrun(&self, overrun: Overrun) -> Failure {
        match Error::of_overrun(overrun, &self.text()) {
            Some(error) => Failure::within(self.path, error),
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
    let mut sources = Vec::new();
    let mut bytes = 0;
    let walk = WalkDir::new(folder).max_depth(2).follow_links(true);
    let is_wanted = |it: &DirEntry| it.depth() == 0 || !is_hidden(it.path());
    for entry in walk.sort_by_key(place).into_iter().filter_entry(is_wanted) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) if error.depth() > 0 && error.path().is_some_and(is_hidden) => continue,
            Err(error) => return Err(Failure::of(folder, error)),
        };
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let kept = match extension.to_str() {
            Some("toml") => "",
            Some("xml") => ".xml",
            _ => continue,
        };
        let stem = path
            .strip_prefix(folder)
            .unwrap_or(&path)
            .with_extension("");
        let name = stem
            .to_string_lossy()
            .replace('\\', "/")
            .to_ascii_lowercase()
            + kept;
        let text = InputFile::open(&path)?.text();
        bytes += text.len();
        sources.push((name.into(), text.into()));
        // That is enough for it to be refused.
        if bytes > MAX_CAMPAIGN_BYTES {
            break;
        }
    }
    let campaign = formats::read_campaign(sources, difficulty);
    campaign.map_err(|fault| Failure::Refused(folder.join(fault).display().to_string()))
}

/// By number first, so that `10-summit` comes after `2-river`.
fn place(entry: &DirEntry) -> (Option<u32>, String) {
    let name = entry.file_name().to_string_lossy();
    let number = name.split_once('-').and_then(|(it, _)| it.parse().ok());
    (number, name.into())
}

/// Editors and archivers leave hidden files of their own, and links that lead nowhere.
fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> CliResult {
    fs::write(path, bytes).map_err(|error| Failure::of(path, error))
}
