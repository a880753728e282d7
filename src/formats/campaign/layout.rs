//! From the files of a folder, as they are named, to those of a campaign in the order of play.
//! Whatever could be read in two ways is refused.

use game::Scene;
use game::campaign::{CampaignFile, RULES};

use super::stage::id_of;
use super::{CampaignError, NamedText};
use crate::error::Findings;

/// The game's own rules are added if there are no others.
pub(super) fn arrange(listing: &[NamedText]) -> (Vec<CampaignFile>, Findings<CampaignError>) {
    let mut findings = Findings::default();
    let mut listing: Vec<_> = listing.iter().collect();
    listing.sort_by_key(|(name, _)| (number_of(name), name.split('/').collect::<Vec<_>>()));
    let mut sources: Vec<CampaignFile> = Vec::new();
    for (name, text) in &listing {
        match source_path(name) {
            Some(path) if sources.iter().any(|(it, _)| *it == path) => {
                let cause = "another file has this name, but for its letter case";
                findings.faults.push(about(name, cause));
            }
            Some(path) => sources.push((path.into(), text.clone().into())),
            None => {}
        }
    }
    for (name, _) in &listing {
        findings.faults.extend(hidden_ending(name, &sources));
    }
    check_folders(&sources, &mut findings);
    if !sources.iter().any(|(path, _)| path == "rules") {
        sources.push(("rules".into(), RULES.into()));
    }
    (sources, findings)
}

/// What a [`CampaignFile`] calls the file `name`, if it is TOML or XML.
pub(crate) fn source_path(name: &str) -> Option<String> {
    let name = name.to_ascii_lowercase();
    let path = name.strip_suffix(".toml").map(String::from);
    path.or(name.ends_with(".xml").then_some(name))
}

/// The other way round.
pub(super) fn file_name(path: &str) -> String {
    let ending = if path.ends_with(".xml") { "" } else { ".toml" };
    format!("{path}{ending}")
}

pub(super) fn about(file: &str, cause: impl Into<String>) -> CampaignError {
    CampaignError::Layout {
        file: file.into(),
        cause: cause.into(),
    }
}

/// The number that the folder of `path` begins with.
fn number_of(path: &str) -> Option<u64> {
    let (folder, _) = path.split_once('/')?;
    folder
        .split(|it: char| !it.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

/// Notepad adds `.txt` to a name, and Explorer hides it.
fn hidden_ending(name: &str, sources: &[CampaignFile]) -> Option<CampaignError> {
    let path = source_path(name.to_ascii_lowercase().strip_suffix(".txt")?)?;
    let is_there = sources.iter().any(|(it, _)| *it == path);
    (!is_there).then(|| {
        about(
            name,
            "this name ends in `.txt`, so the file is not read; take that off",
        )
    })
}

fn check_folders(sources: &[CampaignFile], findings: &mut Findings<CampaignError>) {
    let paths = || sources.iter().map(|(path, _)| &**path);
    let stages: Vec<_> = paths()
        .filter_map(|it| Some((it.strip_suffix("/stage")?, number_of(it))))
        .collect();
    let is_numbered = stages.iter().any(|(_, number)| number.is_some());
    for (place, &(folder, number)) in stages.iter().enumerate() {
        let earlier = || stages[..place].iter();
        let id = id_of(folder);
        let cause = if number.is_none() && is_numbered {
            "this stage has no number, unlike the others; give it one, or move it out".into()
        } else if let Some((other, _)) = earlier().find(|it| number.is_some() && it.1 == number) {
            format!("`{other}` has the same number; give one another, or move it out")
        } else if let Some((other, _)) = earlier().find(|it| id_of(it.0) == id) {
            format!("`{other}` has the same id, `{id}`; rename one")
        } else if Scene::is_climb_id(id) && stages.len() > 1 {
            format!("the id `{id}` stands for all the stages; rename this one")
        } else {
            continue;
        };
        findings.faults.push(about(folder, cause));
    }
    if let ([_, (second, _), ..], false) = (&stages[..], is_numbered) {
        let cause = "these stages have no numbers, so they are played in the order of their names";
        findings.warnings.push(about(second, cause));
    }

    let numbered = paths().filter(|it| number_of(it).is_some());
    let mut folders: Vec<_> = numbered
        .filter_map(|it| Some(it.split_once('/')?.0))
        .collect();
    folders.dedup();
    for folder in folders {
        let is_named = |it: &CampaignError| {
            it.file().is_some_and(|it| {
                it.to_ascii_lowercase()
                    .starts_with(&format!("{folder}/stage."))
            })
        };
        if !stages.iter().any(|it| it.0 == folder) && !findings.faults.iter().any(is_named) {
            let cause = "this folder is numbered as a stage, but has no `stage.toml`";
            findings.faults.push(about(folder, cause));
        }
    }
}
