//! The handsets to choose from: those built in, and the user's own from local storage.

use formats::read_profile;
use game::text;
use handset::Profile;

use super::storage::Storage;
use crate::built_in::built_in_profiles_with_text;
use crate::web::notice::Notice;

/// Followed by a handset's id. The value is its TOML, and the Bench page writes it.
const KEY: &str = "kunlun.handset.";

pub(super) struct ProfileEntry {
    pub id: String,
    pub text: String,
    pub profile: Profile,
}

/// One of the user's own that cannot be read is left where it is, with a notice.
pub(super) fn all(notices: &mut Vec<Notice>) -> Vec<ProfileEntry> {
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
            Err(error) => notices.push(Notice::new(text::HANDSET_UNREADABLE, &[&id, &error])),
        }
    }
    entries
}
