//! The handsets that a call names: built in, from the catalogue, or from files.

use std::path::Path;

use formats::{read_catalogue, read_folder};
use handset::Profile;

use super::failure::{CliResult, Failure};
use super::files::InputFile;
use crate::built_in::{built_in_profile, built_in_profiles};

const CATALOGUE: &str = include_str!("../../profiles/catalogue.csv");
const MOST_SUGGESTIONS: usize = 5;

/// An id and a profile.
pub(super) type Handset = (String, Profile);

/// The built-in ones, and if `is_all` every other phone of the catalogue after them.
pub(super) fn listed(is_all: bool) -> Vec<Handset> {
    let mut handsets: Vec<_> = built_in_profiles()
        .map(|(id, it)| (id.to_owned(), it))
        .collect();
    if is_all {
        let mut catalogue = read_catalogue(CATALOGUE).expect("a test reads it");
        catalogue.retain(|(id, _)| handsets.iter().all(|(known, _)| known != id));
        handsets.append(&mut catalogue);
    }
    handsets
}

/// By its id, or else a profile's file, whose id is its name.
pub(super) fn one(id_or_file: &str) -> CliResult<Handset> {
    if let Some((id, profile)) = built_in_profile(id_or_file) {
        return Ok((id.into(), profile));
    }
    let path = Path::new(id_or_file);
    if path.exists() || path.extension().is_some() {
        return from_file(path);
    }
    let typed = id_or_file.trim().to_lowercase();
    let mut all = listed(true);
    match all.iter().position(|(id, _)| *id == typed) {
        Some(place) => Ok(all.swap_remove(place)),
        None => Err(Failure::WrongCall(format!(
            "there is no handset '{id_or_file}'; {}",
            hint(&typed, &all)
        ))),
    }
}

/// The same, or each profile in a folder.
pub(super) fn one_or_folder(name: &str) -> CliResult<Vec<Handset>> {
    let folder = Path::new(name);
    if !folder.is_dir() || built_in_profile(name).is_some() {
        return Ok(vec![one(name)?]);
    }
    let files = read_folder(folder).map_err(|(path, error)| Failure::of(&path, error))?;
    match files.is_empty() {
        true => Err(Failure::of(folder, "the folder has no profile in it")),
        false => files
            .iter()
            .map(|(name, _)| from_file(&folder.join(name)))
            .collect(),
    }
}

fn from_file(path: &Path) -> CliResult<Handset> {
    let id = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok((id.into(), InputFile::open(path)?.profile()?))
}

/// Ids that have what was `typed` in them, whatever its spaces and hyphens, or else a near miss.
fn hint(typed: &str, all: &[Handset]) -> String {
    let bare = |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "");
    let wanted = bare(typed);
    let ids = || all.iter().map(|(id, _)| &**id);
    let mut meant: Vec<_> = ids().filter(|it| bare(it).contains(&wanted)).collect();
    if meant.is_empty() {
        meant.extend(formats::likeliest(typed, ids()));
    }
    match meant.len() {
        1..=MOST_SUGGESTIONS => format!("did you mean {}?", meant.join(" or ")),
        _ => "`kunlun profiles --all` lists them".into(),
    }
}
