//! The Play page: the whole game, on one handset.

mod address;
mod autosave;
mod game;
mod handsets;
mod host;
mod input;
mod language;
mod settings;
mod slot;
mod stages;
