//! Sentences for the page to show, which wait to be put into the player's language.

use std::fmt::Display;

use game::text::{Language, Phrase};

pub(super) struct Notice(Phrase, Vec<String>);

impl Notice {
    pub fn new(phrase: Phrase, values: &[&dyn Display]) -> Self {
        Self(phrase, values.iter().map(ToString::to_string).collect())
    }

    pub fn in_words(&self, language: Language) -> String {
        let values: Vec<_> = self.1.iter().map(|it| it as &dyn Display).collect();
        let mut words = String::new();
        language.write(&mut words, self.0, &values);
        words
    }
}
