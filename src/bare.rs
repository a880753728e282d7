//! The core alone, as a `no_std` wasm module for `tests/float_gate.rs`.
//!
//! The gate sees only code that an export reaches, so [`play`] goes through the whole game: its
//! screens, the autopilot, the rules, the art and the meter.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec;
use core::hint::black_box;

use cldc::Hash;
use game::save::Save;
use game::{App, Campaign, Setup, Skill};
use handset::{Display, Emulator, Keypad, Profile};

#[global_allocator]
static HEAP: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// A campaign, a handset, a scene's id and a seed.
type Job = (Campaign, Profile, String, u64);

/// Room for `length` bytes, for the host to fill.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    Box::leak(vec![0; length].into_boxed_slice()).as_mut_ptr()
}

/// Lets the autopilot play a [`Job`] for `frames`, and returns the state hash above a hash of the
/// run's picture.
///
/// # Safety
///
/// `job` and `length` must be those of one call to [`reserve`].
#[unsafe(no_mangle)]
unsafe extern "C" fn play(job: *const u8, length: usize, frames: u32) -> u64 {
    // SAFETY: the caller's promise.
    let job = unsafe { core::slice::from_raw_parts(job, length) };
    let (campaign, profile, scene, seed): Job = postcard::from_bytes(job).expect("a job");
    let campaign = Rc::new(campaign);
    let setup = Setup::new(Rc::clone(&campaign), &scene, seed).expect("a scene");

    let mut app = App::new(move |_| Rc::clone(&campaign), Save::default(), 0);
    // Hidden from the optimiser, which would drop the code of other pilots and of every menu.
    let skill = black_box(Some(Skill::Expert));
    let mut keypad = black_box(Keypad::default());
    app.start(setup, skill);
    let mut emulator = Emulator::new(app, &profile);
    emulator.is_at_handset_speed = true;
    let mut now = 0;
    while emulator.midlet.frame() < frames {
        now += 1000;
        emulator.refresh(now, || keypad.poll());
    }
    let run = emulator.midlet.run().expect("a run under way");
    let mut display = Display::new(&profile);
    display.paint(run);
    let picture = Hash::START.bytes(display.panel().rgba()).finish();
    u64::from(run.world().hash()) << 32 | u64::from(picture)
}
