//! A cartridge as the run that a command looks at.

use std::path::Path;
use std::rc::Rc;

use bench::Timeline;
use cartridge::{Cartridge, Game};
use cldc::{FRAMES_PER_SECOND, Frames};

use super::failure::{CliResult, Failure};
use super::files::InputFile;

/// How long one runs where the call does not say.
pub(super) const DEFAULT_FRAMES: Frames = 20 * FRAMES_PER_SECOND;
/// An hour.
const MAX_FRAMES: Frames = 3600 * FRAMES_PER_SECOND;

/// A cartridge, with the seed that it is to be given.
pub(super) struct CartridgeFile<'a> {
    pub path: &'a Path,
    cartridge: Rc<Cartridge>,
    seed: u32,
}

impl<'a> CartridgeFile<'a> {
    pub fn read(file: &InputFile<'a>, seed: u32) -> CliResult<Self> {
        let cartridge = Cartridge::read(&file.bytes).map_err(|it| Failure::of(file.path, it))?;
        Ok(Self {
            path: file.path,
            cartridge: Rc::new(cartridge),
            seed,
        })
    }

    /// So many `frames` with no key down, on no handset yet.
    pub fn idle_run(&self, frames: Frames) -> CliResult<Timeline<Game>> {
        if frames > MAX_FRAMES {
            let cause = format!("a cartridge runs for at most {MAX_FRAMES} frames");
            return Err(Failure::WrongCall(cause));
        }
        let mut timeline = Timeline::new(Game::new(Rc::clone(&self.cartridge), self.seed));
        (0..frames).for_each(|_| timeline.steer(0));
        Ok(timeline)
    }

    pub fn caption(&self, frames: Frames) -> String {
        let file = self.path.display();
        format!("{file} with no keys, seed {}: {frames} frames", self.seed)
    }
}
