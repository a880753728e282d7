//! The Bench and the Lab: one run in a [`playback`], shown and costed on a [`handset_set`].
//!
//! A wasm module has one `Workshop`, for the `subject` that it was built with. The files beside
//! this one serve either.

#[cfg(feature = "interpreter")]
mod cartridge;
mod controls;
mod handset_set;
mod handsets;
mod job;
#[cfg(not(feature = "interpreter"))]
mod kunlun;
mod playback;
mod readings;
mod shown_display;
mod summary;

#[cfg(feature = "interpreter")]
use cartridge as subject;
#[cfg(not(feature = "interpreter"))]
use kunlun as subject;
#[cfg(not(feature = "interpreter"))]
pub(super) use kunlun::open_pack;
