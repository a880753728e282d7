//! A Midlet's heap, counted the same on every host.

use cldc::{CostOwner, Named, named_enum};

named_enum! {
    pub enum MemoryKind {
        /// A back buffer of its own.
        Framebuffer = "framebuffer",
        Art = "art",
        /// Its state.
        Pools = "pools",
        /// The data that it plays from.
        Stages = "stages",
    }
}

/// Bytes, by whose they are and what they hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memory([[u32; MemoryKind::ALL.len()]; CostOwner::ALL.len()]);

impl Memory {
    pub fn add(&mut self, owner: CostOwner, kind: MemoryKind, bytes: usize) {
        self.0[owner as usize][kind as usize] += bytes as u32;
    }

    pub fn of_owner(&self, owner: CostOwner) -> u32 {
        self.0[owner as usize].iter().sum()
    }

    pub fn of_kind(&self, kind: MemoryKind) -> u32 {
        self.0.iter().map(|it| it[kind as usize]).sum()
    }

    pub fn total(&self) -> u32 {
        self.0.as_flattened().iter().sum()
    }

    /// The total, rounded up.
    pub fn kilobytes(&self) -> u32 {
        self.total().div_ceil(1024)
    }
}
