//! The handsets to choose from: those built in, and the user's own from local storage.

use formats::read_profile;
use game::text;
use handset::Profile;

use super::storage::Storage;
use crate::built_in::{built_in_profiles_with_text, without_false_basis};
use crate::web::notice::Notice;

/// Followed by a handset's id. The value is its TOML, and the Bench page writes it.
const KEY: &str = "kunlun.handset.";

pub(super) struct ProfileEntry {
    pub id: String,
    pub text: String,
    pub profile: Profile,
}

impl ProfileEntry {
    /// Its name is given a number if one of the `others` has it.
    pub fn read<'a>(
        id: String,
        text: String,
        others: impl Iterator<Item = &'a Profile> + Clone,
    ) -> Result<Self, formats::Error> {
        let mut profile = without_false_basis(read_profile(&text)?);
        let name = profile.name.clone();
        for number in 2.. {
            if others.clone().all(|it| it.name != profile.name) {
                break;
            }
            profile.name = format!("{name} ({number})");
        }
        Ok(Self { id, text, profile })
    }
}

/// One of the user's own that cannot be read is left where it is, with a notice.
pub(super) fn all(notices: &mut Vec<Notice>) -> Vec<ProfileEntry> {
    let mut entries = Vec::from_iter(
        built_in_profiles_with_text()
            .into_iter()
            .map(ProfileEntry::from),
    );
    for (id, text) in Storage::Shared.entries(KEY) {
        match ProfileEntry::read(id.clone(), text, entries.iter().map(|it| &it.profile)) {
            Ok(entry) => entries.push(entry),
            Err(error) => notices.push(Notice::new(text::HANDSET_UNREADABLE, &[&id, &error])),
        }
    }
    entries
}

impl From<(&str, &str, Profile)> for ProfileEntry {
    fn from((id, text, profile): (&str, &str, Profile)) -> Self {
        Self {
            id: id.into(),
            text: text.into(),
            profile,
        }
    }
}
