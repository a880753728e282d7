//! This crate's text, which `kunlun new game` copies into a project.

/// Each file, by its path.
pub const SOURCES: &[(&str, &str)] = cldc::sources![
    "graphics.rs",
    "keys.rs",
    "lib.rs",
    "phone.rs",
    "runtime.rs",
    "sources.rs",
    "sys/midp.rs",
    "sys/stand_in.rs",
];
