//! What the core asks of the handset's speaker. The host decides how each voice sounds.

/// An instrument of a polyphonic ringtone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Flute,
    Reed,
    Zither,
    Chime,
    Bass,
    Drum,
    /// A buzzer, as older phones had.
    Beep,
    /// Noise around the note's pitch.
    Hiss,
}

/// One note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub voice: Voice,
    /// A MIDI note number: 69 is 440 Hz.
    pub note: u8,
    /// Semitones by which it has slid when it ends.
    pub slide: i8,
    pub delay_ms: u32,
    pub length_ms: u32,
    /// In hundredths of all that the speaker can give.
    pub volume: u8,
}

impl Tone {
    pub const fn new(voice: Voice, note: u8, length_ms: u32, volume: u8) -> Self {
        Self {
            voice,
            note,
            slide: 0,
            delay_ms: 0,
            length_ms,
            volume,
        }
    }

    pub const fn sliding(self, slide: i8) -> Self {
        Self { slide, ..self }
    }

    pub const fn after(self, delay_ms: u32) -> Self {
        Self { delay_ms, ..self }
    }
}

/// Each from 0 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub music: u32,
    pub effects: u32,
}

impl Volumes {
    pub const SILENT: Self = Self {
        music: 0,
        effects: 0,
    };
    pub const LOUDEST: Self = Self {
        music: 5,
        effects: 5,
    };
}
