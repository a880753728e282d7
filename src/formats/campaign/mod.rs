//! A campaign's folder: `rules`, and for each stage a folder with `stage`, `enemies` and a file
//! for each attack, beside any BulletML that they run. `docs/stages.md` describes them.

mod enemies;
mod route;
mod rules;
mod stage;

pub(super) use stage::attack as read_attack;

use std::cell::Cell;

use super::reader::{Result, Table, read_file};
use crate::barrage::{Catalog, ScriptId};
use crate::game::campaign::CampaignFile;
use crate::game::{Campaign, Difficulty};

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
            _ => Err(format!(
                "{path:.120} takes the campaign past its limit of {MAX_FILES} files or 2 MB"
            )),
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

/// Why a build without the XML reader refuses a campaign that is not at fault.
pub(super) const NEEDS_WORKSHOP: &str = "it has BulletML in it, which the Bench page opens";

/// A message that starts with the file at fault.
type CampaignResult<T> = std::result::Result<T, String>;

impl Folder<'_> {
    fn read<T>(self, path: &str, read: impl FnOnce(&Table) -> Result<T>) -> CampaignResult<T> {
        let file = self
            .files
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(path));
        let file = file.ok_or_else(|| format!("{path}.toml is missing"))?;
        self.read.add(file)?;
        read_file(&file.1, self.difficulty, read).map_err(|error| format!("{path}.toml:{error}"))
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
        Err(error) => Err(format!("{path}.xml:{error}")),
    }
}

#[cfg(not(feature = "workshop"))]
fn read_script(_: &str, _: &str, _: &mut Catalog) -> CampaignResult<ScriptId> {
    Err(NEEDS_WORKSHOP.into())
}

/// Stages are played in the order that they are given.
pub(crate) fn read_campaign(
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
        rules: folder.read("rules", rules::read)?,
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
        _ => Err("*/stage.toml: a campaign must have from 1 to 99 stages".into()),
    }
}
