//! Reads tunes written in *jianpu*, the numbered notation of Chinese music.
//!
//! A bar is eight steps between `|`s, and a step is a word.
//!
//! | Text | Meaning |
//! |---|---|
//! | `1 2 3 5 6` | The notes of the pentatonic scale |
//! | `1'`, `6,` | An octave up, an octave down |
//! | `-`, `.` | Hold the last note, rest |
//! | `56` | Notes in one word share its step |
//! | `D d k s G` | Great drum, small drum, wood block, shaker, gong |

use crate::{Tone, Voice};

const STEPS_PER_BAR: usize = 8;
const DEGREES: &str = "12356";
const SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];

const PERCUSSION: [(char, Tone); 5] = [
    ('D', Tone::new(Voice::Drum, 47, 200, 24).sliding(-14)),
    ('d', Tone::new(Voice::Drum, 59, 110, 14).sliding(-9)),
    ('k', Tone::new(Voice::Drum, 84, 45, 8).sliding(-2)),
    ('s', Tone::new(Voice::Hiss, 117, 50, 5)),
    ('G', Tone::new(Voice::Hiss, 100, 900, 12).sliding(-7)),
];

/// A piece for five players, which goes round for as long as it is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune {
    pub beats_per_minute: u32,
    /// The MIDI note that the melody writes as `1`.
    pub tonic: i32,
    /// They take the melody in turns.
    pub leads: [Voice; 2],
    /// Played once, before the melody, with only the bass and the percussion under it.
    pub introduction: &'static str,
    pub melody: &'static str,
    /// A note for each bar.
    pub roots: &'static str,
    /// A figure, repeated, and moved along the scale so that its `1` is the bar's root.
    pub harmony: (Voice, &'static str),
    /// Likewise.
    pub second_voice: Option<(Voice, &'static str)>,
    pub bass: &'static str,
    pub percussion: &'static str,
}

impl Tune {
    pub fn step_ms(&self) -> u32 {
        30_000 / self.beats_per_minute
    }

    /// Once round, with no introduction.
    pub fn steps(&self) -> usize {
        words(self.melody).count()
    }

    /// How far into the melody `step` is, once the introduction is over.
    fn in_melody(&self, step: usize) -> Option<usize> {
        step.checked_sub(words(self.introduction).count())
    }

    /// All that begins in a step, with delays that count from its start.
    pub fn tones(&self, step: usize) -> impl Iterator<Item = Tone> {
        let in_melody = self.in_melody(step);
        let beat = in_melody.unwrap_or(step);
        let root = words(self.roots)
            .cycle()
            .nth(in_melody.unwrap_or(0) / STEPS_PER_BAR);
        let root = root.and_then(place).unwrap_or(0);
        let inner = [(Some(self.harmony), 7), (self.second_voice, 9)];
        let inner = inner.into_iter().filter_map(move |(part, volume)| {
            let (voice, line) = part?;
            Some(self.part(line, in_melody?, root - 5, voice, volume))
        });
        let bass = self.part(self.bass, beat, root - 10, Voice::Bass, 16);
        let percussion = self.notes(self.percussion, beat);
        let percussion = percussion.filter_map(|(symbol, delay_ms, _)| {
            let (_, tone) = PERCUSSION.iter().find(|it| symbol.starts_with(it.0))?;
            Some(tone.after(delay_ms))
        });
        self.lead(step)
            .chain(inner.flatten())
            .chain(bass)
            .chain(percussion)
    }

    /// The melody's share of [`tones`](Self::tones).
    pub fn lead(&self, step: usize) -> impl Iterator<Item = Tone> {
        let (line, step) = match self.in_melody(step) {
            Some(step) => (self.melody, step),
            None => (self.introduction, step),
        };
        self.part(line, step, 0, self.leads[step / self.steps() % 2], 17)
    }

    /// The first line that is not whole bars of known symbols, going a whole number of times into
    /// the melody.
    pub fn faulty_line(&self) -> Option<&'static str> {
        let is_sound = |line: &str, is_known: fn(&str) -> bool| {
            let mut notes = words(line)
                .flat_map(symbols)
                .filter(|it| !"-.".contains(it));
            line.split('|')
                .all(|bar| words(bar).count() == STEPS_PER_BAR)
                && self.steps().is_multiple_of(words(line).count())
                && notes.all(is_known)
        };
        let is_note = |symbol: &str| place(symbol).is_some();
        let is_drum = |symbol: &str| PERCUSSION.iter().any(|it| symbol.starts_with(it.0));
        let mut parts = [self.melody, self.harmony.1, self.bass]
            .into_iter()
            .chain(self.second_voice.map(|it| it.1))
            .chain(Some(self.introduction).filter(|it| !it.is_empty()));
        let has_roots = words(self.roots).count() * STEPS_PER_BAR == self.steps();
        parts
            .find(|line| !is_sound(line, is_note))
            .or((!is_sound(self.percussion, is_drum)).then_some(self.percussion))
            .or((!has_roots).then_some(self.roots))
    }

    /// `shift` is in places on the scale.
    fn part(
        &self,
        line: &'static str,
        step: usize,
        shift: i32,
        voice: Voice,
        volume: u8,
    ) -> impl Iterator<Item = Tone> {
        self.notes(line, step)
            .filter_map(move |(symbol, delay_ms, length_ms)| {
                let place = place(symbol)? + shift;
                let note =
                    self.tonic + 12 * place.div_euclid(5) + SEMITONES[place.rem_euclid(5) as usize];
                Some(Tone::new(voice, note as u8, length_ms, volume).after(delay_ms))
            })
    }

    /// Each symbol in one step of `line`, with its delay and its length.
    fn notes(&self, line: &'static str, step: usize) -> impl Iterator<Item = (&str, u32, u32)> {
        let mut words = words(line).cycle().skip(step % words(line).count());
        let word = words.next().unwrap_or_default();
        let held = words.take_while(|&it| it == "-").count() as u32 * self.step_ms();
        let count = symbols(word).count() as u32;
        let share = self.step_ms() / count;
        (0..).zip(symbols(word)).map(move |(index, symbol)| {
            let is_last = index + 1 == count;
            (symbol, index * share, share + u32::from(is_last) * held)
        })
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split_ascii_whitespace().filter(|&word| word != "|")
}

/// Each character of a word, together with the octave marks after it.
fn symbols(mut word: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let rest = word.get(1..)?.trim_start_matches(['\'', ',']);
        let symbol = &word[..word.len() - rest.len()];
        word = rest;
        Some(symbol)
    })
}

/// Places up the scale from `1`, if `symbol` is a note.
fn place(symbol: &str) -> Option<i32> {
    let marks = |mark| symbol.bytes().filter(|&it| it == mark).count() as i32;
    let degree = DEGREES.bytes().position(|it| symbol.as_bytes()[0] == it)?;
    Some(degree as i32 + 5 * (marks(b'\'') - marks(b',')))
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::vec::Vec;

    #[test]
    fn notes_are_held_split_and_moved_by_octaves() {
        let tune = Tune {
            beats_per_minute: 150,
            tonic: 60,
            introduction: "",
            second_voice: None,
            melody: "1' - . 6,5 - 2 . .",
            leads: [Voice::Flute; 2],
            roots: "1",
            harmony: (Voice::Zither, "."),
            bass: ".",
            percussion: ".",
        };
        let timed = |step: usize| {
            let start = step as u32 * tune.step_ms();
            tune.lead(step)
                .map(move |it| (it.note, start + it.delay_ms, it.length_ms))
        };
        let notes: Vec<_> = (0..8).flat_map(timed).collect();
        assert_eq!(
            notes,
            [
                (72, 0, 400),
                (57, 600, 100),
                (67, 700, 300),
                (62, 1000, 200)
            ]
        );
    }
}
