//! Write a game for Kunlun's handset: implement [`Midlet`], and name the type in [`export!`].
//!
//! In a game's tests a stand-in takes the handset's place. Its screen is 176 by 204 and shows
//! nothing, its seed is 1, and each thread has its own records.

#![warn(missing_docs)]

mod graphics;
mod keys;
mod phone;
#[doc(hidden)]
pub mod runtime;
mod sources;
#[cfg_attr(
    all(target_arch = "wasm32", not(feature = "stand-in")),
    path = "sys/midp.rs"
)]
#[cfg_attr(
    any(not(target_arch = "wasm32"), feature = "stand-in"),
    path = "sys/stand_in.rs"
)]
mod sys;

pub use cldc::{Angle, Fixed, Heading, Q14, Random, Vec2, atan2, cos, sin, sqrt, sqrt_long};
pub use graphics::{Color, Font, Graphics, Image, Point, Rect};
pub use keys::{Key, Keys};
pub use phone::{log, play_tone, read_record, screen, seed, write_record};
#[doc(hidden)]
pub use sources::SOURCES;

/// A game. The handset calls `update` and then `paint`, 25 times a second.
pub trait Midlet {
    /// Called once, before the first frame. Load images here.
    fn start() -> Self
    where
        Self: Sized;

    /// Runs one frame of the game.
    fn update(&mut self, keys: Keys);

    /// Draws it, over the last frame's picture.
    fn paint(&self, graphics: &mut Graphics);

    /// Something, such as a call, has taken the player away since the last frame.
    fn pause(&mut self) {}
}

/// Makes a [`Midlet`] the game that the cartridge runs.
#[macro_export]
macro_rules! export {
    ($game:ty) => {
        const _: () = {
            #[cfg_attr(all(target_arch = "wasm32", not(test)), unsafe(no_mangle))]
            extern "C" fn start() {
                $crate::runtime::start::<$game>();
            }

            #[cfg_attr(all(target_arch = "wasm32", not(test)), unsafe(no_mangle))]
            extern "C" fn frame() {
                $crate::runtime::frame();
            }

            #[cfg_attr(all(target_arch = "wasm32", not(test)), unsafe(no_mangle))]
            extern "C" fn pause() {
                $crate::runtime::pause();
            }

            // So that the game is not dead code where nothing is exported.
            let _ = [start, frame, pause];
        };
    };
}
