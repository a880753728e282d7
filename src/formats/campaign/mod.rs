//! A campaign's folder: `rules`, and for each stage a folder with `stage`, `enemies` and a file
//! for each attack. `docs/stages.md` describes them.

mod enemies;
mod route;
mod rules;
mod stage;

pub(super) use stage::attack as read_attack;

use super::reader::{Result, Table, read_file};
use crate::barrage::Catalog;
use crate::game::campaign::Source;
use crate::game::{Campaign, Difficulty};

/// A campaign's files, at one difficulty.
#[derive(Clone, Copy)]
struct Folder<'a> {
    files: &'a [Source],
    difficulty: Difficulty,
}

/// A message that starts with the file at fault.
type Outcome<T> = std::result::Result<T, String>;

impl Folder<'_> {
    fn read<T>(self, path: &str, read: impl FnOnce(&Table) -> Result<T>) -> Outcome<T> {
        let file = self.files.iter().find(|(known, _)| *known == path);
        let (_, text) = file.ok_or_else(|| format!("{path}.toml is missing"))?;
        read_file(text, self.difficulty, read).map_err(|error| format!("{path}.toml:{error}"))
    }
}

/// Stages are played in the order of their folders' names.
pub(crate) fn read_campaign(sources: Vec<Source>, difficulty: Difficulty) -> Outcome<Campaign> {
    let files = &sources[..];
    let folder = Folder { files, difficulty };
    let mut campaign = Campaign {
        difficulty,
        rules: folder.read("rules", rules::read)?,
        catalog: Catalog::default(),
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
