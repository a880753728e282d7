//! Files, read for this crate's own tests.
//!
//! `formats` is linked against the ordinary build of this crate, whose types are not those of the
//! test build. So what it reads crosses over as bytes.

use alloc::rc::Rc;
use alloc::vec::Vec;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use crate::tiny_campaign::{HARMLESS, SNIPER};

use crate::campaign::CampaignFile;
use crate::tiny_campaign::sources;
use crate::{Campaign, Difficulty};

pub fn crossed<T: DeserializeOwned>(value: &impl Serialize) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}

fn read(files: Vec<CampaignFile>, difficulty: Difficulty) -> Rc<Campaign> {
    let campaign = formats::read_campaign(files, crossed(&difficulty));
    Rc::new(crossed(&campaign.unwrap()))
}

/// The tiny campaign, whose bosses all use `attack`.
pub fn campaign(attack: &str, difficulty: Difficulty) -> Rc<Campaign> {
    read(sources(attack), difficulty)
}

#[cfg(not(target_arch = "wasm32"))]
pub mod shipped {
    use std::path::PathBuf;
    use std::string::String;

    use handset::Profile;

    use super::*;

    /// A path within the project.
    pub fn path(name: &str) -> PathBuf {
        [env!("CARGO_MANIFEST_DIR"), "../..", name].iter().collect()
    }

    pub fn campaign(difficulty: Difficulty) -> Rc<Campaign> {
        let listing = formats::read_folder(crate::campaign::FOLDER.as_ref()).unwrap();
        read(
            formats::Stages::check_at(&listing, &[]).sources().into(),
            difficulty,
        )
    }

    pub fn profiles() -> impl Iterator<Item = (String, Profile)> {
        let files = formats::read_folder(&path("profiles")).unwrap().into_iter();
        files.map(|(name, text)| {
            (
                name.replace(".toml", ""),
                formats::read_profile(&text).unwrap(),
            )
        })
    }

    pub fn profile(id: &str) -> Profile {
        profiles().find(|(known, _)| known == id).unwrap().1
    }
}
