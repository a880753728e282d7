//! A campaign's folder: `rules`, and for each stage a folder with `stage`, `enemies` and a file
//! for each attack, beside any BulletML that they run. `docs/stages.md` describes them.

mod enemies;
mod error;
mod route;
mod rules;
mod stage;

use std::cell::Cell;

use barrage::{Catalog, ScriptId};
use game::campaign::CampaignFile;
use game::{Campaign, Difficulty};

pub use error::CampaignError;
pub(super) use stage::attack as read_attack;

use super::reader::{Result, Table, read_file_choosing};

const MAX_FILES: usize = 1024;
/// Half of what a replay can hold.
pub(crate) const MAX_CAMPAIGN_BYTES: usize = 2 << 20;

/// The files that have been counted toward the limits, and their bytes.
#[derive(Default)]
struct SizeLimit(Cell<(usize, usize)>);

impl SizeLimit {
    fn add(&self, (path, text): &CampaignFile) -> CampaignResult<()> {
        self.0
            .update(|(files, bytes)| (files + 1, bytes + path.len() + text.len()));
        match self.0.get() {
            (..=MAX_FILES, ..=MAX_CAMPAIGN_BYTES) => Ok(()),
            _ => Err(CampaignError::OverLimit {
                file: path.to_string(),
            }),
        }
    }
}

/// A campaign's files, at one difficulty.
#[derive(Clone, Copy)]
struct Folder<'a> {
    files: &'a [CampaignFile],
    scripts: &'a [(&'a str, ScriptId)],
    difficulty: Difficulty,
    /// An attack's file is read, and counts, each time that a boss names it.
    read: &'a SizeLimit,
}

type CampaignResult<T> = std::result::Result<T, CampaignError>;

impl Folder<'_> {
    fn read<T>(self, path: &str, read: impl FnOnce(&Table) -> Result<T>) -> CampaignResult<T> {
        let found = self
            .files
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(path));
        let file = || format!("{path}.toml");
        let found = found.ok_or_else(|| CampaignError::Missing { file: file() })?;
        self.read.add(found)?;
        let read = read_file_choosing(&found.1, self.difficulty as usize, read);
        read.map_err(|error| CampaignError::InFile {
            file: file(),
            error,
        })
    }

    /// `path` may leave out its `.xml`.
    fn script(self, path: &str) -> Option<ScriptId> {
        let path = path.strip_suffix(".xml").unwrap_or(path);
        let script = self
            .scripts
            .iter()
            .find(|&&(known, _)| known.eq_ignore_ascii_case(path));
        script.map(|&(_, id)| id)
    }
}

#[cfg(feature = "workshop")]
fn read_script(path: &str, text: &str, catalog: &mut Catalog) -> CampaignResult<ScriptId> {
    match super::bulletml::read_script(text) {
        Ok(script) => Ok(catalog.add_script(script)),
        Err(error) => Err(CampaignError::InFile {
            file: format!("{path}.xml"),
            error,
        }),
    }
}

#[cfg(not(feature = "workshop"))]
fn read_script(_: &str, _: &str, _: &mut Catalog) -> CampaignResult<ScriptId> {
    Err(CampaignError::NeedsWorkshop)
}

/// Stages are played in the order that they are given.
pub fn read_campaign(
    sources: Vec<CampaignFile>,
    difficulty: Difficulty,
) -> CampaignResult<Campaign> {
    let files = &sources[..];
    let limit = SizeLimit::default();
    files.iter().try_for_each(|file| limit.add(file))?;
    let mut catalog = Catalog::default();
    let mut scripts = Vec::new();
    for (path, text) in files {
        if let Some(path) = path.strip_suffix(".xml") {
            scripts.push((path, read_script(path, text, &mut catalog)?));
        }
    }
    let folder = Folder {
        files,
        scripts: &scripts,
        difficulty,
        read: &SizeLimit::default(),
    };
    let mut campaign = Campaign {
        difficulty,
        rules: folder.read("rules", |file| rules::read(file, &mut catalog))?,
        catalog,
        enemy_kinds: Vec::new(),
        stages: Vec::new(),
        sources: Vec::new(),
    };
    for name in files
        .iter()
        .filter_map(|(path, _)| path.strip_suffix("/stage"))
    {
        let stage = stage::read(folder, name, &mut campaign)?;
        campaign.stages.push(stage);
    }
    campaign.catalog.shrink_to_fit();
    match campaign.stages.len() {
        1..=99 => Ok(Campaign {
            sources,
            ..campaign
        }),
        _ => Err(CampaignError::StageCount),
    }
}
