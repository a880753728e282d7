//! A tick and a paint allocate nothing, and the memory that a sweep reports is what is held.

#![cfg(not(target_arch = "wasm32"))]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use kunlun::cldc::Frames;
use kunlun::formats::{built_in_campaign, built_in_profiles, read_replay};
use kunlun::game::{Difficulty, Display, Input, Run, SceneKind, Setup};

thread_local! {
    /// For each thread, because tests run side by side.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static BYTES_HELD: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: the system's allocator does all the work. Growing and zeroing default to `alloc`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        BYTES_HELD.set(BYTES_HELD.get().wrapping_add(layout.size()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BYTES_HELD.set(BYTES_HELD.get().wrapping_sub(layout.size()));
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static HEAP: Counting = Counting;

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

/// Sweeps from side to side, focusing and calling for the Bell now and then.
fn restless(frame: Frames) -> Input {
    Input {
        dx: if frame % 120 < 60 { 48 } else { -48 },
        dy: 0,
        focus: frame % 50 < 10,
        bell: frame % 400 == 399,
    }
}

fn assert_allocates_nothing(
    run: &mut Run,
    display: &mut Display,
    inputs: impl Iterator<Item = Input>,
) {
    display.load(run);
    for input in inputs {
        let allocations = allocations_in(|| {
            run.tick(input);
            display.paint(run);
        });
        assert_eq!(allocations, 0, "in frame {}", run.world().frame());
        if run.world().is_over() {
            break;
        }
    }
    assert!(run.world().fired() > 0);
}

#[test]
fn the_counter_sees_a_new_a_zeroed_and_a_grown_block() {
    let mut list = vec![1_u8];
    assert_eq!(allocations_in(|| drop(black_box(Box::new(1)))), 1);
    assert_eq!(allocations_in(|| drop(black_box(vec![0_u8; 64]))), 1);
    assert_eq!(allocations_in(|| black_box(&mut list).reserve(4096)), 1);
}

#[test]
fn no_frame_of_any_stage_allocates() {
    let campaign = built_in_campaign(Difficulty::Original);
    let profiles = built_in_profiles().map(|(_, profile)| profile);
    let mut display = Display::new(&profiles.min_by_key(|it| it.width()).unwrap());
    for stage in campaign.scenes().filter(|it| it.kind() == SceneKind::Stage) {
        let setup = Setup::new(campaign.clone(), stage.id, 1).unwrap();
        let mut run = Run::new(setup.as_trainer());
        assert_allocates_nothing(&mut run, &mut display, (0..15_000).map(restless));
    }
}

#[test]
fn neither_a_handset_nor_a_snapshot_brings_an_allocation() {
    let replay = read_replay(include_bytes!("samples/replay-1.kunlun")).unwrap();
    let start = Run::new(replay.setup().clone());
    for (_, profile) in built_in_profiles() {
        let mut display = Display::new(&profile);
        assert_allocates_nothing(&mut start.clone(), &mut display, replay.inputs());
    }
}

#[test]
fn no_step_of_bulletml_allocates_even_in_a_snapshot() {
    let replay = read_replay(include_bytes!("samples/replay-1-bulletml.kunlun")).unwrap();
    let mut display = Display::new(&built_in_profiles().next().unwrap().1);
    let mut run = Run::new(replay.setup().clone());
    assert_allocates_nothing(&mut run, &mut display, (0..100).map(restless));
    assert_allocates_nothing(&mut run.clone(), &mut display, (100..1000).map(restless));
}

#[test]
fn the_memory_reported_is_within_a_tenth_of_what_the_allocator_sees() {
    let sweep = "sweep --scene kunlun --pilot still --json";
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_kunlun"));
    let found = command.args(sweep.split(' ')).output().unwrap().stdout;
    let found: Vec<serde_json::Value> = serde_json::from_slice(&found).unwrap();
    assert_eq!(found.len(), built_in_profiles().count());

    for ((id, profile), found) in built_in_profiles().zip(found) {
        let before = BYTES_HELD.get();
        let campaign = built_in_campaign(Difficulty::Normal);
        let run = Run::new(Setup::new(campaign, "kunlun", 1).unwrap());
        let mut display = Display::new(&profile);
        display.load(&run);
        let with_panel = BYTES_HELD.get().wrapping_sub(before);
        // The panel stands for the phone's glass, which is not on its heap.
        let panel = display.panel().clone();
        let held = 2 * with_panel - BYTES_HELD.get().wrapping_sub(before);
        black_box(panel);

        let reported = found["memory_kb"].as_u64().unwrap() as usize * 1024;
        assert!(
            reported.abs_diff(held) < held / 10,
            "{id}: {reported} against {held}"
        );
    }
}
