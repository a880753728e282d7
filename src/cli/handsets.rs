//! The handsets that a call names: built in, from the catalogue, or from files.

use std::path::Path;

use bench::Handset;
use clap::{Args, value_parser};
use formats::read_folder;
use handset::{Detail, Overrides, Port};

use super::arguments::named;
use super::failure::{CliResult, Failure};
use super::files::InputFile;
use crate::built_in::{
    built_in_profile, built_in_profiles_with_text, catalogue, without_false_basis,
};

const MOST_SUGGESTIONS: usize = 5;

/// What a call can change in each of its handsets.
#[derive(Args)]
pub(super) struct Levers {
    /// How much of Kunlun's art is shown [default: the profile's, or full]
    #[arg(long, value_name = "LEVEL", value_parser = named::<Detail>(), ignore_case = true)]
    detail: Option<Detail>,
    /// Play every frame, and paint one in so many [default: the profile's, or 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(Port::MAX_PAINT_EVERY)))]
    paint_every: Option<u8>,
    /// Turn each handset on its side
    #[arg(long)]
    pub turned: bool,
}

impl Levers {
    pub fn apply(&self, (id, profile): Handset) -> Handset {
        let overrides = Overrides {
            detail: self.detail,
            paint_every: self.paint_every,
            is_turned: self.turned,
        };
        (id, profile.with(overrides))
    }

    pub fn check_for_cartridge(&self) -> CliResult {
        Failure::refuse_ignored(
            "a cartridge, which has its own art",
            &[("--detail", self.detail.is_some())],
        )
    }
}

/// The built-in ones, and if `is_all` every other phone of the catalogue after them.
pub(super) fn listed(is_all: bool) -> Vec<Handset> {
    let mut entries = built_in_profiles_with_text();
    if is_all {
        entries.append(&mut catalogue());
    }
    entries
        .into_iter()
        .map(|(id, _, profile)| (id.into(), profile))
        .collect()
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
    Ok((
        id.into(),
        without_false_basis(InputFile::open(path)?.profile()?),
    ))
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
