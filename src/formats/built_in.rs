//! The files that are compiled in. The build script finds them, so there is no list to keep.

use std::rc::Rc;

use super::campaign::read_campaign;
use super::read_profile;
use crate::game::{Campaign, Difficulty};
use crate::handset::Profile;

/// Each file's path within its folder, without `.toml`, and its text; in order of path.
type Files = [(&'static str, &'static str)];

const PROFILES: &Files = include!(concat!(env!("OUT_DIR"), "/profiles.rs"));
const CAMPAIGN: &Files = include!(concat!(env!("OUT_DIR"), "/campaign.rs"));

/// The handset that is shown until another is chosen.
pub const DEFAULT_PROFILE: &str = "sony-ericsson-k800";

/// The handsets of `profiles/`, each with its id.
pub fn built_in_profiles() -> impl Iterator<Item = (&'static str, Profile)> {
    built_in_profile_files().map(|(id, text)| match read_profile(text) {
        Ok(profile) => (id, profile),
        Err(error) => panic!("profiles/{id}.toml:{error}"),
    })
}

/// The handset with this id, whatever its letter case.
pub fn built_in_profile(id: &str) -> Option<(&'static str, Profile)> {
    built_in_profiles().find(|(known, _)| known.eq_ignore_ascii_case(id.trim()))
}

/// Each handset's id and TOML.
pub(crate) fn built_in_profile_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    PROFILES.iter().copied()
}

/// The game as it ships.
pub fn built_in_campaign(difficulty: Difficulty) -> Rc<Campaign> {
    let sources = CAMPAIGN
        .iter()
        .map(|&(path, text)| (path.into(), text.into()));
    match read_campaign(sources.collect(), difficulty) {
        Ok(campaign) => Rc::new(campaign),
        Err(error) => panic!("src/game/campaign/{error}"),
    }
}
