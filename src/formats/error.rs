//! What is wrong with a file, and where.

use std::fmt;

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

/// An [`Error`] whose place is still a byte offset. It is boxed because the readers pass on hundreds
/// of results, and each would otherwise carry code to move three words.
#[derive(Debug)]
pub(super) struct Fault(Box<(usize, String)>);

impl Fault {
    pub fn at(offset: usize, cause: impl Into<String>) -> Self {
        Self(Box::new((offset, cause.into())))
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
