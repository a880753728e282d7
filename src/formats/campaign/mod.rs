//! A campaign's files: `rules`, and for each stage a folder with `stage`, `enemies` and a file
//! for each attack, beside any BulletML that they run. `docs/stages.md` describes them.

mod enemies;
mod error;
mod layout;
mod route;
mod rules;
mod stage;
mod stages;

use std::cell::{Cell, RefCell};

use barrage::{Catalog, ScriptId};
use game::campaign::CampaignFile;
use game::{Campaign, Difficulty};

pub use enemies::{Side, WaveStart};
pub use error::CampaignError;
#[cfg(any(feature = "workshop", not(target_arch = "wasm32")))]
pub(super) use layout::source_path;
pub(super) use stage::attack as read_attack;
pub use stages::{NamedText, Stages};

use super::error::Findings;
use super::reader::{Edition, Table, read_past_faults};

pub(crate) const MAX_FILES: usize = 1024;
/// Half of what a replay can hold.
pub(crate) const MAX_CAMPAIGN_BYTES: usize = 2 << 20;

/// The files that have been counted toward the limits, and their bytes.
#[derive(Default)]
struct SizeLimit(Cell<(usize, usize)>);

impl SizeLimit {
    fn add(&self, (path, text): &CampaignFile) -> Result<(), CampaignError> {
        self.0
            .update(|(files, bytes)| (files + 1, bytes + path.len() + text.len()));
        match self.is_passed() {
            true => Err(CampaignError::OverLimit {
                file: layout::file_name(path),
            }),
            false => Ok(()),
        }
    }

    fn is_passed(&self) -> bool {
        !matches!(self.0.get(), (..=MAX_FILES, ..=MAX_CAMPAIGN_BYTES))
    }
}

/// What a reading finds beside the campaign.
#[derive(Default)]
struct Notes {
    findings: Findings<CampaignError>,
    /// The places of the files that something has named.
    used: Vec<usize>,
    /// By stage, and then by act.
    waves: Vec<Vec<Vec<WaveStart>>>,
}

/// A campaign's files, being read at one difficulty.
struct Folder<'a> {
    files: &'a [CampaignFile],
    /// Each BulletML file's place, and its script unless it is faulty.
    scripts: Vec<(usize, Option<ScriptId>)>,
    edition: Edition,
    /// An attack's file is read, and counts, each time that a boss names it.
    read: SizeLimit,
    notes: RefCell<Notes>,
}

impl Folder<'_> {
    /// A file that is left out is read as an empty one.
    fn read<T>(&self, path: &str, read: impl FnOnce(&Table) -> T) -> Option<T> {
        let text = self.text(path)?;
        let (value, findings) = read_past_faults(text, self.edition, read);
        self.note(&format!("{path}.toml"), findings);
        value
    }

    /// `None` once the limits have been passed.
    fn text(&self, path: &str) -> Option<&str> {
        let Some(place) = self.find(path) else {
            return Some("");
        };
        if self.read.is_passed() {
            return None;
        }
        let file = &self.files[place];
        self.read.add(file).map_err(|it| self.refuse(it)).ok()?;
        Some(&file.1)
    }

    /// `path` may leave out its `.xml`.
    fn script(&self, path: &str) -> Option<Option<ScriptId>> {
        let stem = path.strip_suffix(".xml").unwrap_or(path);
        let place = self.find(&format!("{stem}.xml"))?;
        Some(self.scripts.iter().find(|it| it.0 == place)?.1)
    }

    /// The names of the files in the folder `name`, without `.toml`.
    fn stems_in(&self, name: &str) -> impl Iterator<Item = &str> + Clone {
        let paths = self.files.iter().map(|(path, _)| path);
        paths.filter_map(move |it| it.strip_prefix(name)?.strip_prefix('/'))
    }

    fn find(&self, path: &str) -> Option<usize> {
        let mut files = self.files.iter();
        let place = files.position(|(known, _)| known.eq_ignore_ascii_case(path))?;
        self.notes.borrow_mut().used.push(place);
        Some(place)
    }

    fn note(&self, file: &str, findings: Findings) {
        let findings = findings.map(|error| CampaignError::InFile {
            file: file.to_ascii_lowercase(),
            error,
        });
        self.notes.borrow_mut().findings.merge(findings);
    }

    fn refuse(&self, fault: CampaignError) {
        self.notes.borrow_mut().findings.faults.push(fault);
    }

    #[cfg(feature = "workshop")]
    fn read_script(&self, (path, text): &CampaignFile, catalog: &mut Catalog) -> Option<ScriptId> {
        let (script, findings) = super::bulletml::read_script(text);
        self.note(path, findings);
        script.map(|it| catalog.add_script(it))
    }

    #[cfg(not(feature = "workshop"))]
    fn read_script(&self, _: &CampaignFile, _: &mut Catalog) -> Option<ScriptId> {
        self.refuse(CampaignError::NeedsWorkshop);
        None
    }

    /// The campaign is without its sources, and is not to be played if there are faults.
    fn campaign(&mut self, difficulty: Difficulty) -> Option<Campaign> {
        let whole = SizeLimit::default();
        let counted = self.files.iter().try_for_each(|file| whole.add(file));
        counted.map_err(|it| self.refuse(it)).ok()?;
        let mut catalog = Catalog::default();
        for (place, file) in self.files.iter().enumerate() {
            if file.0.ends_with(".xml") {
                let script = self.read_script(file, &mut catalog);
                self.scripts.push((place, script));
            }
        }
        let mut campaign = Campaign {
            difficulty,
            rules_version: self.edition.rules_version,
            rules: self.read("rules", |file| rules::read(file, &mut catalog))?,
            catalog,
            enemy_kinds: Vec::new(),
            stages: Vec::new(),
            sources: Vec::new(),
        };
        let names = || {
            self.files
                .iter()
                .filter_map(|it| it.0.strip_suffix("/stage"))
        };
        for name in names() {
            if let Some((stage, waves)) = stage::read(self, name, &mut campaign) {
                campaign.stages.push(stage);
                self.notes.borrow_mut().waves.push(waves);
            }
        }
        if !(1..=99).contains(&names().count()) {
            self.refuse(CampaignError::StageCount);
        }
        campaign.catalog.shrink_to_fit();
        Some(campaign)
    }
}

fn read_with_notes(
    files: &[CampaignFile],
    difficulty: Difficulty,
    rules_version: u16,
) -> (Option<Campaign>, Notes) {
    let mut folder = Folder {
        files,
        scripts: Vec::new(),
        edition: Edition {
            difficulty: Some(difficulty),
            rules_version,
        },
        read: SizeLimit::default(),
        notes: RefCell::default(),
    };
    (folder.campaign(difficulty), folder.notes.into_inner())
}

/// Stages are played in the order that they are given. The error is the first fault.
pub fn read_campaign(
    sources: Vec<CampaignFile>,
    difficulty: Difficulty,
) -> Result<Campaign, CampaignError> {
    read_campaign_under(game::world::RULES_VERSION, sources, difficulty)
}

/// The same, for the files of a replay.
pub fn read_campaign_under(
    rules_version: u16,
    sources: Vec<CampaignFile>,
    difficulty: Difficulty,
) -> Result<Campaign, CampaignError> {
    let (campaign, notes) = read_with_notes(&sources, difficulty, rules_version);
    let campaign = notes.findings.into_result(campaign)?;
    Ok(Campaign {
        sources,
        ..campaign
    })
}
