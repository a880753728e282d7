//! Someone else's game, as one `.wasm` file, under a phone's rules. `docs/cartridges.md` has its
//! imports and limits.
//!
//! A [`Cartridge`] is the file, checked and with an instruction counter written into it. A [`Game`]
//! is the Midlet that runs one.
//!
//! Uses `cldc` and `handset`. Internal to `kunlun`.

mod cartridge;
mod counter;
mod failure;
mod game;
mod graphics;
mod imports;
mod inks;
mod inspect;
mod keys;
mod limits;
mod machine;
mod system_page;
#[cfg(test)]
mod tests;

pub use cartridge::{Cartridge, CartridgeError, with_counter};
pub use counter::BUDGET as COUNTER;
pub use game::Game;
pub use imports::Records;
