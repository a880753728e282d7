//! The handsets to choose from: those built in, and the user's own from local storage.

use formats::read_profile;
use handset::Profile;

use super::storage::Storage;
use crate::built_in::built_in_profiles_with_text;

/// Followed by a handset's id. The value is its TOML, and the Bench page writes it.
const KEY: &str = "kunlun.handset.";

pub(super) struct ProfileEntry {
    pub id: String,
    pub text: String,
    pub profile: Profile,
}

/// One of the user's own that cannot be read is left where it is, with a notice.
pub(super) fn all(notices: &mut Vec<String>) -> Vec<ProfileEntry> {
    let mut entries = Vec::new();
    for (id, text, profile) in built_in_profiles_with_text() {
        entries.push(ProfileEntry {
            id: id.into(),
            text: text.into(),
            profile,
        });
    }
    for (id, text) in Storage::Shared.entries(KEY) {
        match read_profile(&text) {
            Ok(profile) => entries.push(ProfileEntry { id, text, profile }),
            Err(error) => notices.push(format!("Your handset {id} could not be read: {error}.")),
        }
    }
    entries
}
