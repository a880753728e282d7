//! The price of a frame's work on a handset. `docs/handsets.md` gives the basis of each figure.

use cldc::{CostOwner, FRAMES_PER_SECOND, Fixed, Named, Task, Totals, Work};
use serde::{Deserialize, Serialize};

/// A time in microseconds.
pub type Micros = u64;

/// The time that a frame may take.
pub const FRAME_BUDGET: Micros = 1_000_000 / FRAMES_PER_SECOND as Micros;

/// The time of crossing from Java to native code and back, in instructions.
const DRAW_CALL_INSTRUCTIONS: u64 = 84;
/// In picoseconds. The benchmark scores a loop of 8 bytecodes as 6, so a VM ran 4/3 million a second for each MHz.
const INSTRUCTION_AT_ONE_MHZ: i64 = 750_000;

/// In picoseconds, since a fast phone's pixel takes under a nanosecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Costs {
    /// For one of each [`Task`]. A task with none is priced by the instructions that it takes.
    pub tasks: [Option<u64>; Task::ALL.len()],
    pub instruction: u64,
}

impl Costs {
    /// From two benchmark results: logic follows the speed of the VM, and pixels the copy rate.
    pub fn derived(vm_mhz: Fixed, copy_kb_per_s: u32, color_bits: u8) -> Self {
        let instruction = (INSTRUCTION_AT_ONE_MHZ * Fixed::ONE.wide() / vm_mhz.wide()) as u64;
        let pixel_bytes = if color_bits > 16 { 4 } else { 2 };
        let copy = pixel_bytes * 1_000_000_000_000 / (1024 * u64::from(copy_kb_per_s));
        let mut tasks = [None; _];
        tasks[Task::DrawCall as usize] = Some(DRAW_CALL_INSTRUCTIONS * instruction);
        tasks[Task::PixelFilled as usize] = Some(copy / 4);
        tasks[Task::PixelBlitted as usize] = Some(copy * 3 / 4);
        tasks[Task::PixelFlushed as usize] = Some(copy / 2);
        Self { tasks, instruction }
    }

    /// The benchmark's result that it was derived from.
    pub fn vm_mhz(&self) -> Fixed {
        Fixed::from_ratio(INSTRUCTION_AT_ONE_MHZ as i32, self.instruction as i32)
    }

    pub fn price(&self, totals: &Totals) -> Micros {
        let picos = Task::ALL.iter().map(|&task| self.picos(totals, task));
        picos.sum::<u64>() / 1_000_000
    }

    /// The part of the price that is for `task`.
    pub fn share(&self, totals: &Totals, task: Task) -> Micros {
        self.picos(totals, task) / 1_000_000
    }

    #[inline]
    fn picos(&self, totals: &Totals, task: Task) -> u64 {
        let place = task as usize;
        match self.tasks[place] {
            Some(each) => u64::from(totals.counts[place]) * each,
            None => u64::from(totals.instructions[place]) * self.instruction,
        }
    }
}

/// What a frame is charged for: its own tick, and an even share of the picture on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameWork {
    pub logic: Work,
    pub painting: Work,
    /// How many frames have that picture.
    pub paint_every: u8,
}

impl FrameWork {
    pub fn totals(&self) -> Totals {
        self.with_share(Work::totals)
    }

    pub fn totals_of(&self, owner: CostOwner) -> Totals {
        self.with_share(|work| work.totals_of(owner))
    }

    fn with_share(&self, totals: impl Fn(&Work) -> Totals) -> Totals {
        let frames = u32::from(self.paint_every);
        totals(&self.logic).zip(totals(&self.painting), |own, shared| own + shared / frames)
    }
}

impl Default for FrameWork {
    fn default() -> Self {
        Self {
            logic: Work::default(),
            painting: Work::default(),
            paint_every: 1,
        }
    }
}
