//! Why a cartridge was stopped, in words that say what to do about it.

use handset::{Failure, FailureKind, Profile};

use crate::limits;

fn failure(kind: FailureKind, message: String) -> Failure {
    Failure { kind, message }
}

pub fn floats(place: &str) -> Failure {
    let message = format!("CLDC 1.0 has no floats, and {place} uses one. Use fixed point.");
    failure(FailureKind::Floats, message)
}

pub fn size(jar_bytes: usize, limit_kb: u32) -> Failure {
    let size = jar_bytes.div_ceil(1024);
    let message =
        format!("It packs to {size} KB, and the limit is {limit_kb}. Cut code or images.");
    failure(FailureKind::Size, message)
}

pub fn memory(bytes: usize, heap_bytes: usize) -> Failure {
    let message = format!(
        "It has reached {} KB, and the heap is {}. Look for a leak, or shrink its stack, data or images.",
        bytes.div_ceil(1024),
        heap_bytes / 1024,
    );
    failure(FailureKind::Memory, message)
}

/// A frame has passed its limit on `things`.
pub fn hang(things: &str) -> Failure {
    let message = format!("A frame used too many {things}. Look for a loop that never ends.");
    failure(FailureKind::Hang, message)
}

pub fn trap(cause: impl ToString) -> Failure {
    failure(FailureKind::Trap, cause.to_string())
}

/// What a cartridge may hold on this handset.
pub fn heap_bytes(profile: &Profile) -> usize {
    let heap = usize::try_from(u64::from(profile.heap_kb) * 1024);
    heap.unwrap_or(usize::MAX).min(limits::HEAP_BYTES)
}
