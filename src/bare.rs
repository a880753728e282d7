//! The core alone, as a `no_std` wasm module for `tests/float_gate.rs` and `tests/instructions`.
//!
//! The float gate sees only code that an export reaches, so [`play`] goes through the whole game: its
//! screens, the autopilot, the rules, the art and the meter.

use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec;
use core::hint::black_box;

use cldc::Hash;
use game::save::Save;
use game::{App, Campaign, Input, Rider, Run, Setup, Skill};
use handset::lcd::{Area, Framebuffer};
use handset::{Display, Emulator, Keypad, Midlet, Profile};

#[global_allocator]
static HEAP: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// A campaign, a handset, a scene's id, a seed and a rider.
type Job = (Campaign, Profile, String, u64, Rider);

/// Room for `length` bytes, for the host to fill.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    Box::leak(vec![0; length].into_boxed_slice()).as_mut_ptr()
}

/// # Safety
///
/// `job` and `length` must be those of one call to [`reserve`].
unsafe fn read_job(job: *const u8, length: usize) -> (Setup, Profile) {
    // SAFETY: the caller's promise.
    let job = unsafe { core::slice::from_raw_parts(job, length) };
    let (campaign, profile, scene, seed, rider): Job = postcard::from_bytes(job).expect("a job");
    let setup = Setup::new(Rc::new(campaign), &scene, seed).expect("a scene");
    (setup.with_rider(rider), profile)
}

/// Lets the autopilot play a [`Job`] for `frames`, and returns the state hash above a hash of the
/// run's picture.
///
/// # Safety
///
/// As for [`read_job`].
#[unsafe(no_mangle)]
unsafe extern "C" fn play(job: *const u8, length: usize, frames: u32) -> u64 {
    // SAFETY: the caller's promise.
    let (setup, profile) = unsafe { read_job(job, length) };
    let campaign = Rc::clone(&setup.campaign);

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

/// A run whose instructions are being counted.
struct Counted {
    run: Run,
    assets: <Run as Midlet>::Assets,
    screen: Framebuffer,
}

/// Starts a [`Job`] in the trainer, for [`tick`] and [`paint`] to play.
///
/// # Safety
///
/// As for [`read_job`].
#[unsafe(no_mangle)]
unsafe extern "C" fn begin(job: *const u8, length: usize) -> Box<Counted> {
    // SAFETY: the caller's promise.
    let (setup, profile) = unsafe { read_job(job, length) };
    let area = Area::new(0, 0, profile.width.into(), profile.height.into());
    Box::new(Counted {
        run: Run::new(setup.as_trainer()),
        assets: Run::assets(profile.width, profile.height, profile.port.detail),
        // Hidden from the optimiser, so that it is the code that paints real pixels.
        screen: black_box(Framebuffer::without_pixel_loops(area)),
    })
}

#[unsafe(no_mangle)]
extern "C" fn tick(counted: &mut Counted, dx: i8, dy: i8, focus: bool, bell: bool) {
    black_box(&counted.run.tick(Input {
        dx,
        dy,
        focus,
        bell,
    }));
}

/// Bakes any art that the next paint needs, which no frame is charged for.
#[unsafe(no_mangle)]
extern "C" fn load(counted: &mut Counted) {
    while counted.run.load(&mut counted.assets) {}
}

#[unsafe(no_mangle)]
extern "C" fn paint(counted: &mut Counted) {
    load(counted);
    counted.run.paint(&mut counted.assets, &mut counted.screen);
    black_box(&counted.screen.finish());
}
