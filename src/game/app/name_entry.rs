//! Signing a score, by arrows or by typing.
//!
//! The cursor goes one past the last letter once that is typed, so that erasing takes it back.

use handset::lcd::StackString;

use super::commands::Command;
use super::{App, Screen};
use crate::save::Initials;
use crate::sound::Sound;
use crate::text;

const LAST: usize = Initials::LENGTH - 1;

/// What a computer's keyboard can do to a name.
#[derive(Clone, Copy, Debug)]
pub enum Typing {
    Letter(char),
    Erase,
}

impl App {
    /// Says whether the game took it, in which case the key must do nothing else.
    pub fn take_typing(&mut self, typing: Typing) -> bool {
        if self.screen != Screen::NameEntry {
            return false;
        }
        let name = &mut self.save.options.name;
        match typing {
            Typing::Letter(letter) if name.set(self.cursor, letter) => self.cursor += 1,
            Typing::Letter(_) => return true,
            Typing::Erase => {
                self.cursor = self.cursor.saturating_sub(1);
                name.set(self.cursor, Initials::BLANK);
            }
        }
        self.sounds.begin(Sound::Move);
        true
    }

    /// What the name is for, and how to give it.
    pub(super) fn scores_to_sign(&self) -> StackString {
        let mut unsigned = self.save.unsigned();
        match (unsigned.next(), unsigned.count()) {
            (Some(it), 0) => {
                let difficulty = self.language.name(it.table.difficulty.label());
                self.fill(text::SIGN_ONE, &[&it.points, &difficulty])
            }
            (first, others) => self.fill(text::SIGN_MANY, &[&(first.iter().count() + others)]),
        }
    }

    pub(super) fn chosen_letter(&self) -> usize {
        self.cursor.min(LAST)
    }

    pub(super) fn handle_in_name_entry(&mut self, command: Command) {
        self.cursor = self.chosen_letter();
        match command {
            Command::Move(by) => self.save.options.name.turn(self.cursor, -by),
            Command::Turn(by) => self.step_cursor(by, Initials::LENGTH),
            Command::Choose if self.cursor < LAST => self.cursor += 1,
            Command::Choose | Command::LeftSoft => self.sign(),
            Command::RightSoft => self.open(self.end_screen().unwrap_or(Screen::Title)),
        }
    }

    fn sign(&mut self) {
        let table = self.save.unsigned().last().map(|score| score.table);
        self.save.sign();
        self.open(self.end_screen().unwrap_or(Screen::Scores));
        if let (Screen::Scores, Some(table)) = (self.screen, table) {
            self.show_table(table);
        }
    }
}
