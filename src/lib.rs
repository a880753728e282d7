//! A bullet-hell shooter that lives under a CLDC 1.0 phone's rules.
//!
//! The core is [`cldc`], [`barrage`], [`lcd`], [`handset`] and [`game`]: no floats, no clock and no
//! globals. Around it, `formats` reads files, and the browser and the `kunlun` command are hosts.

#![cfg_attr(feature = "bare", no_std)]
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]
#![cfg_attr(
    not(all(feature = "workshop", target_arch = "wasm32")),
    allow(
        dead_code,
        unused_imports,
        reason = "only the workshop's wasm module reaches all of the core"
    )
)]

extern crate alloc;

#[cfg(feature = "bare")]
mod bare;
pub mod barrage;
pub mod cldc;
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
#[doc(hidden)]
#[warn(dead_code, unused_imports)]
#[allow(clippy::disallowed_types, clippy::float_arithmetic)]
pub mod cli;
#[cfg(feature = "host")]
#[allow(clippy::disallowed_types, clippy::float_arithmetic)]
pub mod formats;
pub mod game;
pub mod handset;
pub mod lcd;
#[cfg(all(feature = "host", target_arch = "wasm32"))]
#[allow(clippy::disallowed_types, clippy::float_arithmetic)]
mod web;
