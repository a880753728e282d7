//! The handsets to choose from: those built in, and the user's own from local storage.

use super::storage::entries;
use crate::formats::{built_in_profile_files, read_profile};
use crate::handset::Profile;

/// Followed by a handset's id. The value is its TOML, and the Bench page writes it.
const KEY: &str = "kunlun.handset.";

pub(super) struct ProfileEntry {
    pub id: String,
    pub text: String,
    pub profile: Profile,
}

/// One of the user's own that cannot be read is left where it is, with a notice.
pub(super) fn handsets(notices: &mut Vec<String>) -> Vec<ProfileEntry> {
    let built_in = built_in_profile_files().map(|(id, text)| (id.into(), text.into()));
    let read = |(id, text): (String, String)| match read_profile(&text) {
        Ok(profile) => Some(ProfileEntry { id, text, profile }),
        Err(error) => {
            notices.push(format!("Your handset {id} could not be read: {error}."));
            None
        }
    };
    built_in.chain(entries(KEY)).filter_map(read).collect()
}
