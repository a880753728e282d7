//! A bullet-hell shooter that lives under a CLDC 1.0 phone's rules.

#![cfg_attr(feature = "bare", no_std)]
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

extern crate alloc;

pub mod barrage;
pub mod cldc;
pub mod game;
pub mod lcd;
