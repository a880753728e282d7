//! Kunlun on the Bench's timeline and profiler.

use ::bench::{Profiler, Timeline};
use kunlun::cldc::Task;
use kunlun::formats::built_in_profile;
use kunlun::game::{Display, Run};

use super::*;

fn terraces(frames: usize) -> Timeline<Run> {
    let setup = setup("terraces", Difficulty::Normal, 1).as_trainer();
    let mut timeline = Timeline::new(Run::new(setup));
    let mut pilot = Pilot::new(Skill::Novice);
    for _ in 0..frames {
        timeline.steer(pilot.steer(timeline.midlet().world()));
    }
    timeline
}

fn profiler_of(timeline: &Timeline<Run>) -> Profiler<Run> {
    let mut profiler = Profiler::new(built_in_profile("motorola-e398").unwrap().1, timeline);
    while profiler.advance(timeline) {}
    profiler
}

#[test]
fn winding_in_any_order_gives_the_frame_that_playing_gives() {
    let mut timeline = terraces(800);
    let mut run = timeline.start().clone();
    let inputs = timeline.recording().inputs();
    let played: Vec<_> = inputs
        .map(|it| (run.tick(it), run.world().hash()))
        .collect();
    for frame in [700, 699, 250, 1, 500, 499, 501, 800] {
        timeline.wind_to(frame);
        let found = (timeline.logic(), timeline.midlet().world().hash());
        assert_eq!(found, played[frame as usize - 1], "frame {frame}");
    }
}

#[test]
fn a_profiler_costs_each_frame_as_painting_it_does() {
    let mut timeline = terraces(600);
    let profiler = profiler_of(&timeline);
    let mut display = Display::new(profiler.profile());
    for (frame, cost) in (1..).zip(profiler.costs()) {
        timeline.wind_to(frame);
        let work = timeline.logic() + display.paint(timeline.midlet());
        assert_eq!(cost, profiler.profile().estimate(work), "frame {frame}");
        assert_eq!(work[Task::PixelFlushed], 176 * 204);
    }
}

#[test]
fn steering_from_the_middle_leaves_a_replay_that_verifies() {
    let mut timeline = terraces(600);
    let mut profiler = profiler_of(&timeline);
    timeline.wind_to(230);
    profiler.rewind(&timeline);
    let left = Input {
        dx: -127,
        ..Input::default()
    };
    (0..100).for_each(|_| timeline.steer(left));
    while profiler.advance(&timeline) {}

    assert_eq!(profiler.summary(), profiler_of(&timeline).summary());
    let replay = kunlun::game::Replay {
        setup: timeline.start().world().setup.clone(),
        recording: timeline.recording().clone(),
    };
    let end = replay.verify().unwrap();
    assert_eq!(end.frame(), 330);
    assert_eq!(end.hash(), timeline.midlet().world().hash());
}

#[test]
fn steering_from_the_middle_forgets_the_memory_of_the_stages_after_it() {
    let replay = Pilot::new(Skill::Expert).record(setup("daily", Difficulty::Easy, 1));
    let mut timeline = Timeline::of(Run::new(replay.setup), replay.recording);
    let mut profiler = profiler_of(&timeline);
    let whole = profiler.summary().heap.total();
    timeline.wind_to(50);
    profiler.rewind(&timeline);
    timeline.cut();

    assert_eq!(profiler.summary(), profiler_of(&timeline).summary());
    assert!(profiler.summary().heap.total() < whole);
}
