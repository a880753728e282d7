//! The ways in which a command fails, and the exit code of each.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use formats::Error;

pub(super) type CliResult<T = ()> = Result<T, Failure>;

pub(super) enum Failure {
    /// A refused file or a failed check.
    Refused(String),
    WrongCall(String),
    /// Whoever was reading, such as `head`, has had enough.
    PipeClosed,
}

impl Failure {
    /// `file: cause`.
    pub fn of(path: &Path, cause: impl Display) -> Self {
        Self::Refused(format!("{}: {cause}", path.display()))
    }

    /// `file:line:column: cause`.
    pub fn within(path: &Path, error: Error) -> Self {
        Self::Refused(format!("{}:{error}", path.display()))
    }

    pub fn message(&self) -> &str {
        match self {
            Self::Refused(message) | Self::WrongCall(message) => message,
            Self::PipeClosed => "",
        }
    }

    pub fn announce(self) -> ExitCode {
        let (prefix, code) = match self {
            Self::Refused(_) => ("", 1),
            Self::WrongCall(_) => ("error: ", 2),
            Self::PipeClosed => return ExitCode::SUCCESS,
        };
        eprintln!("{prefix}{}", self.message());
        ExitCode::from(code)
    }
}

/// For standard output. A file's errors go through [`Failure::of`], to carry its name.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Refused(format!("standard output: {error}")),
        }
    }
}

/// For what does not stop a command. Standard output may be JSON, so it goes to standard error.
pub(super) fn warn(message: impl Display) {
    eprintln!("warning: {message}");
}
