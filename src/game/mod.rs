//! The game: its rules, its screens and its pictures. Uses every other folder of the core.
//!
//! One frame flows one way. An [`Input`] moves the [`World`], whose events move the feedback of
//! sparks and banners; the two make a [`Run`], which a [`Display`] paints for one handset.

mod app;
mod art;
#[cfg(feature = "workshop")]
pub(crate) mod bench;
pub(crate) mod campaign;
mod display;
mod feedback;
#[cfg(test)]
mod fixture;
mod pilot;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod properties;
pub(crate) mod replay;
mod run;
pub(crate) mod save;
pub(crate) mod sound;
mod view;
pub(crate) mod world;

pub(crate) use app::{App, ControlNames, Outcome, Screen, Typing};
pub use campaign::{Campaign, Difficulty, Scene, SceneKind};
pub use display::Display;
pub use pilot::{Pilot, Skill};
pub use replay::{Desync, Replay};
pub use run::Run;
pub use world::{Input, Setup, Tally, World};
