//! The core alone, as a `no_std` wasm module for `tests/float_gate.rs`.
//!
//! The gate sees only code that an export reaches, so [`play`] goes through the whole game: its
//! screens, the autopilot, the rules, the art and the meter.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec;

use crate::cldc::Hash;
use crate::game::save::Save;
use crate::game::{App, Campaign, Display, Setup, Skill};
use crate::handset::{Keypad, Pacer, Profile};

#[global_allocator]
static HEAP: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// A campaign, a handset and a scene's id.
type Job = (Campaign, Profile, alloc::string::String);

/// Room for `length` bytes, for the host to fill.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    Box::leak(vec![0; length].into_boxed_slice()).as_mut_ptr()
}

/// Lets the autopilot play a [`Job`] for `frames`, and returns the state hash above a hash of the
/// last picture.
///
/// # Safety
///
/// `job` and `length` must be those of one call to [`reserve`].
#[unsafe(no_mangle)]
unsafe extern "C" fn play(job: *const u8, length: usize, frames: u32) -> u64 {
    // SAFETY: the caller's promise.
    let job = unsafe { core::slice::from_raw_parts(job, length) };
    let (campaign, profile, scene): Job = postcard::from_bytes(job).expect("a job");
    let campaign = Rc::new(campaign);
    let setup = Setup::new(Rc::clone(&campaign), &scene, Setup::USUAL_SEED).expect("a scene");

    let mut app = App::new(move |_| Rc::clone(&campaign), Save::default(), 0);
    let (mut display, mut pacer, mut now) = (Display::new(&profile), Pacer::default(), 0);
    app.start(setup, Some(Skill::Expert));
    while app.frame() < frames {
        now += 1000;
        if pacer.is_due(now, app.frame_period()) {
            let work = app.tick(Keypad::default().poll()) + display.paint_app(&app);
            now += profile.estimate(work);
        }
    }
    let state = app.run().map_or(0, |run| run.world().hash());
    u64::from(state) << 32 | u64::from(Hash::START.bytes(display.panel().rgba()).finish())
}
