//! What a player keeps between visits: scores, progress and options.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use cldc::{Named, named_enum};
use handset::Volumes;

use super::Difficulty;

/// Places in each difficulty's table.
pub(crate) const TABLE_SIZE: usize = 8;
/// Attacks remembered at each difficulty, however many saves are merged.
pub const MAX_FLAWLESS: usize = 1024;

/// A name on the score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Initials([u8; Self::LENGTH]);

impl Initials {
    pub const LENGTH: usize = 3;
    pub const BLANK: char = '-';
    const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

    /// `None` unless `text` is three letters, digits or hyphens.
    pub fn parse(text: &str) -> Option<Self> {
        let letters = <[u8; Self::LENGTH]>::try_from(text.as_bytes()).ok()?;
        let letters = letters.map(|letter| letter.to_ascii_uppercase());
        let is_known = |letter| Self::ALPHABET.contains(letter);
        letters.iter().all(is_known).then_some(Self(letters))
    }

    pub fn letters(self) -> impl Iterator<Item = char> {
        self.0.into_iter().map(char::from)
    }

    /// Says whether there is such a place, and such a letter.
    pub fn set(&mut self, index: usize, letter: char) -> bool {
        let is_it = |known: &&u8| letter.eq_ignore_ascii_case(&char::from(**known));
        let change = self.0.get_mut(index).zip(Self::ALPHABET.iter().find(is_it));
        change.map(|(place, &letter)| *place = letter).is_some()
    }

    /// Moves one letter `steps` along the alphabet.
    pub fn turn(&mut self, index: usize, steps: i32) {
        self.0[index] = stepped(Self::ALPHABET, self.0[index], steps);
    }
}

impl Default for Initials {
    fn default() -> Self {
        Self(*b"AAA")
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letters().try_for_each(|letter| write!(f, "{letter}"))
    }
}

/// The choice that lies `steps` after `current`, going round.
pub fn stepped<T: Copy + PartialEq>(choices: &[T], current: T, steps: i32) -> T {
    let index = choices.iter().position(|&it| it == current).unwrap_or(0);
    choices[(index as i32 + steps).rem_euclid(choices.len() as i32) as usize]
}

/// What one set of lives earned in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub difficulty: Difficulty,
    pub points: u32,
    pub name: Initials,
    /// The name is only the one last used, and the player has yet to give theirs.
    pub is_unsigned: bool,
    pub stages_cleared: u32,
    /// Some of it was played at less than full speed.
    pub is_slowed: bool,
    /// The run's last state hash, which tells apart two scores that are otherwise alike.
    pub run: u32,
}

impl Score {
    pub fn is_same_run(&self, other: &Self) -> bool {
        (self.difficulty, self.points, self.run) == (other.difficulty, other.points, other.run)
    }
}

named_enum! {
    /// How much the picture shakes and scrolls.
    pub enum MotionOption {
        /// As the player's system asks.
        Auto = "auto",
        Full = "full",
        Reduced = "reduced",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The one last chosen.
    pub difficulty: Difficulty,
    /// The ones last signed.
    pub name: Initials,
    pub has_read_help: bool,
    pub is_muted: bool,
    /// One of [`Options::VOLUMES`], as is `effects`.
    pub music: u32,
    pub effects: u32,
    pub always_shows_hitbox: bool,
    pub dims_scenery: bool,
    pub motion: MotionOption,
    pub speed_percent: u32,
    /// In practice, hits are counted and cost no lives.
    pub is_trainer: bool,
    pub retries_by_itself: bool,
}

impl Options {
    pub const VOLUMES: [u32; 6] = [0, 1, 2, 3, 4, 5];
    pub const SPEEDS: [u32; 3] = [50, 75, 100];

    pub fn volumes(&self) -> Volumes {
        match self.is_muted {
            true => Volumes::SILENT,
            false => Volumes {
                music: self.music,
                effects: self.effects,
            },
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            name: Initials::default(),
            has_read_help: false,
            is_muted: false,
            music: 4,
            effects: 4,
            always_shows_hitbox: false,
            dims_scenery: false,
            motion: MotionOption::Auto,
            speed_percent: 100,
            is_trainer: false,
            retries_by_itself: true,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Save {
    pub options: Options,
    /// The most stages of the campaign cleared, at each difficulty.
    pub stages_cleared: [u32; Difficulty::ALL.len()],
    /// The attacks cleared with no hit and no Bell, at each difficulty.
    pub flawless: [Vec<String>; Difficulty::ALL.len()],
    /// By difficulty, and then best first. A file may bring more than the tables have places for.
    scores: Vec<Score>,
}

impl Save {
    pub fn table(&self, difficulty: Difficulty) -> impl Iterator<Item = &Score> {
        let scores = self.scores.iter();
        let table = scores.filter(move |score| score.difficulty == difficulty);
        table.take(TABLE_SIZE)
    }

    /// Its place in its table, from 0.
    pub fn rank(&self, score: &Score) -> Option<usize> {
        self.table(score.difficulty)
            .position(|it| it.is_same_run(score))
    }

    /// Puts `score` in its table if it is good enough.
    pub fn enter(&mut self, score: Score) {
        self.add_scores(&[score]);
        self.trim_tables();
    }

    /// Where a run is here already its entry stands, unless only the other is signed.
    pub fn add_scores(&mut self, scores: &[Score]) {
        let order = |it: &Score| (it.difficulty, Reverse(it.points), it.run);
        for &score in scores {
            match self.scores.binary_search_by_key(&order(&score), order) {
                Ok(place) if score.is_unsigned || !self.scores[place].is_unsigned => {}
                Ok(place) => self.scores[place] = score,
                Err(place) => self.scores.insert(place, score),
            }
        }
    }

    pub fn unsigned(&self) -> impl Iterator<Item = &Score> {
        self.scores.iter().filter(|score| score.is_unsigned)
    }

    /// Puts the name in the options to every score that has none yet.
    pub fn sign(&mut self) {
        for score in self.scores.iter_mut().filter(|it| it.is_unsigned) {
            score.name = self.options.name;
            score.is_unsigned = false;
        }
    }

    pub fn mark_flawless(&mut self, difficulty: Difficulty, attack: &str) {
        let attacks = &mut self.flawless[difficulty as usize];
        if let Err(place) = attacks.binary_search_by(|it| it.as_str().cmp(attack))
            && attacks.len() < MAX_FLAWLESS
        {
            attacks.insert(place, attack.into());
        }
    }

    pub fn is_flawless(&self, difficulty: Difficulty, attack: &str) -> bool {
        self.flawless[difficulty as usize]
            .iter()
            .any(|it| it == attack)
    }

    /// Takes in the scores and progress of `other`, such as another tab's save, and keeps its own
    /// options. Returns how many scores found no place in their table.
    pub fn absorb(&mut self, other: &Self) -> usize {
        for &difficulty in Difficulty::ALL {
            let index = difficulty as usize;
            self.stages_cleared[index] =
                self.stages_cleared[index].max(other.stages_cleared[index]);
            for attack in &other.flawless[index] {
                self.mark_flawless(difficulty, attack);
            }
        }
        self.add_scores(&other.scores);
        self.trim_tables()
    }

    /// Returns how many scores it dropped.
    fn trim_tables(&mut self) -> usize {
        let before = self.scores.len();
        let mut places_taken = [0; Difficulty::ALL.len()];
        self.scores.retain(|score| {
            let taken = &mut places_taken[score.difficulty as usize];
            *taken += 1;
            *taken <= TABLE_SIZE
        });
        before - self.scores.len()
    }
}
