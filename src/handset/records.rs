//! What outlives a run of a Midlet: MIDP's record store, as texts under names.

use alloc::format;
use alloc::string::String;

/// The store is full, or the host does not allow one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreError;

/// A host supplies this. Several running copies of a Midlet may share one.
pub trait RecordStore {
    fn try_get(&self, name: &str) -> Result<Option<String>, StoreError>;

    fn set(&self, name: &str, text: &str) -> Result<(), StoreError>;

    fn remove(&self, name: &str) -> Result<(), StoreError>;

    /// `None` too if the store cannot be read.
    fn get(&self, name: &str) -> Option<String> {
        self.try_get(name).ok()?
    }

    /// Moves a record that cannot be understood to a numbered name of its own, and returns that.
    fn set_aside(&self, name: &str) -> Result<String, StoreError> {
        let aside = aside_name(name, self.asides(name).count());
        self.set(&aside, &self.get(name).unwrap_or_default())?;
        self.remove(name)?;
        Ok(aside)
    }

    /// The name and text of each that has been set aside from `name`, in order.
    fn asides(&self, name: &str) -> impl Iterator<Item = (String, String)> {
        let names = (0..).map(move |index| aside_name(name, index));
        names.map_while(|name| self.get(&name).map(|text| (name, text)))
    }
}

fn aside_name(name: &str, index: usize) -> String {
    format!("{name}.aside.{}", index + 1)
}
