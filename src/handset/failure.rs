//! The ways in which a phone stops a Midlet.

use alloc::string::String;

use cldc::named_enum;

named_enum! {
    pub enum FailureKind {
        /// It has floats, and the phone has CLDC 1.0.
        Floats = "floats",
        Memory = "memory",
        /// It is over the limit for a JAR.
        Size = "size",
        Hang = "hang",
        Trap = "trap",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub kind: FailureKind,
    /// For its author.
    pub message: String,
}
