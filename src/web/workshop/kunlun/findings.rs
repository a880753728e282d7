//! What the Lab's editor marks, and offers.

use barrage::{Anchor, Shape, Tint};
use cldc::Named;
use formats::{CampaignError, Error, Findings, Stages};
use game::Difficulty;
use game::campaign::{Ease, Figure, Loot, Scenery};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::packs::Listing;
use crate::pattern_run::{PatternOptions, pattern_setup};
use crate::web::workshop::readings::Answer;

/// A fault or a warning.
#[derive(Serialize, Tsify)]
pub struct Finding {
    is_fault: bool,
    /// In small letters. A lone pattern's has none.
    #[tsify(optional)]
    file: Option<String>,
    #[tsify(optional)]
    line: Option<usize>,
    #[tsify(optional)]
    column: Option<usize>,
    cause: String,
}

impl Finding {
    fn list(findings: Findings<Self>) -> Answer<Vec<Ts<Self>>> {
        let warnings = findings.warnings.into_iter().map(|it| Self {
            is_fault: false,
            ..it
        });
        let all = findings.faults.into_iter().chain(warnings);
        all.map(|it| Ok(it.into_ts()?)).collect()
    }
}

impl From<Error> for Finding {
    fn from(error: Error) -> Self {
        Self {
            is_fault: true,
            file: None,
            line: Some(error.line()),
            column: Some(error.column()),
            cause: error.cause().into(),
        }
    }
}

impl From<CampaignError> for Finding {
    fn from(finding: CampaignError) -> Self {
        let file = finding.file().map(str::to_ascii_lowercase);
        match finding {
            CampaignError::InFile { error, .. } => Self {
                file,
                ..error.into()
            },
            _ => Self {
                is_fault: true,
                file,
                line: None,
                column: None,
                cause: finding.cause().into(),
            },
        }
    }
}

/// At every difficulty, with the faults first.
#[wasm_bindgen(js_name = checkPattern)]
pub fn check_pattern(text: &str) -> Answer<Vec<Ts<Finding>>> {
    Finding::list(formats::check_pattern(text).map(Finding::from))
}

/// Likewise.
#[wasm_bindgen(js_name = checkStages)]
pub fn check_stages(listing: Ts<Listing>) -> Answer<Vec<Ts<Finding>>> {
    let stages = Stages::check(&listing.to_rust()?.0);
    let mut findings = stages.findings.clone();
    for (file, text) in stages.sources().iter().filter(|it| it.0.ends_with(".xml")) {
        let runaway = pattern_setup(text, PatternOptions::default()).err();
        let file = file.to_string();
        let runaway = runaway.map(|error| CampaignError::InFile { file, error });
        findings
            .faults
            .extend(runaway.filter(|it| !stages.findings.faults.contains(it)));
    }
    Finding::list(findings.map(Finding::from))
}

/// The names that a key can have, if it takes one.
#[wasm_bindgen]
pub fn spellings(key: &str) -> Vec<String> {
    fn of<T: Named>() -> Vec<String> {
        T::ALL.iter().map(|it| it.name().into()).collect()
    }
    match key {
        "anchor" => of::<Anchor>(),
        "color" => of::<Tint>(),
        "drop" => of::<Loot>(),
        "ease" => of::<Ease>(),
        "figure" => of::<Figure>(),
        "from_difficulty" => of::<Difficulty>(),
        "scenery" => of::<Scenery>(),
        "side" => of::<formats::Side>(),
        "sprite" => of::<Shape>(),
        _ => Vec::new(),
    }
}
