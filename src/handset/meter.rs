//! The price of a frame's work on a handset. `docs/handsets.md` gives the basis of each figure.

use cldc::{FRAMES_PER_SECOND, Fixed, Named, Task, Work};
use serde::{Deserialize, Serialize};

/// A time in microseconds.
pub type Micros = u64;

/// The time that a frame may take.
pub const FRAME_BUDGET: Micros = 1_000_000 / FRAMES_PER_SECOND as Micros;

/// The time of crossing from Java to native code and back, in instructions.
const DRAW_CALL_INSTRUCTIONS: u64 = 84;

/// Picoseconds for one of each [`Task`], since a fast phone's pixel takes under a nanosecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Costs(pub [u64; Task::ALL.len()]);

impl Costs {
    /// From two benchmark results: logic follows the speed of the VM, and pixels the copy rate.
    pub fn derived(vm_mhz: Fixed, copy_kb_per_s: u32, color_bits: u8) -> Self {
        // The benchmark scores a loop of 8 bytecodes as 6, so a VM ran 4/3 million a second for each MHz.
        let instruction = (750_000 * Fixed::ONE.wide() / vm_mhz.wide()) as u64;
        let pixel_bytes = if color_bits > 16 { 4 } else { 2 };
        let copy = pixel_bytes * 1_000_000_000_000 / (1024 * u64::from(copy_kb_per_s));
        let mut costs = core::array::from_fn(|it| Task::ALL[it].instructions() * instruction);
        costs[Task::DrawCall as usize] = DRAW_CALL_INSTRUCTIONS * instruction;
        costs[Task::PixelFilled as usize] = copy / 4;
        costs[Task::PixelBlitted as usize] = copy * 3 / 4;
        costs[Task::PixelFlushed as usize] = copy / 2;
        Self(costs)
    }

    pub fn price(&self, work: Work) -> Micros {
        let picos = Task::ALL.iter().map(|&task| self.picos(work, task));
        picos.sum::<u64>() / 1_000_000
    }

    /// The part of the price that is for `task`.
    pub fn share(&self, work: Work, task: Task) -> Micros {
        self.picos(work, task) / 1_000_000
    }

    fn picos(&self, work: Work, task: Task) -> u64 {
        u64::from(work[task]) * self.0[task as usize]
    }
}
