//! The Bench and the Lab: one run on a [`deck`], shown and costed on a [`rack`] of handsets.
//!
//! The other files are what the pages call.

mod controls;
mod deck;
mod handsets;
mod loading;
mod rack;
mod readings;
