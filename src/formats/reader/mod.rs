//! Walks a parsed TOML file, key by key, and refuses whatever was not asked for.
//!
//! This takes the place of serde's derives, because it matches keys in any letter case, picks
//! one of four values in a row, puts ranges in its messages, and goes on past a fault: a stand-in
//! takes the faulty value's place, so that one reading finds them all.

mod kinds;
mod table;
mod typos;

use game::Difficulty;
use game::world::RULES_VERSION;
use toml::Spanned;
use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

pub(super) use kinds::{Color, Decimal, Degrees, Flag, Name, Pair, Share, Text, Whole};
pub(super) use table::Table;
pub use typos::likeliest;
pub(super) use typos::{did_you_mean, mistyping};

use super::error::{Error, Fault, Findings, Log};

pub(super) type Result<T> = std::result::Result<T, Fault>;

/// The longest text that is read.
const MAX_FILE_BYTES: usize = 1 << 20;
/// Each makes a table, which takes a kilobyte.
const MAX_KEY_DOTS: usize = 20_000;

/// What a file's meaning depends on, beside its text.
#[derive(Clone, Copy)]
pub(super) struct Edition {
    /// Chooses the value wherever a key has four in a row.
    pub difficulty: Option<Difficulty>,
    /// A replay's files are read as they were when it was recorded.
    pub rules_version: u16,
}

impl Edition {
    pub fn current(difficulty: Option<Difficulty>) -> Self {
        Self {
            difficulty,
            rules_version: RULES_VERSION,
        }
    }

    /// The first rules misplaced a ring's gap, and let some faults pass.
    pub fn is_first(self) -> bool {
        self.rules_version < 2
    }
}

/// Parses `text` and hands its top table to `read`. The error is the first fault.
pub(super) fn read_file<T>(
    text: &str,
    read: impl FnOnce(&Table) -> T,
) -> std::result::Result<T, Error> {
    let (value, findings) = read_past_faults(text, Edition::current(None), read);
    findings.into_result(value)
}

/// The value has stand-ins in it if there are faults, and there is none if `text` is not TOML.
pub(super) fn read_past_faults<T>(
    text: &str,
    edition: Edition,
    read: impl FnOnce(&Table) -> T,
) -> (Option<T>, Findings) {
    let log = Log::default();
    let parsed = parse(text).map_err(|fault| log.refuse(fault)).ok();
    let value = parsed.map(|it| Table::top(it.get_ref(), edition, &log).read(read));
    (value, log.placed_in(text))
}

pub(super) fn within_size_limit(text: &str) -> Result<&str> {
    match text.len() {
        ..=MAX_FILE_BYTES => Ok(text),
        _ => Err(Fault::at(0, "the file is larger than the limit of 1 MB")),
    }
}

/// Counts the dots in keys and headings, before the parser makes a table for each.
fn within_table_limit(text: &str) -> Result<&str> {
    let mut in_keys = 0;
    let mut pending = 0;
    let mut is_heading = false;
    let mut is_line_start = true;
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::Whitespace => continue,
            TokenKind::LeftSquareBracket => is_heading |= is_line_start,
            TokenKind::Dot => pending += 1,
            TokenKind::Equals => in_keys += std::mem::take(&mut pending),
            TokenKind::RightSquareBracket if is_heading => in_keys += std::mem::take(&mut pending),
            TokenKind::Comma | TokenKind::Newline => {
                // A number has one dot at most.
                in_keys += std::mem::take(&mut pending).max(1) - 1;
                is_heading = false;
            }
            _ => {}
        }
        if in_keys + pending > MAX_KEY_DOTS {
            let cause = format!("the file's keys have more than the limit of {MAX_KEY_DOTS} dots");
            return Err(Fault::at(token.span().start(), cause));
        }
        is_line_start = token.kind() == TokenKind::Newline;
    }
    Ok(text)
}

fn parse(text: &str) -> Result<Spanned<DeTable<'_>>> {
    DeTable::parse(within_table_limit(within_size_limit(text)?)?).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        // The Play page reads only what a program wrote.
        let explained = cfg!(feature = "workshop").then(|| mistyping(text, offset));
        explained
            .flatten()
            .unwrap_or_else(|| Fault::at(offset, error.message()))
    })
}
