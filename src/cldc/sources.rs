//! This crate's text, which `kunlun new game` copies into a project.

/// Each file's name and text.
#[macro_export]
macro_rules! sources {
    ($($file:literal,)+) => {
        &[$(($file, include_str!($file))),+]
    };
}

/// Each file, by its path.
pub const SOURCES: &[(&str, &str)] = sources![
    "angle.rs",
    "fixed.rs",
    "footprint.rs",
    "hash.rs",
    "heading.rs",
    "lib.rs",
    "named.rs",
    "random.rs",
    "sources.rs",
    "sqrt.rs",
    "trig.rs",
    "vector.rs",
    "work.rs",
];
