//! The game.

mod art;
