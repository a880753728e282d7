//! A name on the score table.

use core::fmt;

use super::stepped;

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
