//! Formatting without the heap.

use core::fmt::{self, Write};
use core::ops::Deref;

/// Formatted text, held on the stack. What passes its capacity is left off.
pub struct StackString {
    bytes: [u8; Self::CAPACITY],
    length: usize,
}

impl StackString {
    /// In bytes; more than the smallest screen can show at once.
    const CAPACITY: usize = 256;

    pub fn of(text: fmt::Arguments) -> Self {
        let mut stack_format = Self {
            bytes: [0; Self::CAPACITY],
            length: 0,
        };
        // The only error is running out of room, and the part that fitted is still worth showing.
        let _ = stack_format.write_fmt(text);
        stack_format
    }
}

impl From<&str> for StackString {
    fn from(text: &str) -> Self {
        Self::of(format_args!("{text}"))
    }
}

/// [`format!`](alloc::format) for a [`StackString`].
#[macro_export]
macro_rules! stack_format {
    ($($argument:tt)*) => {
        $crate::lcd::StackString::of(format_args!($($argument)*))
    };
}

impl Write for StackString {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = &mut self.bytes[self.length..];
        let fitted = text.floor_char_boundary(room.len());
        room[..fitted].copy_from_slice(&text.as_bytes()[..fitted]);
        self.length += fitted;
        (fitted == text.len()).then_some(()).ok_or(fmt::Error)
    }
}

impl fmt::Display for StackString {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

impl Deref for StackString {
    type Target = str;

    fn deref(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}
