//! Text and files into the core's types, with a place in every error.
//!
//! Uses `cldc`, `handset`, `barrage` and `game`, and never runs a simulation. Internal to `kunlun`.

mod barrages;
mod bindings;
#[cfg(feature = "workshop")]
mod bulletml;
mod campaign;
pub mod decimal;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod error;
#[cfg(not(target_arch = "wasm32"))]
mod file_kind;
#[cfg(feature = "workshop")]
mod gif;
mod key_recording;
mod pattern;
#[cfg(not(target_arch = "wasm32"))]
mod png;
mod preferences;
mod profile;
mod reader;
mod replay;
mod save;

pub use bindings::Bindings;
pub use campaign::{CampaignError, read_campaign};
pub use error::Error;
pub use key_recording::{KeyRecording, is_key_recording, read_key_recording, write_key_recording};
pub use pattern::{is_bulletml, read_pattern};
pub use preferences::Preferences;
pub use profile::read_profile;
pub use replay::{ReplayError, is_replay, read_replay, write_replay};
pub use save::{SaveFile, is_newer_save, read_save, write_save};
#[cfg(feature = "workshop")]
pub use {bulletml::read_bulletml, gif::Gif, pattern::read_any_pattern};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    disk::{decode, read_bytes, read_folder},
    file_kind::{FileKind, kind_of_text},
    png::write_png,
};
