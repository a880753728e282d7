//! What no cartridge may pass on any handset, so that none can stall or exhaust its host.

pub const FILE_BYTES: usize = 2 << 20;
/// Linear memory and images together, however large a profile's heap is.
pub const HEAP_BYTES: usize = 16 << 20;
pub const TABLE_ELEMENTS: u64 = 10_000;
pub const IMAGES: usize = 256;
pub const IMAGE_SIDE: u32 = 1024;

/// In one frame. The fastest built-in handset runs this many in a fifth of a second.
pub const INSTRUCTIONS: i64 = 20_000_000;
pub const CALLS: u32 = 50_000;
/// Drawn or decoded.
pub const PIXELS: u64 = 20_000_000;

/// Of one text, to draw or to log. The rest is left off.
pub const TEXT_BYTES: usize = 256;
/// In one frame. Any more are left out.
pub const LOG_LINES: usize = 16;
pub const TONES: usize = 8;

pub const RECORDS: i32 = 16;
/// Of all records together.
pub const RECORD_BYTES: usize = 8 << 10;
