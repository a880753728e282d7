//! The keys that were played into a cartridge, as TOML. `docs/cartridges.md` has the format.
//!
//! It holds no hashes and no cartridge, so it still plays once the cartridge has been rebuilt.

use std::fmt::Write;
use std::iter::repeat_n;

use cldc::{FRAMES_PER_SECOND, Frames, Named};
use handset::{Key, KeyState};

use super::Error;
use super::reader::{Flag, Name, Table, Whole, read_file};

const MARK: &str = "kunlun_recording";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyRecording {
    pub seed: u32,
    /// One for each frame.
    pub inputs: Vec<KeyState>,
}

impl KeyRecording {
    /// How long a cartridge runs where nobody has said.
    pub const DEFAULT_FRAMES: Frames = 20 * FRAMES_PER_SECOND;
    /// Twenty minutes.
    pub const MAX_FRAMES: Frames = 20 * 60 * FRAMES_PER_SECOND;

    /// With no key down.
    pub fn idle(seed: u32) -> Self {
        let inputs = vec![KeyState::default(); Self::DEFAULT_FRAMES as usize];
        Self { seed, inputs }
    }
}

pub fn read_key_recording(text: &str) -> Result<KeyRecording, Error> {
    read_file(text, |file| {
        let cause = match file.get(MARK, Whole(1..=u32::MAX)) {
            Some(..=VERSION) => return recording(file),
            Some(newer) => format!("it is from a newer Kunlun (recording version {newer})"),
            None => format!("it is not a recording, which starts with `{MARK} = {VERSION}`"),
        };
        file.give_up(MARK, cause);
        KeyRecording::idle(0)
    })
}

pub fn write_key_recording(KeyRecording { seed, inputs }: &KeyRecording) -> String {
    let mut text = format!("{MARK} = {VERSION}\nseed = {seed}\nsteps = [\n");
    for step in inputs.chunk_by(|one, next| one.held == next.held && !next.is_after_call) {
        _ = write!(text, "    {{ frames = {}", step.len());
        let keys: Vec<_> = step[0].held.down().map(Key::name).collect();
        if !keys.is_empty() {
            _ = write!(text, ", keys = {keys:?}");
        }
        if step[0].is_after_call {
            text += ", after_call = true";
        }
        text += " },\n";
    }
    text + "]\n"
}

fn recording(file: &Table) -> KeyRecording {
    let seed = file.or("seed", Whole(0..=u32::MAX), 1);
    let mut inputs = Vec::new();
    file.tables("steps", |step| {
        let frames = step.need("frames", Whole(1..=KeyRecording::MAX_FRAMES));
        if inputs.len() as Frames + frames > KeyRecording::MAX_FRAMES {
            return step.give_up("frames", "this passes the limit of 20 minutes");
        }
        let input: KeyState = step.list("keys", Name::ANY).into_iter().collect();
        inputs.push(KeyState {
            is_after_call: step.or_none("after_call", Flag),
            ..input
        });
        inputs.extend(repeat_n(input, frames as usize - 1));
    });
    KeyRecording { seed, inputs }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STEPS: &str = r#"kunlun_recording = 1
seed = 7
steps = [
    { frames = 2 },
    { frames = 1, keys = ["left", "5"] },
    { frames = 2, keys = ["left", "5"], after_call = true },
]
"#;

    #[test]
    fn a_step_is_a_stretch_of_frames_and_only_its_first_follows_a_call() {
        let recording = read_key_recording(STEPS).unwrap();
        let frames = recording.inputs.iter();
        let frames = frames.map(|it| (it.held.down().count(), it.is_after_call));
        assert!(frames.eq([(0, false), (0, false), (2, false), (2, true), (2, false)]));
        assert_eq!(write_key_recording(&recording), STEPS);
    }

    #[test]
    fn a_fault_has_its_place() {
        let refusal = |from, to| {
            let error = read_key_recording(&STEPS.replace(from, to)).unwrap_err();
            error.to_string()
        };
        assert!(refusal("left", "port").starts_with("5:27: `keys` must be one of"));
        assert!(refusal("frames = 2", "frames = 20000").starts_with("6:16: this passes the limit"));
        assert!(refusal("g = 1", "g = 2").starts_with("1:20: it is from a newer Kunlun"));
    }
}
