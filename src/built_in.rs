//! The handsets and the campaign that are compiled in, as `build.rs` has read them.

use std::rc::Rc;

use formats::read_profile;
use game::campaign::CampaignFile;
use game::{Campaign, Difficulty};
use handset::{Basis, Profile};
use serde::Deserialize;

macro_rules! built {
    ($name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

/// The handset that is shown until another is chosen.
pub const DEFAULT_PROFILE: &str = "sony-ericsson-k800";

/// The handsets of `profiles/`, each with its id.
pub fn built_in_profiles() -> impl Iterator<Item = (&'static str, Profile)> {
    let profiles = built_in_profiles_with_text().into_iter();
    profiles.map(|(id, _, profile)| (id, profile))
}

/// The handset with this id, whatever its letter case.
pub fn built_in_profile(id: &str) -> Option<(&'static str, Profile)> {
    built_in_profiles().find(|(known, _)| known.eq_ignore_ascii_case(id.trim()))
}

/// Each handset's id, TOML and profile.
pub(crate) fn built_in_profiles_with_text() -> Vec<(&'static str, &'static str, Profile)> {
    // Read again, since the Play page has the reader anyway, and would need a decoder as well.
    let read = |(id, text)| {
        (
            id,
            text,
            read_profile(text).unwrap_or_else(|_| unreachable!("the build script read it")),
        )
    };
    decode::<Vec<_>>(built!("profiles"))
        .into_iter()
        .map(read)
        .collect()
}

/// Likewise for every other phone of the catalogue.
#[cfg(feature = "workshop")]
pub(crate) fn catalogue() -> Vec<(&'static str, &'static str, Profile)> {
    decode(built!("catalogue"))
}

/// A user's profile, without a claim that it has only because it was copied: a built-in handset's note
/// says nothing of other speeds than that handset's.
pub(crate) fn without_false_basis(mut profile: Profile) -> Profile {
    let (same, other): (Vec<_>, Vec<_>) = built_in_profiles()
        .filter(|(_, it)| it.note == profile.note)
        .partition(|(_, it)| it.costs == profile.costs);
    if same.is_empty() && !other.is_empty() {
        profile.basis = Basis::Assumed;
        profile.note.clear();
    }
    profile
}

/// The game as it ships.
pub fn built_in_campaign(difficulty: Difficulty) -> Rc<Campaign> {
    let files: Vec<(&str, &str)> = decode(built!("campaign-files"));
    let files = files.iter().map(|&(path, text)| (path.into(), text.into()));
    Rc::new(campaign(files.collect(), difficulty))
}

#[cfg(any(feature = "workshop", not(target_arch = "wasm32")))]
fn campaign(files: Vec<CampaignFile>, difficulty: Difficulty) -> Campaign {
    let mut campaign: Campaign = decode(match difficulty {
        Difficulty::Easy => built!("easy"),
        Difficulty::Normal => built!("normal"),
        Difficulty::Hard => built!("hard"),
        Difficulty::Original => built!("original"),
    });
    campaign.sources = files;
    campaign
}

/// The Play page's module needs the text to write replays, and the reader to open them. To carry
/// the data and its decoder too would take the first load past its limit.
#[cfg(not(any(feature = "workshop", not(target_arch = "wasm32"))))]
fn campaign(files: Vec<CampaignFile>, difficulty: Difficulty) -> Campaign {
    let campaign = formats::read_campaign(files, difficulty);
    campaign.unwrap_or_else(|_| unreachable!("the build script read it"))
}

fn decode<T: Deserialize<'static>>(bytes: &'static [u8]) -> T {
    postcard::from_bytes(bytes).unwrap_or_else(|_| unreachable!("the build script wrote it"))
}

#[cfg(test)]
mod tests {
    use cldc::{Footprint, Named};

    use super::*;

    #[test]
    fn a_copy_of_a_measured_handset_is_measured_only_while_it_has_its_speeds() {
        let (_, text, _) = built_in_profiles_with_text()
            .into_iter()
            .find(|it| it.0 == "nokia-7610")
            .unwrap();
        let basis =
            |from, to| without_false_basis(read_profile(&text.replace(from, to)).unwrap()).basis;
        assert_eq!(basis("name = \"", "name = \"My "), Basis::Measured);
        assert_eq!(basis("vm_mhz = ", "vm_mhz = 1"), Basis::Assumed);
    }

    #[test]
    fn the_built_data_is_what_reading_its_files_gives() {
        for &difficulty in Difficulty::ALL {
            let built = built_in_campaign(difficulty);
            let read = formats::read_campaign(built.sources.clone(), difficulty).unwrap();
            assert!(
                format!("{built:?}") == format!("{read:?}"),
                "{difficulty:?}"
            );
            assert_eq!(built.bytes(), read.bytes());
        }
    }
}
