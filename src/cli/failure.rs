//! The ways in which a command fails, and the exit code of each.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;
use std::process::ExitCode;

use formats::Error;
use serde::Serialize;

pub(super) type CliResult<T = ()> = Result<T, Failure>;

pub(super) enum Failure {
    /// A refused file or a failed check.
    Refused(Vec<Problem>),
    WrongCall(String),
    /// Whoever was reading, such as `head`, has had enough.
    PipeClosed,
}

/// It prints as `file:line:column: cause`, or as much of that as it has.
#[derive(Clone, PartialEq, Eq, Serialize)]
pub(super) struct Problem {
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
}

impl Problem {
    pub fn of(path: &Path, cause: impl Display) -> Self {
        Self {
            file: Some(path.display().to_string()),
            ..cause.to_string().into()
        }
    }

    pub fn within(path: &Path, error: &Error) -> Self {
        Self {
            line: Some(error.line()),
            column: Some(error.column()),
            ..Self::of(path, error.cause())
        }
    }
}

impl From<String> for Problem {
    fn from(cause: String) -> Self {
        Self {
            file: None,
            line: None,
            column: None,
            cause,
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line.zip(self.column)) {
            (Some(file), Some((line, column))) => write!(f, "{file}:{line}:{column}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.cause)
    }
}

impl Failure {
    pub fn because(cause: impl Into<Problem>) -> Self {
        Self::Refused(vec![cause.into()])
    }

    pub fn of(path: &Path, cause: impl Display) -> Self {
        Self::because(Problem::of(path, cause))
    }

    pub fn within(path: &Path, error: Error) -> Self {
        Self::because(Problem::within(path, &error))
    }

    /// Fails unless there are none.
    pub fn if_any(problems: impl IntoIterator<Item: Into<Problem>>) -> CliResult {
        let problems: Vec<_> = problems.into_iter().map(Into::into).collect();
        match problems.is_empty() {
            true => Ok(()),
            false => Err(Self::Refused(problems)),
        }
    }

    /// Fails if any of `options` was given, since it would do nothing for `subject`.
    pub fn refuse_ignored(subject: &str, options: &[(&str, bool)]) -> CliResult {
        match options.iter().find(|(_, is_given)| *is_given) {
            Some((option, _)) => Err(Self::WrongCall(format!(
                "{option} would do nothing for {subject}"
            ))),
            None => Ok(()),
        }
    }

    pub fn problems(self) -> Vec<Problem> {
        match self {
            Self::Refused(problems) => problems,
            Self::WrongCall(cause) => vec![cause.into()],
            Self::PipeClosed => Vec::new(),
        }
    }

    pub fn announce(self) -> ExitCode {
        let (prefix, code) = match self {
            Self::Refused(_) => ("", 1),
            Self::WrongCall(_) => ("error: ", 2),
            Self::PipeClosed => ("", 0),
        };
        self.problems()
            .iter()
            .for_each(|it| eprintln!("{prefix}{it}"));
        ExitCode::from(code)
    }
}

/// For standard output. A file's errors go through [`Failure::of`], to carry its name.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::because(format!("standard output: {error}")),
        }
    }
}

/// For what does not stop a command. Standard output may be JSON, so it goes to standard error.
pub(super) fn warn(message: impl Display) {
    eprintln!("warning: {message}");
}
