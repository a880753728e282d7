//! Each frame's input, with enough of the state's hash to tell when playing it back goes wrong.

use alloc::vec::Vec;

use cldc::Frames;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordedFrame<Input> {
    pub input: Input,
    /// A byte of the hash after the frame. One for every frame costs less than a whole hash for
    /// every fourth, and names the very frame of a desync.
    pub check: u8,
}

#[derive(Clone, Debug)]
pub struct Recording<Input> {
    pub frames: Vec<RecordedFrame<Input>>,
    /// The whole hash after the last frame.
    pub last_hash: u32,
}

impl<Input: Copy> Recording<Input> {
    /// With no frames, from a state that has this `hash`.
    pub fn new(hash: u32) -> Self {
        Self {
            frames: Vec::new(),
            last_hash: hash,
        }
    }

    pub fn length(&self) -> Frames {
        self.frames.len() as Frames
    }

    /// Adds a frame: its input, and the hash after it.
    pub fn record(&mut self, input: Input, hash: u32) {
        self.last_hash = hash;
        let check = check(hash);
        self.frames.push(RecordedFrame { input, check });
    }

    /// Forgets the frames after `frame`, whose state has this `hash`.
    pub fn cut_at(&mut self, frame: Frames, hash: u32) {
        self.frames.truncate(frame as usize);
        self.last_hash = hash;
    }

    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.frames.iter().map(|frame| frame.input)
    }

    /// The input that leads on from `frame`; `None` at the end.
    pub fn input_after(&self, frame: Frames) -> Option<Input> {
        self.frames.get(frame as usize).map(|it| it.input)
    }

    /// Whether `hash` is what was recorded after `frame`.
    pub fn agrees_at(&self, frame: Frames, hash: u32) -> bool {
        match self.frames.get((frame as usize).wrapping_sub(1)) {
            _ if frame == self.length() => hash == self.last_hash,
            Some(recorded) => check(hash) == recorded.check,
            None => frame == 0,
        }
    }
}

fn check(hash: u32) -> u8 {
    let bytes = hash.to_le_bytes().into_iter();
    bytes.fold(0, |sum, byte| sum ^ byte)
}
