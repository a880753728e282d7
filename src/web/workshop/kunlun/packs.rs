//! Packs of stages, and the files that links carry.

use formats::{NamedText, Stages, pack_id};
use game::Difficulty;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::web::workshop::readings::Answer;

/// Each file's path within a folder of stages, and its text.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Listing(pub(super) Vec<(String, String)>);

/// For a list of packs.
#[derive(Serialize, Tsify)]
pub struct PackLabel {
    id: String,
    /// Its first stage's name.
    title: String,
}

/// Its id, and its stages if they have no fault at any difficulty.
pub(in crate::web) fn open_pack(file: &[u8]) -> Result<(String, Stages), JsError> {
    let listing = listing_of(file)?;
    let stages = Stages::check(&listing);
    match stages.findings.faults.first() {
        Some(fault) => Err(JsError::new(&format!(
            "it has a fault, which the Lab can show: {fault}"
        ))),
        None => Ok((format!("{:08x}", pack_id(&listing)), stages)),
    }
}

fn listing_of(file: &[u8]) -> Result<Vec<NamedText>, JsError> {
    formats::read_pack(file).map_err(|cause| JsError::new(&cause))
}

/// Throws the reason, if the pack cannot be played.
#[wasm_bindgen(js_name = labelPack)]
pub fn label_pack(file: &[u8]) -> Answer<Ts<PackLabel>> {
    let (id, stages) = open_pack(file)?;
    let title = stages
        .campaign(Difficulty::Normal)?
        .stages
        .swap_remove(0)
        .name;
    Ok(PackLabel { id, title }.into_ts()?)
}

/// Its files, in whatever state they are.
#[wasm_bindgen(js_name = readPack)]
pub fn read_pack(file: &[u8]) -> Answer<Ts<Listing>> {
    Ok(Listing(listing_of(file)?).into_ts()?)
}

/// As `kunlun pack` does, but in whatever state they are.
#[wasm_bindgen(js_name = writePack)]
pub fn write_pack(listing: Ts<Listing>) -> Answer<Vec<u8>> {
    Ok(formats::write_pack(&listing.to_rust()?.0))
}

/// The browser's own way would not answer at once, and Safari copies a link only during its click.
#[wasm_bindgen]
pub fn compress(file: &[u8]) -> Vec<u8> {
    formats::compress(file)
}

/// Nothing, if it is damaged or past the limit of 4 MB.
#[wasm_bindgen]
pub fn decompress(compressed: &[u8]) -> Option<Vec<u8>> {
    formats::decompress(compressed)
}
