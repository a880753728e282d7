//! Which kind of file someone has brought, by what is in it rather than by its name.

use toml::de::DeTable;

use super::reader::MAX_FILE_BYTES;

/// A kind of text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Profile,
    Pattern,
}

/// A pattern is a list of tables, and a profile has no lists. Whatever is not TOML, as BulletML
/// is not, is left to the pattern reader.
pub(crate) fn kind_of_text(text: &str) -> FileKind {
    let table = (text.len() <= MAX_FILE_BYTES).then(|| DeTable::parse(text).ok());
    let is_pattern = table.flatten().is_none_or(|table| {
        table.get_ref().iter().any(|(key, value)| {
            let is_list_of_tables = value
                .get_ref()
                .get(0)
                .is_some_and(|it| it.get_ref().is_table());
            is_list_of_tables || key.get_ref().eq_ignore_ascii_case("barrage")
        })
    });
    if is_pattern {
        FileKind::Pattern
    } else {
        FileKind::Profile
    }
}
