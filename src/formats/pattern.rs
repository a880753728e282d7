//! A pattern in either of its formats.

use barrage::{Catalog, Pattern};
use game::Difficulty;

use crate::Error;
use crate::campaign::read_attack;
use crate::reader::read_file_choosing;

/// Reads a file of `[[barrage]]` tables, taking `difficulty`'s value wherever there are four.
pub fn read_pattern(text: &str, difficulty: Difficulty) -> Result<Pattern, Error> {
    read_file_choosing(text, difficulty as usize, |file| {
        let mut catalog = Catalog::default();
        if file.has("bulletml") {
            let cause = "`bulletml` names a file in a stage's folder; open that file itself";
            return Err(file.fault("bulletml", cause));
        }
        let attack = read_attack(
            file,
            "pattern".into(),
            &mut catalog,
            &mut Vec::new(),
            &|_| None,
        )?;
        Ok(Pattern {
            catalog,
            barrages: attack.barrages,
            script: None,
        })
    })
}

/// No TOML starts as XML does.
pub fn is_bulletml(text: &str) -> bool {
    text.trim_start_matches('\u{feff}')
        .trim_start()
        .starts_with('<')
}

/// Reads barrage TOML or BulletML, whichever `text` is.
#[cfg(feature = "workshop")]
pub fn read_any_pattern(text: &str, difficulty: Difficulty) -> Result<Pattern, Error> {
    if text.trim().is_empty() {
        Err(Error::at(text, 0, "the file is empty"))
    } else if is_bulletml(text) {
        crate::read_bulletml(text)
    } else {
        read_pattern(text, difficulty)
    }
}
