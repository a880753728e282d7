//! This package is here only for its lock file.
