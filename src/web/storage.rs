//! The save, in the browser's local storage, which every tab of the game shares.

use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::dom::window;
use crate::formats::{is_newer_save, read_save, write_save};
use crate::game::save::Save;

const SAVE_KEY: &str = "kunlun.save";

const NOT_SAVED: &str = "Scores, options and this run are not being saved: this browser's storage is full \
    or blocked. You can play on.";

#[derive(Default)]
pub(super) struct Store {
    /// A later version has written the save, so this one no longer does.
    pub is_outdated: bool,
    /// As it was when last read or written, or when writing last failed.
    settled: Save,
    is_failing: bool,
}

impl Store {
    /// Takes up what is stored, such as another tab's work, keeping any score that it lacks.
    pub fn fetch(&mut self, save: &mut Save, notices: &mut Vec<String>) {
        match self.read(notices) {
            Ok(Some(stored)) => {
                let own = std::mem::replace(save, stored.clone());
                save.absorb(&own);
                self.settled = stored;
            }
            Ok(None) => {}
            Err(_) => self.note(false, notices),
        }
    }

    /// Takes back the saves that an older version set aside, not knowing that they were only newer.
    pub fn recover(&mut self, save: &mut Save, notices: &mut Vec<String>) {
        let is_missing = stored(SAVE_KEY).is_none();
        for (key, text) in asides(SAVE_KEY).map_while(|key| Some((key.clone(), stored(&key)?))) {
            let Ok(mut aside) = read_save(&text) else {
                continue;
            };
            if is_missing {
                std::mem::swap(save, &mut aside);
            }
            save.absorb(&aside);
            self.keep(save, notices);
            if !self.is_failing && !self.is_outdated {
                _ = storage().and_then(|it| it.remove_item(&key));
            }
        }
    }

    /// Writes `save` if it has changed, together with whatever else has been stored meanwhile.
    pub fn keep(&mut self, save: &mut Save, notices: &mut Vec<String>) {
        if *save == self.settled {
            return;
        }
        let written = self.read(notices).and_then(|stored| {
            stored.inspect(|stored| _ = save.absorb(stored));
            match self.is_outdated {
                true => Ok(()),
                false => storage()?.set_item(SAVE_KEY, &write_save(save)),
            }
        });
        self.settled = save.clone();
        self.note(written.is_ok(), notices);
    }

    /// Tells the user once, as storage stops working.
    pub fn note(&mut self, is_working: bool, notices: &mut Vec<String>) {
        if !is_working && !self.is_failing {
            notices.push(NOT_SAVED.into());
        }
        self.is_failing = !is_working;
    }

    /// A damaged save is set aside. If that fails, so does this, and nothing is written over it.
    fn read(&mut self, notices: &mut Vec<String>) -> Result<Option<Save>, JsValue> {
        let Some(text) = storage()?.get_item(SAVE_KEY)? else {
            return Ok(None);
        };
        match read_save(&text) {
            Ok(save) => return Ok(Some(save)),
            Err(_) if is_newer_save(&text) => self.is_outdated = true,
            Err(error) => notices.push(format!(
                "Your save could not be read: {}. It is kept unchanged in this browser's storage, \
                 as “{}”, and a new one has been started.",
                error.cause(),
                set_aside(SAVE_KEY)?,
            )),
        }
        Ok(None)
    }
}

/// For a page that only wants the controls, and must leave a faulty save for the Play page to report.
#[cfg(feature = "workshop")]
pub(super) fn peek() -> Option<Save> {
    read_save(&stored(SAVE_KEY)?).ok()
}

pub(super) fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

pub(super) fn stored(key: &str) -> Option<String> {
    storage().ok()?.get_item(key).ok()?
}

/// The rest of each key that starts with `prefix`, and its value.
pub(super) fn entries(prefix: &str) -> Vec<(String, String)> {
    let Ok(storage) = storage() else {
        return Vec::new();
    };
    let entry = |index| {
        let key = storage.key(index).ok()??;
        Some((key.strip_prefix(prefix)?.into(), stored(&key)?))
    };
    (0..storage.length().unwrap_or(0))
        .filter_map(entry)
        .collect()
}

/// Moves a value to a numbered key of its own, and returns that key.
pub(super) fn set_aside(key: &str) -> Result<String, JsValue> {
    let aside = asides(key).find(|it| stored(it).is_none());
    let aside = aside.unwrap_or_default();
    storage()?.set_item(&aside, &stored(key).unwrap_or_default())?;
    storage()?.remove_item(key)?;
    Ok(aside)
}

fn asides(key: &str) -> impl Iterator<Item = String> {
    (1..).map(move |number| format!("{key}.aside.{number}"))
}
