//! The browser host, on web-sys: canvas, clock, input, audio and storage. Uses every inner crate.
//!
//! `play` drives the Play page, `workshop` the Bench and the Lab, and `cartridge` adds someone
//! else's game to either. What they export is for the pages' own scripts. Outside scripts have
//! `window.kunlun.stats()`.

mod audio;
#[cfg(feature = "benchmark")]
mod benchmark;
mod canvas;
#[cfg(feature = "interpreter")]
mod cartridge;
mod clock;
mod dom;
mod fault;
#[cfg(not(feature = "interpreter"))]
mod files;
mod input;
mod notice;
mod objects;
#[cfg(not(feature = "interpreter"))]
mod play;
mod profiles;
mod storage;
mod store;
#[cfg(feature = "workshop")]
mod workshop;
