//! All that the handset says. English is compiled in, and a host brings any other language.

use alloc::vec::Vec;
use core::fmt::{Display, Write};

use cldc::named_enum;
use handset::lcd::{Ideographs, StackString};

macro_rules! phrases {
    ($($name:ident = $english:literal;)+) => {
        $(pub const $name: Phrase = Phrase($english);)+

        #[cfg(test)]
        pub const ALL: &[Phrase] = &[$($name),+];
    };
}

mod english;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;

pub use english::*;

/// A label or a whole sentence. Sentences are never put together from pieces.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Phrase(&'static str);

/// A phrase is nearly always compared with itself, which takes no look at its letters.
impl PartialEq for Phrase {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.0, other.0) || self.0 == other.0
    }
}

named_enum! {
    /// A language, as an address and a save spell it.
    pub enum LanguageId {
        English = "en",
        Chinese = "zh",
    }
}

/// A table of translations, and the glyphs that they need.
#[derive(Clone, Copy, Debug, Default)]
pub struct Language {
    /// Each English text and its translation, in order. English itself has none.
    entries: &'static [(&'static str, &'static str)],
    pub(crate) ideographs: Ideographs,
}

impl Language {
    /// `table` has lines of `English = translation`. A language is never freed, so read each once.
    pub fn read(table: &'static str, ideographs: Ideographs) -> Self {
        let mut entries = Vec::new();
        for entry in table.lines().filter_map(|line| line.split_once(" = ")) {
            entries.insert(entries.partition_point(|it| *it < entry), entry);
        }
        Self {
            entries: entries.leak(),
            ideographs,
        }
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        self.name(phrase.0)
    }

    /// With each of `values` in its numbered place.
    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> StackString {
        let mut text = StackString::from("");
        self.write(&mut text, phrase, values);
        text
    }

    /// The same, to any length that `out` has room for.
    pub fn write(self, out: &mut dyn Write, phrase: Phrase, values: &[&dyn Display]) {
        let mut pieces = self.say(phrase).split('{');
        _ = out.write_str(pieces.next().unwrap_or_default());
        for piece in pieces {
            let value = values[usize::from(piece.as_bytes()[0] - b'0')];
            _ = write!(out, "{value}{}", &piece[2..]);
        }
    }

    /// A name from the campaign's files. One that the table lacks stays as it is.
    #[inline]
    pub fn name(self, english: &str) -> &str {
        if self.entries.is_empty() {
            return english;
        }
        let place = self.entries.binary_search_by_key(&english, |it| it.0);
        place.map_or(english, |it| self.entries[it].1)
    }

    pub(crate) fn has_ideographs(self) -> bool {
        !self.ideographs.characters.is_empty()
    }

    pub(crate) fn is(self, other: Self) -> bool {
        self.entries.as_ptr() == other.entries.as_ptr()
    }
}
