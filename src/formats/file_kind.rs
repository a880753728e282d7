//! Which kind of file someone has brought, by what is in it rather than by its name.

use toml::de::DeTable;

use super::reader::MAX_FILE_BYTES;

/// A kind of text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Profile,
    Pattern,
    /// A file that means something only within a campaign's folder.
    PartOfStage,
}

/// A pattern is a list of tables, and a profile has no lists. Whatever is not TOML, as BulletML
/// is not, is left to the pattern reader.
pub fn kind_of_text(text: &str) -> FileKind {
    let table = (text.len() <= MAX_FILE_BYTES).then(|| DeTable::parse(text).ok());
    let Some(table) = table.flatten() else {
        return FileKind::Pattern;
    };
    let entries = || table.get_ref().iter();
    let has = |wanted: &str| entries().any(|(key, _)| key.get_ref().eq_ignore_ascii_case(wanted));
    let mut first_items = entries().filter_map(|(_, value)| value.get_ref().get(0));
    if ["act", "enemy", "pool"].into_iter().any(has) {
        FileKind::PartOfStage
    } else if has("barrage") || has("bulletml") || first_items.any(|it| it.get_ref().is_table()) {
        FileKind::Pattern
    } else {
        FileKind::Profile
    }
}
