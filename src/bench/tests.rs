//! On a Midlet that has nothing to do with Kunlun, which this crate cannot even name.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use cldc::{Frames, Named, Task, Work};
use handset::lcd::{Area, ColorDepth, Framebuffer, Palette, Ramp};
use handset::{
    Basis, Body, Cldc, Costs, Detail, Display, Emulator, Form, Key, KeyCodes, KeyStyle, Keypad,
    Keys, Midlet, Port, Profile, Stick,
};

use super::*;

/// A bar across the screen, which grows by a row while Down is held and otherwise shrinks.
#[derive(Clone, Default)]
struct Bar(i32, Frames);

#[rustfmt::skip]
impl Midlet for Bar {
    type Input = bool;
    type Assets = ();
    const PALETTE: Palette<'static> = Palette(&[[0, 1, 2, 3, 4, 5, 6, 0xFF_FFFF]]);

    fn assets(_: u16, _: u16, _: Detail) {}
    fn frame(&self) -> Frames { self.1 }
    fn input(keys: Keys) -> bool { keys.is_down(Key::Down) }
    fn hash(&self) -> u32 { self.0 as u32 }

    fn tick(&mut self, grows: bool) -> Work {
        self.0 += if grows { 1 } else { -1 };
        self.1 += 1;
        Work::default()
    }

    fn paint(&self, (): &mut (), screen: &mut Framebuffer) {
        screen.fill(Area { height: self.0, ..screen.area() }, Ramp(0).ink(7));
    }
}

/// On which nothing takes time but filling a pixel, and that takes 10 microseconds.
fn handset(width: u16) -> Profile {
    let mut costs = Costs {
        tasks: [Some(0); Task::ALL.len()],
        instruction: 1,
    };
    costs.tasks[Task::PixelFilled as usize] = Some(10_000_000);
    Profile {
        name: "Test".into(),
        width,
        height: 100,
        depth: ColorDepth::ALL[0],
        heap_kb: 15,
        jar_kb: None,
        cldc: Cldc::One,
        costs,
        basis: Basis::Assumed,
        note: String::new(),
        port: Port::FULL,
        key_codes: KeyCodes::DEFAULT,
        body: Body {
            form: Form::Bar,
            keypad: KeyStyle::Grid,
            stick: Stick::Pad,
            colors: Default::default(),
        },
    }
}

/// Grows for the first `rows` frames, and then shrinks for as many.
fn there_and_back(rows: u32) -> Timeline<Bar> {
    let mut timeline = Timeline::new(Bar::default());
    (0..2 * rows).for_each(|frame| timeline.steer(frame < rows));
    timeline
}

#[test]
fn any_midlet_can_be_swept() {
    let handsets = [100, 200].map(|width| (width.to_string(), handset(width)));
    let findings = sweep(&there_and_back(30), handsets, |_| {});
    let verdicts = findings.iter().map(|it| {
        let Summary {
            peak,
            p95,
            worst_frame,
            over_budget,
            ..
        } = it.summary;
        (peak, p95, worst_frame, over_budget)
    });
    assert!(verdicts.eq([(30_000, 28_000, 30, 0), (60_000, 56_000, 30, 19)]));
}

#[test]
fn phones_that_share_a_size_are_each_priced_as_if_alone() {
    let timeline = there_and_back(30);
    let mut slow = handset(100);
    slow.costs.tasks[Task::PixelFilled as usize] = Some(30_000_000);
    let handsets = [handset(100), handset(200), slow].map(|it| (String::new(), it));
    for finding in sweep(&timeline, handsets, |_| {}) {
        let mut alone = Profiler::new(finding.profile, &timeline);
        while alone.advance(&timeline) {}
        assert_eq!(finding.summary, alone.summary());
        assert!(alone.costs().eq(finding.costs.into_iter().map(u64::from)));
    }
}

#[test]
fn any_midlet_runs_in_the_frame_loop_at_the_handsets_speed() {
    let mut emulator = Emulator::new(Bar(79, 0), &handset(100));
    emulator.is_at_handset_speed = true;
    let mut keypad = Keypad::default();
    keypad.set(Key::Down, true);
    let frames = (0..=170).filter(|ms| emulator.refresh(ms * 1000, || keypad.poll()));
    assert_eq!(frames.collect::<Vec<_>>(), [0, 80, 161]);
    assert_eq!(emulator.display.panel().rgba()[..4], [255; 4]);
}

#[test]
fn winding_in_any_order_gives_the_frame_that_playing_gives() {
    let mut timeline = there_and_back(400);
    for frame in [700, 699, 250, 1, 500, 499, 501, 800] {
        timeline.wind_to(frame);
        assert_eq!(timeline.midlet().hash(), frame.min(800 - frame));
    }
}

#[test]
fn steering_from_the_middle_replaces_the_rest_in_the_recording_and_the_costs() {
    let mut timeline = there_and_back(300);
    let mut profiler = Profiler::new(handset(100), &timeline);
    while profiler.advance(&timeline) {}
    timeline.wind_to(20);
    profiler.rewind(&timeline);
    (0..20).for_each(|_| timeline.steer(false));
    while profiler.advance(&timeline) {}

    let mut display = Display::new(profiler.profile());
    for (frame, cost) in (1..).zip(profiler.costs()) {
        timeline.wind_to(frame);
        let work = timeline.logic() + display.paint(timeline.midlet());
        assert_eq!(cost, profiler.profile().estimate(work));
        assert_eq!(cost, u64::from(frame.min(40 - frame)) * 1000);
    }
    assert_eq!([timeline.length(), profiler.frames()], [40; 2]);
}

#[test]
fn a_follower_takes_up_its_leaders_changes_a_frame_at_a_time_if_it_must() {
    let mut leader = there_and_back(300);
    let mut follower = leader.on(&handset(100));
    follower.wind_to(600);
    leader.wind_to(260);
    leader.amend(false);
    assert_eq!([leader.frame(), leader.length()], [261, 600]);
    leader.wind_to(270);
    assert!(follower.follow(&leader));
    let calls = (1..).find(|_| follower.wind_toward(leader.frame(), || false));
    assert_eq!((calls, follower.midlet().hash()), (Some(20), 268));
}

#[test]
fn a_run_too_long_for_all_its_snapshots_still_winds() {
    let mut timeline = there_and_back(60_000);
    for frame in [119_999, 250, 60_001, 50_250] {
        timeline.wind_to(frame);
        assert_eq!(timeline.midlet().hash(), frame.min(120_000 - frame));
    }
}

fn painting_every(paint_every: u8, width: u16) -> Profile {
    let mut profile = handset(width);
    profile.port.paint_every = paint_every;
    profile
}

#[test]
fn frames_share_the_cost_of_a_picture_alike_in_a_sweep_and_in_the_frame_loop() {
    let profile = painting_every(3, 300);
    let found = sweep(
        &there_and_back(4),
        [(String::new(), profile.clone())],
        |_| {},
    );
    assert_eq!(
        found[0].costs,
        [1000, 1000, 1000, 4000, 4000, 4000, 1000, 1000]
    );

    let mut emulator = Emulator::new(Bar::default(), &profile);
    let mut keypad = Keypad::default();
    for (frame, &cost) in (0..).zip(&found[0].costs) {
        keypad.set(Key::Down, frame < 4);
        assert!(emulator.refresh(frame * 40_000, || keypad.poll()));
        assert_eq!(emulator.cost(), cost.into());
    }
}

#[test]
fn a_fit_is_the_first_port_that_keeps_up_and_there_may_be_none() {
    let handsets = [100, 300, 800].map(|it| (String::new(), painting_every(9, it)));
    let found = fit(&there_and_back(30), &handsets, |_, _, _| {});
    let verdicts = found
        .iter()
        .map(|it| (it.fits(), it.profile.port.paint_every));
    assert!(verdicts.eq([(true, 1), (true, 3), (false, 4)]));
}

#[test]
fn a_restored_recording_plays_as_it_first_did() {
    let mut timeline = there_and_back(300);
    let kept = timeline.recording().clone();
    timeline.wind_to(100);
    (0..400).for_each(|_| timeline.steer(false));
    timeline.wind_to(100);
    timeline.restore(kept);
    timeline.wind_to(300);
    assert_eq!((timeline.length(), timeline.midlet().hash()), (600, 300));
}
