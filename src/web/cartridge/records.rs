//! A cartridge's records in local storage. Each has a key of its own, so that one tab's writing
//! leaves the rest of another's alone.

use base64::prelude::{BASE64_STANDARD, Engine};
use cartridge::Records;
use handset::RecordStore;

use crate::web::storage::Storage::Shared;

pub(super) struct StoredRecords {
    /// Followed by a record's number. The value is its bytes, in base64.
    prefix: String,
    /// As they were when last read or written.
    settled: Records,
    pub is_failing: bool,
}

impl StoredRecords {
    pub fn of(cartridge: &str) -> Self {
        Self {
            prefix: format!("kunlun.record.{cartridge}#"),
            settled: Records::new(),
            is_failing: false,
        }
    }

    /// Takes up what is stored, such as another tab's work.
    pub fn fetch(&mut self, records: &mut Records) {
        if !self.is_failing {
            let entries = Shared.entries(&self.prefix).into_iter();
            self.settled.extend(entries.filter_map(|(number, text)| {
                Some((number.parse().ok()?, BASE64_STANDARD.decode(text).ok()?))
            }));
        }
        records.clone_from(&self.settled);
    }

    /// Writes whichever have changed.
    pub fn keep(&mut self, records: &Records) {
        for (number, bytes) in records {
            if self.settled.get(number) != Some(bytes) {
                let name = format!("{}{number}", self.prefix);
                self.is_failing = Shared.set(&name, &BASE64_STANDARD.encode(bytes)).is_err();
                self.settled.insert(*number, bytes.clone());
            }
        }
    }
}
