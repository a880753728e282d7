//! The save and the preferences, kept in step with storage and so with every other tab.

use formats::{Preferences, SaveFile, is_newer_save, read_save, write_save};
use game::save::Save;
use game::text;
use handset::{RecordStore, StoreError};

use super::storage::Storage::Shared;
use crate::web::notice::Notice;

const SAVE_KEY: &str = "kunlun.save";

/// The game holds the save itself, and lends it to each call.
///
/// Someone's own stages have a save of their own for scores and progress, whose name begins with a
/// prefix. Options and preferences are always those of Kunlun's.
#[derive(Default)]
pub(super) struct Store {
    prefix: &'static str,
    pub preferences: Preferences,
    /// A later version has written the save, so this one no longer does.
    pub is_outdated: bool,
    /// As it was when last read or written, or when writing last failed.
    settled: SaveFile,
    is_failing: bool,
}

impl Store {
    pub fn new(prefix: &'static str) -> Self {
        Self {
            prefix,
            ..Self::default()
        }
    }

    pub fn file(&self, save: &Save) -> SaveFile {
        SaveFile {
            save: save.clone(),
            preferences: self.preferences.clone(),
        }
    }

    /// Takes the options and preferences of `file`, and adds its scores and progress to `save`.
    /// Returns how many scores found no place.
    pub fn take_up(&mut self, file: SaveFile, save: &mut Save) -> usize {
        self.preferences = file.preferences;
        let own = std::mem::replace(save, file.save);
        save.absorb(&own)
    }

    /// Takes up what is stored, such as another tab's work.
    pub fn fetch(&mut self, save: &mut Save, notices: &mut Vec<Notice>) {
        match self.read(notices) {
            Ok(Some(stored)) => {
                self.settled = stored.clone();
                self.take_up(stored, save);
            }
            Ok(None) => {}
            Err(StoreError) => self.note(false, notices),
        }
    }

    /// Takes back the saves that an older version set aside, not knowing that they were only newer.
    pub fn recover(&mut self, save: &mut Save, notices: &mut Vec<Notice>) {
        let storage = Shared.within(self.prefix);
        let is_missing = Shared.get(SAVE_KEY).is_none();
        for (name, text) in storage.asides(SAVE_KEY) {
            match read_save(&text) {
                Ok(aside) if is_missing => self.take_up(aside, save),
                Ok(aside) => save.absorb(&aside.save),
                Err(_) => continue,
            };
            self.keep(save, notices);
            if !self.is_failing && !self.is_outdated {
                _ = storage.remove(&name);
            }
        }
    }

    /// Writes whatever has changed, together with any scores that have been stored meanwhile.
    pub fn keep(&mut self, save: &mut Save, notices: &mut Vec<Notice>) {
        if *save == self.settled.save && self.preferences == self.settled.preferences {
            return;
        }
        let stored = self.read(notices);
        if let Ok(Some(stored)) = &stored {
            save.absorb(&stored.save);
        }
        self.settled = self.file(save);
        let written = stored.and_then(|_| match self.is_outdated {
            true => Ok(()),
            false => self.write(notices),
        });
        self.note(written.is_ok(), notices);
    }

    /// Tells the user once, as storage stops working.
    pub fn note(&mut self, is_working: bool, notices: &mut Vec<Notice>) {
        if !is_working && !self.is_failing {
            notices.push(Notice::new(text::NOT_SAVED, &[]));
        }
        self.is_failing = !is_working;
    }

    fn read(&mut self, notices: &mut Vec<Notice>) -> Result<Option<SaveFile>, StoreError> {
        let main = self.read_within("", notices)?;
        if !self.has_own_save() {
            return Ok(main);
        }
        let own = self.read_within(self.prefix, notices)?.unwrap_or_default();
        Ok(Some(with_settings_of(&main.unwrap_or_default(), own)))
    }

    fn write(&mut self, notices: &mut Vec<Notice>) -> Result<(), StoreError> {
        if self.has_own_save() {
            let main = self.read_within("", notices)?.unwrap_or_default();
            Shared.set(
                SAVE_KEY,
                &write_save(&with_settings_of(&self.settled, main)),
            )?;
        }
        Shared
            .within(self.prefix)
            .set(SAVE_KEY, &write_save(&self.settled))
    }

    fn has_own_save(&self) -> bool {
        cfg!(feature = "workshop") && !self.prefix.is_empty()
    }

    /// A damaged save is set aside. If that fails, so does this, and nothing is written over it.
    fn read_within(
        &mut self,
        prefix: &'static str,
        notices: &mut Vec<Notice>,
    ) -> Result<Option<SaveFile>, StoreError> {
        let storage = Shared.within(prefix);
        let Some(text) = storage.try_get(SAVE_KEY)? else {
            return Ok(None);
        };
        match read_save(&text) {
            Ok(file) => return Ok(Some(file)),
            Err(_) if is_newer_save(&text) => self.is_outdated = true,
            Err(error) => {
                let name = storage.set_aside(SAVE_KEY)?;
                notices.push(Notice::new(text::SAVE_UNREADABLE, &[&error.cause(), &name]));
            }
        }
        Ok(None)
    }
}

fn with_settings_of(other: &SaveFile, mut file: SaveFile) -> SaveFile {
    file.save.options = other.save.options;
    file.preferences = other.preferences.clone();
    file
}

/// For a page that only wants the controls, and must leave a faulty save for the Play page to report.
#[cfg(feature = "workshop")]
pub(super) fn peek() -> Option<Preferences> {
    Some(read_save(&Shared.get(SAVE_KEY)?).ok()?.preferences)
}
