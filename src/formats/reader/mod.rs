//! Walks a parsed TOML file, key by key, and refuses whatever was not asked for.
//!
//! This takes the place of serde's derives, because it matches keys in any letter case, picks
//! one of four values in a row, and puts ranges in its messages.

mod kinds;

use std::cell::RefCell;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub(super) use kinds::{Color, Decimal, Degrees, Flag, Kind, Name, Pair, Share, Text, Whole};

use super::error::{Error, Fault};

pub(super) type Result<T> = std::result::Result<T, Fault>;

/// The longest text that is read.
pub(super) const MAX_FILE_BYTES: usize = 1 << 20;

/// A key may have this many values in a row, of which the reader's caller chooses one.
const CHOICES: usize = 4;

/// Parses `text` and hands its top table to `read`.
pub(super) fn read_file<T>(
    text: &str,
    read: impl FnOnce(&Table) -> Result<T>,
) -> std::result::Result<T, Error> {
    read_top_table(text, None, read)
}

/// The same, taking the value at `choice` wherever a key has four in a row.
pub(super) fn read_file_choosing<T>(
    text: &str,
    choice: usize,
    read: impl FnOnce(&Table) -> Result<T>,
) -> std::result::Result<T, Error> {
    read_top_table(text, Some(choice), read)
}

fn read_top_table<T>(
    text: &str,
    choice: Option<usize>,
    read: impl FnOnce(&Table) -> Result<T>,
) -> std::result::Result<T, Error> {
    let parsed = parse(text).map_err(|fault| fault.placed_in(text))?;
    let top = Table::new(parsed.get_ref(), 0, choice);
    top.read(read).map_err(|fault| fault.placed_in(text))
}

pub(super) fn within_size_limit(text: &str) -> Result<&str> {
    match text.len() {
        ..=MAX_FILE_BYTES => Ok(text),
        _ => Err(Fault::at(0, "the file is larger than the limit of 1 MB")),
    }
}

fn parse(text: &str) -> Result<Spanned<DeTable<'_>>> {
    DeTable::parse(within_size_limit(text)?).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let rest = text.get(offset..).unwrap_or_default();
        // The parser's own message would point at what looks like a plain space.
        match rest.starts_with(|it: char| it.is_whitespace() && !it.is_ascii()) {
            true => Fault::at(offset, "this is a special space; type a plain one"),
            false => Fault::at(offset, error.message()),
        }
    })
}

/// A key's value.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    /// "`key` must be ...".
    fn must_be(&self, wanted: impl std::fmt::Display) -> Fault {
        let cause = format!("`{}` must be {wanted}", self.key);
        Fault::at(self.value.span().start, cause)
    }

    fn items(self) -> Option<impl ExactSizeIterator<Item = Value<'a>>> {
        let items = self.value.get_ref().as_array()?;
        Some(items.iter().map(move |value| Self { value, ..self }))
    }
}

/// A table being read.
pub(super) struct Table<'a> {
    entries: &'a DeTable<'a>,
    offset: usize,
    pub choice: Option<usize>,
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Table<'a> {
    fn new(entries: &'a DeTable<'a>, offset: usize, choice: Option<usize>) -> Self {
        Self {
            entries,
            offset,
            choice,
            asked: RefCell::default(),
        }
    }

    pub fn has(&self, key: &'static str) -> bool {
        self.find(key).is_some()
    }

    /// A value, or the chosen one of four in a row.
    pub fn get<K: Kind>(&self, key: &'static str, kind: K) -> Result<Option<K::Output>> {
        let Some(value) = self.find(key) else {
            return Ok(None);
        };
        let choices = value.items().filter(|it| it.len() == CHOICES);
        let chosen = choices.and_then(|mut it| it.nth(self.choice?));
        kind.read(chosen.unwrap_or(value)).map(Some)
    }

    pub fn or<K: Kind>(&self, key: &'static str, kind: K, default: K::Output) -> Result<K::Output> {
        Ok(self.get(key, kind)?.unwrap_or(default))
    }

    /// Zero, false or empty if it is left out.
    pub fn or_none<K: Kind<Output: Default>>(
        &self,
        key: &'static str,
        kind: K,
    ) -> Result<K::Output> {
        Ok(self.get(key, kind)?.unwrap_or_default())
    }

    pub fn need<K: Kind>(&self, key: &'static str, kind: K) -> Result<K::Output> {
        self.get(key, kind)?.ok_or_else(|| self.missing(key))
    }

    /// A list of values, which is empty if it is left out.
    pub fn list<K: Kind>(&self, key: &'static str, kind: K) -> Result<Vec<K::Output>> {
        let Some(value) = self.find(key) else {
            return Ok(Vec::new());
        };
        let items = value.items().ok_or_else(|| value.must_be("a list"))?;
        items.map(|item| kind.read(item)).collect()
    }

    /// A table within this one, read as an empty one if it is left out.
    pub fn table<T>(&self, key: &'static str, read: impl FnOnce(&Table) -> Result<T>) -> Result<T> {
        match self.find(key) {
            Some(value) => self.open(value)?.read(read),
            None => Table::new(&DeTable::new(), self.offset, self.choice).read(read),
        }
    }

    /// Each table of a list, which is empty if it is left out.
    pub fn tables<T>(
        &self,
        key: &'static str,
        mut read: impl FnMut(&Table) -> Result<T>,
    ) -> Result<Vec<T>> {
        let Some(value) = self.find(key) else {
            return Ok(Vec::new());
        };
        let wanted = || value.must_be(format_args!("a list of tables: write [[{key}]]"));
        let items = value.items().ok_or_else(wanted)?;
        let mut tables = Vec::with_capacity(items.len());
        for item in items {
            tables.push(self.open(item)?.read(&mut read)?);
        }
        Ok(tables)
    }

    /// Refuses a list that is left out or empty.
    pub fn require(&self, key: &'static str) -> Result<()> {
        let value = self.find(key).ok_or_else(|| self.missing(key))?;
        match value.items().map(|items| items.len()) {
            Some(0) => Err(value.must_be("a list with something in it")),
            _ => Ok(()),
        }
    }

    /// Refuses a list that is longer than `limit`.
    pub fn at_most(&self, limit: usize, key: &'static str) -> Result<()> {
        let extra = self.find(key).and_then(|it| it.items()?.nth(limit));
        extra.map_or(Ok(()), |it| {
            Err(it.must_be(format_args!("a list of at most {limit}")))
        })
    }

    /// At `key`'s value, or at the table if it has none.
    pub fn fault(&self, key: &'static str, cause: impl Into<String>) -> Fault {
        let value = self.find(key).map(|it| it.value.span().start);
        Fault::at(value.unwrap_or(self.offset), cause)
    }

    fn find(&self, key: &'static str) -> Option<Value<'a>> {
        self.asked.borrow_mut().push(key);
        let mut entries = self.entries.iter();
        let (_, value) = entries.find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
        Some(Value { key, value })
    }

    fn open(&self, value: Value<'a>) -> Result<Self> {
        let entries = value.value.get_ref().as_table();
        let entries = entries.ok_or_else(|| value.must_be("a table"))?;
        Ok(Self::new(entries, value.value.span().start, self.choice))
    }

    fn read<T>(&self, read: impl FnOnce(&Table) -> Result<T>) -> Result<T> {
        let result = read(self)?;
        self.refuse_unknown_keys()?;
        Ok(result)
    }

    fn refuse_unknown_keys(&self) -> Result<()> {
        let asked = self.asked.borrow();
        let mut seen = Vec::new();
        for key in self.entries.keys() {
            let name = key.get_ref();
            let offset = key.span().start;
            let Some(known) = asked.iter().find(|it| it.eq_ignore_ascii_case(name)) else {
                return Err(unknown(
                    offset,
                    name,
                    likeliest(name, asked.iter().copied()),
                ));
            };
            if seen.contains(known) {
                return Err(Fault::at(offset, format!("`{known}` is given twice")));
            }
            seen.push(known);
        }
        Ok(())
    }

    /// A misspelling of the key is the likelier cause, and the more useful one to name.
    fn missing(&self, key: &'static str) -> Fault {
        match self
            .entries
            .keys()
            .find(|it| is_typo_for(it.get_ref(), key))
        {
            Some(typo) => unknown(typo.span().start, typo.get_ref(), Some(key)),
            None => Fault::at(self.offset, format!("`{key}` is missing")),
        }
    }
}

/// Which of `names` was meant, if `typed` is a typo for any.
pub(super) fn likeliest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typos = names.into_iter().filter(|it| is_typo_for(typed, it));
    typos.min_by_key(|it| edits_between(typed, it))
}

fn is_typo_for(typed: &str, key: &str) -> bool {
    typed.len() <= 2 * key.len() && edits_between(typed, key) <= key.len().div_ceil(4)
}

fn edits_between(typed: &str, key: &str) -> usize {
    strsim::osa_distance(&typed.to_ascii_lowercase(), &key.to_ascii_lowercase())
}

fn unknown(offset: usize, key: &str, meant: Option<&str>) -> Fault {
    let hint = meant.map(|meant| format!("; did you mean `{meant}`?"));
    let key = key.replace(char::is_control, "?");
    let hint = hint.unwrap_or_default();
    Fault::at(offset, format!("unknown key `{key:.60}`{hint}"))
}
