//! The browser's storage, as the handset's record store.

use handset::{RecordStore, StoreError};

use super::dom::window;

#[derive(Clone, Copy)]
pub(super) enum Storage {
    /// Every tab of the game has the same.
    Shared,
    /// This tab's own, which outlives a reload.
    Tab,
}

impl Storage {
    pub fn within(self, prefix: &'static str) -> Scoped {
        Scoped {
            storage: self,
            prefix,
        }
    }

    /// The rest of each name that starts with `prefix`, and its text.
    pub fn entries(self, prefix: &str) -> Vec<(String, String)> {
        let Ok(storage) = self.open() else {
            return Vec::new();
        };
        let entry = |index| {
            let name = storage.key(index).ok()??;
            Some((name.strip_prefix(prefix)?.into(), self.get(&name)?))
        };
        let count = storage.length().unwrap_or(0);
        (0..count).filter_map(entry).collect()
    }

    fn open(self) -> Result<web_sys::Storage, StoreError> {
        let storage = match self {
            Self::Shared => window().local_storage(),
            Self::Tab => window().session_storage(),
        };
        storage.ok().flatten().ok_or(StoreError)
    }
}

impl RecordStore for Storage {
    fn try_get(&self, name: &str) -> Result<Option<String>, StoreError> {
        self.open()?.get_item(name).or(Err(StoreError))
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.open()?.set_item(name, text).or(Err(StoreError))
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.open()?.remove_item(name).or(Err(StoreError))
    }
}

/// The part of a storage that is one game's. Kunlun's own names have nothing before them.
#[derive(Clone, Copy)]
pub(super) struct Scoped {
    pub storage: Storage,
    pub prefix: &'static str,
}

impl Scoped {
    fn full_name(self, name: &str) -> String {
        [self.prefix, name].concat()
    }
}

impl RecordStore for Scoped {
    fn try_get(&self, name: &str) -> Result<Option<String>, StoreError> {
        self.storage.try_get(&self.full_name(name))
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.storage.set(&self.full_name(name), text)
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.storage.remove(&self.full_name(name))
    }
}
