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

use crate::handset::{Tone, Voice};

pub(super) const STEPS_PER_BAR: usize = 8;
const DEGREES: &str = "12356";
const SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];

const PERCUSSION: [(char, Tone); 5] = [
    ('D', Tone::new(Voice::Drum, 47, 200, 24).sliding(-14)),
    ('d', Tone::new(Voice::Drum, 59, 110, 14).sliding(-9)),
    ('k', Tone::new(Voice::Drum, 84, 45, 8).sliding(-2)),
    ('s', Tone::new(Voice::Hiss, 117, 50, 5)),
    ('G', Tone::new(Voice::Hiss, 100, 900, 12).sliding(-7)),
];

/// A piece for four players, which goes round for as long as it is wanted.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Tune {
    pub(super) beats_per_minute: u32,
    /// The MIDI note that the melody writes as `1`.
    pub(super) tonic: i32,
    /// They take the melody in turns.
    pub(super) leads: [Voice; 2],
    pub(super) melody: &'static str,
    /// A note for each bar.
    pub(super) roots: &'static str,
    /// A figure, repeated, and moved along the scale so that its `1` is the bar's root.
    pub(super) harmony: (Voice, &'static str),
    /// Likewise.
    pub(super) bass: &'static str,
    pub(super) percussion: &'static str,
}

impl Tune {
    pub fn step_ms(&self) -> u32 {
        30_000 / self.beats_per_minute
    }

    /// Once round.
    pub fn steps(&self) -> usize {
        words(self.melody).count()
    }

    /// All that begins in a step, with delays that count from its start.
    pub fn tones(&self, step: usize) -> impl Iterator<Item = Tone> {
        let root = words(self.roots).cycle().nth(step / STEPS_PER_BAR);
        let root = root.and_then(place).unwrap_or(0);
        let harmony = self.part(self.harmony.1, step, root - 5, self.harmony.0, 7);
        let bass = self.part(self.bass, step, root - 10, Voice::Bass, 16);
        let percussion = self.notes(self.percussion, step);
        let percussion = percussion.filter_map(|(symbol, delay_ms, _)| {
            let (_, tone) = PERCUSSION.iter().find(|it| symbol.starts_with(it.0))?;
            Some(tone.after(delay_ms))
        });
        self.lead(step).chain(harmony).chain(bass).chain(percussion)
    }

    /// The melody's share of [`tones`](Self::tones).
    pub fn lead(&self, step: usize) -> impl Iterator<Item = Tone> {
        self.part(
            self.melody,
            step,
            0,
            self.leads[step / self.steps() % 2],
            17,
        )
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
    use crate::game::sound::tunes::{ALL, TITLE};

    #[test]
    fn notes_are_held_split_and_moved_by_octaves() {
        let tune = Tune {
            beats_per_minute: 150,
            tonic: 60,
            melody: "1' - . 6,5 - 2 . .",
            ..TITLE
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

    #[test]
    fn every_tune_is_16_or_more_whole_bars_with_no_stray_symbol() {
        for tune in ALL {
            let bars = tune.steps() / STEPS_PER_BAR;
            assert!(bars >= 16 && words(tune.roots).count() == bars, "{tune:?}");
            for line in [tune.melody, tune.harmony.1, tune.bass, tune.percussion] {
                assert_eq!(tune.steps() % words(line).count(), 0, "{line}");
                for bar in line.split('|') {
                    assert_eq!(words(bar).count(), STEPS_PER_BAR, "{bar}");
                }
                for symbol in words(line)
                    .flat_map(symbols)
                    .filter(|it| !"-.".contains(it))
                {
                    let is_known = match line == tune.percussion {
                        true => PERCUSSION.iter().any(|it| symbol.starts_with(it.0)),
                        false => place(symbol).is_some(),
                    };
                    assert!(is_known, "`{symbol}` in {line}");
                }
            }
        }
    }
}
