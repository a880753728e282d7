//! A cartridge as the run that a command looks at.

use std::iter::repeat;
use std::path::Path;
use std::rc::Rc;

use bench::Timeline;
use cartridge::{Cartridge, Game};
use cldc::{FRAMES_PER_SECOND, Frames};
use formats::KeyRecording;
use handset::KeyState;

use super::failure::{CliResult, Failure};
use super::files::InputFile;

/// An hour.
const MAX_FRAMES: Frames = 3600 * FRAMES_PER_SECOND;

/// A cartridge, with the seed and the keys that it is to be given.
pub(super) struct CartridgeFile<'a> {
    pub path: &'a Path,
    cartridge: Rc<Cartridge>,
    keys: KeyRecording,
    /// Where the keys came from.
    recording: Option<&'a Path>,
}

impl<'a> CartridgeFile<'a> {
    /// A `recording` has its own seed.
    pub fn read(file: &InputFile<'a>, seed: u32, recording: Option<&'a Path>) -> CliResult<Self> {
        let cartridge = Cartridge::read(&file.bytes).map_err(|it| Failure::of(file.path, it))?;
        Ok(Self {
            path: file.path,
            cartridge: Rc::new(cartridge),
            keys: match recording {
                Some(path) => InputFile::open(path)?.key_recording()?,
                None => KeyRecording::idle(seed),
            },
            recording,
        })
    }

    /// On no handset yet: so many `frames`, or else all that there are keys for.
    pub fn run(&self, frames: Option<Frames>) -> CliResult<Timeline<Game>> {
        let KeyRecording { seed, inputs } = &self.keys;
        if frames > Some(MAX_FRAMES) {
            let cause = format!("a cartridge runs for at most {MAX_FRAMES} frames");
            return Err(Failure::WrongCall(cause));
        }
        let frames = frames.map_or(inputs.len(), |it| it as usize);
        let inputs = inputs.iter().copied().chain(repeat(KeyState::default()));
        let game = Game::new(Rc::clone(&self.cartridge), *seed);
        Ok(Timeline::playing(game, inputs.take(frames)))
    }

    /// None, where no recording was given.
    pub fn recorded_frames(&self) -> Frames {
        self.recording
            .map_or(0, |_| self.keys.inputs.len() as Frames)
    }

    pub fn caption(&self, frames: Frames) -> String {
        let file = self.path.display();
        let keys = self.recording.unwrap_or(Path::new("no keys")).display();
        let seed = self.keys.seed;
        format!("{file} with {keys}, seed {seed}: {frames} frames")
    }
}
