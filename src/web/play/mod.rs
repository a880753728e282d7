//! The Play page: the whole game, on one handset.

mod address;
mod bookmark;
mod console;
mod session;
mod settings;
