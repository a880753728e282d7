//! What the handset offers besides its keys and its drawing.

use crate::{Rect, sys};

/// The whole canvas, whose size differs from one handset to the next.
pub fn screen() -> Rect {
    Rect::new(0, 0, sys::width(), sys::height())
}

/// For [`Random::new`](crate::Random::new). It holds for the run, so that the run can be replayed.
pub fn seed() -> u64 {
    sys::seed().into()
}

/// Sounds a MIDI note, of which 60 is middle C, at a volume from 0 to 100.
pub fn play_tone(note: u8, milliseconds: u16, volume: u8) {
    sys::play_tone(note.into(), milliseconds.into(), volume.into());
}

/// What was last written to a record.
pub fn read_record(number: u8) -> Option<Vec<u8>> {
    let length = usize::try_from(sys::read_record(number.into(), &mut [])).ok()?;
    let mut bytes = vec![0; length];
    sys::read_record(number.into(), &mut bytes);
    Some(bytes)
}

/// Returns whether it fitted. Records are numbered from 0 to 15, and share 8 KB.
pub fn write_record(number: u8, bytes: &[u8]) -> bool {
    sys::write_record(number.into(), bytes)
}

/// Writes a line for the game's author, since `println!` goes nowhere on a handset.
pub fn log(line: &str) {
    sys::log(line);
}
