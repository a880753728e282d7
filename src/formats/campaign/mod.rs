//! A campaign's folder: `rules`, and for each stage a folder with `stage`, `enemies` and a file
//! for each attack, beside any BulletML that they run. `docs/stages.md` describes them.

mod enemies;
mod route;
mod rules;
mod stage;

pub(super) use stage::attack as read_attack;

use super::reader::{Result, Table, read_file};
use crate::barrage::{Catalog, ScriptId};
use crate::game::campaign::Source;
use crate::game::{Campaign, Difficulty};

/// A campaign's files, at one difficulty.
#[derive(Clone, Copy)]
struct Folder<'a> {
    files: &'a [Source],
    scripts: &'a [(&'a str, ScriptId)],
    difficulty: Difficulty,
}

/// Why a build without the XML reader refuses a campaign that is not at fault.
pub(super) const NEEDS_WORKSHOP: &str = "it has BulletML in it, which the Bench page opens";

/// A message that starts with the file at fault.
type Outcome<T> = std::result::Result<T, String>;

impl Folder<'_> {
    fn read<T>(self, path: &str, read: impl FnOnce(&Table) -> Result<T>) -> Outcome<T> {
        let file = self.files.iter().find(|(known, _)| *known == path);
        let (_, text) = file.ok_or_else(|| format!("{path}.toml is missing"))?;
        read_file(text, self.difficulty, read).map_err(|error| format!("{path}.toml:{error}"))
    }

    /// `path` may leave out its `.xml`.
    fn script(self, path: &str) -> Option<ScriptId> {
        let path = path.strip_suffix(".xml").unwrap_or(path);
        let script = self.scripts.iter().find(|&&(known, _)| known == path);
        script.map(|&(_, id)| id)
    }
}

#[cfg(feature = "workshop")]
fn read_script(path: &str, text: &str, catalog: &mut Catalog) -> Outcome<ScriptId> {
    match super::bulletml::read_script(text) {
        Ok(script) => Ok(catalog.add_script(script)),
        Err(error) => Err(format!("{path}.xml:{error}")),
    }
}

#[cfg(not(feature = "workshop"))]
fn read_script(_: &str, _: &str, _: &mut Catalog) -> Outcome<ScriptId> {
    Err(NEEDS_WORKSHOP.into())
}

/// Stages are played in the order of their folders' names.
pub(crate) fn read_campaign(sources: Vec<Source>, difficulty: Difficulty) -> Outcome<Campaign> {
    let files = &sources[..];
    let (mut catalog, mut scripts) = (Catalog::default(), Vec::new());
    for (path, text) in files {
        if let Some(path) = path.strip_suffix(".xml") {
            scripts.push((path, read_script(path, text, &mut catalog)?));
        }
    }
    let folder = Folder {
        files,
        scripts: &scripts,
        difficulty,
    };
    let mut campaign = Campaign {
        difficulty,
        rules: folder.read("rules", rules::read)?,
        catalog,
        breeds: Vec::new(),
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
    match campaign.stages.len() {
        1..=99 => Ok(Campaign {
            sources,
            ..campaign
        }),
        _ => Err("a campaign must have from 1 to 99 stages".into()),
    }
}
