//! Kunlun: its rules, its screens and its pictures. It is one Midlet.
//!
//! One frame flows one way. An [`Input`] moves the [`World`], whose events move the feedback of
//! sparks and banners; the two make a [`Run`], which a [`View`] paints for one size of screen. An
//! [`App`] puts menus around that.
//!
//! Uses `cldc`, `handset` and `barrage`. Internal to `kunlun`.

#![no_std]
#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

extern crate alloc;
#[cfg(test)]
#[macro_use]
extern crate std;

mod app;
mod art;
pub mod campaign;
pub mod controls;
mod daily;
mod feedback;
#[cfg(test)]
mod fixture;
mod midlet;
mod pilot;
pub mod proof;
pub mod replay;
pub mod rounding;
mod run;
pub mod save;
pub mod sound;
pub mod text;
pub mod tiny_campaign;
mod view;
pub mod world;

pub use app::{App, ControlNames, Outcome, Screen, Typing};
pub use campaign::{Campaign, Difficulty, Rider, Scene, SceneKind};
pub use daily::{Date, daily_result};
pub use pilot::{Pilot, Skill};
pub use replay::{Desync, Replay};
pub use run::Run;
pub use view::View;
pub use world::{Input, Setup, Tally, World};

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
