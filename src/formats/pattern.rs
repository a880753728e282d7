//! A pattern in either of its formats.

use barrage::{Catalog, Pattern};
use game::Difficulty;

use crate::Error;
use crate::campaign::read_attack;
use crate::error::Findings;
use crate::reader::{Edition, read_past_faults};

/// Reads a file of `[[barrage]]` tables, taking `difficulty`'s value wherever there are four.
pub fn read_pattern(text: &str, difficulty: Difficulty) -> Result<Pattern, Error> {
    let (pattern, findings) = read_barrage_file(text, difficulty);
    findings.into_result(pattern)
}

fn read_barrage_file(text: &str, difficulty: Difficulty) -> (Option<Pattern>, Findings) {
    read_past_faults(text, Edition::current(Some(difficulty)), |file| {
        let mut catalog = Catalog::default();
        let cause = "`bulletml` names a file in a stage's folder; open that file itself";
        let scripts = |_: &str| Err(cause.into());
        let attack = read_attack(
            file,
            "pattern".into(),
            &mut catalog,
            &mut Vec::new(),
            &scripts,
        );
        Pattern {
            catalog,
            barrages: attack.barrages,
            script: None,
        }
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

/// All that is wrong with a pattern at any difficulty, in the order of the file.
#[cfg(feature = "workshop")]
pub fn check_pattern(text: &str) -> Findings {
    use cldc::Named;

    let mut findings = Findings::default();
    if text.trim().is_empty() {
        findings
            .faults
            .push(Error::at(text, 0, "the file is empty"));
    } else if is_bulletml(text) {
        findings = crate::bulletml::read_script(text).1;
    } else {
        for &difficulty in Difficulty::ALL {
            findings.merge(read_barrage_file(text, difficulty).1);
        }
    }
    findings.faults.sort_by_key(|it| (it.line(), it.column()));
    findings
}
