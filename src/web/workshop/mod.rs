//! The Bench and the Lab: one run on a [`playback`], shown and costed on a [`handset_set`] of handsets.
//!
//! The other files are what the pages call.

mod controls;
mod handset_set;
mod handsets;
mod loading;
mod playback;
mod readings;
