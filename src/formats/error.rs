//! What is wrong with a file, and where.

use std::cell::{Cell, RefCell};
use std::fmt;

/// A file gets at most this many faults, and as many warnings.
const MAX_FINDINGS: usize = 100;

/// Why a file was refused. It prints as `line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: usize,
    column: usize,
    cause: String,
}

impl Error {
    /// At a byte of `text`.
    #[doc(hidden)]
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        Fault::at(offset, cause).placed_in(text)
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for Error {}

/// An [`Error`] whose place is still a byte offset. It is boxed because the readers pass on many
/// results, and each would otherwise carry code to move three words.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Fault(Box<(usize, String)>);

impl Fault {
    pub fn at(offset: usize, cause: impl Into<String>) -> Self {
        Self(Box::new((offset, cause.into())))
    }

    #[cfg(feature = "workshop")]
    pub fn offset(&self) -> usize {
        self.0.0
    }

    pub fn placed_in(self, text: &str) -> Error {
        let (offset, cause) = *self.0;
        let before = &text[..text.floor_char_boundary(offset)];
        let line = before.rsplit('\n').next().unwrap_or_default();
        Error {
            line: before.matches('\n').count() + 1,
            column: line.chars().count() + 1,
            cause,
        }
    }
}

/// All that a reading found. A fault refuses the file, and a warning does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings<E = Error> {
    pub faults: Vec<E>,
    pub warnings: Vec<E>,
}

impl<E> Default for Findings<E> {
    fn default() -> Self {
        Self {
            faults: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

impl<E: PartialEq> Findings<E> {
    /// Adds what is new in those of another reading, such as at another difficulty.
    pub fn merge(&mut self, other: Self) {
        for (own, others) in [
            (&mut self.faults, other.faults),
            (&mut self.warnings, other.warnings),
        ] {
            for finding in others {
                if own.len() < MAX_FINDINGS && !own.contains(&finding) {
                    own.push(finding);
                }
            }
        }
    }

    pub fn map<F>(self, convert: impl Fn(E) -> F) -> Findings<F> {
        Findings {
            faults: self.faults.into_iter().map(&convert).collect(),
            warnings: self.warnings.into_iter().map(&convert).collect(),
        }
    }

    /// The first fault, or else the `value` that was read.
    pub(super) fn into_result<T>(self, value: Option<T>) -> Result<T, E> {
        match self.faults.into_iter().next() {
            Some(fault) => Err(fault),
            None => Ok(value.expect("only a fault stops a reading")),
        }
    }
}

/// The findings of a reading that is under way.
#[derive(Default)]
pub(super) struct Log {
    findings: RefCell<Findings<Fault>>,
    is_closed: Cell<bool>,
}

impl Log {
    pub fn refuse(&self, fault: Fault) {
        if !self.is_closed() && !self.findings.borrow().faults.contains(&fault) {
            self.findings.borrow_mut().faults.push(fault);
        }
    }

    pub fn warn(&self, warning: Fault) {
        let warnings = &mut self.findings.borrow_mut().warnings;
        if warnings.len() < MAX_FINDINGS {
            warnings.push(warning);
        }
    }

    pub fn fault_count(&self) -> usize {
        self.findings.borrow().faults.len()
    }

    /// Takes no more faults.
    pub fn close(&self) {
        self.is_closed.set(true);
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed.get() || self.fault_count() == MAX_FINDINGS
    }

    pub fn placed_in(self, text: &str) -> Findings {
        self.findings.into_inner().map(|it| it.placed_in(text))
    }
}
