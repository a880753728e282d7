//! An author's stages, from a folder, a pack or the Lab.

use cldc::Named;
use game::campaign::{CampaignFile, RULES};
use game::world::RULES_VERSION;
use game::{Campaign, Difficulty};

use super::layout::{about, arrange, file_name};
use super::{CampaignError, MAX_FILES, WaveStart, read_campaign, read_with_notes};
use crate::error::Findings;

/// A file's path within its folder, as it is spelled there, and its text.
pub type NamedText = (String, String);

/// Stages that have been read at some difficulties.
pub struct Stages {
    pub findings: Findings<CampaignError>,
    /// At the last of those difficulties: by stage, and then by act.
    pub waves: Vec<Vec<Vec<WaveStart>>>,
    sources: Vec<CampaignFile>,
}

impl Stages {
    /// Finds all that is wrong at any difficulty.
    pub fn check(listing: &[NamedText]) -> Self {
        Self::check_at(listing, Difficulty::ALL)
    }

    pub fn check_at(listing: &[NamedText], difficulties: &[Difficulty]) -> Self {
        // One too many is enough for them to be refused.
        let (sources, findings) = arrange(&listing[..listing.len().min(MAX_FILES + 1)]);
        let mut stages = Self {
            findings,
            waves: Vec::new(),
            sources,
        };
        for &difficulty in difficulties {
            stages.read(difficulty);
        }
        stages
            .findings
            .faults
            .sort_by_cached_key(|fault| match fault {
                CampaignError::InFile { file, error } => {
                    Some((file.clone(), error.line(), error.column()))
                }
                _ => None,
            });
        stages
    }

    /// The error is the first fault.
    pub fn campaign(&self, difficulty: Difficulty) -> Result<Campaign, CampaignError> {
        match self.findings.faults.first() {
            Some(fault) => Err(fault.clone()),
            None => read_campaign(self.sources.clone(), difficulty),
        }
    }

    /// The files as a campaign has them, with the game's own rules if there were no others.
    pub fn sources(&self) -> &[CampaignFile] {
        &self.sources
    }

    fn read(&mut self, difficulty: Difficulty) {
        let (mut campaign, mut notes) = read_with_notes(&self.sources, difficulty, RULES_VERSION);
        // With rules that are not TOML, the stages' own faults are still worth finding.
        if campaign.is_none()
            && notes
                .findings
                .faults
                .iter()
                .any(|it| it.file() == Some("rules.toml"))
        {
            self.findings.merge(notes.findings);
            let mut sources = self.sources.clone();
            sources
                .iter_mut()
                .filter(|it| it.0 == "rules")
                .for_each(|it| it.1 = RULES.into());
            (campaign, notes) = read_with_notes(&sources, difficulty, RULES_VERSION);
        }
        if let Some(campaign) =
            campaign.filter(|_| notes.findings.faults.is_empty() && self.findings.faults.is_empty())
        {
            notes.findings.faults.extend(self.clashing_id(&campaign));
            notes.findings.warnings.extend(self.unused(&notes.used));
        }
        self.findings.merge(notes.findings);
        self.waves = notes.waves;
    }

    /// Such as the stage `a-b`, and the attack `b` of the stage `a`.
    fn clashing_id(&self, campaign: &Campaign) -> Option<CampaignError> {
        let folders = self
            .sources
            .iter()
            .filter_map(|it| it.0.strip_suffix("/stage"));
        folders.zip(&campaign.stages).find_map(|(folder, stage)| {
            let scenes = campaign
                .scenes()
                .filter(|it| it.id.eq_ignore_ascii_case(&stage.id));
            let cause = format!("an attack of another stage has the same id, `{}`", stage.id);
            (scenes.count() > 1).then(|| about(folder, cause))
        })
    }

    fn unused(&self, used: &[usize]) -> Vec<CampaignError> {
        let files = self.sources.iter().enumerate();
        let unused = files.filter(|(place, _)| !used.contains(place));
        let warning = |(_, (path, _)): (usize, &CampaignFile)| {
            let cause = match path.ends_with(".xml") {
                true => "no attack names this file in its `bulletml`, so it is not played",
                false => "no boss names this file in its `attacks`, so it is not played",
            };
            about(&file_name(path), cause)
        };
        unused.map(warning).collect()
    }
}
