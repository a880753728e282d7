//! A fingerprint of state that is the same on every host.

use super::Vec2;

/// 32-bit FNV-1a over fixed-width, little-endian words, so that neither a struct's layout nor the
/// host's word size can change it.
#[derive(Clone, Copy)]
pub struct Hash(u32);

impl Hash {
    pub const START: Self = Self(0x811C_9DC5);

    pub fn bytes(self, bytes: &[u8]) -> Self {
        let mix = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(bytes.iter().fold(self.0, mix))
    }

    pub fn word(self, word: impl Into<u32>) -> Self {
        self.bytes(&word.into().to_le_bytes())
    }

    pub fn point(self, point: Vec2) -> Self {
        self.word(point.x.to_raw() as u32)
            .word(point.y.to_raw() as u32)
    }

    pub fn finish(self) -> u32 {
        self.0
    }
}
