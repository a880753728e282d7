//! The facts about one model of phone.

use alloc::string::String;

use cldc::{Named, Work, named_enum};
use serde::{Deserialize, Serialize};

use super::{Body, Costs, Form, Key, Micros, Overrides, Port};
use crate::lcd::ColorDepth;

named_enum! {
    /// Where a profile's speed figures come from.
    pub enum Basis {
        /// Benchmarks run on this model.
        Measured = "measured",
        /// Benchmarks run on a close relative.
        StandIn = "stand-in",
        /// No benchmark was found.
        Assumed = "assumed",
    }
}

named_enum! {
    /// The version of the phone's Java. The game keeps to 1.0 on both.
    pub enum Cldc {
        One = "1.0",
        OneOne = "1.1",
    }
}

/// The codes that a maker gives the keys that MIDP leaves open, in the order of
/// [`Key`](super::Key).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyCodes(pub [i32; 7]);

impl KeyCodes {
    /// Nokia's, which Sony Ericsson shares.
    pub const DEFAULT: Self = Self([-1, -2, -3, -4, -5, -6, -7]);

    /// MIDP fixes the other keys' codes as their characters.
    pub fn of(&self, key: Key) -> i32 {
        let character = key.name().as_bytes()[0].into();
        self.0.get(key as usize).copied().unwrap_or(character)
    }
}

/// A handset. It changes how the game is drawn and what that costs, never what happens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    #[doc(hidden)]
    pub name: String,
    #[doc(hidden)]
    pub width: u16,
    #[doc(hidden)]
    pub height: u16,
    #[doc(hidden)]
    pub depth: ColorDepth,
    #[doc(hidden)]
    pub heap_kb: u32,
    /// The largest JAR that it installs, if it has a limit.
    #[doc(hidden)]
    pub jar_kb: Option<u32>,
    #[doc(hidden)]
    pub cldc: Cldc,
    #[doc(hidden)]
    pub costs: Costs,
    #[doc(hidden)]
    pub basis: Basis,
    #[doc(hidden)]
    pub note: String,
    #[doc(hidden)]
    pub key_codes: KeyCodes,
    #[doc(hidden)]
    pub body: Body,
    #[doc(hidden)]
    pub port: Port,
}

impl Profile {
    /// The model's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Pixels across the canvas.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// Pixels down the canvas.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Whether a side is under 96 pixels, where a page of text no longer fits and bullets blur.
    #[doc(hidden)]
    pub fn is_too_small(&self) -> bool {
        self.width.min(self.height) < 96
    }

    #[doc(hidden)]
    pub fn with(mut self, overrides: Overrides) -> Self {
        self.port.detail = overrides.detail.unwrap_or(self.port.detail);
        self.port.paint_every = overrides.paint_every.unwrap_or(self.port.paint_every);
        if overrides.is_turned {
            core::mem::swap(&mut self.width, &mut self.height);
        }
        if overrides.is_turned && self.width > self.height {
            self.body.form = Form::Slab;
        }
        self
    }

    /// An estimate of how long this handset would take over `work`.
    pub fn estimate(&self, work: Work) -> Micros {
        self.costs.price(&work.totals())
    }
}
