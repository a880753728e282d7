//! The Play page: the whole game, on one handset.

mod address;
mod autosave;
mod console;
mod input;
mod session;
mod settings;
