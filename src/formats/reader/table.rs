//! One table of a file, being read.

use std::cell::RefCell;
use std::fmt::Display;

use cldc::Named;
use game::Difficulty;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::kinds::Kind;
use super::typos::is_typo_for;
use super::{Edition, did_you_mean};
use crate::error::{Fault, Log};

/// A key's value.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    key: &'static str,
    pub(super) value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    /// "`key` must be ...".
    pub(super) fn must_be(&self, wanted: impl Display) -> Fault {
        let cause = format!("`{}` must be {wanted}", self.key);
        Fault::at(self.value.span().start, cause)
    }

    pub(super) fn items(self) -> Option<impl ExactSizeIterator<Item = Value<'a>>> {
        let items = self.value.get_ref().as_array()?;
        Some(items.iter().map(move |value| Self { value, ..self }))
    }
}

pub(crate) struct Table<'a> {
    pub edition: Edition,
    entries: &'a DeTable<'a>,
    offset: usize,
    /// The keys that lead to it, each with a dot after it.
    path: String,
    asked: RefCell<Vec<&'static str>>,
    log: &'a Log,
    faults_before: usize,
}

impl<'a> Table<'a> {
    pub(super) fn top(entries: &'a DeTable<'a>, edition: Edition, log: &'a Log) -> Self {
        Self {
            edition,
            entries,
            offset: 0,
            path: String::new(),
            asked: RefCell::default(),
            log,
            faults_before: log.fault_count(),
        }
    }

    pub(super) fn read<T>(&self, read: impl FnOnce(&Table) -> T) -> T {
        let value = read(self);
        self.refuse_unknown_keys();
        value
    }

    pub fn has(&self, key: &'static str) -> bool {
        self.find(key).is_some()
    }

    /// Whether all that has been read of it is as written, so that other values can be held to it.
    pub fn is_sound(&self) -> bool {
        self.log.fault_count() == self.faults_before
    }

    /// A value, or the difficulty's one of four in a row.
    pub fn get<K: Kind>(&self, key: &'static str, kind: K) -> Option<K::Output> {
        let value = self.chosen(key, K::IS_LIST)?;
        Some(self.take(value, &kind))
    }

    pub fn or<K: Kind>(&self, key: &'static str, kind: K, default: K::Output) -> K::Output {
        self.get(key, kind).unwrap_or(default)
    }

    /// Zero, false or empty if it is left out.
    pub fn or_none<K: Kind<Output: Default>>(&self, key: &'static str, kind: K) -> K::Output {
        self.get(key, kind).unwrap_or_default()
    }

    pub fn need<K: Kind>(&self, key: &'static str, kind: K) -> K::Output {
        let stand_in = kind.stand_in();
        if !self.has(key) {
            self.refuse_missing(key);
        }
        self.or(key, kind, stand_in)
    }

    /// A list of values, which is empty if it is left out.
    pub fn list<K: Kind>(&self, key: &'static str, kind: K) -> Vec<K::Output> {
        let items = self.items(key, &"a list").into_iter();
        items.map(|item| self.take(item, &kind)).collect()
    }

    /// A table within this one, read as an empty one if it is left out.
    pub fn table<T>(&self, key: &'static str, read: impl FnOnce(&Table) -> T) -> T {
        let mut read = Some(read);
        let mut value = None;
        self.enter(key, self.find(key), &mut |table| {
            value = read.take().map(|it| it(table))
        });
        value.expect("it is entered once")
    }

    /// Each table of a list, which is empty if it is left out.
    pub fn tables<T>(&self, key: &'static str, mut read: impl FnMut(&Table) -> T) -> Vec<T> {
        let count = self
            .find(key)
            .and_then(Value::items)
            .map_or(0, |it| it.len());
        let mut tables = Vec::with_capacity(count);
        self.enter_each(key, &mut |table| tables.push(read(table)));
        tables
    }

    /// Refuses a list that is left out or empty.
    pub fn require(&self, key: &'static str) {
        match self.find(key) {
            None => self.refuse_missing(key),
            Some(value) if value.items().is_some_and(|it| it.len() == 0) => {
                self.log
                    .refuse(value.must_be("a list with something in it"));
            }
            Some(_) => {}
        }
    }

    /// Refuses a list that is longer than `limit`, and reads no further.
    pub fn at_most(&self, limit: usize, key: &'static str) {
        if let Some(extra) = self.find(key).and_then(|it| it.items()?.nth(limit)) {
            self.log
                .refuse(extra.must_be(format_args!("a list of at most {limit}")));
            self.log.close();
        }
    }

    pub fn refuse(&self, key: &'static str, cause: impl Into<String>) {
        self.log.refuse(Fault::at(self.place_of(key), cause));
    }

    /// For a fault after which the rest of the file would only give more.
    pub fn give_up(&self, key: &'static str, cause: impl Into<String>) {
        self.refuse(key, cause);
        self.log.close();
    }

    pub fn warn(&self, key: &'static str, cause: impl Into<String>) {
        self.log.warn(Fault::at(self.place_of(key), cause));
    }

    /// That of `key`'s value, or of the table if it has none.
    fn place_of(&self, key: &'static str) -> usize {
        self.find(key)
            .map_or(self.offset, |it| it.value.span().start)
    }

    fn find(&self, key: &'static str) -> Option<Value<'a>> {
        self.asked.borrow_mut().push(key);
        let mut entries = self.entries.iter();
        let (_, value) = entries.find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
        Some(Value { key, value })
    }

    /// `is_list` says that a single value is itself one.
    fn chosen(&self, key: &'static str, is_list: bool) -> Option<Value<'a>> {
        let value = self.find(key)?;
        let Some((mut items, difficulty)) = value.items().zip(self.edition.difficulty) else {
            return Some(value);
        };
        let count = items.len();
        if count == Difficulty::ALL.len() {
            return items.nth(difficulty as usize);
        }
        let first = items.next().filter(|it| it.items().is_some() == is_list);
        if first.is_some() {
            let wanted = "one value, or four for easy, normal, hard and original";
            self.log
                .refuse(value.must_be(format_args!("{wanted}; this list has {count}")));
        }
        first.or(Some(value))
    }

    fn take<K: Kind>(&self, value: Value, kind: &K) -> K::Output {
        let read = kind.read(value).map_err(|fault| self.log.refuse(fault));
        read.unwrap_or_else(|()| kind.stand_in())
    }

    fn items(&self, key: &'static str, wanted: &dyn Display) -> Vec<Value<'a>> {
        let value = self.find(key);
        let items = value.and_then(Value::items);
        if let (Some(value), None) = (value, &items) {
            self.log.refuse(value.must_be(wanted));
        }
        items.into_iter().flatten().collect()
    }

    /// These two are not generic, so that the page's module has them once.
    fn enter_each(&self, key: &'static str, read: &mut dyn FnMut(&Table)) {
        let wanted = format_args!("a list of tables: write [[{}{key}]]", self.path);
        for item in self.items(key, &wanted) {
            match item.value.get_ref().is_table() {
                _ if self.log.is_closed() => break,
                true => self.enter(key, Some(item), read),
                false => self.log.refuse(item.must_be(wanted)),
            }
        }
    }

    fn enter(&self, key: &str, value: Option<Value>, read: &mut dyn FnMut(&Table)) {
        let entries = value.and_then(|it| it.value.get_ref().as_table());
        if let (Some(value), None) = (value, entries) {
            self.log.refuse(value.must_be("a table"));
        }
        let empty = DeTable::new();
        let table = Table {
            offset: value.map_or(self.offset, |it| it.value.span().start),
            path: format!("{}{key}.", self.path),
            ..Table::top(entries.unwrap_or(&empty), self.edition, self.log)
        };
        table.read(read);
    }

    fn refuse_unknown_keys(&self) {
        let asked = self.asked.borrow();
        let mut seen = Vec::new();
        for key in self.entries.keys().take_while(|_| !self.log.is_closed()) {
            let name = key.get_ref();
            let offset = key.span().start;
            match asked.iter().find(|it| it.eq_ignore_ascii_case(name)) {
                None => self.log.refuse(unknown(offset, name, &asked)),
                Some(known) if seen.contains(known) => {
                    self.log
                        .refuse(Fault::at(offset, format!("`{known}` is given twice")));
                }
                Some(known) => seen.push(known),
            }
        }
    }

    /// A misspelling of the key is the likelier cause, and the more useful one to name.
    fn refuse_missing(&self, key: &'static str) {
        let mut keys = self.entries.keys();
        self.log
            .refuse(match keys.find(|it| is_typo_for(it.get_ref(), key)) {
                Some(typo) => unknown(typo.span().start, typo.get_ref(), &[key]),
                None => Fault::at(self.offset, format!("`{key}` is missing")),
            });
    }
}

fn unknown(offset: usize, key: &str, known: &[&str]) -> Fault {
    let hint = did_you_mean(key, known.iter().copied());
    let key = key.replace(char::is_control, "?");
    Fault::at(offset, format!("unknown key `{key:.60}`{hint}"))
}
