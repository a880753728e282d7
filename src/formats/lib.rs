//! Text and files into the core's types, with a place in every error.
//!
//! Uses `cldc`, `handset`, `barrage` and `game`, and never runs a simulation. Internal to `kunlun`.

mod barrages;
mod bindings;
#[cfg(feature = "workshop")]
mod bulletml;
mod campaign;
#[cfg(not(target_arch = "wasm32"))]
mod catalogue;
mod container;
pub mod decimal;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod error;
mod file_kind;
#[cfg(feature = "workshop")]
mod gif;
mod key_recording;
#[cfg(feature = "workshop")]
mod pack;
mod pattern;
#[cfg(not(target_arch = "wasm32"))]
mod png;
mod preferences;
mod profile;
mod reader;
mod replay;
mod save;

pub use bindings::Bindings;
pub use campaign::{
    CampaignError, NamedText, Side, Stages, WaveStart, read_campaign, read_campaign_under,
};
pub use container::Packing;
pub use error::{Error, Findings};
pub use file_kind::FileKind;
pub use key_recording::{KeyRecording, read_key_recording, write_key_recording};
pub use pattern::{is_bulletml, read_pattern};
pub use preferences::Preferences;
pub use profile::read_profile;
pub use reader::likeliest;
pub use replay::{ReplayError, read_replay, write_replay, write_replay_packed};
pub use save::{SaveFile, is_newer_save, read_save, write_save};
#[cfg(feature = "workshop")]
pub use {
    bulletml::read_bulletml,
    gif::Gif,
    pack::{compress, decompress, pack_id, read_pack, write_pack},
    pattern::{check_pattern, read_any_pattern},
};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    catalogue::read_catalogue,
    disk::{decode, read_bytes, read_folder},
    png::write_png,
};
