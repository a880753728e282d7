//! A pattern in either of its formats.

use super::error::{Error, Fault};
use super::{read_bulletml, read_pattern};
use crate::barrage::Pattern;
use crate::game::Difficulty;

/// No TOML starts as XML does.
pub(crate) fn is_bulletml(text: &str) -> bool {
    text.trim_start_matches('\u{feff}')
        .trim_start()
        .starts_with('<')
}

/// Reads barrage TOML or BulletML, whichever `text` is.
pub fn read_any_pattern(text: &str, difficulty: Difficulty) -> Result<Pattern, Error> {
    if text.trim().is_empty() {
        Err(Fault::at(0, "the file is empty").placed_in(text))
    } else if is_bulletml(text) {
        read_bulletml(text)
    } else {
        read_pattern(text, difficulty)
    }
}
