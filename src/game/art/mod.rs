//! The pictures: drawings in the language of [`handset::lcd::bake`], and the sprites baked from them.
//!
//! Baking allocates, and is done once for a screen size; asking for a sprite never does. Each
//! figure and each place has a file of its own. `docs/art.md` says how to look at them.
//!
//! Uses `cldc`, `lcd` and the looks of `barrage`, and knows nothing of the game's rules.

mod acting;
mod animation;
mod atlas;
mod backdrop;
mod baker;
pub(crate) mod blasts;
mod bullets;
mod figures;
mod items;
mod lighting;
pub(crate) mod palette;
mod place;
mod places;
pub(crate) mod portraits;
mod riders;
mod scroller;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod sheet;
mod shores;
#[cfg(test)]
mod tests;
mod title;

pub(crate) use acting::{BossArt, Paint, Pose, Staging};
pub(crate) use animation::Animation;
pub(crate) use atlas::{Atlas, PickupSprite};
pub(crate) use backdrop::{Backdrop, Scroll};
pub(crate) use baker::Baker;
pub(crate) use bullets::{Bullets, ramp_of};
pub use figures::Figure;
pub(crate) use lighting::Mood;
pub use places::Scenery;
pub(crate) use riders::RiderArt;
pub(crate) use title::{Landscape, LandscapeVariant, Logotype, bake_climb};
