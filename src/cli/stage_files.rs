//! The stages that a call names: a folder of them, one stage's own folder, or a pack.

use std::path::{Path, PathBuf};

use formats::{CampaignError, FileKind, NamedText, Stages, read_folder, read_pack};
use game::{Campaign, Difficulty};

use super::failure::{CliResult, Failure, Problem, warn};
use super::files::InputFile;

const RULES: &str = "rules.toml";

pub(super) struct StageFiles<'a> {
    pub path: &'a Path,
    pub listing: Vec<NamedText>,
    /// Where each of those is on the disk, or would be if a pack were a folder.
    paths: Vec<PathBuf>,
}

impl<'a> StageFiles<'a> {
    pub fn open(path: &'a Path) -> CliResult<Self> {
        let listing = match path.is_dir() {
            true => read_folder(path).map_err(|(path, error)| Failure::of(&path, error))?,
            false => {
                let file = InputFile::open(path)?;
                file.expect(FileKind::Pack)?;
                read_pack(&file.bytes).map_err(|it| Failure::of(path, it))?
            }
        };
        let paths = listing.iter().map(|(name, _)| path.join(name)).collect();
        let files = Self {
            path,
            listing,
            paths,
        };
        let is_stage = |(name, _): &NamedText| name.to_ascii_lowercase().starts_with("stage.toml");
        let has_inner_stage =
            |(name, _): &NamedText| name.to_ascii_lowercase().ends_with("/stage.toml");
        match files.listing.iter().any(is_stage) && !files.listing.iter().any(has_inner_stage) {
            true => files.into_one_stage(),
            false => Ok(files),
        }
    }

    /// Refuses them for any fault at these difficulties, and warns of the rest.
    pub fn stages(&self, difficulties: &[Difficulty]) -> CliResult<Stages> {
        let stages = Stages::check_at(&self.listing, difficulties);
        stages
            .findings
            .warnings
            .iter()
            .for_each(|it| warn(self.describe(it)));
        Failure::if_any(stages.findings.faults.iter().map(|it| self.describe(it)))?;
        Ok(stages)
    }

    pub fn campaign(&self, difficulty: Difficulty) -> CliResult<Campaign> {
        let campaign = self.stages(&[difficulty])?.campaign(difficulty);
        campaign.map_err(|it| Failure::because(self.describe(&it)))
    }

    pub fn describe(&self, finding: &CampaignError) -> Problem {
        let path = finding
            .file()
            .map_or(self.path.into(), |it| self.path_of(it));
        match finding {
            CampaignError::InFile { error, .. } => Problem::within(&path, error),
            _ => Problem::of(&path, finding.cause()),
        }
    }

    /// Of a file or a folder, as the readers name it.
    pub fn path_of(&self, name: &str) -> PathBuf {
        let mut files = self.listing.iter().zip(&self.paths);
        let found = files.find_map(|((file, _), path)| match file.split_once('/') {
            _ if file.eq_ignore_ascii_case(name) => Some(&**path),
            Some((folder, _)) if folder.eq_ignore_ascii_case(name) => path.parent(),
            _ => None,
        });
        found.map_or_else(|| self.path.join(name), Into::into)
    }

    /// For a folder that has `stage.toml` itself. Its rules are its own, or else those beside it.
    fn into_one_stage(mut self) -> CliResult<Self> {
        let folder = std::fs::canonicalize(self.path).map_err(|it| Failure::of(self.path, it))?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let is_rules = |file: &str| file.eq_ignore_ascii_case(RULES);
        for (file, _) in self.listing.iter_mut().filter(|(it, _)| !is_rules(it)) {
            *file = format!("{name}/{file}");
        }
        let beside = self.path.join("..").join(RULES);
        if !self.listing.iter().any(|(it, _)| is_rules(it)) && beside.is_file() {
            let rules = InputFile::open(&beside)?;
            if rules.kind() == FileKind::PartOfStage {
                self.listing.push((RULES.into(), rules.text()));
                self.paths.push(beside);
            }
        }
        Ok(self)
    }
}
