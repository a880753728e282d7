//! The save, in the browser's local storage, which every tab of the game shares.

use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::dom::window;
use crate::formats::{read_save, write_save};
use crate::game::save::Save;

pub(super) const SAVE_KEY: &str = "kunlun.save";

const NOT_SAVED: &str = "Scores, options and this run are not being saved: this browser's storage is full \
    or blocked. You can play on.";

#[derive(Default)]
pub(super) struct Store {
    /// As it was when last read or written, or when writing last failed.
    settled: Save,
    is_failing: bool,
}

impl Store {
    /// Takes up what is stored, such as another tab's work, keeping any score that it lacks.
    pub fn fetch(&mut self, save: &mut Save, notices: &mut Vec<String>) {
        match stored(notices) {
            Ok(Some(stored)) => {
                let own = std::mem::replace(save, stored.clone());
                save.absorb(&own);
                self.settled = stored;
            }
            Ok(None) => {}
            Err(_) => self.note(false, notices),
        }
    }

    /// Writes `save` if it has changed, together with whatever else has been stored meanwhile.
    pub fn keep(&mut self, save: &mut Save, notices: &mut Vec<String>) {
        if *save == self.settled {
            return;
        }
        let written = stored(notices).and_then(|stored| {
            stored.inspect(|stored| save.absorb(stored));
            storage()?.set_item(SAVE_KEY, &write_save(save))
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
}

/// For a page that only wants the controls, and must leave a faulty save for the Play page to report.
#[cfg(feature = "workshop")]
pub(super) fn peek() -> Option<Save> {
    read_save(&storage().ok()?.get_item(SAVE_KEY).ok()??).ok()
}

pub(super) fn storage() -> Result<Storage, JsValue> {
    window().local_storage()?.ok_or(JsValue::NULL)
}

/// A save that cannot be read is moved to a key of its own. If that fails, so does this, and
/// nothing is written over it.
fn stored(notices: &mut Vec<String>) -> Result<Option<Save>, JsValue> {
    let storage = storage()?;
    let Some(text) = storage.get_item(SAVE_KEY)? else {
        return Ok(None);
    };
    let error = match read_save(&text) {
        Ok(save) => return Ok(Some(save)),
        Err(error) => error,
    };
    let is_free = |key: &String| !matches!(storage.get_item(key), Ok(Some(_)));
    let key = (1..)
        .map(|number| format!("{SAVE_KEY}.aside.{number}"))
        .find(is_free);
    let key = key.unwrap_or_default();
    storage.set_item(&key, &text)?;
    storage.remove_item(SAVE_KEY)?;
    notices.push(format!(
        "Your save could not be read: {}. It is kept unchanged in this browser's storage, as \
         “{key}”, and a new one has been started.",
        error.cause()
    ));
    Ok(None)
}
